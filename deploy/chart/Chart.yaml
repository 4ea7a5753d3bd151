apiVersion: v2
name: flipledger
description: A match service for hidden-information card games. Bring your own PostgreSQL.
type: application
version: 0.2.0
appVersion: "0.2.0"
kubeVersion: ">=1.25.0-0"
