"""Documents that are past a default limit, for bench/refusals."""

import base64
import gzip
import struct
import zlib
from collections.abc import Callable
from dataclasses import dataclass

ATTLIST = "<!DOCTYPE svg [<!ATTLIST a b CDATA ''>]>"
RECT = "<rect width='9' height='9'/>"
SIBLINGS = "<style>g:nth-child(n of g){fill:red}</style>" + "<g/>" * 10**5
NESTED_RULES = f"<style>{'a,' * 9000}a{{{'fill:red;b{}' * 9000}}}</style>"


@dataclass(frozen=True)
class Excess:
    name: str
    words: str  # That the message must hold.
    make: Callable[[], bytes]
    form: str = "file"  # Or "gzip", or "pipe".
    is_padded: bool = False  # Its excess follows a million sound elements, which are loaded first.


def svg(body: str, doctype: str = "", side: int = 512, encoding: str = "utf-8") -> bytes:
    root = f"<svg xmlns='http://www.w3.org/2000/svg' width='{side}' height='{side}'>"
    return f"{doctype}{root}{body}</svg>".encode(encoding)


def spaces(mib: int) -> bytes:
    return svg(" " * (mib << 20))


def levels(level: str, reference: str, count: int = 12) -> str:
    """Each refers ten times to the one before."""
    return "".join(level.format(i + 1, reference.format(i) * 10) for i in range(count))


def entities(first: str) -> bytes:
    declarations = f'<!ENTITY e0 "{first}">' + levels('<!ENTITY e{} "{}">', "&e{};")
    return svg("&e12;", f"<!DOCTYPE svg [{declarations}]>")


def uses(first: str) -> str:
    groups = levels("<g id='u{}'>{}</g>", "<use href='#u{}'/>")
    return f"<defs><g id='u0'>{first}</g>{groups}</defs><use href='#u12'/>"


def padded(body: str) -> bytes:
    return svg("<rect x='1' y='2' width='1' height='1' fill='#123456'/>" * 10**6 + body)


def variables() -> bytes:
    chain = levels("--v{}:{};", "var(--v{}) ")
    return svg(f"<g style='--v0:1;{chain}stroke-dasharray:var(--v12)'>{RECT}</g>")


def crowded_tag(quote: str = "'") -> str:
    return "<g" + "".join(f" a{i}={quote}{quote}" for i in range(2_000_000)) + "/>"


def crowded_entity() -> bytes:
    return svg("&e;", f'<!DOCTYPE svg [<!ENTITY e "{crowded_tag("&#39;")}">]>')


def path(commands: int, start: str = "M0 0") -> str:
    return f"<path d='{start}{'h1v1' * (commands // 2)}'/>"


def css_path(name: str) -> bytes:
    return svg(f"<style>path{{{name}:path('M0 0{'h1v1' * 9_000_000}')}}</style><path/>")


def png_chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


