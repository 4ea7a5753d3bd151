"""The service. docs/contributors/architecture.md has its layers."""
