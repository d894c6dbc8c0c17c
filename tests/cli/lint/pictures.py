"""Write the images and sprite files that the lint tests name, into the folder given."""

import os
import sys
from pathlib import Path

from PIL import Image

import pcx
import sff
from bitmap import Bitmap

os.chdir(sys.argv[1])
WHITE, RED, CLEAR = (255, 255, 255, 255), (255, 0, 0, 255), (0, 0, 0, 0)


def texture(name, size, boxes, ground=CLEAR):
    image = Image.new("RGBA", size, ground)
    for box in boxes:
        image.paste(WHITE, box)
    image.save(name)


# 2 x 2 cells of 8 x 8. Three hold ink of 4 x 6, 4 x 5 and 4 x 4 at 2,1; cell 1-1 is empty.
INK = [(2, 1, 6, 7), (10, 1, 14, 6), (2, 9, 6, 13)]
texture("t.png", (16, 16), INK)
texture("opaque.png", (16, 16), INK, RED)
texture("blank.png", (16, 16), [])
texture("wide.png", (20, 16), INK)
texture("row.png", (328, 8), [(0, 1, 328, 7)])
texture("tall.png", (8, 20000), [(2, 0, 6, 20000)])
Image.new("L", (16, 16), 255).save("grey.png")
Path("cut.png").write_bytes(Path("t.png").read_bytes()[:50])

# Cells of 4 x 6, whose ink is 1, 2, 3 and 4 pixels wide. Every index has its own colour.
row = b"".join((b"\xff" * width).ljust(4, b"\0") for width in (1, 2, 3, 4))
Path("s.pcx").write_bytes(pcx.indexed(Bitmap([row] * 6), [(i, 0, 0, 255) for i in range(256)]))

BANKS = [[CLEAR, WHITE], [CLEAR, RED]]
SPRITES_AT = 512 + 16 * len(BANKS)
A, B = (sff.Sprite(letter, Bitmap([b"\1\1\1"] * 5), (1, -2)) for letter in "AB")


def sprites(name, data, **patches):
    data = bytearray(data)
    for offset, *new in patches.values():
        data[offset:offset + len(new)] = new
    Path(name).write_bytes(data)


plain = sff.version2([A, B], sff.Codec.RAW8, BANKS)
sprites("s.sff", plain)
sprites("cut.sff", plain[:550])
sprites("codec.sff", plain, format=(SPRITES_AT + 14, 7))
sprites("raw5.sff", plain, depth=(SPRITES_AT + 15, 5))
sprites("few-colours.sff", plain, declared=(512 + 16 + 4, 16, 0))
sprites("mixed.sff", plain, size=(SPRITES_AT + 4, 1, 0, 1, 0), depth=(SPRITES_AT + 15, 32))
second = [sff.Sprite(each.character, each.bitmap, each.axis, 1) for each in (A, B)]
sprites("groups.sff", sff.version2([A, B, *second], sff.Codec.RAW8, BANKS))
sprites("uneven.sff", sff.version2([A, B, second[0]], sff.Codec.RAW8, BANKS))
sprites("v1.sff", sff.version1([A, B], BANKS[0]))
one, other = sff.version1([A], BANKS[0]), sff.version1([B], BANKS[1])
sprites("v1-palettes.sff", one + other[512:], count=(20, 2), next=(len(one), 0, 0, 0, 0))
padded = sff.version1([A], BANKS[0]) + bytes(3)
sprites("v1-padded.sff", padded, next=(512, *len(padded).to_bytes(4, "little")))
for name, last in (("high.sff", "\u8000"), ("low.sff", "\u7fff")):
    sprites(name, sff.version2([A, sff.Sprite(last, A.bitmap, A.axis)], sff.Codec.RAW8, BANKS))
spare = sff.version2([A, second[1]], sff.Codec.RAW8, BANKS)
sprites("spare.sff", spare)
sprites("spare-codec.sff", spare, format=(SPRITES_AT + 28 + 14, 7))
Image.new("RGBA", (16, 16), WHITE).save("white.png")
Image.new("RGBA", (16, 16), RED).save("red.png")
