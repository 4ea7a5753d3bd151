{{/* Short enough for a Service's name once "-metrics" is added. */}}
{{- define "flipledger.name" -}}
{{- $name := printf "%s-flipledger" .Release.Name -}}
{{- ternary .Release.Name $name (contains "flipledger" .Release.Name) | trunc 55 | trimSuffix "-" -}}
{{- end -}}

{{- define "flipledger.selector" -}}
app.kubernetes.io/name: flipledger
app.kubernetes.io/instance: {{ .Release.Name | quote }}
{{- end -}}

{{- define "flipledger.labels" -}}
{{ include "flipledger.selector" . }}
app.kubernetes.io/version: {{ .Chart.AppVersion | quote }}
app.kubernetes.io/managed-by: {{ .Release.Service }}
helm.sh/chart: {{ .Chart.Name }}-{{ .Chart.Version }}
{{- end -}}

{{/* Tells this release's metrics and alerts from those of another in the same Prometheus. */}}
{{- define "flipledger.job" -}}
{{ .Release.Namespace }}/{{ include "flipledger.name" . }}
{{- end -}}

{{- define "flipledger.secretSettings" -}}
database_url listen_url operator_token auditor_token jwt_secret
{{- end -}}

{{/*
Each worker gets 512 MiB, and 64 KiB for each connection and each match that it may hold. A test
holds that to the memory measured in docs/performance.md. The defaults are the node's own.
*/}}
{{- define "flipledger.resources" -}}
{{- $settings := .Values.settings | default dict -}}
{{- $held := add (dig "max_held" 25000 $settings) (dig "cached_matches" 10000 $settings) -}}
{{- $mebibytes := mul (dig "workers" 1 $settings) (add 512 (div $held 16)) -}}
{{- $needed := dict "limits" (dict "memory" (printf "%dMi" $mebibytes)) -}}
{{- mergeOverwrite $needed (.Values.resources | default dict) | toYaml -}}
{{- end -}}

{{/* The node's flags for .Values.settings, without those that are secret or that the chart sets. */}}
{{- define "flipledger.flags" -}}
{{- $own := list "host" "port" "metrics_host" "metrics_port" "signing_key_file" "drain_s" -}}
{{- range $name, $value := .Values.settings }}
{{- if has $name (include "flipledger.secretSettings" $ | splitList " ") }}
{{- fail (printf "settings.%s is a secret: put it in the Secret named by existingSecret" $name) }}
{{- else if has $name $own }}
{{- fail (printf "settings.%s is set by the chart" $name) }}
{{- end }}
{{- /* YAML reads a bare on or off as a boolean, and Helm would print a million as 1e+06. */}}
{{- if kindIs "bool" $value }}
{{- $value = ternary "on" "off" $value }}
{{- else if not (kindIs "string" $value) }}
{{- $value = toJson $value }}
{{- end }}
- {{ printf "--%s=%s" (replace "_" "-" $name) $value | quote }}
{{- end }}
{{- end -}}
