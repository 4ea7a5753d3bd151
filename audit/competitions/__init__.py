"""The published rules of seasons and tournaments, which the service and the audit both run."""
