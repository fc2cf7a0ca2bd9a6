"""Books from a book.toml, and their covers, against KDP's rules."""

import re
from itertools import pairwise
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from pypdf import PdfReader

EXAMPLES = Path(__file__).parent.parent / "examples"
INCH = 72
BLEED = 0.125 * INCH
INCHES_A_PAGE = {"white": 0.002252, "cream": 0.0025, "colour": 0.002252, "premium": 0.002347}


def words(run, name):
    """Each page's words, and their left, top, right and foot."""
    pages = run("pdftotext", "-bbox", name, "-").stdout.split("<page ")[1:]
    pattern = r'xMin="(\S+)" yMin="(\S+)" xMax="(\S+)" yMax="(\S+)">(.*)</word>'
    return [[(word, *map(float, box)) for *box, word in re.findall(pattern, page)] for page in pages]


def pixels(run, name, page=1):
    """At a pixel a point."""
    assert not run("pdftoppm", "-r", "72", "-f", str(page), "-singlefile", name, "page").stderr
    return np.asarray(Image.open("page.ppm"))


def check_cover(run, trim, pages, stock):
    """Returns the words on the spine."""
    run("qpdf", "--check", "cover.pdf")
    (page,) = PdfReader("cover.pdf", strict=True).pages
    (width, height), spine = (side * INCH for side in trim), pages * INCHES_A_PAGE[stock] * INCH
    assert list(page.mediabox) == pytest.approx(
        [0, 0, 2 * width + spine + 2 * BLEED, height + 2 * BLEED], abs=0.01
    )
    assert "/ExtGState" not in page["/Resources"]

    fold, foot, safe = BLEED + width, BLEED + height, 0.25 * INCH
    code = (fold - safe - 2 * INCH, foot - safe - 1.2 * INCH, fold - safe, foot - safe)
    picture = pixels(run, "cover.pdf")[:-1, :-1]
    left, top, right, low = map(round, code)
    assert (picture[top + 1 : low - 1, left + 1 : right - 1] == 255).all()
    assert all(
        (edge != 255).any(axis=1).all() for edge in (picture[0], picture[-1], picture[:, 0], picture[:, -1])
    )

    on_spine = []
    for word, left, _, right, low in words(run, "cover.pdf")[0]:
        if fold < (left + right) / 2 < fold + spine:
            on_spine.append(word)
        else:
            edge = BLEED if right < fold else fold + spine
            assert edge + safe <= left and right <= edge + width - safe and low <= foot - safe, word
            assert right < code[0] or left > code[2] or low < code[1], word
    # A word's box is higher than its letters, so the ink is measured: the pattern is fainter than text.
    strip = picture[:, round(fold) : round(fold + spine)].astype(int)
    is_text = np.abs(strip - np.median(strip, axis=(0, 1))).max(axis=2) > 100
    assert is_text.any() == bool(on_spine) and not is_text[:, :4].any() and not is_text[:, -4:].any()
    return on_spine


@pytest.mark.parametrize(("name", "stock"), [("children", "colour"), ("adults", "cream")])
def test_an_example_is_ready_to_print(hedgerow, run, name, stock):
    summary = hedgerow("book -o book.pdf --cover cover.pdf --from", EXAMPLES / name / "book.toml").stderr
    run("qpdf", "--check", "book.pdf")
    reader, pages = PdfReader("book.pdf", strict=True), words(run, "book.pdf")
    assert f"100 mazes on {len(pages)} pages" in summary and "KDP" not in summary
    assert [line.split()[-5] for line in run("pdffonts", "book.pdf").stdout.splitlines()[2:]][:2] == [
        "yes"
    ] * 2
    assert set(reader.metadata.title.split()) <= set(check_cover(run, (8.5, 11), len(pages), stock))

    texts = [" ".join(word for word, *_ in page) for page in pages]
    for nth, (page, boxes) in enumerate(zip(reader.pages, pages, strict=True)):
        cut = BLEED * (nth % 2)
        assert list(page.mediabox) == [0, 0, 621, 810] and list(page.trimbox) == [cut, 9, cut + 612, 801]
        inner, outer = (0.625 * INCH - 1, 0.5 * INCH - 1)
        least, most = (cut + outer, 621 - inner) if nth % 2 else (inner, 612 - outer)
        assert all(
            least <= left and right <= most and top >= 36 and low <= 774 for _, left, top, right, low in boxes
        )
    assert "" not in map("".join, pairwise(texts)), "two blank pages together"

    puzzles = [re.search(r"^Maze (\d+) .*Solution on page (\d+)", text) for text in texts]
    puzzles = [puzzle.groups() for puzzle in puzzles if puzzle]
    assert [int(number) for number, _ in puzzles] == list(range(1, 101))
    assert all(re.search(rf"Solution {number}\b", texts[int(page) - 1]) for number, page in puzzles)

    contents = run("pdftotext", "-layout", "-f", "3", "-l", "3", "book.pdf", "-").stdout
    entries = re.findall(r"^ *(\S.*?) {3,}(\d+)$", contents, re.MULTILINE)
    assert len(entries) >= 6 and all(texts[int(page) - 1].startswith(heading) for heading, page in entries)


