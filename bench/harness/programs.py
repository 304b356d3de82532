"""The command lines of smalti and peer-bench. A program that fails gives a record that says so."""

import json
import os
import subprocess
from dataclasses import dataclass
from pathlib import Path

from .results import Record
from .scenes import Scene

Environment = dict[str, str]

NO_DRIVER_CACHE = {"__GL_SHADER_DISK_CACHE": "0", "MESA_SHADER_CACHE_DISABLE": "true"}


def driver_cache(folder: Path) -> Environment:
    folder.mkdir(parents=True, exist_ok=True)
    return {"__GL_SHADER_DISK_CACHE_PATH": str(folder), "MESA_SHADER_CACHE_DIR": str(folder)}


def failure_reason(process: subprocess.CompletedProcess[str]) -> str:
    lines = (process.stderr + process.stdout).splitlines()
    lines = [line.strip() for line in lines if line.strip() and not line.startswith("note:")]
    return f"exit status {process.returncode}: {lines[-1] if lines else 'no message'}"


def run(
    command: list[str], folder: Path, environment: Environment, timeout_s: float, prints_json: bool
) -> Record:
    try:
        process = subprocess.run(
            command,
            capture_output=True,
            text=True,
            errors="replace",
            env=os.environ | environment,
            timeout=timeout_s,
            check=False,
        )
    except subprocess.TimeoutExpired:
        return {"failure": f"not finished in {timeout_s:g} s"}
    if process.returncode != 0:
        return {"failure": failure_reason(process).replace(f"{folder}/", "")}
    try:
        return dict(json.loads(process.stdout)) if prints_json else {}
    except ValueError:
        return {"failure": "its output is not a JSON object"}


@dataclass(frozen=True)
class Programs:
    smalti: str
    peer: str
    backend: str
    device: int | None
    runs: int
    timeout_s: float
    folder: Path
    environment: Environment

    def reference(self, scene: Scene) -> Record:
        output = ["-o", self.file(scene, "-smalti.png")]
        return self.run([self.smalti, "render", *self.view(scene), "--backend", "cpu", *output])

    def equality(self, scene: Scene) -> Record:
        return self.run([self.smalti, "compare", *self.view(scene), *self.device_option()])

    def time_smalti(self, scene: Scene) -> Record:
        backend = ["--backend", self.backend, *self.device_option()]
        return self.time([self.smalti, "bench", *self.view(scene), *backend])

    def time_vello(self, scene: Scene, device_name: str | None) -> Record:
        command = [self.peer, *self.view(scene), "--renderer", self.backend]
        command += ["-o", self.file(scene, "-vello.png")]
        if Path(reference := self.file(scene, "-smalti.png")).exists():
            command += ["--reference", reference]
        if device_name:
            command += ["--device", device_name]
        return self.time(command)

    def file(self, scene: Scene, suffix: str) -> str:
        return str(self.folder / f"{scene.name}{suffix}")

    def view(self, scene: Scene) -> list[str]:
        return [self.file(scene, ".svg"), "-w", str(scene.width)]

    def device_option(self) -> list[str]:
        return ["--device", str(self.device)] if self.device else []

    def time(self, command: list[str]) -> Record:
        return self.run([*command, "--runs", str(self.runs), "--json"], prints_json=True)

    def run(self, command: list[str], prints_json: bool = False) -> Record:
        return run(command, self.folder, self.environment, self.timeout_s, prints_json)
