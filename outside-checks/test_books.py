import re
from itertools import takewhile
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from pypdf import PdfReader

TITLE = """<Zoë's> "Café" & (Λ\\Я) Mazes"""
LIST = """
8 8 --count 2                 | Warm-up
12 --shape circle             | Round & round
70 --shape hex
16 --word Hi --ends farthest  | Héllo
20 --weave 1
8 --levels 3
"""


def operands(reader, operator):
    return [
        values for page in reader.pages for values, name in page.get_contents().operations if name == operator
    ]


@pytest.mark.parametrize(
    "arguments",
    [
        "40 30 --count 9",
        "25 --count 7 --per-page 2 --paper 6x9in",
        "25 --count 9 --per-page 6 --paper 11x8.5in",
        "--from list.txt --paper letter",
    ],
)
def test_the_defaults_meet_print_on_demand_rules(hedgerow, run, arguments):
    Path("list.txt").write_text(LIST, encoding="utf-8")
    summary = hedgerow(f"book {arguments} --seed 7 -o book.pdf --title", TITLE).stderr
    run("qpdf", "--check", "book.pdf")
    reader = PdfReader("book.pdf", strict=True)
    assert f"on {len(reader.pages)} pages" in summary and len(reader.pages) % 2 == 0
    assert not reader.outline and all(
        "/Annots" not in page and set(page["/Resources"]) == {"/Font"} for page in reader.pages
    )
    assert min(width for (width,) in operands(reader, b"w")) >= 0.75
    assert min(size for _, size in operands(reader, b"Tf")) >= 7
    assert not operands(reader, b"rg") and not operands(reader, b"RG")
    assert [line.split()[-5:-2] for line in run("pdffonts", "book.pdf").stdout.splitlines()[2:]] == [
        ["yes"] * 3
    ]

    assert not run("pdftoppm", "-r", "64", "-gray", "book.pdf", "page").stderr
    for nth, name in enumerate(sorted(Path().glob("page-*"))):
        ink = np.asarray(Image.open(name))[:, :: -1 if nth % 2 else 1] < 255
        assert not (ink[:, :38].any() or ink[:, -30:].any() or ink[:30].any() or ink[-30:].any()), name


def test_titles_numbers_and_captions_stay_text(hedgerow, run):
    Path("list.txt").write_text(LIST, encoding="utf-8")
    hedgerow("book --from list.txt -o book.pdf --title", TITLE)
    hedgerow("5 -o page.pdf --title", TITLE)
    text = " ".join(run("pdftotext", "-layout", "book.pdf", "-").stdout.split())
    assert text.startswith(TITLE) and "Maze 3 Round & round" in text and "Maze 5 Héllo" in text
    assert re.findall(r"(Maze|Solution) (\d+)", text) == [
        (kind, str(n)) for kind in ["Maze", "Solution"] for n in range(1, 8)
    ]
    assert run("pdftotext", "page.pdf", "-").stdout.strip() == PdfReader("book.pdf").metadata.title == TITLE


def test_a_long_caption_wraps_and_keeps_its_size(hedgerow, run):
    caption = "The rabbit has lost its way in the long grass, and would like to be home by tea time. " * 4
    Path("list.txt").write_text(f"8 | {caption}\n8 | Short")
    hedgerow("book --from list.txt --no-solutions -o book.pdf")
    hedgerow("8 -o sheet.pdf --caption", caption)
    for name in ("book.pdf", "sheet.pdf"):
        lines = run("pdftotext", "-layout", name, "-").stdout.splitlines()
        assert (
            caption.strip() in " ".join(" ".join(lines).split()) and max(map(len, lines)) < len(caption) / 2
        )
    long, short = (
        set(re.findall(rb"(\S+) Tf", page.get_contents().get_data())) for page in PdfReader("book.pdf").pages
    )
    assert long == short


@pytest.mark.parametrize(
    ("first", "again"), [("9 7", "draw {}"), ("book 9 7 --count 1", "book --from list.txt")]
)
def test_a_worksheet_has_a_name_line_and_an_id_that_gives_its_maze(hedgerow, run, first, again):
    hedgerow(f"{first} --name-line --show-id -o sheet.pdf")
    text = run("pdftotext", "-layout", "sheet.pdf", "-").stdout
    assert text.split()[:2] == ["Name", "Date"]
    printed = re.search(r"\S*9x7\S*", text)[0]
    Path("list.txt").write_text(printed)
    hedgerow(f"{again.format(printed)} --name-line --show-id -o again.pdf")
    assert Path("again.pdf").read_bytes() == Path("sheet.pdf").read_bytes()


