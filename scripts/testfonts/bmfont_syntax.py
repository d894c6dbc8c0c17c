"""The four syntaxes of a BMFont descriptor."""

import json
import struct
from dataclasses import dataclass, field

Record = dict[str, int | str | list[int]]


@dataclass
class Descriptor:
    info: Record
    common: Record
    pages: list[str]
    chars: list[Record]
    kernings: list[Record]
    distance_field: Record = field(default_factory=dict)


def _fields(record: Record, quote: str) -> str:
    def spell(value: int | str | list[int]) -> str:
        if isinstance(value, str):
            return f'"{value}"'
        return quote + (",".join(map(str, value)) if isinstance(value, list) else str(value)) + quote

    return " ".join(f"{key}={spell(value)}" for key, value in record.items())


def _groups(font: Descriptor) -> dict[str, list[Record]]:
    pages: list[Record] = [{"id": number, "file": name} for number, name in enumerate(font.pages)]
    return {"page": pages, "char": font.chars, "kerning": font.kernings}


def text(font: Descriptor) -> bytes:
    records = [("info", font.info), ("common", font.common)]
    for tag, group in _groups(font).items():
        if tag != "page":
            records.append((tag + "s", {"count": len(group)}))
        records += [(tag, record) for record in group]
    return "".join(f"{tag} {_fields(record, '')}\n" for tag, record in records).encode()


def xml(font: Descriptor) -> bytes:
    def element(tag: str, record: Record) -> str:
        return "<" + tag + " " + _fields(record, '"') + "/>"

    lines = ["  " + element("info", font.info), "  " + element("common", font.common)]
    for tag, group in _groups(font).items():
        lines.append("  <pages>" if tag == "page" else f'  <{tag}s count="{len(group)}">')
        lines += [*("    " + element(tag, record) for record in group), f"  </{tag}s>"]
    return "\n".join(['<?xml version="1.0"?>', "<font>", *lines, "</font>\n"]).encode()


def as_json(font: Descriptor) -> bytes:
    whole = {"pages": font.pages, "info": font.info, "common": font.common, "chars": font.chars}
    extra = {"distanceField": font.distance_field} if font.distance_field else {}
    return json.dumps(whole | {"kernings": font.kernings} | extra).replace(" {", "\n{").encode() + b"\n"


def binary(font: Descriptor) -> bytes:
    unicode_flag = 0x40  # as BMFont itself sets it
    blocks = [
        struct.pack("<h2BHB4x3B", font.info["size"], unicode_flag, 0, 100, 1, 1, 1, font.info["outline"])
        + f"{font.info['face']}\0".encode(),
        struct.pack("<5H5B", *font.common.values()),
        "".join(name + "\0" for name in font.pages).encode(),
        b"".join(struct.pack("<i4H3h2B", *char.values()) for char in font.chars),
        b"".join(struct.pack("<2Ih", *pair.values()) for pair in font.kernings),
    ]
    return b"BMF\3" + b"".join(struct.pack("<BI", kind, len(block)) + block for kind, block in enumerate(blocks, 1))
