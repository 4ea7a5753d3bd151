{{- if .Values.prometheusRule.enabled }}
{{- if not .Values.serviceMonitor.enabled }}
{{- fail "prometheusRule needs serviceMonitor, which gives the metrics the job that the alerts look for" }}
{{- end }}
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  name: {{ include "flipledger.name" . }}
  labels:
    {{- include "flipledger.labels" . | fromYaml | merge (deepCopy .Values.prometheusRule.labels) | toYaml | nindent 4 }}
spec:
  {{- .Files.Get "alerts.yaml"
      | replace `job="flipledger` (printf `job="%s` (include "flipledger.job" .))
      | replace "docs/operators/runbook.md#" (printf "%s#" .Values.prometheusRule.runbookUrl)
      | nindent 2 }}
{{- end }}