@pytest.mark.parametrize(
    ("options", "trim", "pages", "has_spine_text"),
    [
        ("--stock cream --paper 6x9in", (6, 9), 78, False),
        ("--stock white --paper 5x8in --cover-design playful", (5, 8), 82, False),
        ("--stock premium --paper 8.25x6in --cover-design playful", (8.25, 6), 120, True),
        ("--stock white --paper 4x6in --cover-colour ivory", (4, 6), 300, True),
    ],
)
def test_a_cover_fits_its_pages_and_paper(hedgerow, run, options, trim, pages, has_spine_text):
    texts = ["--title", "Mazes for a Rainy Day", "--author", "Your Name", "--badge", "Large print"]
    hedgerow(f"book 5 --count {pages - 2} --no-solutions {options} -o book.pdf --cover cover.pdf", *texts)
    assert len(PdfReader("book.pdf").pages) == pages
    assert ("Rainy" in check_cover(run, trim, pages, options.split()[1])) == has_spine_text


def test_a_picture_fills_a_page_into_the_bleed_and_is_stored_once(hedgerow, run):
    Path("art").mkdir()
    noise = np.random.default_rng(1).integers(0, 200, (300, 300, 3), dtype=np.uint8)
    Image.fromarray(noise).save("art/noise.png")
    Path("art/book.toml").write_text(
        """
        bleed = true
        paper = "6x9in"
        [[section]]
        picture = "noise.png"
        fill_page = true
        [[section]]
        count = 30
        rows = 5
        start_image = "noise.png"
        blank_backs = true
        """
    )
    hedgerow("book --from art/book.toml -o book.pdf")
    assert (pixels(run, "book.pdf") != 255).any(axis=2).all()
    uses = [line.split() for line in run("pdfimages", "-list", "book.pdf").stdout.splitlines()[2:]]
    assert len(uses) == 61 and len({use[10] for use in uses}) == 1
    assert Path("book.pdf").stat().st_size < 1.5 * noise.size
    assert [bool(page) for page in words(run, "book.pdf")[2:62]] == [True, False] * 30


def test_flags_replace_the_files_keys_and_words_replace_the_english(hedgerow, run):
    section = "[words]\nmaze = 'Irrgarten'\nsolution = 'Lösung'\n[[section]]\ncount = 2\nrows = 5"
    Path("a.toml").write_text(f"title = 'Old'\nseed = 1\nper_page = 2\n{section}", encoding="utf-8")
    Path("b.toml").write_text(
        f"title = 'New'\nseed = 2\nauthor = 'Ann'\nbleed = true\n{section}", encoding="utf-8"
    )
    hedgerow("book --from a.toml --title New --seed 2 --per-page 1 --author Ann --bleed -o a.pdf")
    assert "seed: 2" in hedgerow("book --from b.toml -o b.pdf").stderr
    assert Path("a.pdf").read_bytes() == Path("b.pdf").read_bytes()
    text = run("pdftotext", "a.pdf", "-").stdout
    assert "Irrgarten 2" in text and "Lösung 2" in text and PdfReader("a.pdf").metadata.author == "Ann"


def test_columns_that_are_left_out_fill_the_page(hedgerow, run):
    for paper, shape in [("letter", "square"), ("a5-landscape", "hex"), ("6x9in", "triangle")]:
        Path("book.toml").write_text(f"paper = '{paper}'\n[[section]]\nrows = 30\nshape = '{shape}'")
        hedgerow("book --from book.toml -o book.pdf")
        ink = (pixels(run, "book.pdf") < 128).all(axis=2)[75:-60]
        assert ink.any(axis=1).mean() > 0.88 and ink.any(axis=0)[45:-36].mean() > 0.88, paper


def test_columns_fill_the_page_between_pictures_too(hedgerow, run):
    Path("book.toml").write_text("[[section]]\nrows = 10\nstart_image = 'cat'\nend_image = 'dog'")
    hedgerow("book --from book.toml -o book.pdf")
    assert (pixels(run, "book.pdf") < 128).all(axis=2)[300:500].any(axis=0).nonzero()[0].max() > 500


def test_a_mistake_gives_its_line_and_the_key_as_the_file_spells_it(hedgerow):
    Path("book.toml").write_text("[[section]]\nrows = 5\nwall_width = 'thick'")
    assert hedgerow("book --from book.toml -o book.pdf", status=2).stderr.startswith(
        "error: book.toml:3: wall_width must be a length"
    )
