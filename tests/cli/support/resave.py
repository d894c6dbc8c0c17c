"""Saves pictures again as PNG, in one of the ways of editors and optimisers: resave.py WAY FILE..."""

import random
import sys

from PIL import Image


def save_indexed(path, image, colours, **options):
    indexed = Image.new("P", image.size)
    indexed.putdata([colours.index(pixel) for pixel in image.getdata()])
    indexed.putpalette([value for colour in colours for value in colour[:3]])
    indexed.save(path, "PNG", **options)


way = sys.argv[1]
for path in sys.argv[2:]:
    stored = Image.open(path)
    if stored.format == "PCX":
        stored.info["transparency"] = 0
    image = stored.convert("RGBA")
    colours = sorted(set(image.getdata()), key=lambda colour: -colour[3])
    if way == "shuffled":
        colours.reverse()
        rest = colours[1:] + [(9, 9, 9, 255)] * (256 - len(colours))
        random.Random(1).shuffle(rest)
        colours[1:] = rest
    if way in ("smallest", "shuffled"):
        save_indexed(path, image, colours, transparency=bytes(colour[3] for colour in colours))
    elif way == "opaque-palette":
        save_indexed(path, image, colours)
    elif way == "rgba":
        image.save(path, "PNG")
    else:
        ground = Image.new("RGBA", image.size, way.removeprefix("on-"))
        Image.alpha_composite(ground, image).convert("RGB").save(path, "PNG")
