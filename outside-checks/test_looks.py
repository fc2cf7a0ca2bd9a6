"""Smooth outlines, fonts and pictures, as other programs draw them."""

from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from scipy import ndimage

TRUETYPE = Path(__file__).parent.parent / "examples/adults/fonts/Lora.ttf"
CFF = "/usr/share/fonts/opentype/comic-neue/ComicNeue-Bold.otf"
TITLE = "AVATAR, Zoë"


@pytest.fixture
def page(run):
    def page(name, dpi):
        run("qpdf", "--check", name)
        assert not run("pdftocairo", "-r", str(dpi), "-png", "-singlefile", name, "page").stderr
        return np.asarray(Image.open("page.png").convert("RGB"), dtype=float)

    return page


@pytest.mark.parametrize("recipe", ["16 --outline rabbit", "11 --word B8 --shape hex", "8 --shape circle"])
def test_a_perfect_mazes_pdf_has_one_piece_of_wall_and_one_floor(hedgerow, page, recipe):
    hedgerow(f"{recipe} --seed 7 --theme kids --closed --no-marks -o maze.pdf")
    walls = page("maze.pdf", 100)[..., 0] < 160
    assert ndimage.label(walls, np.ones((3, 3)))[1] == 1
    areas = np.bincount(ndimage.label(~walls)[0].ravel())[1:]
    # The page round it, the floor, and the holes in B and 8.
    assert (areas > 30).sum() == 2 + 4 * ("B8" in recipe)


@pytest.mark.parametrize(("font", "picture"), [(TRUETYPE, "photo.jpg"), (CFF, "cutout.png")])
def test_a_png_on_paper_is_the_pdfs_page(hedgerow, run, page, font, picture):
    colours = Image.merge("RGB", [Image.linear_gradient("L").rotate(turn) for turn in (0, 90, 180)])
    colours.save("photo.jpg")
    colours.putalpha(Image.radial_gradient("L"))
    colours.save("cutout.png")
    look = f"--font {font} --start-image {picture} --end-image egg --paper a5 --dpi 120 --solve"
    hedgerow(f"12 --outline duck --seed 7 --theme kids {look} -o maze.pdf -o maze.png --title", TITLE)
    run("pngcheck", "maze.png")
    ours, theirs = Image.open("maze.png"), page("maze.pdf", 120)
    assert ours.info["dpi"] == pytest.approx((120, 120), abs=0.05)
    difference = np.asarray(ours, dtype=float) - theirs[: ours.height, : ours.width]
    assert np.abs(ndimage.uniform_filter(difference, (9, 9, 1))).max() < 45
    assert run("pdftotext", "maze.pdf", "-").stdout.strip() == TITLE
    assert run("pdffonts", "maze.pdf").stdout.splitlines()[-1].count("yes") == 3
