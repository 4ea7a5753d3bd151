"""The measured part of docs/performance.md, and its chart, from results.json alone."""

import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from bench import sizing
from bench.chart import Bar, chart
from bench.processes import ROOT
from bench.rounds import Figures
from bench.systems import SYSTEMS
from bench.targets import TIMES, median

PAGE = Path("docs/performance.md")
CHART = Path("docs/performance.svg")
_MEASURED = re.compile(r"(?<=<!-- make bench writes from here -->\n).*(?=<!-- to here -->)", re.S)


def publish(results: Figures, out: Path) -> None:
    text = "\n\n".join(_paragraphs(results)) + "\n"
    page = _MEASURED.sub(lambda _: text, (ROOT / PAGE).read_text())
    (out / PAGE).parent.mkdir(parents=True, exist_ok=True)
    (out / PAGE).write_text(page)
    if raced := _raced(results):
        (out / CHART).write_text(chart([_bar(name, rounds) for name, rounds in raced.items()]))


def targets_table(results: Figures) -> str:
    rows = []
    for each in results["targets"]:
        unit = each["unit"] if each["unit"] == TIMES else f" {each['unit']}"
        value = "failed" if each["value"] is None else figure(each["value"]) + unit
        target = f"{each['bound']} {each['target']:,}{unit}"
        rows.append([each["name"], value, target, "yes" if each["met"] else "**no**"])
    return _table(["Measure", "Result", "Target", "Met"], rows)


def figure(value: float) -> str:
    """Three significant digits, but every one before the point."""
    return f"{value:,.{0 if value >= 100 else 1 if value >= 10 else 2}f}"


def _paragraphs(results: Figures) -> Iterator[str]:
    if results["targets"]:
        yield targets_table(results)
    if raced := _raced(results):
        yield f"![Whole matches a second, and the CPU time of each, by system]({CHART.name})"
        heads = [
            "System",
            "Durable before the answer",
            "Matches/s",
            "Commands/s",
            "p50 ms",
            "p99 ms",
        ]
        yield _table(heads, [_system_row(name, rounds) for name, rounds in raced.items()])
    if notes := [f"- {note}" for note in _notes(results)]:
        yield "\n".join(notes)
    yield _conditions(results)
    if results["measured"].keys() >= sizing.NEEDS:
        yield "## A million daily players"
        yield _table(["What", "Estimate", "From"], sizing.estimate(results["measured"]))


def _raced(results: Figures) -> Figures:
    return {name: results["measured"][name] for name in SYSTEMS if name in results["measured"]}


def _system_row(name: str, rounds: Sequence[Figures]) -> list[str]:
    paths = ["matches_per_s"], ["commands_per_s"], ["command_ms", "p50"], ["command_ms", "p99"]
    title, durable, _ = SYSTEMS[name]
    return [title, "yes" if durable else "no", *(figure(median(rounds, *path)) for path in paths)]


def _bar(name: str, rounds: Sequence[Figures]) -> Bar:
    rates = [each["matches_per_s"] for each in rounds]
    cpu = {part: median(rounds, "cpu_ms_per_match", part) for part in rounds[0]["cpu_ms_per_match"]}
    return Bar(SYSTEMS[name].title, rates, cpu)


def _notes(results: Figures) -> Iterator[str]:
    measured = results["measured"]
    if share := results["share_of_echo"]:
        yield f"The echo is the stack's limit; we reach {share:.1%} of its commands a second."
    if replay := measured.get("replay"):
        ours, theirs = (figure(median(replay[it], "matches_per_s")) for it in ("audit", "reducer"))
        yield f"One core audits {ours} matches a second; the reducer replays {theirs}."
    if settling := measured.get("settling"):
        yield (
            f"At {figure(settling['matches_per_s'])} matches a second, the median match is settled "
            f"{figure(settling['last_command_to_end_ms']['p50'])} ms after its last command."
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
        f"{plan['tables']} matches in flight, and the median of {plan['rounds']} {TIMES} "
        f"{plan['round_s']:g} s, each after {plan['warmup_s']:g} s of warm-up.\n"
        f"Server, database and load generator shared {hardware['cores']} cores ({hardware['cpu']}) "
        f"and {hardware['memory_bytes'] / 1e9:.0f} GB, with fsync {hardware['fsync']} and a load "
        f"average of {hardware['load_before']:.1f} beforehand.\n{versions}."
    )


def _table(heads: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    head, *body = (f"| {' | '.join(cells)} |" for cells in [heads, *rows])
    return "\n".join([head, "|---" * len(heads) + "|", *body])
