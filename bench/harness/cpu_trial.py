"""The parts of bench/cpu. One program runs at a time."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from . import generate
from .converters import Converters, Job
from .results import Log, Record
from .scenes import Scene

ICON_WIDTH = 128
ICON_COUNT = 1000
HUGE_WIDTH = 16384
HUGE_SCENES = ["tiger", "map-astana"]
SHORT_JOB_RUNS = 15  # Times as many runs for a process of a few milliseconds.
SCALED_SCENES = 3


@dataclass
class CpuTrial:
    converters: Converters
    log: Log
    scenes: list[Scene]
    corpus: Path
    icon_folder: Path | None
    runs: int
    series_s: float

    @cached_property
    def jobs(self) -> list[Job]:
        folder = self.converters.folder
        return [Job(s.name, s.group, s.write(self.corpus, folder), s.width) for s in self.scenes]

    def written_job(self, name: str, text: str, width: int) -> Job:
        path = self.converters.folder / f"{name}.svg"
        path.write_text(text, encoding="utf-8")
        return Job(name, "small", path, width)

    @cached_property
    def batch(self) -> Job:
        if self.icon_folder:
            texts = [path.read_bytes() for path in sorted(self.icon_folder.glob("*.svg"))]
        else:
            texts = [text.encode() for text in generate.icons(ICON_COUNT)]
        if not texts:
            raise ValueError(f"{self.icon_folder} has no .svg file")
        folder = self.converters.folder / "icons"
        folder.mkdir(exist_ok=True)
        for index in range(ICON_COUNT):
            (folder / f"{index}.svg").write_bytes(texts[index % len(texts)])
        return Job("icons", "small", folder, ICON_WIDTH)

    def add(self, kind: str, job: Job, record: Record) -> None:
        self.log.add(kind, job.name, job.group, record | {"processors": self.converters.threads})

    def alternate(self, job: Job, kinds: list[str], runs: int) -> None:
        """The kinds take turns. One drops out when it fails or has used its time."""
        spent_s = {kind: 0.0 for kind in kinds if self.converters.has(kind)}
        for _ in range(runs):
            for kind in [kind for kind, seconds in spent_s.items() if seconds < self.series_s]:
                record = self.converters.convert(kind, job)
                spent_s[kind] += record.get("wall_us", float("inf")) / 1e6
                self.add(kind, job, record)

    def time_frames(self, job: Job, threads: int) -> Record:
        command = [self.converters.programs["smalti"], "bench", "--backend", "cpu"]
        record = self.converters.run([*command, *self.frame_options(job, threads)])
        self.add(f"frames-{threads}", job, record)
        return record

    def frame_options(self, job: Job, threads: int) -> list[str]:
        counts = ["--threads", str(threads), "--runs", str(self.runs)]
        return [str(job.source), "-w", str(job.width), *counts, "--json"]

    def time_peer_frames(self, job: Job) -> None:
        """vello_cpu counts workers beside the calling thread, which works too, but less."""
        programs, threads = self.converters.programs, self.converters.threads
        reference = str(self.converters.folder / "reference.png")
        render = [programs["smalti"], "render", str(job.source), "-w", str(job.width)]
        self.converters.run([programs["stopwatch"], *render, "-o", reference])
        cases = {"cairo": ("cairo", 0), "vello-0": ("cpu", 0)}
        if threads > 1:
            cases |= {f"vello-{count}": ("cpu", count) for count in (threads - 1, threads)}
        for kind, (renderer, workers) in cases.items():
            command = [programs["peer-bench"], "--renderer", renderer, "--reference", reference]
            self.add(kind, job, self.converters.run(command + self.frame_options(job, workers)))

    def processes(self) -> None:
        for job in self.jobs:
            self.alternate(job, ["smalti", "smalti-1", "resvg", "rsvg-convert"], self.runs)

    def small_files(self) -> None:
        for job in self.jobs:
            self.alternate(job, ["smalti-small"], 1)

    def drawing(self) -> None:
        empty = self.written_job("empty", generate.document(1, 1, []), 1)
        self.alternate(empty, ["smalti"], self.runs * SHORT_JOB_RUNS)
        threads = self.converters.threads
        times_us = {}
        for job in self.jobs:
            times_us[job] = self.time_frames(job, 1).get("wall_us", 0)
            if threads > 1:
                self.time_frames(job, threads)
            if job.group == "corpus" and self.converters.has("peer-bench"):
                self.time_peer_frames(job)
        for job in sorted(times_us, key=lambda job: -times_us[job])[:SCALED_SCENES]:
            for power in range(1, (threads - 1).bit_length()):
                self.time_frames(job, 1 << power)

    def icons(self) -> None:
        kinds = ["smalti", "resvg", "rsvg-convert"]
        icon = self.written_job("icon", generate.icon(), ICON_WIDTH)
        self.alternate(icon, kinds, self.runs * SHORT_JOB_RUNS)
        self.alternate(self.batch, kinds, self.runs)

    def huge(self) -> None:
        for job in self.jobs:
            if job.name in HUGE_SCENES:
                name = f"{job.name}-{HUGE_WIDTH}px"
                self.alternate(Job(name, "huge", job.source, HUGE_WIDTH), ["smalti"], 1)

    def backends(self) -> None:
        if not self.converters.has_gpu():
            return
        for job in [*self.jobs, self.batch]:
            # A first run fills the driver's cache with the shaders that the job needs.
            self.converters.convert("smalti-gpu", job)
            self.alternate(job, ["smalti-auto", "smalti-cpu", "smalti-gpu"], self.runs)


PARTS = {
    "processes": CpuTrial.processes,
    "small": CpuTrial.small_files,
    "drawing": CpuTrial.drawing,
    "icons": CpuTrial.icons,
    "huge": CpuTrial.huge,
    "backends": CpuTrial.backends,
}
