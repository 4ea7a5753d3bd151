"""A program written against a release keeps working."""

import copy

import pytest

from tests.releases.breaks import breaks
from tests.releases.surface import RELEASES, commands, frozen, openapi


@pytest.fixture(scope="module")
def today():
    return openapi()


def test_there_is_a_release():
    assert RELEASES


def test_no_route_or_message_has_changed_in_a_way_that_breaks_a_client(release, today):
    assert breaks(frozen(release, "openapi"), today) == []


def test_every_command_line_still_means_what_it_did(release):
    now = commands()
    for words, was in frozen(release, "commands").items():
        assert set(was["takes"]) - set(now[words]["takes"]) == set(), words
        assert now[words]["positional"][: len(was["positional"])] == was["positional"], words
        assert set(now[words]["required"]) <= set(was["required"]), words


def changed(document, path, value):
    """A copy with `value` at the path. None takes away what is there, and a function alters it."""
    document = place = copy.deepcopy(document)
    *steps, last = path.replace("#", "components schemas ").split()
    for step in steps:
        place = place[step]
    if value is None:
        del place[last]
    else:
        place[last] = value(place[last]) if callable(value) else value
    return document


TEXT = {"type": "string"}


@pytest.mark.parametrize(
    ("path", "value", "said"),
    [
        ("paths /v1/queue", None, "POST /v1/queue: it is gone"),
        ("paths /v1/games get security", [{"token": []}], "needs another token"),
        ("paths /v1/players post responses 201", None, "no longer answers 201"),
        ("paths /v1/challenges get parameters", [], "query cursor is gone"),
        ("#BattlerView properties captures", None, "view.captures is gone"),
        ("#BattlerView required", [], "view.captures is now optional"),
        ("#Sitter properties seat", TEXT, "seat may now be ['string']"),
        ("#Sitter properties name", {"anyOf": [TEXT, {"type": "null"}]}, "may now be ['null']"),
        ("#BattlerJoin required", ["game", "ticket"], "body.ticket is now required"),
        ("#BattlerOptions properties mode", {"enum": ["all_in"]}, "lost the values"),
        ("#KeeperTerms properties stakes", {"type": "integer"}, "can no longer be"),
        ("#WatchMessage properties match_id", TEXT | {"maxLength": 2}, "new maxLength"),
        ("#BattlerAction oneOf", lambda it: it[1:], "action can no longer be"),
        ("#Committed properties head", None, "command.head is gone"),
        ("#ErrorCode enum", lambda it: it[1:], "lost the values"),
        ("#MatchVoided properties match_id", None, "match_id is gone"),
    ],
)
def test_a_breaking_change_is_caught(today, path, value, said):
    found = breaks(today, changed(today, path, value))
    assert any(said in each for each in found), found


@pytest.mark.parametrize(
    ("path", "value"),
    [
        ("paths /v1/new", {"get": {"responses": {}}}),
        ("#BattlerView properties new", TEXT),
        ("#BattlerJoin properties new", TEXT),
        ("#WatchMessage properties match_id", TEXT),
        ("#ErrorCode enum", lambda it: [*it, "new"]),
    ],
)
def test_an_addition_is_no_break(today, path, value):
    assert breaks(today, changed(today, path, value)) == []
