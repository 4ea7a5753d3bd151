"""The measured part of docs/performance.md, and its chart, from results.json alone."""

import re
import statistics
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from bench import sizing
from bench.chart import Bar, chart
from bench.processes import ROOT
from bench.rounds import Figures
from bench.systems import SYSTEMS
from bench.targets import TIMES, each, median

PAGE = Path("docs/performance.md")
CHART = Path("docs/performance.svg")
_MEASURED = re.compile(r"(?<=<!-- make bench writes from here -->\n).*(?=<!-- to here -->)", re.S)


def publish(results: Figures, out: Path) -> None:
    text = "\n\n".join(_paragraphs(results)) + "\n"
    page = _MEASURED.sub(lambda _: text, (ROOT / PAGE).read_text())
    (out / PAGE).parent.mkdir(parents=True, exist_ok=True)
    (out / PAGE).write_text(page)
    if bars := _bars(results):
        (out / CHART).write_text(chart(bars))


def targets_table(results: Figures) -> str:
    rows = []
    for it in results["targets"]:
        unit = it["unit"] if it["unit"] == TIMES else f" {it['unit']}"
        value = "not measured" if it["value"] is None else figure(it["value"]) + unit
        target = f"{it['bound']} {it['target']:,}{unit}" if it["bound"] else "none"
        met = {True: "yes", False: "**no**", None: ""}[it["met"]]
        rows.append([it["name"], value, _spread(it["rounds"]), target, met])
    return _table(["Measure", "Result", "Spread", "Target", "Met"], rows)


def _spread(values: Sequence[float]) -> str:
    return f"{figure(min(values))} to {figure(max(values))}" if len(values) > 1 else ""


def _with_spread(values: Sequence[float]) -> str:
    middle, spread = figure(statistics.median(values)), _spread(values)
    return f"{middle} ({spread})" if spread else middle


def figure(value: float) -> str:
    """Three significant digits, but every one before the point."""
    return f"{value:,.{0 if value >= 100 else 1 if value >= 10 else 2}f}"


def _paragraphs(results: Figures) -> Iterator[str]:
    if results["targets"]:
        yield targets_table(results)
    if _bars(results):
        yield f"![Whole matches a second, and the CPU time of each, by system]({CHART.name})"
    if raced := _raced(results):
        heads = [
            "System",
            "Durable before the answer",
            "Matches/s",
            "Commands/s",
            "p50 ms",
            "p99 ms",
            "Server CPU ms a match",
            "Rounds",
        ]
        yield _table(heads, [_system_row(name, rounds) for name, rounds in raced.items()])
    if notes := [f"- {note}" for note in _notes(results)]:
        yield "\n".join(notes)
    yield _conditions(results)
    if results["measured"].keys() >= sizing.NEEDS:
        yield "## A million daily players, and ten million"
        yield _table(sizing.HEADS, sizing.estimate(results["measured"]))


def _raced(results: Figures) -> Figures:
    return {name: results["measured"][name] for name in SYSTEMS if name in results["measured"]}


def _system_row(name: str, rounds: Sequence[Figures]) -> list[str]:
    paths = [["matches_per_s"], ["commands_per_s"], ["command_ms", "p50"], ["command_ms", "p99"]]
    cells = [_with_spread(each(rounds, *it)) for it in [*paths, ["cpu_ms_per_match", "server"]]]
    system = SYSTEMS[name]
    return [system.title, "yes" if system.durable else "no", *cells, str(len(rounds))]


def _bars(results: Figures) -> list[Bar]:
    return [
        _bar(name, rounds) for name, rounds in _raced(results).items() if SYSTEMS[name].headline
    ]


def _bar(name: str, rounds: Sequence[Figures]) -> Bar:
    rates = each(rounds, "matches_per_s")
    cpu = {part: median(rounds, "cpu_ms_per_match", part) for part in rounds[0]["cpu_ms_per_match"]}
    return Bar(SYSTEMS[name].title, rates, cpu)


