"""Print a small PNG as one letter a pixel, and a legend: pixels.py FILE"""

import sys

from PIL import Image

image = Image.open(sys.argv[1]).convert("RGBA")
letters = {(0, 0, 0, 0): "."}
for y in range(image.height):
    row = (image.getpixel((x, y)) for x in range(image.width))
    print("".join(letters.setdefault(pixel, chr(ord("a") + len(letters) - 1)) for pixel in row))
print(*(f"{letter}={bytes(pixel).hex()}" for pixel, letter in letters.items() if letter != "."))
