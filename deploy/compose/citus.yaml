# Runs a new deployment on Citus, with the archive of finished history on two workers:
# docker compose --file compose.yaml --file citus.yaml up --detach --build
x-image: &image citusdata/citus:14.1.0

x-login: &login
  POSTGRES_USER: flipledger
  POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?run ./make-secrets}
  # With this each server logs in to the others.
  PGPASSWORD: ${POSTGRES_PASSWORD:?run ./make-secrets}

# A rebalance moves shards by logical replication, so that archiving need not stop.
x-command: &command [postgres, -c, wal_level=logical]

x-worker: &worker
  image: *image
  command: *command
  environment: *login
  restart: unless-stopped
  security_opt: ["no-new-privileges:true"]
  logging: {driver: local}
  shm_size: 256m
  stop_grace_period: 60s
  healthcheck:
    test: [CMD, pg_isready, --host=127.0.0.1, --username=flipledger]
    interval: 2s
    start_period: 60s

services:
  postgres:
    image: *image
    command: *command
    environment: *login

  worker-1:
    <<: *worker
    volumes: ["worker-1:/var/lib/postgresql"]
  worker-2:
    <<: *worker
    volumes: ["worker-2:/var/lib/postgresql"]

  # Runs once a node has made the tables, and then exits. Running it again changes nothing.
  distribute:
    image: *image
    environment: *login
    entrypoint: [psql, --host=postgres, --username=flipledger, --set=ON_ERROR_STOP=1]
    command:
      - --command=SELECT citus_set_coordinator_host('postgres', 5432)
      - --command=SELECT citus_add_node('worker-1', 5432)
      - --command=SELECT citus_add_node('worker-2', 5432)
      - --command=SELECT distribute_archive()
    restart: on-failure
    healthcheck: {disable: true}
    security_opt: ["no-new-privileges:true"]
    cap_drop: [ALL]
    depends_on:
      node-1: {condition: service_healthy}
      worker-1: {condition: service_healthy}
      worker-2: {condition: service_healthy}

volumes:
  worker-1:
  worker-2:
