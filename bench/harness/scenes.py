"""The table of scenes, and how each becomes a file."""

import gzip
import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from . import generate

CORPUS = [
    "tiger",
    "paper-1",
    "boston",
    "hawaii",
    "reschart",
    "waves",
    "map-astana",
    "mesh-terrain",
    "car",
    "drops",
]
# Of the corpus too, but with filters or blend modes, which peer-bench does not convert.
FILTERED = ["inkscape-about", "car-blur"]
# The point that the zoomed view is centred on, as fractions of the map's sides.
ZOOM_CENTER = (0.5, 0.5)

# From the corpus's folder to the scene's SVG text.
Source = Callable[[Path], str]


@dataclass(frozen=True)
class Scene:
    name: str
    group: str
    source: Source
    width: int = generate.SIDE

    def write(self, corpus: Path, folder: Path) -> Path:
        path = folder / f"{self.name}.svg"
        path.write_text(self.source(corpus), encoding="utf-8")
        return path


def from_corpus(name: str) -> Source:
    def read(corpus: Path) -> str:
        plain = corpus / f"{name}.svg"
        if plain.exists():
            return plain.read_text(encoding="utf-8")
        return gzip.decompress((corpus / f"{name}.svgz").read_bytes()).decode()

    return read


def zoomed(source: Source, factor: float) -> Source:
    """Narrows the root's viewBox, so that all of the scene reaches the renderer."""

    def narrow(match: re.Match[str]) -> str:
        x, y, width, height = map(float, match[1].split())
        left = x + width * (ZOOM_CENTER[0] - 0.5 / factor)
        top = y + height * (ZOOM_CENTER[1] - 0.5 / factor)
        return f'viewBox="{left:g} {top:g} {width / factor:g} {height / factor:g}"'

    return lambda corpus: re.sub(r'viewBox="([^"]*)"', narrow, source(corpus), count=1)


SCENES = [
    *(Scene(name, "corpus", from_corpus(name)) for name in CORPUS),
    Scene("map-astana-64px", "views", from_corpus("map-astana"), width=64),
    Scene("map-astana-100x", "views", zoomed(from_corpus("map-astana"), 100)),
    Scene("icon-256px", "generated", lambda _: generate.icon(), width=256),
    Scene("cards", "generated", lambda _: generate.cards()),
    Scene("dashes", "generated", lambda _: generate.dashes(200)),
    Scene("curves-10k", "generated", lambda _: generate.curves(10_000)),
    Scene("curves-100k", "generated", lambda _: generate.curves(100_000)),
    Scene("shapes-1k", "sweep", lambda _: generate.shapes(1_000)),
    Scene("shapes-10k", "sweep", lambda _: generate.shapes(10_000)),
    Scene("shapes-100k", "sweep", lambda _: generate.shapes(100_000)),
    Scene("shapes-1m", "sweep", lambda _: generate.shapes(1_000_000)),
]


CONVERTED_SCENES = [
    *(scene for scene in SCENES if scene.group == "corpus"),
    *(Scene(name, "filtered", from_corpus(name)) for name in FILTERED),
]


def select(names: list[str], scenes: list[Scene] = SCENES) -> list[Scene]:
    """Each name is a scene's or a group's. No names means every scene."""
    known = {name for scene in scenes for name in (scene.name, scene.group)}
    if unknown := sorted(set(names) - known):
        raise ValueError(f"no scene or group {unknown[0]}; there are {', '.join(sorted(known))}")
    return [scene for scene in scenes if not names or {scene.name, scene.group} & set(names)]
