"""The service answers with the client's own types, which also read a later release's answers."""

from typing import get_origin

import pytest
from msgspec import Struct, inspect

from flipledger.client import competition_documents, documents
from flipledger.client.decoding import read
from flipledger.service.api.routes import ROUTES
from flipledger.service.api.sockets.messages import Outgoing

DOCUMENTS = [
    kind
    for module in (documents, competition_documents)
    for kind in vars(module).values()
    if isinstance(kind, type(Struct)) and kind.__module__ == module.__name__
]
ANSWERS = {route.name: route.answer_type for route in ROUTES}
# Each document, and the routes that the client reads it from. `[]` marks a page of them.
READ_FROM = {
    "AccuracyEntry": "get_accuracy_board[]",
    "Award": "list_prizes[]",
    "Balances": "exchange credit_player debit_player",
    "BoardEntry": "get_board[]",
    "Challenge": "make_challenge get_challenge accept_challenge start_challenge decline_challenge "
    "cancel_challenge rematch list_challenges[]",
    "Collection": "get_collection",
    "Credentials": "create_player log_in log_in_by_key replace_token",
    "Draw": "take_offer get_draw claim_card list_drops[]",
    "GameSetup": "get_setup",
    "GameSummary": "list_games[]",
    "KeyHolder": "find_key_holder",
    "Legal": "list_legal_actions",
    "Match": "start_match accept_keeper get_match send_command hand_over",
    "MatchSummary": "list_my_matches[]",
    "Me": "get_me",
    "Person": "rename_me find_players[] get_blocks[]",
    "QueuePlace": "join_queue get_queue leave_queue",
    "Replay": "get_replay",
    "Report": "report_player",
    "Rules": "get_rules get_rules_version",
    "Scene": "get_scene list_scenes[]",
    "Season": "list_seasons[]",
    "Shelf": "get_shop",
    "Stats": "get_stats",
    "Step": "get_copy[]",
    "Tournament": "get_tournament",
    "TournamentEntry": "enter_tournament get_tournament_entry",
    "TournamentSummary": "list_tournaments[]",
}


def types_within(kind):
    yield kind
    for name in ("type", "item_type", "value_type"):
        if inner := getattr(kind, name, None):
            yield from types_within(inner)
    for inner in getattr(kind, "types", ()) or [it.type for it in getattr(kind, "fields", ())]:
        yield from types_within(inner)


def classes_in(answer):
    within = types_within(inspect.type_info(answer))
    return [get_origin(it.cls) or it.cls for it in within if isinstance(it, inspect.StructType)]


@pytest.mark.parametrize(("name", "routes"), READ_FROM.items())
def test_a_route_answers_with_the_very_class_that_the_client_reads_from_it(name, routes):
    document = getattr(documents, name, None) or getattr(competition_documents, name)
    for route in routes.split():
        outer, *inner = classes_in(ANSWERS[route.removesuffix("[]")])
        assert issubclass(inner[0] if route.endswith("[]") else outer, document)


def test_every_document_is_a_part_of_one_of_those_answers():
    answers = [Outgoing, *(ANSWERS[it.strip("[]")] for it in " ".join(READ_FROM.values()).split())]
    served = [cls for answer in answers for cls in classes_in(answer)]
    assert [it for it in DOCUMENTS if not any(issubclass(each, it) for each in served)] == []


@pytest.mark.parametrize("document", DOCUMENTS)
def test_no_field_of_a_document_refuses_a_value_that_a_later_release_may_add(document):
    for field in inspect.type_info(document).fields:
        kinds = getattr(field.type, "types", [field.type])
        assert not any(isinstance(kind, inspect.LiteralType) for kind in kinds), field.name


def test_a_later_status_and_field_are_read():
    place = read(documents.QueuePlace, {"status": "paused", "now_ms": 1, "since_ms": 0})
    assert place == documents.QueuePlace(status="paused", now_ms=1)