def blank_image(side: int) -> str:
    header = png_chunk(b"IHDR", struct.pack(">2I5B", side, side, 1, 0, 0, 0, 0))
    rows = png_chunk(b"IDAT", zlib.compress(bytes(side * (side // 8 + 1))))
    data = base64.b64encode(b"\x89PNG\r\n\x1a\n" + header + rows + png_chunk(b"IEND", b""))
    return f"<image width='9' height='9' href='data:image/png;base64,{data.decode()}'/>"


def wide_images() -> bytes:
    inner = gzip.compress(svg(" " * 140_000, encoding="utf-16"))
    image = "<image width='9' height='9' href='data:image/{};base64,{}'/>"
    return svg("".join(image.format(i, base64.b64encode(inner).decode()) for i in range(760)))


def default_namespaces() -> bytes:
    defaults = "".join(f" xmlns:a{i} CDATA '{'x' * 250}'" for i in range(128))
    return svg("<g/>" * 10**6, f"<!DOCTYPE svg [<!ATTLIST g{defaults}>]>")


def convolutions() -> bytes:
    primitive = f"<feConvolveMatrix order='64' kernelMatrix='{'1 ' * 64 * 64}'/>"
    area = "<rect width='100%' height='100%' filter='url(#f)'/>"
    return svg(f"<filter id='f'>{primitive * 100}</filter>{area}")


def dashes() -> bytes:
    return svg("<path d='M0 9H512' stroke='red' stroke-dasharray='.1'/>" * 10_000)


EXCESSES = [
    Excess("input", "input-bytes", lambda: spaces(600)),
    Excess("input, from a pipe", "input-bytes", lambda: spaces(600), "pipe"),
    Excess("inflated", "inflated-bytes", lambda: spaces(600), "gzip"),
    Excess("inflated, in UTF-16 images", "inflated-bytes", wide_images),
    Excess("entities, of text", "entity-bytes", lambda: entities("text")),
    Excess("entities, of elements", "entity-bytes", lambda: entities("<g/>")),
    Excess("entities, of namespaces", "entity-bytes", default_namespaces),
    Excess("variables", "variable-bytes", variables),
    Excess("nesting", "nesting", lambda: svg("<g>" * 10**6 + "</g>" * 10**6)),
    Excess("nesting, with attributes", "nesting", lambda: svg("<g a='' b='' c=''>" * 7_000_000)),
    Excess("nesting, under 48 MiB", "nesting", lambda: svg("<g a='' b='' c=''>" * 2_790_000)),
    Excess("elements", "elements=N", lambda: svg("<g/>" * 9_000_000)),
    Excess("elements, with attributes", "elements=N", lambda: svg("<g a='' b='' c=''/>" * 10**7)),
    Excess("elements, gzipped", "elements=N", lambda: svg("<g a='' b=''/>" * 10**7), "gzip"),
    Excess("elements, from a pipe", "elements=N", lambda: svg("<g a='' b=''/>" * 10**7), "pipe"),
    Excess("elements, UTF-16", "elements=N", lambda: svg("<g/>" * 10**7, encoding="utf-16")),
    Excess("elements, with ATTLIST", "elements=N", lambda: svg("<g/>" * 10**7, ATTLIST)),
    Excess("attributes", "attributes", lambda: svg(crowded_tag())),
    Excess("attributes, UTF-16", "attributes", lambda: svg(crowded_tag(), encoding="utf-16")),
    Excess("attributes, with ATTLIST", "attributes", lambda: svg(crowded_tag(), ATTLIST)),
    Excess("attributes, in an entity", "attributes", crowded_entity),
    Excess("path data", "one shape", lambda: svg(path(20_000_000))),
    Excess("path data, in all", "in shapes", lambda: svg(path(1000) * 70_000)),
    Excess("path data, in short paths", "in shapes", lambda: svg(path(12) * 5_200_000)),
    Excess("path data, UTF-16", "one shape", lambda: svg(path(20_000_000), encoding="utf-16")),
    Excess("path data, with &#10;", "one shape", lambda: svg(path(20_000_000, "M0&#10;0"))),
    Excess("path data, with ATTLIST", "in shapes", lambda: svg(path(1000) * 70_000, ATTLIST)),
    Excess("path data, in CSS", "one shape", lambda: css_path("d")),
    Excess("path data, in clip-path", "one shape", lambda: css_path("clip-path")),
    Excess("use, of shapes", "expansion", lambda: svg(uses(RECT))),
    Excess("use, of long paths", "expansion", lambda: svg(uses(path(10_000)))),
    Excess("use, of text", "expansion", lambda: svg(uses("<text y='9'>smalti</text>"))),
    Excess("text", "1 MiB", lambda: svg(f"<text>{'<tspan>a</tspan>' * 200_000}</text>")),
    Excess("selectors", "style-steps", lambda: svg(SIBLINGS)),
    Excess("rules", "style-steps", lambda: svg(NESTED_RULES)),
    Excess("image", "image", lambda: svg(blank_image(30_000))),
    Excess("images", "image-pixels", lambda: svg("".join(map(blank_image, range(8000, 8048, 8))))),
    Excess("picture", "picture-pixels", lambda: svg(RECT, side=1_000_000)),
    Excess("filter work", "filter-work", convolutions),
    Excess("dashes", "dashes", dashes),
    Excess("edges", "edges", lambda: svg(f"<path d='M0 0{'C1e10 0 -1e10 1e10 0 0' * 5000}'/>")),
    Excess("padded nesting", "nesting", lambda: padded("<g>" * 2000)),
    Excess("padded use", "expansion", lambda: padded(uses(RECT)), is_padded=True),
    Excess("padded selectors", "style-steps", lambda: padded(SIBLINGS), is_padded=True),
    Excess("padded rules", "style-steps", lambda: padded(NESTED_RULES), is_padded=True),
]
