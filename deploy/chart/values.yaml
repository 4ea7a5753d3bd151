image:
  # Required: where you pushed the image of deploy/Dockerfile.
  repository: ""
  # By default the chart's appVersion.
  tag: ""
  pullPolicy: IfNotPresent
  pullSecrets: []

# Required: the name of a Secret with the keys database_url and signing_key, and any of
# listen_url, operator_token, auditor_token and jwt_secret.
existingSecret: ""

# Any other setting of `flipledger serve --help`, such as `pool_size: 8`.
# Behind an ingress, trusted_proxies is required: the network of the controller's pods.
settings: {}

replicas: 2
# Recreate stops every node before it starts a new one.
strategy: RollingUpdate
# How long a stopping node serves on, while it is taken out of the Service and the ingress.
drainSeconds: 10

# A node uses one core at most. It has no CPU limit, since throttling eats players' clocks.
# Unless you set limits.memory, it is worked out from the settings workers, max_held and
# cached_matches, so that a full node refuses more players before it runs out of memory.
resources:
  requests: {cpu: 500m, memory: 512Mi}

podAnnotations: {}
podLabels: {}
podSecurityContext:
  runAsNonRoot: true
  runAsUser: 10001
  runAsGroup: 10001
  fsGroup: 10001
  seccompProfile: {type: RuntimeDefault}
nodeSelector: {}
tolerations: []
affinity: {}

# For such things as HTTPS_PROXY and NO_PROXY.
extraEnv: []
# For such things as the database's CA certificate.
extraVolumes: []
extraVolumeMounts: []

service:
  type: ClusterIP
  port: 80
  annotations: {}

podDisruptionBudget:
  enabled: true

ingress:
  enabled: false
  className: ""
  host: ""
  tlsSecret: ""
  # Whatever your controller needs to wait 75 s for an answer, since a long poll is silent for 60,
  # and to pass a body of 2 MiB, which a card set may be.
  annotations:
    nginx.ingress.kubernetes.io/proxy-read-timeout: "75"
    nginx.ingress.kubernetes.io/proxy-body-size: 2m

# An auditor that follows the log: see docs/auditors/following.md.
# It needs auditor_token in the Secret.
follower:
  enabled: false
  # Required: the service's verifier key, and any later one that no earlier key endorsed.
  keys: []
  # With a name, such as example.com/witness, it is also a witness. It makes its key on its volume.
  witnessName: ""
  # After a recovery, the log's new origin.
  acceptOrigin: ""
  # Other flags, such as --compare-s=21600.
  extraArgs: []
  storage: 10Gi
  storageClassName: ""
  # It starts a worker for each core of its host.
  resources:
    requests: {cpu: 100m, memory: 512Mi}

# These two need the Prometheus Operator. Their labels are those that your Prometheus selects.
serviceMonitor:
  enabled: false
  interval: 15s
  labels: {}
prometheusRule:
  enabled: false
  labels: {}
  # Where your staff can read docs/operators/runbook.md. Each alert links to its own entry.
  runbookUrl: docs/operators/runbook.md

# A ConfigMap for Grafana's sidecar. One serves every release that shares a Grafana.
dashboards:
  enabled: false
  labels: {grafana_dashboard: "1"}
