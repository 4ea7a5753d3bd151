# A `page` means that people cannot play, or are losing cards unfairly. A `ticket` can wait a night.
#
# Every node reports the same figures for the whole service, so those take `max` and never `sum`.
# They vanish while the database is away, which `keep_firing_for` bridges.
# The chart puts its own job into every selector.
groups:
  - name: flipledger-health
    rules:
      - alert: FlipledgerDown
        expr: max by (job) (up{job="flipledger"}) == 0 or absent(up{job="flipledger"})
        for: 2m
        labels: {severity: page}
        annotations:
          summary: No node answers Prometheus.
          runbook_url: docs/operators/runbook.md#flipledgerdown

      - alert: FlipledgerDatabaseDown
        expr: max by (job) (flipledger_database_up{job="flipledger"}) == 0
        for: 2m
        labels: {severity: page}
        annotations:
          summary: No node can use the database.
          runbook_url: docs/operators/runbook.md#flipledgerdatabasedown

      # The proxy then sends the nodes no requests, so their rate of errors would not show it.
      - alert: FlipledgerNoNodeReady
        expr: |
          sum by (job) (rate(flipledger_requests_total{job="flipledger", route="GET /readyz", status="503"}[2m])) > 0
          unless sum by (job) (rate(flipledger_requests_total{job="flipledger", route="GET /readyz", status="200"}[2m])) > 0
          unless max by (job) (flipledger_database_up{job="flipledger"}) == 0
          unless max by (job) (flipledger_recovery_needed{job="flipledger"}) == 1
        for: 1m
        labels: {severity: page}
        annotations:
          summary: The database works, but no node is ready.
          runbook_url: docs/operators/runbook.md#flipledgernonodeready

      - alert: FlipledgerRecoveryNeeded
        expr: max by (job) (flipledger_recovery_needed{job="flipledger"}) == 1
        labels: {severity: page}
        annotations:
          summary: The database has lost commits, and every node waits for `recover`.
          runbook_url: docs/operators/runbook.md#flipledgerrecoveryneeded

      # A restart would lose a key that is left only in memory, so this cannot wait a night.
      - alert: FlipledgerSigningKeyMissing
        expr: max by (job, instance) (flipledger_signing_key_missing{job="flipledger"}) == 1
        for: 2m
        labels: {severity: page}
        annotations:
          summary: "{{ $labels.instance }}'s key file lacks the signing key. Do not restart it."
          runbook_url: docs/operators/runbook.md#flipledgersigningkeymissing

      - alert: FlipledgerRulesChanged
        expr: max by (job, game) (flipledger_rules_changed{job="flipledger"}) == 1
        labels: {severity: page}
        annotations:
          summary: "{{ $labels.game }} is stopped, because its released rules were edited."
          runbook_url: docs/operators/runbook.md#flipledgerruleschanged

      # A step that came before a node's first scrape shows only in the skew that it left.
      - alert: FlipledgerClockWrong
        expr: |
          max by (job, instance, host) (increase(flipledger_clock_steps_total{job="flipledger"}[15m])) > 0
          or max by (job, instance, host) (abs(flipledger_clock_skew_seconds{job="flipledger"})) > 5
        labels: {severity: ticket}
        annotations:
          summary: "{{ $labels.instance }} finds that the {{ $labels.host }}'s wall clock has stepped, or is off."
          runbook_url: docs/operators/runbook.md#flipledgerclockwrong

      - alert: FlipledgerNodeDown
        expr: |
          (up{job="flipledger"} == 0 or flipledger_database_up{job="flipledger"} == 0)
          and on (job) max by (job) (flipledger_database_up{job="flipledger"}) == 1
        for: 10m
        labels: {severity: ticket}
        annotations:
          summary: "{{ $labels.instance }} is down or cut off from the database. Others serve."
          runbook_url: docs/operators/runbook.md#flipledgernodedown

      # The second condition keeps one unlucky player on a quiet night from waking anybody.
      - alert: FlipledgerRequestsFailing
        expr: |
          sum by (job) (rate(flipledger_requests_total{job="flipledger", route=~".* /v1/.*", status=~"5.."}[2m]))
            / sum by (job) (rate(flipledger_requests_total{job="flipledger", route=~".* /v1/.*"}[2m])) > 0.05
          and sum by (job) (rate(flipledger_requests_total{job="flipledger", route=~".* /v1/.*", status=~"5.."}[2m])) > 0.2
        for: 5m
        labels: {severity: page}
        annotations:
          summary: "{{ $value | humanizePercentage }} of requests fail."
          runbook_url: docs/operators/runbook.md#flipledgerrequestsfailing

      - alert: FlipledgerCommandsSlow
        expr: |
          histogram_quantile(0.95, sum by (job, le) (rate(flipledger_request_duration_seconds_bucket{job="flipledger", route=~"POST .*/commands"}[5m]))) > 0.5
        for: 15m
        labels: {severity: ticket}
        annotations:
          summary: One command in twenty takes over {{ $value | humanizeDuration }}.
          runbook_url: docs/operators/runbook.md#flipledgercommandsslow

      - alert: FlipledgerTimersLate
        expr: |
          histogram_quantile(0.95, sum by (job, le) (rate(flipledger_timer_lateness_seconds_bucket{job="flipledger"}[5m]))) > 2.5
        for: 15m
        labels: {severity: ticket}
        annotations:
          summary: One deadline in twenty is enforced over {{ $value | humanizeDuration }} late.
          runbook_url: docs/operators/runbook.md#flipledgertimerslate

      - alert: FlipledgerSettlementStalled
        expr: max by (job) (flipledger_oldest_unsettled_age_seconds{job="flipledger", status="auditing"}) > 120
          and max by (job) (flipledger_unsettled_matches{job="flipledger", status="auditing"}) >= 5
        for: 3m
        labels: {severity: page}
        annotations:
          summary: Finished matches have waited up to {{ $value | humanizeDuration }} to settle.
          runbook_url: docs/operators/runbook.md#flipledgersettlementstalled

      - alert: FlipledgerMatchStuck
        expr: max by (job) (flipledger_oldest_unsettled_age_seconds{job="flipledger", status="auditing"}) > 120
          and max by (job) (flipledger_unsettled_matches{job="flipledger", status="auditing"}) < 5
        for: 10m
        labels: {severity: ticket}
        annotations:
          summary: A finished match has waited {{ $value | humanizeDuration }} to settle.
          runbook_url: docs/operators/runbook.md#flipledgermatchstuck

      # An old checkpoint alone only means that nobody is playing.
      - alert: FlipledgerLogStalled
        expr: max by (job) (flipledger_checkpoint_age_seconds{job="flipledger"}) > 120
          and max by (job) (flipledger_unsequenced_leaves{job="flipledger"}) > 0
        for: 5m
        labels: {severity: ticket}
        annotations:
          summary: Leaves are waiting, and the last checkpoint is {{ $value | humanizeDuration }} old.
          runbook_url: docs/operators/runbook.md#flipledgerlogstalled

      - alert: FlipledgerWitnessSilent
        expr: max by (job, witness) (flipledger_witness_age_seconds{job="flipledger"}) > 600
          unless max by (job, witness) (flipledger_witness_disagrees{job="flipledger"}) == 1
        for: 5m
        labels: {severity: ticket}
        annotations:
          summary: "{{ $labels.witness }} has not cosigned the log for {{ $value | humanizeDuration }}."
          runbook_url: docs/operators/runbook.md#flipledgerwitnesssilent

      # This is only the witness's word. With proof, FlipledgerRecoveryNeeded pages.
      - alert: FlipledgerWitnessDisagrees
        expr: max by (job, witness) (flipledger_witness_disagrees{job="flipledger"}) == 1
        for: 2m
        labels: {severity: ticket}
        annotations:
          summary: "{{ $labels.witness }} says that the log does not continue what it cosigned."
          runbook_url: docs/operators/runbook.md#flipledgerwitnessdisagrees

      - alert: FlipledgerJobFailing
        expr: sum by (job, task) (rate(flipledger_job_failures_total{job="flipledger"}[5m])) > 0
        for: 15m
        labels: {severity: ticket}
        annotations:
          summary: The background task {{ $labels.task }} keeps failing.
          runbook_url: docs/operators/runbook.md#flipledgerjobfailing

      - alert: FlipledgerWebhookUndelivered
        expr: max by (job) (flipledger_oldest_undelivered_age_seconds{job="flipledger"}) > 3600
        for: 5m
        labels: {severity: ticket}
        annotations:
          summary: A webhook's message has waited {{ $value | humanizeDuration }}.
          runbook_url: docs/operators/runbook.md#flipledgerwebhookundelivered

      - alert: FlipledgerCompetitionStuck
        expr: max by (job, kind) (flipledger_competitions_stalled{job="flipledger"}) > 0
        for: 10m
        labels: {severity: ticket}
        annotations:
          summary: A {{ $labels.kind }} is due to move on, and has not.
          runbook_url: docs/operators/runbook.md#flipledgercompetitionstuck

      # A large season's prizes take a while, so only a lack of progress counts.
      - alert: FlipledgerPrizesUnpaid
        expr: |
          max by (job) (flipledger_prizes_unpaid{job="flipledger"}) > 0
          unless max by (job) (increase(flipledger_prizes_paid_total{job="flipledger"}[5m])) > 0
        for: 10m
        labels: {severity: ticket}
        annotations:
          summary: "Prizes are not being paid. Owed: {{ $value }}."
          runbook_url: docs/operators/runbook.md#flipledgerprizesunpaid

  - name: flipledger-fairness
    rules:
      - alert: FlipledgerFairnessAlarm
        expr: max by (job, game, monitor) (flipledger_fairness_alarm{job="flipledger"}) == 1
        keep_firing_for: 10m
        labels: {severity: page}
        annotations:
          summary: "{{ $labels.game }}'s {{ $labels.monitor }} is not drawn at its published odds."
          runbook_url: docs/operators/runbook.md#flipledgerfairnessalarm

      - alert: FlipledgerFairnessSuspicion
        expr: |
          max by (job, game, monitor) (flipledger_fairness_log_e_value{job="flipledger"} - flipledger_fairness_log_threshold{job="flipledger"}) >= 0
          unless max by (job, game, monitor) (flipledger_fairness_alarm{job="flipledger"}) == 1
        for: 30m
        labels: {severity: ticket}
        annotations:
          summary: "{{ $labels.game }}'s {{ $labels.monitor }} is over its threshold, unless the open matches explain it."
          runbook_url: docs/operators/runbook.md#flipledgerfairnesssuspicion

      - alert: FlipledgerCopiesUnaccounted
        expr: max by (job, game) (flipledger_copies_unaccounted{job="flipledger"}) > 0
        keep_firing_for: 10m
        labels: {severity: page}
        annotations:
          summary: "{{ $value }} of {{ $labels.game }}'s copies are not where the ledger puts them."
          runbook_url: docs/operators/runbook.md#flipledgercopiesunaccounted

      - alert: FlipledgerAuditsFailing
        expr: sum by (job) (increase(flipledger_audit_failures_total{job="flipledger"}[15m])) >= 5
        labels: {severity: page}
        annotations:
          summary: About {{ $value | printf "%.0f" }} matches were quarantined in 15 minutes.
          runbook_url: docs/operators/runbook.md#flipledgerauditsfailing

      - alert: FlipledgerMatchQuarantined
        expr: max by (job) (flipledger_unsettled_matches{job="flipledger", status="quarantined"}) > 0
        keep_firing_for: 10m
        labels: {severity: ticket}
        annotations:
          summary: "Matches in quarantine: {{ $value }}."
          runbook_url: docs/operators/runbook.md#flipledgermatchquarantined

      - alert: FlipledgerCensusBehind
        expr: max by (job) (flipledger_census_backlog{job="flipledger"}) > 5000
        for: 15m
        labels: {severity: ticket}
        annotations:
          summary: The fairness monitors are {{ $value }} observations behind.
          runbook_url: docs/operators/runbook.md#flipledgercensusbehind

      # A database from before the archive has an old backlog too, but one that shrinks.
      - alert: FlipledgerArchiveBehind
        expr: >-
          max by (job) (flipledger_oldest_unarchived_age_seconds{job="flipledger"}) > 900
          and max by (job) (delta(flipledger_unarchived_leaves{job="flipledger"}[10m])) >= 0
        for: 15m
        labels: {severity: ticket}
        annotations:
          summary: Archiving is {{ $value | humanizeDuration }} behind, and is not catching up.
          runbook_url: docs/operators/runbook.md#flipledgerarchivebehind

      - alert: FlipledgerCopiesUnchecked
        expr: time() - max by (job) (flipledger_copies_checked_timestamp_seconds{job="flipledger"}) > 6 * 3600
        for: 1h
        labels: {severity: ticket}
        annotations:
          summary: No check of copies against the ledger has finished for {{ $value | humanizeDuration }}.
          runbook_url: docs/operators/runbook.md#flipledgercopiesunchecked

  # For `flipledger audit --follow`, one to a job. These are quiet if none has been scraped.
  - name: flipledger-follower
    rules:
      - alert: FlipledgerFollowerFinding
        expr: max by (job) (flipledger_follower_findings{job="flipledger-follower"}) > 0
        keep_firing_for: 10m
        labels: {severity: page}
        annotations:
          summary: "The service fails its audit. Findings: {{ $value }}."
          runbook_url: docs/operators/runbook.md#flipledgerfollowerfinding

      # The ranges bridge restarts, so that a follower that keeps crashing is still seen to be behind.
      - alert: FlipledgerFollowerBehind
        expr: |
          (
            time() - max by (job) (max_over_time(flipledger_follower_caught_up_timestamp_seconds{job="flipledger-follower"}[10m])) > 300
            or time() - max by (job) (max_over_time(flipledger_follower_comparison_due_timestamp_seconds{job="flipledger-follower"}[10m])) > 3600
          )
          and max by (job) (max_over_time(up{job="flipledger-follower"}[5m])) == 1
        for: 10m
        labels: {severity: ticket}
        annotations:
          summary: The follower is not keeping up with the service.
          runbook_url: docs/operators/runbook.md#flipledgerfollowerbehind

      # A follower that was removed has no `up` at all, so the last week says whether to expect one.
      - alert: FlipledgerFollowerDown
        expr: |
          max by (job) (present_over_time(up{job="flipledger-follower"}[7d]))
          unless max by (job) (max_over_time(up{job="flipledger-follower"}[5m])) == 1
        for: 5m
        labels: {severity: ticket}
        annotations:
          summary: The follower does not answer Prometheus, so nothing is being audited.
          runbook_url: docs/operators/runbook.md#flipledgerfollowerdown
