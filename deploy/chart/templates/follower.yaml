{{- if .Values.follower.enabled }}
{{- if not .Values.follower.keys }}
{{- fail "follower.keys needs the service's verifier key, which /v1/audit/key gives" }}
{{- end }}
{{- $name := printf "%s-follower" (include "flipledger.name" . | trunc 54 | trimSuffix "-") }}
{{- /* Its own name, or the nodes' Service would send it players. */}}
{{- $own := dict "app.kubernetes.io/name" "flipledger-follower" }}
{{- $selector := mergeOverwrite (include "flipledger.selector" . | fromYaml) $own }}
{{- $labels := mergeOverwrite (include "flipledger.labels" . | fromYaml) $own }}
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: {{ $name }}
  labels: {{- toYaml $labels | nindent 4 }}
  # It holds evidence and the witness's key, so it outlives the release.
  annotations: {helm.sh/resource-policy: keep}
spec:
  accessModes: [ReadWriteOnce]
  {{- with .Values.follower.storageClassName }}
  storageClassName: {{ quote . }}
  {{- end }}
  resources:
    requests: {storage: {{ quote .Values.follower.storage }}}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ $name }}
  labels: {{- toYaml $labels | nindent 4 }}
spec:
  # Only one process at a time can use the state folder.
  replicas: 1
  strategy: {type: Recreate}
  selector:
    matchLabels: {{- toYaml $selector | nindent 6 }}
  template:
    metadata:
      labels: {{- mergeOverwrite (deepCopy .Values.podLabels) $labels | toYaml | nindent 8 }}
      annotations: {{- toYaml .Values.podAnnotations | nindent 8 }}
    spec:
      enableServiceLinks: false
      automountServiceAccountToken: false
      securityContext: {{- toYaml .Values.podSecurityContext | nindent 8 }}
      {{- with .Values.image.pullSecrets }}
      imagePullSecrets:
        {{- range . }}
        - name: {{ quote . }}
        {{- end }}
      {{- end }}
      containers:
        - name: follower
          image: "{{ .Values.image.repository }}:{{ .Values.image.tag | default .Chart.AppVersion }}"
          imagePullPolicy: {{ .Values.image.pullPolicy }}
          args:
            - audit
            - --follow
            - --server=http://{{ include "flipledger.name" . }}:{{ .Values.service.port }}
            - --state=/var/lib/flipledger
            - --host=0.0.0.0
            {{- range .Values.follower.keys }}
            - {{ printf "--key=%s" . | quote }}
            {{- end }}
            {{- with .Values.follower.witnessName }}
            - --cosign-with=/var/lib/flipledger/witness.key
            - {{ printf "--cosign-as=%s" . | quote }}
            {{- end }}
            {{- with .Values.follower.acceptOrigin }}
            - {{ printf "--accept-origin=%s" . | quote }}
            {{- end }}
            {{- range .Values.follower.extraArgs }}
            - {{ quote . }}
            {{- end }}
          env:
            - name: FLIPLEDGER_AUDITOR_TOKEN
              valueFrom:
                secretKeyRef: {name: {{ quote .Values.existingSecret }}, key: auditor_token}
          ports:
            - {name: http, containerPort: 8090}
          readinessProbe:
            tcpSocket: {port: http}
          resources: {{- toYaml .Values.follower.resources | nindent 12 }}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: state, mountPath: /var/lib/flipledger}
            - {name: tmp, mountPath: /tmp}
      volumes:
        - name: state
          persistentVolumeClaim: {claimName: {{ $name }}}
        - {name: tmp, emptyDir: {}}
      nodeSelector: {{- toYaml .Values.nodeSelector | nindent 8 }}
      tolerations: {{- toYaml .Values.tolerations | nindent 8 }}
---
apiVersion: v1
kind: Service
metadata:
  name: {{ $name }}
  labels: {{- toYaml $labels | nindent 4 }}
spec:
  selector: {{- toYaml $selector | nindent 4 }}
  ports:
    - {name: http, port: 8090, targetPort: http}
{{- if .Values.serviceMonitor.enabled }}
---
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  name: {{ $name }}
  labels: {{- merge (deepCopy .Values.serviceMonitor.labels) $labels | toYaml | nindent 4 }}
spec:
  selector:
    matchLabels: {{- toYaml $selector | nindent 6 }}
  endpoints:
    - port: http
      interval: {{ .Values.serviceMonitor.interval }}
      relabelings:
        - {action: replace, targetLabel: job, replacement: "{{ include "flipledger.job" . }}-follower"}
{{- end }}
{{- end }}
