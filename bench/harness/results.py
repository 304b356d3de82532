"""Records of single runs, as saved in JSON lines, and what they add up to for each scene."""

import json
import statistics
import sys
import time
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TextIO

# One program's JSON object, plus `kind`, `scene` and `group`. A `failure` replaces its figures.
Record = dict[str, Any]

# Limits on peer-bench's differences between block means, out of 255. Whole pictures of these scenes
# differ by up to 6 in the mean and 11 in the worst block.
MEAN_DIFFERENCE_LIMIT = 8.0
WORST_BLOCK_DIFFERENCE_LIMIT = 24.0


class Log:
    """Keeps each record, saves it, and shows progress."""

    def __init__(self, file: TextIO) -> None:
        self.file = file
        self.records: list[Record] = []
        self.start = time.monotonic()

    def add(self, kind: str, scene: str, group: str, record: Record) -> None:
        record |= {"kind": kind, "scene": scene, "group": group}
        self.records.append(record)
        print(json.dumps(record), file=self.file, flush=True)
        outcome = f"{record['wall_us']:,.0f} us" if "wall_us" in record else "done"
        progress = f"{time.monotonic() - self.start:5.0f} s  {scene}, {kind}"
        print(f"{progress}: {record.get('failure', outcome)}", file=sys.stderr)


@dataclass
class Runs:
    """The rounds of one program on one scene."""

    records: list[Record] = field(default_factory=list)

    def values(self, name: str) -> list[Any]:
        return [record[name] for record in self.records if record.get(name) is not None]

    def text(self, name: str) -> str | None:
        return next(map(str, self.values(name)), None)

    def median(self, name: str) -> float | None:
        values = self.values(name)
        return float(statistics.median(values)) if values and not self.text("failure") else None

    def spread(self, name: str) -> float | None:
        """From the lowest 10th percentile of any round to the highest 90th, over the median."""
        low, high = self.values(f"{name}_p10_us"), self.values(f"{name}_p90_us")
        median = self.median(f"{name}_us")
        return (max(high) - min(low)) / median if low and high and median else None

    @property
    def pictures_differ(self) -> bool:
        mean: list[float] = self.values("mean_difference")
        worst: list[float] = self.values("worst_block_difference")
        return (
            max(mean, default=0.0) > MEAN_DIFFERENCE_LIMIT
            or max(worst, default=0.0) > WORST_BLOCK_DIFFERENCE_LIMIT
        )


@dataclass
class Result:
    scene: str
    group: str
    kinds: dict[str, Runs] = field(default_factory=dict)

    def __getitem__(self, kind: str) -> Runs:
        return self.kinds.setdefault(kind, Runs())

    @property
    def pictures_differ(self) -> bool:
        return self["vello"].pictures_differ

    @property
    def faults(self) -> list[str]:
        """What smalti got wrong."""
        failures = (self[kind].text("failure") for kind in ("reference", "equality", "smalti"))
        return list(dict.fromkeys(failure for failure in failures if failure))

    def ratio(self, name: str) -> float | None:
        """Vello's figure over ours, if both drew the scene and the pictures agree."""
        ours, theirs = self["smalti"].median(name), self["vello"].median(name)
        agree = self["vello"].values("mean_difference") and not self.pictures_differ
        return theirs / ours if ours and theirs and agree and not self.faults else None


def gather(records: list[Record]) -> list[Result]:
    results: dict[str, Result] = {}
    for record in records:
        result = results.setdefault(record["scene"], Result(record["scene"], record["group"]))
        result[record["kind"]].records.append(record)
    return list(results.values())


def load(path: Path) -> list[Result]:
    return gather([json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()])
