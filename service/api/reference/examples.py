"""Examples, taken from matches that are played for the purpose from fixed seeds."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import msgspec
from msgspec import inspect as info

from flipledger.audit.card_sets import PublishedSet
from flipledger.client import documents
from flipledger.client.documents import Match
from flipledger.engine.chance import Stream, derive
from flipledger.engine.contract import AnyRuleset
from flipledger.engine.event import Event
from flipledger.engine.games import Game
from flipledger.engine.inputs import Act, Seating, Start
from flipledger.engine.runner import Runner
from flipledger.engine.simulation import Playthrough, seating_for
from flipledger.engine.terms import Json, Rejected, SeatKind, as_json, read_as
from flipledger.service.api.reference.schemas import Schemas, differs_by_game, part_in
from flipledger.service.catalog import house_name
from flipledger.service.matches import open_prompts, result_document, show_event

_RIVALS: tuple[SeatKind, ...] = ("ai", "human", "human")
_MOVES_SHOWN = 3
_START_MS = 1_800_000_000_000
# A command is offered as it stands only if this many different deals all accept it.
_DEALS = 12
_TRIES = 8


class Examples:
    """The examples of one game."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self._cards = PublishedSet.shipped_with(game)
        rules = self._cards.rules(game.current)
        self._actions: dict[type, Json] = {}
        self._events: dict[type[Event], Json] = {}
        # By an action's type, the kind of prompt that it was seen to answer.
        self._prompt_kinds: dict[str, str] = {}
        self._opening = _opening_of(game, rules)
        for number, rival in enumerate(_RIVALS):
            self._note(Playthrough(game.id, rules, f"example/{number}", rival))
        for rare in game.examples:
            if isinstance(rare, Event):
                self._events.setdefault(type(rare), show_event(rare, rare.seat, 2, 0, _START_MS))
            else:
                self._actions.setdefault(type(rare), as_json(rare))
        under_way = Playthrough(game.id, rules, "example/0", "ai")
        for _ in under_way.moves():
            if len(under_way.history) == _MOVES_SHOWN:
                break
        self._match = self._show(under_way.runner, 1 + len(under_way.history))
        # What any new player can send under the shipped set.
        self._sent = {
            "Entry": as_json(rules.default_entry()),
            "Options": as_json(rules.options_type()),
        }

    def illustrate(self, requests: Schemas, answers: Schemas) -> None:
        """Give the game's named schemas their examples."""
        requests, answers = requests.within(self.game), answers.within(self.game)
        cards = msgspec.json.decode(self._cards.body)
        pairs = [
            *((requests.part(part), example) for part, example in self._sent.items()),
            *((requests.of(kind), action) for kind, action in self._actions.items()),
            *((answers.of(kind), event) for kind, event in self._events.items()),
            (answers.part("View"), self._match["view"]),
            (answers.part("CardSet"), cards | {"set": self._cards.id, "cards": cards["cards"][:2]}),
            (answers.of(Match), self._match),
        ]
        for reference, example in pairs:
            answers.components.resolve(reference).setdefault("examples", [example])

    def bodies(self, kind: Any) -> Iterator[tuple[str, Json]]:
        """Named Example Objects of a request that holds parts of a game, the plainest first."""
        body = info.type_info(kind)
        if not isinstance(body, info.StructType):
            return
        parts = {field.encode_name: part_in(field.type) for field in body.fields}
        fields: Json = {"game": self.game.id} if differs_by_game(body) else {}
        for field in body.fields:
            if part := self._sent.get(parts[field.encode_name] or ""):
                fields[field.encode_name] = part
            elif field.required and (given := _declared_examples(field.type)):
                fields[field.encode_name] = given[0]
        if "Action" in parts.values():
            yield from self._commands()
        elif "game" in fields and "entry" in fields:
            # The entry names shipped cards, which a studio's own set may lack.
            plain = {name: it for name, it in fields.items() if name != "entry"}
            yield self.game.id, {"value": plain}
            yield f"{self.game.id}: with an entry of shipped cards", {"value": fields}
        elif any(parts.values()) and fields:
            yield self.game.id, {"value": fields}

    def _commands(self) -> Iterator[tuple[str, Json]]:
        """Yield the commands that open any new match, and then one of each other action."""
        for step, act in enumerate(self._opening, 1):
            name = f"{self.game.id}: {act.action['type']}"
            summary = f"{name}. Move {step} of a new match against the AI: send it as it is"
            yield name, {"summary": summary, "value": {"prompt": act.prompt, "action": act.action}}
        shown = {act.action["type"] for act in self._opening}
        view = self._match["view"]
        source = next((f"view.{it}" for it in ("choices", "legal") if it in view), "view")
        for action in self._actions.values():
            if action["type"] in shown:
                continue
            name, kind = f"{self.game.id}: {action['type']}", self._prompt_kinds.get(action["type"])
            summary = f"{name}. Copy prompt from the id of yours in the match's prompts"
            if kind:
                summary += f" (e.g. of kind {kind})"
            if len(action) > 1:
                summary += f", and the action's values from {source}"
            description = (
                "Prompts and legal moves depend on the deal, so this is only a pattern. In the "
                "latest answer about the match, find the one of `prompts` whose `seat` is yours, "
                f"and copy its `id` to `prompt`. `{source}` shows what you can choose from."
            )
            value = {"prompt": 1, "action": action}
            yield name, {"summary": summary, "description": description, "value": value}

    def _note(self, played: Playthrough) -> None:
        runner = played.runner
        for move, _ in played.moves():
            if isinstance(move, Act):
                action = read_as(runner.rules.action_type, move.action, "action")
                self._actions.setdefault(type(action), move.action)
                kind = runner.prompts.open[move.seat].prompt.kind
                self._prompt_kinds.setdefault(move.action["type"], kind)
        records = [(0, runner.opening), *((at_ms, events) for _, at_ms, events in played.history)]
        for seq, (at_ms, events) in enumerate(records, 1):
            for index, event in enumerate(events):
                shown = show_event(event, event.seat, seq, index, _START_MS + at_ms)
                self._events.setdefault(type(event), shown)

    def _show(self, runner: Runner, seq: int) -> Json:
        flags = False, False, False, False
        seats = [documents.Seat("p_example", "Ada", "7KD4MX", "human", *flags)]
        seats += [
            documents.Seat(None, house_name(self.game.id, seat.kind), None, seat.kind, *flags)
            for seat in runner.start.seats[1:]
        ]
        match = Match(
            id="m_example",
            game=self.game.id,
            rules_version=runner.rules.version,
            status="auditing" if runner.result else "playing",
            seq=seq,
            head="0" * 64,
            now_ms=_START_MS,
            seat=0,
            options=runner.start.options,
            card_set=self._cards.id,
            seats=seats,
            clocks_ms=runner.start.clocks_ms,
            prompts=open_prompts(runner),
            view=runner.view(0),
            result=result_document(runner.result, None) if runner.result else None,
        )
        return as_json(match)


