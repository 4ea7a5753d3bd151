"""The routes, one file to a resource. A new file goes into this list."""

from importlib import import_module

from flipledger.service.api.routing import Route

_FILES = (
    "logins players games collection shop campaigns joining challenges matches scenes proofs "
    "boards competitions monitoring auditors analytics operator_backend operator_players "
    "operator_reports operator_service operator_staff webhooks node"
)
ROUTES: list[Route] = [
    route for name in _FILES.split() for route in import_module(f"{__name__}.{name}").routes
]