def _notes(results: Figures) -> Iterator[str]:
    measured = results["measured"]
    if replay := measured.get("replay"):
        ours, theirs = (each(replay[it], "matches_per_s") for it in ("audit", "reducer"))
        yield (
            f"One core audits {_with_spread(ours)} matches a second; the reducer replays "
            f"{_with_spread(theirs)}."
        )
    if measured.keys() >= {"queue", "rated"}:
        queue, rated = (median(measured[it], "share_rated") for it in ("queue", "rated"))
        yield (
            f"Within the daily limits, {queue:.0%} of the queue's matches were rated, and "
            f"{rated:.0%} of the challenges."
        )
    if joins := measured.get("joins"):
        alone, crowded = (each(joins[it], "same_queue") for it in ("alone", "crowded"))
        yield (
            f"A join takes {_with_spread(alone)} ms alone, and {_with_spread(crowded)} ms in a "
            f"queue of {joins['waiting']:,}."
        )
    if overload := measured.get("overload"):
        refused = [it["refusals"] / it["window_s"] for it in overload]
        yield f"Under twice its peak, a node refuses {_with_spread(refused)} requests a second."
    if settling := measured.get("settling"):
        yield (
            f"At half of its peak load, the median match is settled "
            f"{_with_spread(each(settling, 'last_command_to_end_ms', 'p50'))} ms after its last "
            "command."
        )
    if growth := measured.get("growth"):
        small, large = (
            f"{it['matches']:,} matches of {it['players']:,} players ({it['bytes'] / 1e6:,.0f} MB)"
            for it in growth.values()
        )
        yield f"The two stores hold {small} and {large}."
    if crowd := measured.get("crowd"):
        yield (
            f"The crowd is {crowd['players']:,} players. {crowd['deadlines_per_s']:,.0f} of their "
            f"clocks run out a second, the median {crowd['late_ms']['p50']:,.0f} ms late, and "
            f"{crowd['open_at_the_end']:,} matches are still open after the last."
        )
    if stored := measured.get("stored"):
        largest = list(stored["by_table"].items())[:3]
        listed = ", ".join(f"`{table}` {figure(size / 1000)} kB" for table, size in largest)
        yield f"Bytes are over {stored['matches']:,} matches. The largest shares are {listed}."
    if long_table := measured.get("long_table"):
        tables, play_outs = long_table["tables"], long_table["play_outs"]
        late = median(tables, "late_ms") / median(tables, "early_ms")
        yield (
            f"At a singularity table of {median(tables, 'commands'):,.0f} commands, one in the "
            f"last tenth takes {figure(late)}{TIMES} as long as one in the first."
        )
        yield (
            f"While the house plays such a table out and it is settled, in "
            f"{figure(median(play_outs, 'took_ms'))} ms, a read of another match takes "
            f"{figure(median(play_outs, 'median_wait_ms'))} ms, and at worst "
            f"{figure(max(it['longest_wait_ms'] for it in play_outs))} ms."
        )
    if competitions := measured.get("competitions"):
        yield from _competition_notes(competitions)
    for name in results["failures"]:
        yield f"The measurement `{name}` failed; `bench/results.json` says why."


def _competition_notes(measured: Figures) -> Iterator[str]:
    def ms(rounds: Sequence[Figures], key: str = "took_ms") -> str:
        return f"{figure(median(rounds, key))} ms"

    pairing, ends = measured["pairing"], measured["season_ends"]
    yield (
        f"A Swiss of {measured['field']:,} is paired in {ms(pairing['first'])} for its first round "
        f"and {ms(pairing['last'])} for its last, while a command takes at worst "
        f"{ms(pairing['first'] + pairing['last'], 'longest_ms')}. It is then read whole in "
        f"{ms(pairing['read_whole'])}, and with `top=10` in {ms(pairing['read_top'])}."
    )
    yield (
        f"The end of a season of {measured['players']:,} holds up rated settlements for "
        f"{ms(ends['few_prizes'], 'longest_ms')}, or {ms(ends['all_prizes'], 'longest_ms')} if "
        "everybody wins a prize."
    )


def _conditions(results: Figures) -> str:
    plan, hardware = results["plan"], results["hardware"]
    versions = ", ".join(f"{name} {version}" for name, version in hardware["versions"].items())
    return (
        f"Measured by `{results['command']}` in {results['took_s'] / 60:.0f} min: "
        f"{plan['tables']} matches in flight, in up to {plan['rounds']} rounds of "
        f"{plan['round_s']:g} s. A result is the median of its rounds, and its spread runs from "
        "the lowest to the highest.\n"
        f"Server, database and load generator shared {hardware['cores']} cores ({hardware['cpu']}) "
        f"and {hardware['memory_bytes'] / 1e9:.0f} GB, with fsync {hardware['fsync']} and a load "
        f"average of {hardware['load_before']:.1f} beforehand.\n{versions}."
    )


def _table(heads: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    head, *body = (f"| {' | '.join(cells)} |" for cells in [heads, *rows])
    return "\n".join([head, "|---" * len(heads) + "|", *body])
