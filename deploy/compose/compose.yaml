# ./make-secrets && docker compose up --detach --build --wait
name: flipledger

x-service: &service
  restart: unless-stopped
  security_opt: ["no-new-privileges:true"]
  logging: {driver: local} # which rotates its files, unlike the default

x-node: &node
  <<: *service
  build: {context: ../.., dockerfile: deploy/Dockerfile}
  env_file: [{path: settings.env, required: false}]
  environment:
    FLIPLEDGER_DATABASE_URL: postgresql://flipledger:${POSTGRES_PASSWORD:?run ./make-secrets}@postgres/flipledger
    FLIPLEDGER_OPERATOR_TOKEN: ${OPERATOR_TOKEN:?run ./make-secrets}
    FLIPLEDGER_AUDITOR_TOKEN: ${AUDITOR_TOKEN:?run ./make-secrets}
    # Wherever Docker puts the proxy. A node publishes no port, so no client reaches it directly.
    FLIPLEDGER_TRUSTED_PROXIES: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
    FLIPLEDGER_DRAIN_S: 4 # the proxy notices in two checks, a second apart
  volumes:
    - keys:/var/lib/flipledger # the first node to start makes the signing key for both
    - state:/var/lib/flipledger-state # holds the marker by which a node notices a restore
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  init: true
  stop_grace_period: 30s
  depends_on:
    postgres: {condition: service_healthy}

services:
  postgres:
    <<: *service
    image: postgres:18
    environment:
      POSTGRES_USER: flipledger
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?run ./make-secrets}
    volumes: ["postgres:/var/lib/postgresql"]
    shm_size: 256m
    stop_grace_period: 60s
    healthcheck:
      # Over TCP, because the image first runs a temporary server on the socket alone.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=flipledger]
      interval: 2s
      start_period: 60s

  node-1: *node
  node-2: *node

  proxy:
    <<: *service
    image: haproxy:3.2-alpine
    environment:
      LISTEN: ":8080"
      NODE_1: node-1:8080
      NODE_2: node-2:8080
      BEHIND_PROXY: ${BEHIND_PROXY:-off}
    ports: ["${API_ADDRESS:-127.0.0.1:8080}:8080"]
    volumes: ["./haproxy.cfg:/usr/local/etc/haproxy/haproxy.cfg:ro"]
    read_only: true
    cap_drop: [ALL]
    ulimits: {nofile: 65536} # two for each of maxconn's connections, and some to spare
    depends_on: [node-1, node-2]

  # It runs once .env has COMPOSE_PROFILES=follower and FOLLOWER_FLAGS=--key=THE_SERVICES_KEY.
  follower:
    <<: *service
    profiles: [follower]
    build: {context: ../.., dockerfile: deploy/Dockerfile}
    command: >-
      audit --follow --server=http://proxy:8080 --state=/var/lib/flipledger --host=0.0.0.0
      ${FOLLOWER_FLAGS:-}
    environment:
      FLIPLEDGER_AUDITOR_TOKEN: ${AUDITOR_TOKEN:?run ./make-secrets}
    volumes: ["follower:/var/lib/flipledger"]
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    init: true
    healthcheck: # The image's own check is for a node.
      test: [CMD, python, -c, "import socket; socket.create_connection(('127.0.0.1', 8090))"]
    depends_on: [proxy]

  prometheus:
    <<: *service
    image: prom/prometheus:v3.5.0
    command:
      - --config.file=/etc/prometheus/prometheus.yml
      - --storage.tsdb.path=/prometheus
      - --storage.tsdb.retention.time=90d
    ports: ["${PROMETHEUS_ADDRESS:-127.0.0.1:9090}:9090"]
    volumes:
      - ./prometheus.yml:/etc/prometheus/prometheus.yml:ro
      - ../chart/alerts.yaml:/etc/prometheus/alerts.yaml:ro
      - prometheus:/prometheus
    cap_drop: [ALL]

  grafana:
    <<: *service
    image: grafana/grafana:12.3.1
    environment:
      GF_SECURITY_ADMIN_PASSWORD: ${GRAFANA_PASSWORD:?run ./make-secrets}
      GF_SECURITY_SECRET_KEY: ${GRAFANA_SECRET_KEY:?run ./make-secrets}
      GF_DASHBOARDS_DEFAULT_HOME_DASHBOARD_PATH: /etc/grafana/dashboards/health.json
    ports: ["${GRAFANA_ADDRESS:-127.0.0.1:3000}:3000"]
    volumes:
      - ./grafana/datasource.yml:/etc/grafana/provisioning/datasources/flipledger.yml:ro
      - ./grafana/dashboards.yml:/etc/grafana/provisioning/dashboards/flipledger.yml:ro
      - ../chart/dashboards:/etc/grafana/dashboards:ro
      - grafana:/var/lib/grafana
    cap_drop: [ALL]

volumes:
  postgres:
  keys:
  state:
  follower:
  prometheus:
  grafana:
