apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ include "flipledger.name" . }}
  labels: {{- include "flipledger.labels" . | nindent 4 }}
spec:
  replicas: {{ .Values.replicas }}
  strategy:
    type: {{ .Values.strategy }}
    {{- if eq .Values.strategy "RollingUpdate" }}
    rollingUpdate: {maxUnavailable: 0, maxSurge: 1}
    {{- end }}
  selector:
    matchLabels: {{- include "flipledger.selector" . | nindent 6 }}
  template:
    metadata:
      labels:
        {{- include "flipledger.labels" . | fromYaml | mergeOverwrite (deepCopy .Values.podLabels) | toYaml | nindent 8 }}
      annotations: {{- toYaml .Values.podAnnotations | nindent 8 }}
    spec:
      # A Service named flipledger would otherwise set FLIPLEDGER_PORT to a URL.
      enableServiceLinks: false
      automountServiceAccountToken: false
      # After the drain, a node gives the requests in flight up to 15 s.
      terminationGracePeriodSeconds: {{ add .Values.drainSeconds 25 }}
      securityContext: {{- toYaml .Values.podSecurityContext | nindent 8 }}
      {{- with .Values.image.pullSecrets }}
      imagePullSecrets:
        {{- range . }}
        - name: {{ quote . }}
        {{- end }}
      {{- end }}
      containers:
        - name: node
          image: "{{ .Values.image.repository }}:{{ .Values.image.tag | default .Chart.AppVersion }}"
          imagePullPolicy: {{ .Values.image.pullPolicy }}
          args:
            - serve
            - --signing-key-file=/etc/flipledger/signing.key
            - --drain-s={{ .Values.drainSeconds }}
            {{- include "flipledger.flags" . | trim | nindent 12 }}
          env:
            {{- range include "flipledger.secretSettings" . | splitList " " }}
            - name: FLIPLEDGER_{{ upper . }}
              valueFrom:
                secretKeyRef:
                  name: {{ quote $.Values.existingSecret }}
                  key: {{ . }}
                  optional: {{ ne . "database_url" }}
            {{- end }}
            {{- with .Values.extraEnv }}
            {{- toYaml . | nindent 12 }}
            {{- end }}
          ports:
            - {name: http, containerPort: 8080}
            - {name: metrics, containerPort: 9090}
          # A node listens only after its migrations, which may take up to an hour.
          startupProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 2
            failureThreshold: 1800
          # Not /readyz: restarting a node does not bring its database back.
          livenessProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 10
            timeoutSeconds: 5
          readinessProbe:
            httpGet: {path: /readyz, port: http}
            periodSeconds: 2
            timeoutSeconds: 2
            failureThreshold: 2
          resources: {{- include "flipledger.resources" . | nindent 12 }}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            # With no subPath, so that a key added to the Secret reaches running nodes.
            - {name: signing-key, mountPath: /etc/flipledger, readOnly: true}
            - {name: tmp, mountPath: /tmp}
            # The image's XDG_STATE_HOME, which holds the marker by which a node notices a restore.
            - {name: state, mountPath: /var/lib/flipledger-state}
            {{- with .Values.extraVolumeMounts }}
            {{- toYaml . | nindent 12 }}
            {{- end }}
      volumes:
        - name: signing-key
          secret:
            secretName: {{ quote .Values.existingSecret }}
            items: [{key: signing_key, path: signing.key}]
            defaultMode: 288 # 0440
        - {name: tmp, emptyDir: {}}
        - {name: state, emptyDir: {}}
        {{- with .Values.extraVolumes }}
        {{- toYaml . | nindent 8 }}
        {{- end }}
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {{- include "flipledger.selector" . | nindent 14 }}
      nodeSelector: {{- toYaml .Values.nodeSelector | nindent 8 }}
      tolerations: {{- toYaml .Values.tolerations | nindent 8 }}
      affinity: {{- toYaml .Values.affinity | nindent 8 }}
