"""What the records of bench/cpu add up to, and the floors that they are held to."""

import statistics
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from .cpu_trial import SCALED_SCENES
from .results import Result
from .tables import MEBIBYTE

SCALING_PROCESSORS = 16

# None where a program was not run or failed.
Figure = Callable[[Result], float | None]


def figure(kind: str, name: str = "wall_us") -> Figure:
    return lambda result: None if result[kind].pictures_differ else result[kind].median(name)


def least(*figures: Figure) -> Figure:
    return lambda result: min((value for f in figures if (value := f(result))), default=None)


def combined(operation: Callable[..., float], *figures: Figure) -> Figure:
    def combine(result: Result) -> float | None:
        values = [figure(result) for figure in figures]
        return None if None in values else operation(*values)

    return combine


def over(top: Figure, bottom: Figure) -> Figure:
    return combined(lambda first, second: first / second, top, bottom)


def vello(threads: int) -> Figure:
    workers = (threads - 1, threads) if threads > 1 else (0,)
    return least(*(figure(f"vello-{count}") for count in workers))


def frames(threads: int, name: str = "wall_us") -> Figure:
    return figure(f"frames-{threads}", name)


def against_resvg(kind: str, name: str) -> Figure:
    return over(figure(kind, name), figure("resvg", name))


def speed(kind: str) -> Figure:
    return over(figure("resvg"), figure(kind))


def drawing_speed(threads: int) -> Figure:
    return over(vello(threads), frames(threads))


def scaling(threads: int) -> Figure:
    return over(frames(1), frames(threads))


AUTO_OVER_BETTER = over(figure("smalti-auto"), least(figure("smalti-cpu"), figure("smalti-gpu")))


class Findings:
    def __init__(self, results: list[Result]) -> None:
        self.results = results
        self.scenes = self.of_groups("corpus", "filtered")
        counts = (
            n for r in results for runs in r.kinds.values() for n in runs.values("processors")
        )
        self.processors: int = max(counts, default=1)
        timed = [result for result in self.scenes if frames(1)(result)]
        self.heaviest = sorted(timed, key=lambda result: -(frames(1)(result) or 0))[:SCALED_SCENES]

    def of_groups(self, *groups: str) -> list[Result]:
        return [result for result in self.results if result.group in groups]

    def named(self, *names: str) -> list[Result]:
        return [result for result in self.results if result.scene in names]


@dataclass(frozen=True)
class Floor:
    title: str
    results: list[Result]
    figure: Figure
    summary: Callable[[Sequence[float]], float]
    limit: float
    is_ceiling: bool = False

    @property
    def values(self) -> list[float]:
        return [value for result in self.results if (value := self.figure(result))]

    @property
    def value(self) -> float | None:
        return self.summary(self.values) if self.values else None

    @property
    def verdict(self) -> str:
        if self.value is None:
            return "not measured"
        holds = self.value <= self.limit if self.is_ceiling else self.value >= self.limit
        return "pass" if holds else "FAIL"


def floors(found: Findings) -> list[Floor]:
    scenes, threads, mean = found.scenes, found.processors, statistics.geometric_mean
    drawn, icon, batch = found.of_groups("corpus"), found.named("icon"), found.named("icons")
    scaled = found.heaviest if threads >= SCALING_PROCESSORS else []
    huge_memory = combined(lambda size: size / MEBIBYTE, figure("smalti", "peak_bytes"))
    size, small_size = (against_resvg(kind, "png_bytes") for kind in ("smalti", "smalti-small"))
    memory = against_resvg("smalti", "peak_bytes")
    return [
        Floor("whole process, resvg's time over ours, mean", scenes, speed("smalti"), mean, 5),
        Floor("the same, lowest", scenes, speed("smalti"), min, 2),
        Floor("the same with `--threads 1`, mean", scenes, speed("smalti-1"), mean, 3),
        Floor(
            "drawing, `vello_cpu`'s time over ours, mean", drawn, drawing_speed(threads), mean, 1
        ),
        Floor("the same on one thread, mean", drawn, drawing_speed(1), mean, 1),
        Floor("one icon, resvg's time over ours", icon, speed("smalti"), min, 1),
        Floor("1,000 icons, resvg's time over ours", batch, speed("smalti"), min, 5),
        Floor("PNG size over resvg's, mean", scenes, size, mean, 1.3, True),
        Floor("the same with `--compression small`, mean", scenes, small_size, mean, 1, True),
        Floor("peak memory over resvg's, highest", scenes, memory, max, 1, True),
        Floor("peak MiB at 16,384 px", found.of_groups("huge"), huge_memory, max, 512, True),
        Floor("drawing on 16 cores or more over one, lowest", scaled, scaling(threads), min, 8),
        Floor(
            "`auto` over the better backend, highest",
            scenes + batch,
            AUTO_OVER_BETTER,
            max,
            1.2,
            True,
        ),
    ]
