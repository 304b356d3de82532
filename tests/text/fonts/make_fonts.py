#!/usr/bin/python3
"""Remakes the fonts beside this file, and assets/fonts/Inter.ttf.

Needs Debian's python3-fonttools, python3-brotli, fonts-inter-variable, fonts-noto-core,
fonts-noto-color-emoji and fonts-droid-fallback. The tests need none of them.
"""

from pathlib import Path
from typing import Any

from fontTools import subset
from fontTools.colorLib.builder import buildCOLR, buildCPAL
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTCollection, TTFont
from fontTools.ttLib.tables.otTables import PaintFormat

HERE = Path(__file__).resolve().parent
SYSTEM = Path("/usr/share/fonts/truetype")
LATIN = "".join(map(chr, [*range(0x20, 0x7F), *range(0xA0, 0x100)])) + "–—‘’“”•…€−←→\u0301\ufffd"
SUBSETS = {
    "../../../assets/fonts/Inter.ttf": ("inter-vf/Inter.var.ttf", LATIN),
    "scripts/latin.ttf": ("noto/NotoSerif-Regular.ttf", LATIN[:95] + "é…\u0301\ufffd"),
    "scripts/arabic.ttf": ("noto/NotoSansArabic-Regular.ttf", "السَّلام عليكم"),
    "scripts/hebrew.ttf": ("noto/NotoSansHebrew-Regular.ttf", "שָׁלוֹם עולם"),
    "scripts/devanagari.ttf": ("noto/NotoSansDevanagari-Regular.ttf", "हिन्दी क्षत्रिय"),
    "scripts/cjk.ttf": ("droid/DroidSansFallbackFull.ttf", "日本語の「文字」。"),
    "scripts/emoji.ttf": ("noto/NotoColorEmoji.ttf", "👩\u200d🚀👍🏽🇯🇵❤\ufe0f"),
}


def make_subset(source: str, text: str) -> TTFont:
    options = subset.Options(hinting=False, notdef_outline=True, name_IDs=["*"])
    options.layout_features += ["smcp", "tnum"]
    font = TTFont(SYSTEM / source, recalcTimestamp=False)
    subsetter = subset.Subsetter(options)
    subsetter.populate(text=text)
    subsetter.subset(font)
    return font


def draw_box(pen: Any, left: int, right: int) -> Any:
    pen.moveTo((left, 0))
    for point in ((left, 1000), (right, 1000), (right, 0)):
        pen.lineTo(point)
    pen.closePath()
    return pen


def make_boxes(family: str, cff: bool = False, **os2: int) -> TTFont:
    """A to J are squares of one em that stand on the baseline, and `half` is their left half."""
    boxes = {".notdef": (400, 600), "half": (0, 500)} | {name: (0, 1000) for name in "ABCDEFGHIJ"}
    builder = FontBuilder(1000, isTTF=not cff)
    builder.setupGlyphOrder(list(boxes))
    builder.setupCharacterMap({ord(name): name for name in boxes if len(name) == 1})
    if cff:
        pens = {name: draw_box(T2CharStringPen(1000, None), *box) for name, box in boxes.items()}
        builder.setupCFF(family, {}, {name: pen.getCharString() for name, pen in pens.items()}, {})
    else:
        pens = {name: draw_box(TTGlyphPen(None), *box) for name, box in boxes.items()}
        builder.setupGlyf({name: pen.glyph() for name, pen in pens.items()})
    builder.setupHorizontalMetrics({name: (1000, box[0]) for name, box in boxes.items()})
    builder.setupHorizontalHeader(ascent=1000, descent=-250)
    builder.setupNameTable({"familyName": family, "styleName": "Regular"})
    builder.setupOS2(**os2)
    builder.setupPost(underlinePosition=-150, underlineThickness=100)
    builder.font["head"].created = builder.font["head"].modified = 0
    builder.font.recalcTimestamp = False
    return builder.font


def make_colors() -> TTFont:
    def paint(kind: str, **fields: object) -> dict[str, object]:
        return {"Format": PaintFormat[f"Paint{kind}"], **fields}

    def inside(glyph: str, fill: object) -> dict[str, object]:
        return paint("Glyph", Glyph=glyph, Paint=fill)

    red, blue, foreground = (
        paint("Solid", PaletteIndex=index, Alpha=1) for index in (0, 1, 0xFFFF)
    )
    line = {"ColorStop": [(0, 0), (1, 1)]}
    short_line = {"ColorStop": [(0.75, 1), (0.25, 0)]}
    graphs = {
        "B": inside(
            "B",
            paint("LinearGradient", ColorLine=short_line, x0=0, y0=0, x1=1000, y1=0, x2=0, y2=1000),
        ),
        "C": inside(
            "C",
            paint("RadialGradient", ColorLine=line, x0=500, y0=500, r0=0, x1=500, y1=500, r1=400),
        ),
        "D": inside(
            "D",
            paint(
                "SweepGradient",
                ColorLine=line,
                centerX=500,
                centerY=500,
                startAngle=0,
                endAngle=180,
            ),
        ),
        "E": paint(
            "ColrLayers",
            Layers=[
                inside("E", foreground),
                paint("Translate", dx=500, dy=0, Paint=inside("half", red)),
            ],
        ),
        "F": paint(
            "Composite",
            CompositeMode="dest_out",
            SourcePaint=inside("half", red),
            BackdropPaint=inside("F", blue),
        ),
        "G": paint(
            "RotateAroundCenter", angle=90, centerX=500, centerY=500, Paint=inside("half", red)
        ),
        "H": red,
        "I": paint("ColrGlyph", Glyph="I"),
    }
    font = make_boxes("Colors")
    font["COLR"] = buildCOLR(
        {"A": [("A", 1), ("half", 0)], **graphs},
        clipBoxes={"H": (0, 0, 500, 1000)},
        glyphMap=font.getReverseGlyphMap(),
    )
    font["CPAL"] = buildCPAL([[(1, 0, 0, 1), (0, 0, 1, 1)], [(0, 1, 0, 1), (0, 0, 0, 1)]])
    return font


def main() -> None:
    (HERE / "scripts").mkdir(exist_ok=True)
    for name, (source, text) in SUBSETS.items():
        make_subset(source, text).save(HERE / name)
    make_colors().save(HERE / "colors.ttf")
    make_boxes("Boxes", cff=True).save(HERE / "boxes.otf")
    for flavor in (None, "woff", "woff2"):
        font = make_boxes("Boxes")
        font.flavor = flavor
        font.save(HERE / f"boxes.{flavor or 'ttf'}")
    collection = TTCollection()
    collection.fonts = [
        make_boxes("Light Boxes", usWeightClass=300),
        make_boxes("Liberation Sans", usWidthClass=3),
    ]
    collection.save(HERE / "boxes.ttc")


if __name__ == "__main__":
    main()
