"""Every route against every role. docs/developers/access.md is what a real node answered."""

import os
from pathlib import Path

from flipledger.service.api.routes import ROUTES
from tests.support.client import join
from tests.support.service import OPERATOR, hire

PAGE = Path(__file__).parents[2] / "docs/developers/access.md"
HEADING = """# Who may call what

This table shows how a node answers each kind of caller. A ✓ means that the caller is allowed,
though the request may still be wrong or come at the wrong moment.

The *party* made the match and the challenge that the path names. The *rival* is the party's
opponent, and the one whom they challenged. The last four columns are the roles of
[staff keys](../operators/staff.md#keys-and-roles). The WebSocket applies the same rules. The web
app, `/docs` and the clients' files are open to all.

A test writes this page from the answers of a real node.

"""
STAFF = "Auditor", "Support", "Backend", "Operator"
ROLES = "No token", "Bad token", "Suspended", "Stranger", "Rival", "Party", *STAFF
# Where who is asking matters only once the body has been read.
BODIES = {
    "send_command": {"prompt": 1, "action": {}},
    "accept_challenge": join(game="trio"),
    "rematch": join(),
}


async def table_for(api):
    """Callers in the order of ROLES, and what their paths name."""
    suspended, stranger, rival, party = [await api.sign_up() for _ in range(4)]
    await api.bearing(OPERATOR).post(f"/v1/operator/players/{suspended.id}/suspend")
    names = {
        "match_id": await party.challenge(rival),
        "challenge_id": (await party.post("/v1/challenges", join(game="trio", to=rival.id)))["id"],
        "player_id": party.id,
        "game": "battler",
    }
    kept = {"game": "conquer", "players": [party.id, rival.id]}
    names["kept_id"] = (await api.bearing(OPERATOR).post("/v1/operator/challenges", kept))["id"]
    staff = [await hire(api, role.lower()) for role in STAFF]
    return (api, api.bearing("fl_unknown"), suspended, stranger, rival, party, *staff), names


async def test_each_route_admits_exactly_the_callers_that_its_page_says(api):
    rows, table = [("Route", *ROLES), ("---",) * (len(ROLES) + 1)], None
    for route in sorted(ROUTES, key=lambda route: (route.path, route.method)):
        callers, names = table = table or await table_for(api)
        template = route.path.replace(
            "operator/challenges/{challenge_id}", "operator/challenges/{kept_id}"
        )
        path = template.format(**dict.fromkeys(route.path_types, "1") | names)
        answers = [await it.send(route.method, path, BODIES.get(route.name)) for it in callers]
        assert max(answer.status for answer in answers) < 500, route.label
        cells = [str(it.status) if it.status in (401, 403) else "✓" for it in answers]
        rows.append((f"`{route.label}`", *cells))
        if route.method != "GET" and any(answer.status < 300 for answer in answers):
            table = None
    page = HEADING + "".join(f"| {' | '.join(row)} |\n" for row in rows)
    if os.environ.get("FLIPLEDGER_TEST_REWRITE"):
        PAGE.write_text(page, encoding="utf-8")
    assert page == PAGE.read_text(encoding="utf-8")
