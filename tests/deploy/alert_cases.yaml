# promtool test rules tests/deploy/alert_cases.yaml
#
# A case is named after its alert, and lists every alert that is firing, so a fault that sets off a
# second one fails too. Samples are a minute apart.
rule_files: [../../deploy/chart/alerts.yaml]
evaluation_interval: 1m
tests:
  - name: FlipledgerDown fires when no node answers
    interval: 1m
    input_series:
      - series: up{job="flipledger", instance="node-1"}
        values: 1 0x20
      - series: up{job="flipledger", instance="node-2"}
        values: 1 0x20
    promql_expr_test:
      - eval_time: 2m
        expr: &firing count without (alertstate) (ALERTS{alertstate="firing"})
        exp_samples: []
      - eval_time: 15m
        expr: *firing
        exp_samples:
          - labels: '{alertname="FlipledgerDown", severity="page", job="flipledger"}'
            value: 1

  - name: FlipledgerDown fires when no node is even listed
    interval: 1m
    input_series: []
    promql_expr_test:
      - eval_time: 3m
        expr: *firing
        exp_samples:
          - labels: '{alertname="FlipledgerDown", severity="page", job="flipledger"}'
            value: 1

  - name: FlipledgerDown is quiet through a restart of both nodes
    interval: 1m
    input_series:
      - series: up{job="flipledger", instance="node-1"}
        values: 1 0 0 1x5
      - series: up{job="flipledger", instance="node-2"}
        values: 1 0 0 1x5
    promql_expr_test:
      - {eval_time: 2m, expr: *firing, exp_samples: []}
      - {eval_time: 3m, expr: *firing, exp_samples: []}

  - name: FlipledgerDatabaseDown fires alone when no node reads the database
    interval: 1m
    input_series:
      - &up
        series: up{job="flipledger", instance="node-1"}
        values: 1x500
      - series: flipledger_database_up{job="flipledger", instance="node-1"}
        values: 1 0x20
      - series: flipledger_database_up{job="flipledger", instance="node-2"}
        values: 1 0x20
      - series: flipledger_requests_total{job="flipledger", instance="node-1", route="GET /readyz", status="503"}
        values: 0+60x20
    promql_expr_test:
      - eval_time: 15m
        expr: *firing
        exp_samples:
          - labels: '{alertname="FlipledgerDatabaseDown", severity="page", job="flipledger"}'
            value: 1

  - name: FlipledgerDatabaseDown is quiet through a failover
    interval: 1m
    input_series:
      - *up
      - series: flipledger_database_up{job="flipledger", instance="node-1"}
        values: 1 0 0 1x5
      - series: flipledger_database_up{job="flipledger", instance="node-2"}
        values: 1 0 0 1x5
    promql_expr_test:
      - {eval_time: 2m, expr: *firing, exp_samples: []}
      - {eval_time: 3m, expr: *firing, exp_samples: []}

  - name: FlipledgerNoNodeReady fires when maintenance is left on
    interval: 1m
    input_series:
      - *up
      - series: flipledger_database_up{job="flipledger", instance="node-1"}
        values: 1x20
      - series: flipledger_requests_total{job="flipledger", instance="node-1", route="GET /readyz", status="200"}
        values: 0 60 120x18
      - series: flipledger_requests_total{job="flipledger", instance="node-1", route="GET /readyz", status="503"}
        values: _ _ _ 60+60x17
    promql_expr_test:
      - eval_time: 6m
        expr: *firing
        exp_samples:
          - labels: '{alertname="FlipledgerNoNodeReady", severity="page", job="flipledger"}'
            value: 1

  - name: FlipledgerNoNodeReady is quiet while one node is ready
    interval: 1m
    input_series:
      - *up
      - series: flipledger_database_up{job="flipledger", instance="node-1"}
        values: 1x20
      - series: flipledger_requests_total{job="flipledger", instance="node-1", route="GET /readyz", status="200"}
        values: 0+60x20
      - series: flipledger_requests_total{job="flipledger", instance="node-2", route="GET /readyz", status="503"}
        values: 0+60x20
    promql_expr_test:
      - {eval_time: 15m, expr: *firing, exp_samples: []}

  - name: FlipledgerNodeDown fires for a node that is gone and for one cut off
    interval: 1m
    input_series:
      - *up
      - series: flipledger_database_up{job="flipledger", instance="node-1"}
        values: 1x20
      - series: up{job="flipledger", instance="node-2"}
        values: 0x20
      - series: up{job="flipledger", instance="node-3"}
        values: 1x20
      - series: flipledger_database_up{job="flipledger", instance="node-3"}
        values: 0x20
    promql_expr_test:
      - eval_time: 11m
        expr: *firing
        exp_samples:
          - labels: '{alertname="FlipledgerNodeDown", severity="ticket", job="flipledger", instance="node-2"}'
            value: 1
          - labels: '{alertname="FlipledgerNodeDown", severity="ticket", job="flipledger", instance="node-3"}'
            value: 1

  - name: FlipledgerNodeDown is quiet while a node is replaced
    interval: 1m
    input_series:
      - *up
      - series: flipledger_database_up{job="flipledger", instance="node-1"}
        values: 1x20
      - series: up{job="flipledger", instance="node-2"}
        values: 0x8 1x10
    promql_expr_test:
      - {eval_time: 8m, expr: *firing, exp_samples: []}
      - {eval_time: 12m, expr: *firing, exp_samples: []}

  - name: FlipledgerRequestsFailing fires when a tenth fail
    interval: 1m
    input_series:
      - *up
      - series: flipledger_requests_total{job="flipledger", instance="node-1", route="GET /v1/me", status="200"}
        values: 0+900x20
      - series: flipledger_requests_total{job="flipledger", instance="node-1", route="GET /v1/me", status="500"}
        values: 0+100x20
    promql_expr_test:
      - eval_time: 7m
        expr: *firing
        exp_samples:
          - labels: '{alertname="FlipledgerRequestsFailing", severity="page", job="flipledger"}'
            value: 1

  - name: FlipledgerRequestsFailing is quiet when a hundredth fail and many are refused
    interval: 1m
    input_series:
      - *up
      - series: flipledger_requests_total{job="flipledger", instance="node-1", route="GET /v1/me", status="200"}
        values: 0+5000x20
      - series: flipledger_requests_total{job="flipledger", instance="node-1", route="GET /v1/me", status="429"}
        values: 0+5000x20
      - series: flipledger_requests_total{job="flipledger", instance="node-1", route="GET /v1/me", status="500"}
        values: 0+100x20
    promql_expr_test:
      - {eval_time: 15m, expr: *firing, exp_samples: []}

  - name: FlipledgerRequestsFailing is quiet for a few errors on an empty night
    interval: 1m
    input_series:
      - *up
      - series: flipledger_requests_total{job="flipledger", instance="node-1", route="GET /v1/me", status="500"}
        values: 0+5x20
    promql_expr_test:
      - {eval_time: 15m, expr: *firing, exp_samples: []}

  - name: FlipledgerRequestsFailing is quiet for one bad minute
    interval: 1m
    input_series:
      - *up
      - series: flipledger_requests_total{job="flipledger", instance="node-1", route="GET /v1/me", status="200"}
        values: 0+900x20
      - series: flipledger_requests_total{job="flipledger", instance="node-1", route="GET /v1/me", status="503"}
        values: 0 0 5000x18
    promql_expr_test:
      - {eval_time: 3m, expr: *firing, exp_samples: []}
      - {eval_time: 6m, expr: *firing, exp_samples: []}
      - {eval_time: 7m, expr: *firing, exp_samples: []}

  - name: FlipledgerCommandsSlow fires when a tenth take over a second
    interval: 1m
    input_series:
      - *up
      - series: flipledger_request_duration_seconds_bucket{job="flipledger", instance="node-1", route="POST /v1/matches/{match_id}/commands", le="0.5"}
        values: 0+90x30
      - series: flipledger_request_duration_seconds_bucket{job="flipledger", instance="node-1", route="POST /v1/matches/{match_id}/commands", le="1.0"}
        values: 0+90x30
      - series: flipledger_request_duration_seconds_bucket{job="flipledger", instance="node-1", route="POST /v1/matches/{match_id}/commands", le="+Inf"}
        values: 0+100x30
    promql_expr_test:
      - {eval_time: 10m, expr: *firing, exp_samples: []}
      - eval_time: 20m
        expr: *firing
        exp_samples:
          - labels: '{alertname="FlipledgerCommandsSlow", severity="ticket", job="flipledger"}'
            value: 1

  - name: FlipledgerCommandsSlow is quiet for a slow few, and for slow operators
    interval: 1m
    input_series:
      - *up
      - series: flipledger_request_duration_seconds_bucket{job="flipledger", instance="node-1", route="POST /v1/matches/{match_id}/commands", le="0.5"}
        values: 0+98x30
      - series: flipledger_request_duration_seconds_bucket{job="flipledger", instance="node-1", route="POST /v1/matches/{match_id}/commands", le="1.0"}
        values: 0+98x30
      - series: flipledger_request_duration_seconds_bucket{job="flipledger", instance="node-1", route="POST /v1/matches/{match_id}/commands", le="+Inf"}
        values: 0+100x30
      - series: flipledger_request_duration_seconds_bucket{job="flipledger", instance="node-1", route="POST /v1/operator/rebuild", le="0.5"}
        values: 0+0x30
      - series: flipledger_request_duration_seconds_bucket{job="flipledger", instance="node-1", route="POST /v1/operator/rebuild", le="1.0"}
        values: 0+0x30
      - series: flipledger_request_duration_seconds_bucket{job="flipledger", instance="node-1", route="POST /v1/operator/rebuild", le="+Inf"}
        values: 0+100x30
    promql_expr_test:
      - {eval_time: 20m, expr: *firing, exp_samples: []}

  - name: FlipledgerTimersLate fires when a tenth are seconds late
    interval: 1m
    input_series:
      - *up
      - series: flipledger_timer_lateness_seconds_bucket{job="flipledger", instance="node-1", le="2.5"}
        values: 0+90x30
      - series: flipledger_timer_lateness_seconds_bucket{job="flipledger", instance="node-1", le="10.0"}
        values: 0+100x30
      - series: flipledger_timer_lateness_seconds_bucket{job="flipledger", instance="node-1", le="+Inf"}
        values: 0+100x30
    promql_expr_test:
      - {eval_time: 10m, expr: *firing, exp_samples: []}
      - eval_time: 20m
        expr: *firing
        exp_samples:
          - labels: '{alertname="FlipledgerTimersLate", severity="ticket", job="flipledger"}'
            value: 1

  - name: FlipledgerTimersLate is quiet for a late few
    interval: 1m
    input_series:
      - *up
      - series: flipledger_timer_lateness_seconds_bucket{job="flipledger", instance="node-1", le="2.5"}
        values: 0+98x30
      - series: flipledger_timer_lateness_seconds_bucket{job="flipledger", instance="node-1", le="10.0"}
        values: 0+100x30
      - series: flipledger_timer_lateness_seconds_bucket{job="flipledger", instance="node-1", le="+Inf"}
        values: 0+100x30
    promql_expr_test:
      - {eval_time: 20m, expr: *firing, exp_samples: []}

  - name: FlipledgerSettlementStalled fires when finished matches pile up
    interval: 1m
    input_series:
      - *up
      - series: flipledger_unsettled_matches{job="flipledger", instance="node-1", status="auditing"}
        values: 5+5x20
      - series: flipledger_oldest_unsettled_age_seconds{job="flipledger", instance="node-1", status="auditing"}
        values: 0+60x20
    promql_expr_test:
      - {eval_time: 4m, expr: *firing, exp_samples: []}
      - eval_time: 15m
        expr: *firing
        exp_samples:
          - labels: '{alertname="FlipledgerSettlementStalled", severity="page", job="flipledger"}'
            value: 1

  - name: FlipledgerSettlementStalled is quiet under load, however old the matches in play
    interval: 1m
    input_series:
      - *up
      - series: flipledger_unsettled_matches{job="flipledger", instance="node-1", status="auditing"}
        values: 50x20
      - series: flipledger_oldest_unsettled_age_seconds{job="flipledger", instance="node-1", status="auditing"}
        values: 2x20
      - series: flipledger_unsettled_matches{job="flipledger", instance="node-1", status="playing"}
        values: 900x20
      - series: flipledger_oldest_unsettled_age_seconds{job="flipledger", instance="node-1", status="playing"}
        values: 9999999x20
    promql_expr_test:
      - {eval_time: 15m, expr: *firing, exp_samples: []}

  - name: FlipledgerMatchStuck fires for three matches, which two nodes do not make six
    interval: 1m
    input_series:
      - *up
      - series: flipledger_unsettled_matches{job="flipledger", instance="node-1", status="auditing"}
        values: 3x20
      - series: flipledger_unsettled_matches{job="flipledger", instance="node-2", status="auditing"}
        values: 3x20
      - series: flipledger_oldest_unsettled_age_seconds{job="flipledger", instance="node-1", status="auditing"}
        values: 0+60x20
      - series: flipledger_oldest_unsettled_age_seconds{job="flipledger", instance="node-2", status="auditing"}
        values: 0+60x20
    promql_expr_test:
      - eval_time: 15m
        expr: *firing
        exp_samples:
          - labels: '{alertname="FlipledgerMatchStuck", severity="ticket", job="flipledger"}'
            value: 1

  - name: FlipledgerMatchStuck is quiet when each match settles in a second
    interval: 1m
    input_series:
      - *up
      - series: flipledger_unsettled_matches{job="flipledger", instance="node-1", status="auditing"}
        values: 1x20
      - series: flipledger_oldest_unsettled_age_seconds{job="flipledger", instance="node-1", status="auditing"}
        values: 1x20
    promql_expr_test:
      - {eval_time: 15m, expr: *firing, exp_samples: []}

  - name: FlipledgerLogStalled fires when leaves wait and no checkpoint comes
    interval: 1m
    input_series:
      - *up
      - series: flipledger_checkpoint_age_seconds{job="flipledger", instance="node-1"}
        values: 0+60x20
      - series: flipledger_unsequenced_leaves{job="flipledger", instance="node-1"}
        values: 1+1x20
    promql_expr_test:
      - eval_time: 9m
        expr: *firing
        exp_samples:
          - labels: '{alertname="FlipledgerLogStalled", severity="ticket", job="flipledger"}'
            value: 1

  - name: FlipledgerLogStalled is quiet when nobody plays, and at the first leaf after
    interval: 1m
    input_series:
      - *up
      - series: flipledger_checkpoint_age_seconds{job="flipledger", instance="node-1"}
        values: 0+60x10 1x9
      - series: flipledger_unsequenced_leaves{job="flipledger", instance="node-1"}
        values: 0x9 1x10
    promql_expr_test:
      - {eval_time: 9m, expr: *firing, exp_samples: []}
      - {eval_time: 10m, expr: *firing, exp_samples: []}
      - {eval_time: 19m, expr: *firing, exp_samples: []}

  - name: FlipledgerJobFailing fires for a task that fails each minute
    interval: 1m
    input_series:
      - *up
      - series: flipledger_job_failures_total{job="flipledger", instance="node-1", task="stocktake"}
        values: 0+1x30
    promql_expr_test:
      - eval_time: 17m
        expr: *firing
        exp_samples:
          - labels: '{alertname="FlipledgerJobFailing", severity="ticket", job="flipledger", task="stocktake"}'
            value: 1

  - name: FlipledgerJobFailing is quiet for one failure
    interval: 1m
    input_series:
      - *up
      - series: flipledger_job_failures_total{job="flipledger", instance="node-1", task="stocktake"}
        values: 0 1x30
    promql_expr_test:
      - {eval_time: 2m, expr: *firing, exp_samples: []}
      - {eval_time: 17m, expr: *firing, exp_samples: []}

  - name: FlipledgerWitnessSilent fires when a witness stays away
    interval: 1m
    input_series:
      - *up
      - series: flipledger_witness_age_seconds{job="flipledger", instance="node-1", witness="w"}
        values: 0+60x20
      - series: flipledger_witness_disagrees{job="flipledger", instance="node-1", witness="w"}
        values: 0x20
    promql_expr_test:
      - eval_time: 20m
        expr: *firing
        exp_samples:
          - labels: '{alertname="FlipledgerWitnessSilent", severity="ticket", job="flipledger", witness="w"}'
            value: 1

  - name: FlipledgerWitnessSilent is quiet when it is back in twelve minutes
    interval: 1m
    input_series:
      - *up
      - series: flipledger_witness_age_seconds{job="flipledger", instance="node-1", witness="w"}
        values: 0+60x12 0x8
    promql_expr_test:
      - {eval_time: 12m, expr: *firing, exp_samples: []}
      - {eval_time: 20m, expr: *firing, exp_samples: []}

  - name: FlipledgerWitnessDisagrees fires alone when a witness is ahead of the log
    interval: 1m
    input_series:
      - *up
      - series: flipledger_witness_age_seconds{job="flipledger", instance="node-1", witness="w"}
        values: 0+60x20
      - series: flipledger_witness_disagrees{job="flipledger", instance="node-1", witness="w"}
        values: 1x20
    promql_expr_test:
      - eval_time: 20m
        expr: *firing
        exp_samples:
          - labels: '{alertname="FlipledgerWitnessDisagrees", severity="ticket", job="flipledger", witness="w"}'
            value: 1

  - name: FlipledgerWitnessDisagrees is quiet after one odd answer
    interval: 1m
    input_series:
      - *up
      - series: flipledger_witness_disagrees{job="flipledger", instance="node-1", witness="w"}
        values: 0x11 1 0x8
    promql_expr_test:
      - {eval_time: 12m, expr: *firing, exp_samples: []}
      - {eval_time: 20m, expr: *firing, exp_samples: []}

  - name: FlipledgerWebhookUndelivered fires when a receiver stays down
    interval: 1m
    input_series:
      - *up
      - series: flipledger_oldest_undelivered_age_seconds{job="flipledger", instance="node-1"}
        values: 0+60x70
    promql_expr_test:
      - eval_time: 70m
        expr: *firing
        exp_samples:
          - labels: '{alertname="FlipledgerWebhookUndelivered", severity="ticket", job="flipledger"}'
            value: 1

  - name: FlipledgerWebhookUndelivered is quiet when it is back in forty minutes
    interval: 1m
    input_series:
      - *up
      - series: flipledger_oldest_undelivered_age_seconds{job="flipledger", instance="node-1"}
        values: 0+60x40 0x30
      - series: flipledger_oldest_undelivered_age_seconds{job="flipledger", instance="node-2"}
        values: 0+60x40 0x30
    promql_expr_test:
      - {eval_time: 40m, expr: *firing, exp_samples: []}
      - {eval_time: 70m, expr: *firing, exp_samples: []}

  - name: FlipledgerCompetitionStuck fires when a round is never paired
    interval: 1m
    input_series:
      - *up
      - series: flipledger_competitions_stalled{job="flipledger", instance="node-1", kind="tournament"}
        values: 0 1x20
    promql_expr_test:
      - eval_time: 12m
        expr: *firing
        exp_samples:
          - labels: '{alertname="FlipledgerCompetitionStuck", severity="ticket", job="flipledger", kind="tournament"}'
            value: 1

  - name: FlipledgerCompetitionStuck is quiet when a scrape falls between rounds
    interval: 1m
    input_series:
      - *up
      - series: flipledger_competitions_stalled{job="flipledger", instance="node-1", kind="tournament"}
        values: 0 1 1 0x9 1 0x9
    promql_expr_test:
      - {eval_time: 2m, expr: *firing, exp_samples: []}
      - {eval_time: 12m, expr: *firing, exp_samples: []}

  - name: FlipledgerPrizesUnpaid fires when payment stops
    interval: 1m
    input_series:
      - *up
      - series: flipledger_prizes_unpaid{job="flipledger", instance="node-1"}
        values: 9 5x30
      - series: flipledger_prizes_paid_total{job="flipledger", instance="node-1", game="trio"}
        values: 0 4x30
    promql_expr_test:
      - eval_time: 18m
        expr: *firing
        exp_samples:
          - labels: '{alertname="FlipledgerPrizesUnpaid", severity="ticket", job="flipledger"}'
            value: 1

  - name: FlipledgerPrizesUnpaid is quiet while a large season is paid out
    interval: 1m
    input_series:
      - *up
      - series: flipledger_prizes_unpaid{job="flipledger", instance="node-1"}
        values: 90000-3000x30
      - series: flipledger_prizes_paid_total{job="flipledger", instance="node-1", game="trio"}
        values: 0+3000x30
    promql_expr_test:
      - {eval_time: 18m, expr: *firing, exp_samples: []}
      - {eval_time: 29m, expr: *firing, exp_samples: []}

  - name: FlipledgerFairnessAlarm fires once for two nodes, outlasts an outage, and ends when acknowledged
    interval: 1m
    input_series:
      - *up
      - series: flipledger_fairness_alarm{job="flipledger", instance="node-1", game="battler", monitor="deal"}
        values: 0 1 1 stale _ _ 1 0x20
      - series: flipledger_fairness_alarm{job="flipledger", instance="node-2", game="battler", monitor="deal"}
        values: 0 1 1 stale _ _ 1 0x20
    promql_expr_test:
      - eval_time: 1m
        expr: *firing
        exp_samples:
          - labels: '{alertname="FlipledgerFairnessAlarm", severity="page", job="flipledger", game="battler", monitor="deal"}'
            value: 1
      - eval_time: 5m
        expr: *firing
        exp_samples:
          - labels: '{alertname="FlipledgerFairnessAlarm", severity="page", job="flipledger", game="battler", monitor="deal"}'
            value: 1
      - {eval_time: 20m, expr: *firing, exp_samples: []}

  - name: FlipledgerFairnessAlarm is quiet with no alarm
    interval: 1m
    input_series:
      - *up
      - series: flipledger_fairness_alarm{job="flipledger", instance="node-1", game="battler", monitor="deal"}
        values: 0x20
      - series: flipledger_fairness_alarm{job="flipledger", instance="node-2", game="battler", monitor="deal"}
        values: 0x20
    promql_expr_test:
      - {eval_time: 15m, expr: *firing, exp_samples: []}

  - name: FlipledgerCopiesUnaccounted fires for a single copy
    interval: 1m
    input_series:
      - *up
      - series: flipledger_copies_unaccounted{job="flipledger", instance="node-1", game="battler"}
        values: 0 1x5
      - series: flipledger_copies_unaccounted{job="flipledger", instance="node-2", game="battler"}
        values: 0 1x5
    promql_expr_test:
      - eval_time: 1m
        expr: *firing
        exp_samples:
          - labels: '{alertname="FlipledgerCopiesUnaccounted", severity="page", job="flipledger", game="battler"}'
            value: 1

  - name: FlipledgerCopiesUnaccounted is quiet when the books balance
    interval: 1m
    input_series:
      - *up
      - series: flipledger_copies_unaccounted{job="flipledger", instance="node-1", game="battler"}
        values: 0x20
      - series: flipledger_copies_unaccounted{job="flipledger", instance="node-2", game="battler"}
        values: 0x20
    promql_expr_test:
      - {eval_time: 15m, expr: *firing, exp_samples: []}

  - name: FlipledgerAuditsFailing fires for six failures shared by two nodes
    interval: 1m
    input_series:
      - *up
      - series: flipledger_audit_failures_total{job="flipledger", instance="node-1"}
        values: 0x15 1 2 3x20
      - series: flipledger_audit_failures_total{job="flipledger", instance="node-2"}
        values: 0x15 1 2 3x20
    promql_expr_test:
      - eval_time: 19m
        expr: *firing
        exp_samples:
          - labels: '{alertname="FlipledgerAuditsFailing", severity="page", job="flipledger"}'
            value: 1
      - {eval_time: 35m, expr: *firing, exp_samples: []}

  - name: FlipledgerAuditsFailing is quiet for one failure, old ones and a restart
    interval: 1m
    input_series:
      - *up
      - series: flipledger_audit_failures_total{job="flipledger", instance="node-1"}
        values: 40x15 41 41 0x10
    promql_expr_test:
      - {eval_time: 17m, expr: *firing, exp_samples: []}
      - {eval_time: 20m, expr: *firing, exp_samples: []}

  - name: FlipledgerMatchQuarantined fires until the match is dealt with
    interval: 1m
    input_series:
      - *up
      - series: flipledger_unsettled_matches{job="flipledger", instance="node-1", status="quarantined"}
        values: 0 1x4 0x20
      - series: flipledger_unsettled_matches{job="flipledger", instance="node-2", status="quarantined"}
        values: 0 1x4 0x20
    promql_expr_test:
      - eval_time: 1m
        expr: *firing
        exp_samples:
          - labels: '{alertname="FlipledgerMatchQuarantined", severity="ticket", job="flipledger"}'
            value: 1
      - {eval_time: 20m, expr: *firing, exp_samples: []}

  - name: FlipledgerMatchQuarantined is quiet for matches in play
    interval: 1m
    input_series:
      - *up
      - series: flipledger_unsettled_matches{job="flipledger", instance="node-1", status="quarantined"}
        values: 0x20
      - series: flipledger_unsettled_matches{job="flipledger", instance="node-1", status="playing"}
        values: 9x20
    promql_expr_test:
      - {eval_time: 15m, expr: *firing, exp_samples: []}

  - name: FlipledgerCensusBehind fires when the backlog stays
    interval: 1m
    input_series:
      - *up
      - series: flipledger_census_backlog{job="flipledger", instance="node-1"}
        values: 6000x20
    promql_expr_test:
      - {eval_time: 10m, expr: *firing, exp_samples: []}
      - eval_time: 16m
        expr: *firing
        exp_samples:
          - labels: '{alertname="FlipledgerCensusBehind", severity="ticket", job="flipledger"}'
            value: 1

  - name: FlipledgerCensusBehind is quiet for a smaller one that two nodes report
    interval: 1m
    input_series:
      - *up
      - series: flipledger_census_backlog{job="flipledger", instance="node-1"}
        values: 3000x20
      - series: flipledger_census_backlog{job="flipledger", instance="node-2"}
        values: 3000x20
    promql_expr_test:
      - {eval_time: 16m, expr: *firing, exp_samples: []}

  - name: FlipledgerArchiveBehind fires when an old backlog grows
    interval: 1m
    input_series:
      - *up
      - series: flipledger_oldest_unarchived_age_seconds{job="flipledger", instance="node-1"}
        values: 1000+60x20
      - series: flipledger_unarchived_leaves{job="flipledger", instance="node-1"}
        values: 5000+100x20
    promql_expr_test:
      - {eval_time: 10m, expr: *firing, exp_samples: []}
      - eval_time: 17m
        expr: *firing
        exp_samples:
          - labels: '{alertname="FlipledgerArchiveBehind", severity="ticket", job="flipledger"}'
            value: 1

  - name: FlipledgerArchiveBehind is quiet while an older database is being converted
    interval: 1m
    input_series:
      - *up
      - series: flipledger_oldest_unarchived_age_seconds{job="flipledger", instance="node-1"}
        values: 9000000-1000x20
      - series: flipledger_unarchived_leaves{job="flipledger", instance="node-1"}
        values: 9000000-50000x20
    promql_expr_test:
      - {eval_time: 17m, expr: *firing, exp_samples: []}

  - name: FlipledgerCopiesUnchecked fires after seven hours with no ledger check
    interval: 1m
    input_series:
      - *up
      - series: flipledger_copies_checked_timestamp_seconds{job="flipledger", instance="node-1"}
        values: 0x500
    promql_expr_test:
      - {eval_time: 400m, expr: *firing, exp_samples: []}
      - eval_time: 425m
        expr: *firing
        exp_samples:
          - labels: '{alertname="FlipledgerCopiesUnchecked", severity="ticket", job="flipledger"}'
            value: 1

  - name: FlipledgerCopiesUnchecked is quiet while stocktakes finish
    interval: 1m
    input_series:
      - *up
      - series: flipledger_copies_checked_timestamp_seconds{job="flipledger", instance="node-1"}
        values: 0+60x500
    promql_expr_test:
      - {eval_time: 425m, expr: *firing, exp_samples: []}

  - name: FlipledgerRecoveryNeeded fires alone while no node is ready
    interval: 1m
    input_series:
      - *up
      - series: flipledger_recovery_needed{job="flipledger", instance="node-1"}
        values: 1x10
      - series: flipledger_requests_total{job="flipledger", instance="node-1", route="GET /readyz", status="503"}
        values: 0+30x10
    promql_expr_test:
      - eval_time: 5m
        expr: *firing
        exp_samples:
          - labels: '{alertname="FlipledgerRecoveryNeeded", severity="page", job="flipledger"}'
            value: 1

  - name: FlipledgerRecoveryNeeded is quiet once recover has run
    interval: 1m
    input_series:
      - *up
      - series: flipledger_recovery_needed{job="flipledger", instance="node-1"}
        values: 1 1 0x8
    promql_expr_test:
      - eval_time: 5m
        expr: *firing
        exp_samples: []

  - name: FlipledgerRulesChanged fires for the game
    interval: 1m
    input_series:
      - *up
      - series: flipledger_rules_changed{job="flipledger", instance="node-1", game="trio"}
        values: 1x10
    promql_expr_test:
      - eval_time: 5m
        expr: *firing
        exp_samples:
          - labels: '{alertname="FlipledgerRulesChanged", severity="page", job="flipledger", game="trio"}'
            value: 1

  - name: FlipledgerRulesChanged is quiet once the rules are put back
    interval: 1m
    input_series:
      - *up
      - series: flipledger_rules_changed{job="flipledger", instance="node-1", game="trio"}
        values: 1 1 0x8
    promql_expr_test:
      - eval_time: 5m
        expr: *firing
        exp_samples: []

  - name: FlipledgerClockWrong fires for a step that was put right
    interval: 1m
    input_series:
      - *up
      - series: flipledger_clock_steps_total{job="flipledger", instance="node-1", host="node"}
        values: 0 0 2x8
      - series: flipledger_clock_skew_seconds{job="flipledger", instance="node-1", host="node"}
        values: 0x10
    promql_expr_test:
      - eval_time: 5m
        expr: *firing
        exp_samples:
          - labels: '{alertname="FlipledgerClockWrong", severity="ticket", job="flipledger", instance="node-1", host="node"}'
            value: 1

  - name: FlipledgerClockWrong fires for a node that started with a wrong clock
    interval: 1m
    input_series:
      - *up
      - series: flipledger_clock_steps_total{job="flipledger", instance="node-1", host="node"}
        values: 1x10
      - series: flipledger_clock_skew_seconds{job="flipledger", instance="node-1", host="node"}
        values: -3600x10
    promql_expr_test:
      - eval_time: 5m
        expr: *firing
        exp_samples:
          - labels: '{alertname="FlipledgerClockWrong", severity="ticket", job="flipledger", instance="node-1", host="node"}'
            value: 1

  - name: FlipledgerClockWrong is quiet for a small, steady skew
    interval: 1m
    input_series:
      - *up
      - series: flipledger_clock_steps_total{job="flipledger", instance="node-1", host="node"}
        values: 1x10
      - series: flipledger_clock_skew_seconds{job="flipledger", instance="node-1", host="node"}
        values: 2.5x10
    promql_expr_test:
      - eval_time: 5m
        expr: *firing
        exp_samples: []

  - name: FlipledgerSigningKeyMissing fires when a node's file loses the key
    interval: 1m
    input_series:
      - *up
      - series: flipledger_signing_key_missing{job="flipledger", instance="node-1"}
        values: 0 1x10
    promql_expr_test:
      - eval_time: 4m
        expr: *firing
        exp_samples:
          - labels: '{alertname="FlipledgerSigningKeyMissing", severity="page", job="flipledger", instance="node-1"}'
            value: 1

  - name: FlipledgerSigningKeyMissing is quiet while a file is being replaced
    interval: 1m
    input_series:
      - *up
      - series: flipledger_signing_key_missing{job="flipledger", instance="node-1"}
        values: 0 1 0x10
    promql_expr_test:
      - {eval_time: 1m, expr: *firing, exp_samples: []}
      - {eval_time: 4m, expr: *firing, exp_samples: []}

  - name: FlipledgerFairnessSuspicion fires for evidence that raised no alarm
    interval: 1m
    input_series:
      - series: up{job="flipledger", instance="node-1"}
        values: 1x40
      - series: flipledger_fairness_log_e_value{job="flipledger", instance="node-1", game="battler", monitor="deal", window="all"}
        values: 9x40
      - series: flipledger_fairness_log_threshold{job="flipledger", instance="node-1", game="battler", monitor="deal", window="all"}
        values: 6.9x40
    promql_expr_test:
      - eval_time: 35m
        expr: *firing
        exp_samples:
          - labels: '{alertname="FlipledgerFairnessSuspicion", severity="ticket", job="flipledger", game="battler", monitor="deal"}'
            value: 1

  - name: FlipledgerFairnessSuspicion is quiet below the threshold
    interval: 1m
    input_series:
      - series: up{job="flipledger", instance="node-1"}
        values: 1x40
      - series: flipledger_fairness_log_e_value{job="flipledger", instance="node-1", game="battler", monitor="deal", window="all"}
        values: 6x40
      - series: flipledger_fairness_log_threshold{job="flipledger", instance="node-1", game="battler", monitor="deal", window="all"}
        values: 6.9x40
    promql_expr_test:
      - eval_time: 35m
        expr: *firing
        exp_samples: []

  - name: FlipledgerFollowerFinding fires at once, and through a restart
    interval: 1m
    input_series:
      - *up
      - series: up{job="flipledger-follower", instance="follower"}
        values: 1 1 1 0 0 1x5
      - series: flipledger_follower_findings{job="flipledger-follower", instance="follower"}
        values: 0 2 2 stale _ 2x5
    promql_expr_test:
      - {eval_time: 0m, expr: *firing, exp_samples: []}
      - eval_time: 1m
        expr: *firing
        exp_samples:
          - labels: '{alertname="FlipledgerFollowerFinding", severity="page", job="flipledger-follower"}'
            value: 1
      - eval_time: 4m
        expr: *firing
        exp_samples:
          - labels: '{alertname="FlipledgerFollowerFinding", severity="page", job="flipledger-follower"}'
            value: 1

  - name: FlipledgerFollowerFinding is quiet for remarks
    interval: 1m
    input_series:
      - *up
      - series: up{job="flipledger-follower", instance="follower"}
        values: 1x20
      - series: flipledger_follower_findings{job="flipledger-follower", instance="follower"}
        values: 0x20
      - series: flipledger_follower_remarks{job="flipledger-follower", instance="follower"}
        values: 0+5x20
    promql_expr_test:
      - {eval_time: 15m, expr: *firing, exp_samples: []}

  - name: FlipledgerFollowerBehind fires when it stops catching up
    interval: 1m
    input_series:
      - *up
      - series: up{job="flipledger-follower", instance="follower"}
        values: 1x30
      - series: flipledger_follower_caught_up_timestamp_seconds{job="flipledger-follower", instance="follower"}
        values: 0+60x5 300x25
    promql_expr_test:
      - {eval_time: 15m, expr: *firing, exp_samples: []}
      - eval_time: 22m
        expr: *firing
        exp_samples:
          - labels: '{alertname="FlipledgerFollowerBehind", severity="ticket", job="flipledger-follower"}'
            value: 1

  - name: FlipledgerFollowerBehind fires for a follower that keeps crashing
    interval: 1m
    input_series:
      - *up
      - series: up{job="flipledger-follower", instance="follower"}
        values: 1 0 0 1 0 0 1 0 0 1 0 0 1 0 0 1 0 0 1 0 0 1 0 0 1 0 0
      - series: flipledger_follower_caught_up_timestamp_seconds{job="flipledger-follower", instance="follower"}
        values: 0 stale _ 0 stale _ 0 stale _ 0 stale _ 0 stale _ 0 stale _ 0 stale _ 0 stale _ 0 stale _
    promql_expr_test:
      - eval_time: 20m
        expr: *firing
        exp_samples:
          - labels: '{alertname="FlipledgerFollowerBehind", severity="ticket", job="flipledger-follower"}'
            value: 1

  - name: FlipledgerFollowerBehind fires when the lists cannot be compared
    interval: 1m
    input_series:
      - *up
      - series: up{job="flipledger-follower", instance="follower"}
        values: 1x80
      - series: flipledger_follower_caught_up_timestamp_seconds{job="flipledger-follower", instance="follower"}
        values: 0+60x80
      - series: flipledger_follower_comparison_due_timestamp_seconds{job="flipledger-follower", instance="follower"}
        values: 0x80
    promql_expr_test:
      - {eval_time: 60m, expr: *firing, exp_samples: []}
      - eval_time: 75m
        expr: *firing
        exp_samples:
          - labels: '{alertname="FlipledgerFollowerBehind", severity="ticket", job="flipledger-follower"}'
            value: 1

  - name: FlipledgerFollowerBehind is quiet through a short outage and a restart
    interval: 1m
    input_series:
      - *up
      - series: up{job="flipledger-follower", instance="follower"}
        values: 1x40
      - series: flipledger_follower_caught_up_timestamp_seconds{job="flipledger-follower", instance="follower"}
        values: 0+60x5 300x5 0 0 840+60x26
      - series: flipledger_follower_comparison_due_timestamp_seconds{job="flipledger-follower", instance="follower"}
        values: 3600x40
    promql_expr_test:
      - {eval_time: 13m, expr: *firing, exp_samples: []}
      - {eval_time: 21m, expr: *firing, exp_samples: []}
      - {eval_time: 35m, expr: *firing, exp_samples: []}

  - name: FlipledgerFollowerDown fires alone when it does not answer
    interval: 1m
    input_series:
      - *up
      - series: up{job="flipledger-follower", instance="follower"}
        values: 1 1 0x30
      - series: flipledger_follower_caught_up_timestamp_seconds{job="flipledger-follower", instance="follower"}
        values: 0 60 stale
    promql_expr_test:
      - {eval_time: 5m, expr: *firing, exp_samples: []}
      - eval_time: 25m
        expr: *firing
        exp_samples:
          - labels: '{alertname="FlipledgerFollowerDown", severity="ticket", job="flipledger-follower"}'
            value: 1

  - name: FlipledgerFollowerDown fires when it is no longer a target
    interval: 1m
    input_series:
      - *up
      - series: up{job="flipledger-follower", instance="follower"}
        values: 1 1 stale
    promql_expr_test:
      - eval_time: 120m
        expr: *firing
        exp_samples:
          - labels: '{alertname="FlipledgerFollowerDown", severity="ticket", job="flipledger-follower"}'
            value: 1

  - name: FlipledgerFollowerDown is quiet through a restart
    interval: 1m
    input_series:
      - *up
      - series: up{job="flipledger-follower", instance="follower"}
        values: 1 0 0 0 1x15
    promql_expr_test:
      - {eval_time: 3m, expr: *firing, exp_samples: []}
      - {eval_time: 12m, expr: *firing, exp_samples: []}
