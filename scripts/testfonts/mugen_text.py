"""The text that MUGEN fonts of both versions share."""

from art import HEIGHT, LINE_ADVANCE, SPACE_ADVANCE, SPACING_X


def metrics(width: int = SPACE_ADVANCE - SPACING_X) -> list[str]:
    return [f"Size = {width},{HEIGHT}", f"Spacing = {SPACING_X},{LINE_ADVANCE - HEIGHT}", "Offset = 0,0"]


def encode(lines: list[str]) -> bytes:
    return "".join(line + "\r\n" for line in lines).encode("ascii")