@pytest.mark.parametrize(
    ("name", "text"), [("list.txt", "5 | Zoë"), ("b.toml", "[[section]]\nrows=5\ncaption='Zoë'")]
)
def test_text_with_a_byte_order_mark_is_read_and_other_encodings_say_how_to_save_it(hedgerow, name, text):
    books = set()
    for encoding in ("utf-8", "utf-8-sig", "utf-16"):
        Path(name).write_text(text, encoding=encoding)
        hedgerow(f"book --from {name} --seed 7 -o book.pdf")
        books.add(Path("book.pdf").read_bytes())
    assert len(books) == 1
    for encoding in ("cp1252", "utf-16-le"):
        Path(name).write_text(text, encoding=encoding)
        assert "save it as UTF-8" in hedgerow(f"book --from {name} -o book.pdf", status=2).stderr


def test_each_solution_is_its_puzzle_with_a_path(hedgerow):
    hedgerow("book 9 6 --count 4 --solutions-per-page 1 --margin 1in -o book.pdf")
    reader = PdfReader("book.pdf")
    strokes = [page.get_contents().get_data().split(b"\nS\n")[:-1] for page in reader.pages]
    colours, walls = zip(*(page[-1].split(b" G\n") for page in strokes), strict=True)
    assert [float(colour) for colour in colours] == [0] * 4 + [0.6] * 4
    assert [len(page) for page in strokes] == [1] * 4 + [2] * 4
    assert walls[:4] == walls[4:] and len(set(walls)) == 4
    across, down = np.ptp(np.array(operands(reader, b"l"), dtype=float), axis=0)
    assert down > 1.3 * across


def test_a_fixed_wall_width_shrinks_with_the_solutions(hedgerow):
    hedgerow("book 16 12 --count 4 --wall-width 10pt --solutions-per-page 4 -o book.pdf")

    def wall_and_span(page):
        """In points: the width of the last stroke, which is a maze's walls, and how wide that maze is."""
        operations = page.get_contents().operations
        last = max(nth for nth, (_, name) in enumerate(operations) if name == b"w")
        walls = takewhile(lambda operation: operation[1] != b"S", operations[last:])
        across = [float(values[0]) for values, name in walls if name == b"l"]
        return float(operations[last][0][0]), np.ptp(across)

    pages = PdfReader("book.pdf").pages
    (puzzle_wall, puzzle_span), (wall, span) = wall_and_span(pages[0]), wall_and_span(pages[4])
    assert puzzle_wall == 10 and wall < 5
    assert wall / span == pytest.approx(puzzle_wall / puzzle_span, rel=0.02)


def test_the_seed_in_the_summary_gives_the_same_book_on_any_threads(hedgerow):
    seed = re.search(r"seed: (\d+)", hedgerow("book 12 --count 9 -o first.pdf").stderr)[1]
    hedgerow(f"book 12 --count 9 --seed {seed} --threads 1 -o again.pdf")
    assert Path("first.pdf").read_bytes() == Path("again.pdf").read_bytes()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("150 --count 6 --per-page 6 -o book.pdf", "fewer mazes a page"),
        ("9 --count 6 --per-page 3 -o book.pdf", "one of 1, 2, 4, 6"),
        ("9 --count 6 --title 迷路 -o book.pdf", "the font lacks"),
        ("9 --count 6 -o book.png", "a book is a PDF"),
        ("9 --count 6 -o book.pdf --cover cover.pdf", "--cover needs a title"),
        ("9 --count 6 --title A -o book.pdf --cover ./book.pdf", "a file of its own"),
        ("9 --count 6 --title A -o book.pdf --cover cover.png", "a cover is a PDF"),
        ("9 --count 6 --title A -o book.pdf --badge New", "add --cover"),
        ("9 --count 6 --title A -o book.pdf --cover cover.pdf --badge 迷", "the font lacks"),
        ("9 --count 6 --text-font gone.ttf -o book.pdf", "gone.ttf"),
        ("9 --count 6 --word A --show-id -o book.pdf", "a maze with an id"),
        ("--from list.txt --shape hex -o book.pdf", "cannot be used with"),
        ("--from list.txt -o book.pdf", "list.txt"),
    ],
)
def test_a_book_that_cannot_be_printed_is_refused(hedgerow, arguments, cause):
    assert cause in hedgerow(f"book {arguments}", status=2).stderr
    assert not list(Path().iterdir())
