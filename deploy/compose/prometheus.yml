global:
  scrape_interval: 15s
  evaluation_interval: 15s

rule_files: [alerts.yaml]

alerting:
  alertmanagers:
    - static_configs:
        - targets: [] # Nobody is woken until this names your Alertmanager, as "host:9093".

scrape_configs:
  - job_name: flipledger # the name that the alerts look for
    static_configs:
      - targets: ["node-1:9090", "node-2:9090"]

  # Found by name, so that it is no target, and raises no alert, unless you run it.
  - job_name: flipledger-follower
    dns_sd_configs:
      - {names: [follower.], type: A, port: 8090}
