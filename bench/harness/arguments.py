"""Values on the benchmarks' command lines."""

import shutil


def positive(text: str) -> int:
    if int(text) < 1:
        raise ValueError(text)
    return int(text)


def names(text: str) -> list[str]:
    return [name for name in text.split(",") if name]


def find_program(name: str) -> str:
    if path := shutil.which(name):
        return path
    raise ValueError(f"cannot run {name}")
