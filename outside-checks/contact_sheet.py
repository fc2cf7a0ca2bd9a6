"""usage: contact_sheet.py OUTPUT COLUMNS PICTURE…, for pictures of one size, in eight greys."""

import sys

from PIL import Image

output, columns, pictures = sys.argv[1], int(sys.argv[2]), [Image.open(name) for name in sys.argv[3:]]
width, height = pictures[0].size
sheet = Image.new("L", (columns * width, -(-len(pictures) // columns) * height), "white")
for nth, picture in enumerate(pictures):
    sheet.paste(picture, (nth % columns * width, nth // columns * height))
sheet.quantize(8).save(output, optimize=True)
