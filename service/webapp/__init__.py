"""The web app: static files that use only the public API, and each game's own."""

from flipledger.service.webapp.site import STATIC, Site

__all__ = ["STATIC", "Site"]
