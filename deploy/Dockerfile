# From the repository's root: docker build --file deploy/Dockerfile --tag flipledger .
FROM python:3.11-slim AS base

FROM base AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/flipledger \
    && /opt/flipledger/bin/pip install --no-cache-dir --constraint constraints.txt '.[embedded]'

FROM base
# A new volume takes its owner from the folder that it is mounted over.
RUN groupadd --gid 10001 flipledger \
    && useradd --uid 10001 --gid 10001 --no-log-init --home-dir /var/lib/flipledger flipledger \
    && install --directory --owner 10001 --group 10001 --mode 700 \
        /var/lib/flipledger /var/lib/flipledger-state
COPY --from=build /opt/flipledger /opt/flipledger
# A node notices a restore by a marker in the state folder, so that must be outside the data folder.
ENV PATH=/opt/flipledger/bin:$PATH \
    XDG_STATE_HOME=/var/lib/flipledger-state \
    FLIPLEDGER_DATA_DIR=/var/lib/flipledger \
    FLIPLEDGER_HOST=0.0.0.0 \
    FLIPLEDGER_PORT=8080 \
    FLIPLEDGER_METRICS_HOST=0.0.0.0 \
    FLIPLEDGER_METRICS_PORT=9090
# A number, because Kubernetes cannot tell from a name that the user is not root.
USER 10001:10001
EXPOSE 8080 9090
HEALTHCHECK --interval=5s --timeout=3s --start-period=60s CMD ["python", "-c", \
    "import http.client, os, sys; \
    node = http.client.HTTPConnection('127.0.0.1', int(os.environ['FLIPLEDGER_PORT'])); \
    node.request('GET', '/readyz'); sys.exit(node.getresponse().status != 200)"]
ENTRYPOINT ["flipledger"]
CMD ["serve"]
