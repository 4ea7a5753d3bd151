"""Who may call a route, and how much it matters when a node is busy."""

from enum import Enum
from typing import get_args

from flipledger.client.staff_documents import StaffRole
from flipledger.service.accounts import Caller
from flipledger.service.runtime import Problem


class Access(Enum):
    """Each value is shown in the OpenAPI document, and to a caller with the wrong role."""

    OPEN = "Any token is ignored."
    PUBLIC = "A token is optional, and may be a suspended player's."
    ANYONE = "A token is optional."
    TOKEN = "This route needs the token of a player or of staff."
    PLAYER = "This route needs a player's token."
    ACCOUNT = "This route needs a player's token, which may be a suspended player's."
    STAFF = "This route needs a staff token of any role."
    AUDITOR = "This route needs a staff token with the role auditor or operator."
    SUPPORT = "This route needs a staff token with the role support or operator."
    BACKEND = "This route needs a staff token with the role backend or operator."
    LOOKUP = "This route needs a staff token with the role support, backend or operator."
    OPERATOR = "This route needs a staff token with the role operator."

    @property
    def is_for_staff(self) -> bool:
        return "player" not in _ROLES.get(self, ("player",))

    def admits(self, caller: Caller) -> bool:
        roles = _ROLES.get(self)
        return roles is None or caller.role in roles

    def check(self, caller: Caller) -> None:
        if caller.suspension and self not in (Access.PUBLIC, Access.ACCOUNT):
            raise caller.suspension.refusal()
        if self.admits(caller):
            return
        if caller.role == "guest":
            raise Problem(401, "token_required", "send the header Authorization: Bearer TOKEN")
        raise Problem(403, "wrong_role", self.value)


_ROLES = {
    Access.TOKEN: ("player", *get_args(StaffRole)),
    Access.PLAYER: ("player",),
    Access.ACCOUNT: ("player",),
    Access.STAFF: get_args(StaffRole),
    Access.AUDITOR: ("auditor", "operator"),
    Access.SUPPORT: ("support", "operator"),
    Access.BACKEND: ("backend", "operator"),
    Access.LOOKUP: ("support", "backend", "operator"),
    Access.OPERATOR: ("operator",),
}


class Priority(Enum):
    """What a node goes on serving when it is busy."""

    USUAL = "These are refused first."
    PLAY = "A player needs these to finish a match, so they are refused last."
    ALWAYS = "These are outside the API, as health checks are. No limit or maintenance stops them."
