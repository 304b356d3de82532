"""The results of bench/cpu as Markdown."""

from collections.abc import Sequence

from . import cpu_figures as figures
from .cpu_figures import Figure, Findings, combined, figure, frames, over
from .results import Result
from .tables import MEBIBYTE, Column, scene_table, show, table

CONVERTERS = ["smalti", "resvg", "rsvg-convert"]


def column(heading: str, value: Figure, style: str = ",.1f", unit: float = 1000) -> Column:
    return heading, lambda result: show(value(result), style, unit)


def ratio(value: Figure, heading: str = "ratio") -> Column:
    return column(heading, value, ".2f", 1)


def section(title: str, results: list[Result], columns: Sequence[Column]) -> str:
    """Leaves out the rows and columns that have no figure, and is empty if none has."""
    missing = show(None)
    rows = [result for result in results if any(cell(result) != missing for _, cell in columns)]
    kept = [(name, cell) for name, cell in columns if any(cell(row) != missing for row in rows)]
    return f"{title}\n\n{scene_table(rows, kept)}" if rows else ""


def process_times(found: Findings) -> str:
    columns = [
        *(column(kind, figure(kind)) for kind in CONVERTERS),
        ratio(figures.speed("smalti"), "resvg over smalti"),
        column("smalti, 1 thread", figure("smalti-1")),
        ratio(figures.speed("smalti-1"), "resvg over that"),
    ]
    results = found.scenes + found.named("icon", "icons") + found.of_groups("huge")
    return section("Whole processes, ms:", results, columns)


def sizes(found: Findings) -> str:
    columns = [
        *(column(f"MiB, {k}", figure(k, "peak_bytes"), unit=MEBIBYTE) for k in CONVERTERS),
        *(column(f"kB, {kind}", figure(kind, "png_bytes"), ",.0f") for kind in CONVERTERS),
        column("kB, `small`", figure("smalti-small", "png_bytes"), ",.0f"),
        column("ms, `small`", figure("smalti-small"), ",.0f"),
    ]
    results = found.scenes + found.named("icon") + found.of_groups("huge")
    return section("Peak memory and PNG size:", results, columns)


def split(found: Findings) -> str:
    threads = found.processors
    start_us = next(map(figure("smalti"), found.named("empty")), None)
    parsing = combined(lambda a, b: a + b, frames(threads, "load_us"), frames(threads, "encode_us"))
    png = frames(threads, "png_us")
    start = combined(lambda _: start_us or 0, png)
    rest = combined(lambda whole, *parts: whole - sum(parts), figure("smalti"), start, parsing, png)
    columns = [
        column("start-up", start),
        column("parsing", parsing),
        column("drawing", frames(threads)),
        column("writing", combined(lambda both, frame: both - frame, png, frames(threads))),
        column("the rest", rest),
    ]
    return section("Where smalti's time goes, ms:", found.scenes, columns)


def drawing(found: Findings) -> str:
    columns: list[Column] = []
    for threads in sorted({1, found.processors}):
        columns += [
            column(f"smalti, {threads}", frames(threads)),
            column(f"`vello_cpu`, {threads}", figures.vello(threads)),
            ratio(figures.drawing_speed(threads)),
        ]
    columns += [column("cairo, 1", figure("cairo")), ratio(over(figure("cairo"), frames(1)))]
    return section("Drawing alone, ms, by number of threads:", found.scenes, columns)


def scaling(found: Findings) -> str:
    columns = [ratio(figures.scaling(n), f"{n} threads") for n in range(2, found.processors + 1)]
    return section("Drawing's speed over that of one thread:", found.heaviest, columns)


def backends(found: Findings) -> str:
    columns = [column(f"`{name}`", figure(f"smalti-{name}")) for name in ("cpu", "gpu", "auto")]
    columns.append(ratio(figures.AUTO_OVER_BETTER, "`auto` over the better"))
    return section("Whole processes by backend, ms:", found.results, columns)


def failures(found: Findings) -> list[str]:
    return [
        f"- {result.scene}, {kind}: {runs.text('failure') or 'the picture differs from ours'}."
        for result in found.results
        for kind, runs in result.kinds.items()
        if runs.text("failure") or runs.pictures_differ
    ]


def floor_table(found: Findings) -> str:
    rows = [
        [
            floor.title,
            f"{len(floor.values)} of {len(floor.results)}",
            show(floor.value, ".2f"),
            f"{'at most' if floor.is_ceiling else 'at least'} {floor.limit:g}",
            floor.verdict,
        ]
        for floor in figures.floors(found)
    ]
    return table(["measure", "jobs counted", "figure", "floor", "verdict"], rows)


def markdown(found: Findings) -> str:
    parts = [
        f"{found.processors} processors. Figures are medians, and means are geometric.",
        *(part(found) for part in (process_times, sizes, split, drawing, scaling, backends)),
        "\n".join(failures(found)),
        floor_table(found),
    ]
    return "\n\n".join(part for part in parts if part)