def _opening_of(game: Game, rules: AnyRuleset) -> list[Act]:
    """Commands of different types that a new match against the AI takes in turn, on any deal."""
    options = rules.options_type()
    house = [Seating("ai")] * (rules.seat_count(options) - 1)
    dice = Stream(b"example", "opening")
    runners = []
    for deal in range(_DEALS):
        seats = (seating_for(rules, options.stakes, 0, rules.random_entry(dice)), *house)
        start = Start("example", game.id, rules.version, "", as_json(options), seats, {})
        keys = [derive(b"example", str(deal)), *[None] * len(house)]
        runners.append(Runner(rules, start, keys, 0))
    opening: list[Act] = []
    while act := _act_for_all(runners, {it.action["type"] for it in opening}, dice):
        opening.append(act)
        for runner in runners:
            runner.step(act, 0)
    return opening


def _act_for_all(runners: list[Runner], used: set[str], dice: Stream) -> Act | None:
    """An answer for seat 0, of a type not yet used, that each of these matches would take."""
    asked = [runner.prompts.open.get(0) for runner in runners]
    first, rules = asked[0], runners[0].rules
    if not first or any(not it or (it.id, it.prompt) != (first.id, first.prompt) for it in asked):
        return None
    views = [runner.view(0) for runner in runners]
    for _ in range(_TRIES):
        action = rules.random_action(views[0], first.prompt, dice)
        if as_json(action)["type"] not in used:
            with suppress(Rejected):
                for view in views:
                    rules.check(view, first.prompt, action)
                return Act(0, first.id, as_json(action))
    return None


def _declared_examples(kind: info.Type) -> list[Any]:
    extra = kind.extra_json_schema if isinstance(kind, info.Metadata) else None
    return list((extra or {}).get("examples", ()))
