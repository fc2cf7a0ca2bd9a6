"""usage: side_by_side.py OUTPUT PAGE...; sets pages three abreast, for the gallery."""

import sys

from PIL import Image

ACROSS, GAP = 3, 8

pages = [Image.open(name) for name in sys.argv[2:]]
width, height = (side + GAP for side in pages[0].size)
sheet = Image.new("RGB", (ACROSS * width + GAP, -(-len(pages) // ACROSS) * height + GAP), "#d8d8d8")
for nth, page in enumerate(pages):
    sheet.paste(page, (GAP + nth % ACROSS * width, GAP + nth // ACROSS * height))
sheet.quantize(dither=Image.Dither.NONE).save(sys.argv[1], optimize=True)
