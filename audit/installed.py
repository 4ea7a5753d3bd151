"""Finding a game's rules for an audit. If they are not installed, that is RulesMissing."""

from flipledger.audit.faults import RulesMissing
from flipledger.engine.contract import AnyRuleset
from flipledger.engine.games import Game, find_game
from flipledger.engine.terms import Rejected


def installed_game(game_id: str) -> Game:
    try:
        return find_game(game_id)
    except Rejected as error:
        raise _missing(error) from None


def installed_rules(game_id: str, version: int, *, seq: int | None = None) -> type[AnyRuleset]:
    """`seq` is the number of the record that names these rules, if there is one."""
    try:
        return find_game(game_id).version(version)
    except Rejected as error:
        raise _missing(error, seq) from None


def _missing(error: Rejected, seq: int | None = None) -> RulesMissing:
    problem = f"{error}. Install the package or the release that has it"
    return RulesMissing("rules", problem, seq=seq)
