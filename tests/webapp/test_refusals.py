"""A player is told of each refusal in their own words, and never in a developer's."""

import json
import subprocess
from pathlib import Path

from flipledger.engine.games import installed_games
from flipledger.service import webapp
from flipledger.service.api.reference.errors import catalogue
from tests.support.javascript import program

WORDS = Path(webapp.__file__).with_name("static") / "shell/refusals.js"
# The client tries these again, and then says that the service is busy or silent.
RETRIED = (429, 503)
FOR_OPERATORS = {
    *("invalid_card_set", "key_not_lost", "log_damaged", "no_card_sets", "not_in_maintenance"),
    *("retired_key", "too_many_webhooks", "unknown_key", "unknown_monitor", "unknown_webhook"),
    *("season_over", "seasons_overlap", "too_many_rounds", "unknown_reference", "unknown_report"),
    *("copy_changed_hands", "copy_staked", "has_login", "reference_reused", "unknown_staff_key"),
}
# Only a faulty program is told these, whatever its user does.
FOR_PROGRAMMERS = {
    *("idempotency_key_reused", "invalid_entropy", "invalid_idempotency_key", "invalid_message"),
    *("login_too_late", "method_not_allowed", "not_a_drop", "not_a_websocket", "unknown_seq"),
    *("unknown_operation", "unknown_tile", "unreadable_body", "wrong_game"),
    *("answer_too_large", "no_legal_actions", "seat_not_signed", "stale_cursor", "unknown_origin"),
}


def test_every_code_that_a_player_can_meet_has_words_and_no_other_has():
    script = f"{WORDS.read_text()}\nconsole.log(JSON.stringify(REFUSALS));"
    printed = subprocess.check_output(
        [program("node"), "--input-type=module"], input=script.encode()
    )
    errors = catalogue(installed_games().values())
    codes = {code for status in errors if status not in RETRIED for code in errors[status]}
    assert json.loads(printed).keys() == codes - FOR_OPERATORS - FOR_PROGRAMMERS
