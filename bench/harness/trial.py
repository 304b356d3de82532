"""The order of a run: pictures and checks in parallel, then timings one program at a time."""

import dataclasses
import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from .programs import NO_DRIVER_CACHE, Programs
from .results import Log, Record
from .scenes import Scene


class Trial:
    def __init__(self, programs: Programs, log: Log) -> None:
        self.programs = programs
        self.log = log
        # The device that smalti chose. Vello is held to the same one.
        self.device_name: str | None = None

    def add(self, kind: str, scene: Scene, record: Record) -> None:
        self.log.add(kind, scene.name, scene.group, record)

    def prepare(self, scenes: list[Scene], corpus: Path, check_equality: bool) -> None:
        checks = {"reference": self.programs.reference}
        if check_equality:
            checks["equality"] = self.programs.equality
        with ThreadPoolExecutor(max(1, (os.cpu_count() or 1) // 3)) as pool:
            jobs = []
            for scene in scenes:
                scene.write(corpus, self.programs.folder)
                jobs += [(kind, scene, pool.submit(check, scene)) for kind, check in checks.items()]
            for kind, scene, job in jobs:
                self.add(kind, scene, job.result())

    def time_pair(self, scene: Scene, programs: Programs, suffix: str = "") -> None:
        ours = programs.time_smalti(scene)
        if programs.backend == "gpu":
            self.device_name = ours.get("device", self.device_name)
        self.add(f"smalti{suffix}", scene, ours)
        self.add(f"vello{suffix}", scene, programs.time_vello(scene, self.device_name))

    def time_scenes(self, scenes: list[Scene], rounds: int) -> None:
        for scene in scenes * rounds:
            self.time_pair(scene, self.programs)

    def time_first_frames(self, scene: Scene) -> None:
        """Follows the other timings, which fill the driver's cache of pipelines."""
        warm = dataclasses.replace(self.programs, runs=1)
        self.time_pair(scene, warm, "-warm")
        self.time_pair(scene, dataclasses.replace(warm, environment=NO_DRIVER_CACHE), "-cold")
