"""The command lines that turn SVG files into PNG files, timed as whole processes."""

import shutil
import struct
import subprocess
from dataclasses import dataclass
from pathlib import Path

from .programs import Environment, run
from .results import Record

# What each kind of run of smalti adds to its command line.
SMALTI_OPTIONS = {
    "smalti": [],
    "smalti-1": ["--threads", "1"],
    "smalti-small": ["--compression", "small"],
    "smalti-cpu": ["--backend", "cpu"],
    "smalti-gpu": ["--backend", "gpu"],
    "smalti-auto": ["--backend", "auto"],
}
PNG_WIDTH_OFFSET = 16


@dataclass(frozen=True)
class Job:
    """One SVG file, or a folder of them."""

    name: str
    group: str
    source: Path
    width: int

    @property
    def files(self) -> list[Path]:
        return sorted(self.source.glob("*.svg")) if self.source.is_dir() else [self.source]


def png_width(path: Path) -> int | None:
    if not path.exists():
        return None
    with path.open("rb") as file:
        file.seek(PNG_WIDTH_OFFSET)
        return int(struct.unpack(">I", file.read(4).ljust(4))[0])


@dataclass(frozen=True)
class Converters:
    programs: dict[str, str]  # By name. A peer that was not found is missing.
    threads: int
    timeout_s: float
    folder: Path
    environment: Environment

    def has(self, kind: str) -> bool:
        return kind in SMALTI_OPTIONS or kind in self.programs

    def has_gpu(self) -> bool:
        command = [self.programs["smalti"], "devices"]
        listing = subprocess.run(command, capture_output=True, text=True, check=False).stdout
        lines = (line.split() for line in listing.splitlines())
        return any(words[:1] == ["kind"] and words[1] != "software" for words in lines)

    def run(self, command: list[str]) -> Record:
        return run(command, self.folder, self.environment, self.timeout_s, prints_json=True)

    def convert(self, kind: str, job: Job) -> Record:
        """Every run writes into an empty folder, and must leave a picture for each file."""
        output = self.folder / "output"
        shutil.rmtree(output, ignore_errors=True)
        output.mkdir()
        pictures = {file: output / f"{file.stem}.png" for file in job.files}
        if kind in SMALTI_OPTIONS:
            command = [self.programs["smalti"], "render", str(job.source), "-o", f"{output}/"]
            command += ["-w", str(job.width), *SMALTI_OPTIONS[kind]]
        else:
            command = self.peer_command(kind, job.width, pictures)
        record = self.run([self.programs["stopwatch"], *command])
        if "failure" in record:
            return record
        if any(png_width(picture) != job.width for picture in pictures.values()):
            return {"failure": "a picture is missing or has the wrong width"}
        return record | {"png_bytes": sum(path.stat().st_size for path in pictures.values())}

    def peer_command(self, kind: str, width: int, pictures: dict[Path, Path]) -> list[str]:
        command = [self.programs[kind], "-w", str(width)]
        flag = ["-o"] if kind == "rsvg-convert" else []
        calls = [[str(file), *flag, str(picture)] for file, picture in pictures.items()]
        if len(calls) == 1:
            return command + calls[0]
        listing = self.folder / "arguments"
        listing.write_text("".join(f"{word}\0" for call in calls for word in call), "utf-8")
        xargs = ["xargs", "-0", "-a", str(listing), "-P", str(self.threads)]
        return [*xargs, "-n", str(len(calls[0])), *command]
