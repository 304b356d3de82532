"""Generated scenes, as SVG text that both programs load. One seed fixes every byte."""

import math
from collections.abc import Iterable, Iterator
from random import Random

SIDE = 2048
SEED = 1
# peer-bench may cut a file at this mark, since its parser refuses a million elements.
PART_MARK = "<!--part-->"
PART_ELEMENTS = 50_000
GLYPH_COUNT = 24


def document(width: int, height: int, elements: Iterable[str]) -> str:
    lines = [f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">']
    for count, element in enumerate(elements):
        if count and count % PART_ELEMENTS == 0:
            lines.append(PART_MARK)
        lines.append(element)
    return "\n".join([*lines, "</svg>\n"])


def color(random: Random) -> str:
    return f"#{int(random.random() * (1 << 24)):06x}"


def numbers(*values: float) -> str:
    return " ".join(f"{value:.1f}" for value in values)


def curve(random: Random) -> str:
    """A cubic whose ends are 20 to 200 px apart, stroked 0.5 to 4 px wide."""
    length = random.uniform(20, 200)
    angle = random.uniform(0, math.tau)
    x, y = length * math.cos(angle), length * math.sin(angle)
    first, second = random.uniform(-0.4, 0.4), random.uniform(-0.4, 0.4)
    start = numbers(random.uniform(0, SIDE) - x / 2, random.uniform(0, SIDE) - y / 2)
    controls = numbers(
        x / 3 - first * y, y / 3 + first * x, 2 * x / 3 - second * y, 2 * y / 3 + second * x
    )
    return (
        f'<path d="M{start}c{controls} {numbers(x, y)}" fill="none" stroke="{color(random)}" '
        f'stroke-width="{random.uniform(0.5, 4):.1f}"/>'
    )


def curves(count: int) -> str:
    random = Random(SEED)
    return document(SIDE, SIDE, (curve(random) for _ in range(count)))


def small_shape(random: Random) -> str:
    """A square, a triangle or a disc, 3 to 12 px across."""
    size = random.uniform(3, 12)
    x, y = random.uniform(0, SIDE - size), random.uniform(0, SIDE - size)
    fill = f'fill="{color(random)}"'
    kind = random.random()
    if kind < 1 / 3:
        return f'<path d="M{x:.1f} {y:.1f}h{size:.1f}v{size:.1f}h-{size:.1f}z" {fill}/>'
    if kind < 2 / 3:
        return f'<path d="M{x:.1f} {y:.1f}l{numbers(size, size / 3, -size / 2, size)}z" {fill}/>'
    return f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{size / 2:.1f}" {fill}/>'


def shapes(count: int) -> str:
    random = Random(SEED)
    return document(SIDE, SIDE, (small_shape(random) for _ in range(count)))


def dashed_line(random: Random, index: int) -> str:
    """Crosses the whole picture. Half are straight and half curved; a quarter have round caps."""
    points = [(SIDE * step / 3, random.uniform(0, SIDE)) for step in range(4)]
    start, *rest = (numbers(*(point if index % 2 else point[::-1])) for point in points)
    data = f"M{start}C{' '.join(rest)}" if index % 4 < 2 else f"M{start}L{rest[-1]}"
    pattern = numbers(random.uniform(3, 10), random.uniform(3, 6))
    cap = "round" if index % 16 < 4 else "butt"
    return (
        f'<path d="{data}" fill="none" stroke="{color(random)}" stroke-linecap="{cap}" '
        f'stroke-width="{random.uniform(1, 3):.1f}" stroke-dasharray="{pattern}"/>'
    )


def dashes(count: int) -> str:
    random = Random(SEED)
    return document(SIDE, SIDE, (dashed_line(random, index) for index in range(count)))


def glyph(random: Random, index: int) -> str:
    """A bowl with a hole, and a stem: about the size and complexity of a letter at 12 px."""
    bowl = "M0 -3.5q0-3.5 3-3.5t3 3.5t-3 3.5t-3-3.5zm1.2 0q0 2.4 1.8 2.4t1.8-2.4t-1.8-2.4t-1.8 2.4z"
    stem = f"M{numbers(random.uniform(0, 4.8), random.uniform(-10, -5))}h1.2v7h-1.2z"
    return f'<path id="glyph{index}" d="{bowl}{stem}"/>'


def text_line(random: Random, x: float, y: float, letters: int) -> Iterator[str]:
    for column in range(letters):
        if random.random() > 1 / 6:
            name = f"#glyph{int(random.random() * GLYPH_COUNT)}"
            yield f'<use href="{name}" x="{x + 7.3 * column:.1f}" y="{y:.1f}"/>'


def card(random: Random, x: int, y: int) -> str:
    """A rounded clip that cuts a banner and a disc, around a scrolled list with its own clip."""
    plot = numbers(*(n for step in range(16) for n in (16 * step, random.uniform(12, 56))))
    scroll = random.uniform(0, 16)
    lines = (text_line(random, 12, 84 + 16 * row - scroll, 30) for row in range(6))
    return "".join(
        [
            f'<g transform="translate({x} {y})">',
            '<rect y="3" width="236" height="206" rx="14" fill-opacity="0.15"/>',
            '<g clip-path="url(#card)"><rect width="236" height="206" fill="#fff"/>',
            '<rect width="236" height="68" fill="url(#banner)"/>',
            f'<circle cx="222" cy="12" r="44" fill="{color(random)}" fill-opacity="0.6"/>',
            f'<polyline points="{plot}" fill="none" stroke="#fff" stroke-width="2" ',
            'stroke-linejoin="round"/><g clip-path="url(#list)" fill="#1a202c">',
            *(letter for line in lines for letter in line),
            f'</g><rect x="140" y="168" width="84" height="26" rx="13" fill="{color(random)}"/>',
            '</g><rect width="236" height="206" rx="14" fill="none" stroke="#a0aec0"/></g>',
        ]
    )


def cards() -> str:
    random = Random(SEED)
    height = SIDE * 9 // 16
    definitions = [
        '<defs><clipPath id="card"><rect width="236" height="206" rx="14"/></clipPath>',
        '<clipPath id="list"><rect x="12" y="76" width="212" height="84"/></clipPath>',
        '<linearGradient id="banner"><stop stop-color="#2b6cb0"/>',
        '<stop offset="1" stop-color="#805ad5"/></linearGradient>',
        *(glyph(random, index) for index in range(GLYPH_COUNT)),
        f'</defs><rect width="{SIDE}" height="{height}" fill="#edf2f7"/>',
    ]
    grid = [
        card(random, 17 + 254 * column, 20 + 226 * row) for row in range(5) for column in range(8)
    ]
    return document(SIDE, height, definitions + grid)


def icon() -> str:
    elements = [
        '<linearGradient id="sky" x2="0" y2="1"><stop stop-color="#63b3ed"/>',
        '<stop offset="1" stop-color="#2b6cb0"/></linearGradient>',
        '<rect x="8" y="8" width="240" height="240" rx="52" fill="url(#sky)"/>',
        '<circle cx="160" cy="96" r="34" fill="#f6e05e"/>',
        '<path d="M160 46v-12M195 61l9-9M210 96h12M125 61l-9-9" stroke="#f6e05e" ',
        'stroke-width="8" stroke-linecap="round"/>',
        '<path d="M74 180a30 30 0 0 1-2-60a44 44 0 0 1 84-2a31 31 0 1 1 8 62z" fill="#fff" ',
        'fill-opacity="0.92" stroke="#2c5282" stroke-width="4" stroke-linejoin="round"/>',
        '<path d="M92 196l-8 22M124 196l-8 22M156 196l-8 22" stroke="#bee3f8" ',
        'stroke-width="8" stroke-linecap="round"/>',
    ]
    return document(256, 256, elements)


def icon_path(random: Random) -> str:
    def points(count: int) -> str:
        return numbers(*(random.uniform(2, 22) for _ in range(2 * count)))

    kinds = [("L", 1), ("C", 3), ("Q", 2), ("a4 4 0 0 1 4 4L", 1)]
    steps = random.choices(kinds, k=random.randint(2, 5))
    return f"M{points(1)}" + "".join(command + points(count) for command, count in steps)


def icons(count: int) -> Iterator[str]:
    """By turns, an icon of 2 to 5 strokes, and one of as many fills on a rounded gradient."""
    random = Random(SEED)
    for index in range(count):
        paths = [icon_path(random) for _ in range(random.randint(2, 5))]
        if index % 2 == 0:
            style = 'fill="none" stroke="#000" stroke-linecap="round" stroke-linejoin="round"'
            yield document(24, 24, (f'<path d="{path}" {style}/>' for path in paths))
            continue
        plate = (
            f'<linearGradient id="g" y2="1"><stop stop-color="{color(random)}"/>'
            f'<stop offset="1" stop-color="{color(random)}"/></linearGradient>'
            '<rect x="1" y="1" width="22" height="22" rx="5" fill="url(#g)"/>'
        )
        fills = [f'<path d="{path}z" fill="{color(random)}"/>' for path in paths]
        yield document(24, 24, [plate, *fills])
