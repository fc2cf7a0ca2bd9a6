//! Pictures, books and models: against their targets, and as the maze grows.

use std::io;

use hedgerow::{Maze, Recipe, random::Stream};
use hedgerow_benches::{
    HEDGEROW, at_most, attempt, by_turns, faster, measure, on_threads, scaled, seconds, table, textbook,
    time, verdict,
};
use hedgerow_formats::{
    Format, Style,
    book::{Book, Puzzle},
    mask, to_bytes, write,
};
use knossos::maze::{Image, OrthogonalMazeBuilder, RecursiveDivision};

const SIDE: usize = 1024;

fn main() {
    let folder = tempfile::tempdir().expect("a temporary folder");
    let file = |name: &str| folder.path().join(name).display().to_string();
    table("Pictures and books, on one thread");
    attempt("PNG", || on_threads(1, || png(&file)));
    attempt("SVG and books", || on_threads(1, svg_and_books));
    attempt("a picture on every page", || repeated_picture(&file));
    for (what, [rows, cols], look) in [
        ("squares", [1250, 1250], "--cell 20 --solve"),
        ("hexagons", [250, 220], "--shape hex --cell 100 --wall 6"),
    ] {
        let (rows, cols) = (scaled(rows), scaled(cols));
        let arguments = format!("{rows} {cols} {look} --seed 7 --threads 2 -o {}", file("large.png"));
        at_most(
            &format!("peak memory, a 30,000-pixel PNG of {what}, two threads"),
            run(&arguments).1,
            100.0,
            "MiB",
        );
    }
    growth(&file);
}

fn run(arguments: &str) -> (f64, f64) {
    measure(HEDGEROW, &arguments.split(' ').collect::<Vec<_>>())
}

fn maze() -> Maze {
    Recipe::new(SIDE as u64, SIDE as u64).seed(7).generate().expect("a maze")
}

fn bytes_in(path: &str) -> f64 {
    std::fs::metadata(path).expect("it was saved").len() as f64
}

fn png(file: &(dyn Fn(&str) -> String + Sync)) {
    let maze = maze();
    // Its fastest generator, whose long walls also give it its smallest files.
    let peer =
        OrthogonalMazeBuilder::new().width(SIDE).height(SIDE).algorithm(Box::new(RecursiveDivision)).build();
    for (cell, wall) in [(1, 1), (8, 2)] {
        let (mut style, pitch) = (Style::default(), cell + wall);
        (style.cell, style.wall) = (Some(cell), Some(wall));
        let png = || to_bytes(&maze, Format::Png, &style).expect("a picture");
        let ours = seconds(|_| std::fs::write(file("ours.png"), png()).expect("it is saved"));
        let look = || Image::new().passage(cell as usize).wall(wall as usize).margin(0);
        let theirs = seconds(|_| peer.save(&file("peer.png"), look()).expect("it is saved"));
        faster(&format!("PNG, 1024², {pitch} pixels a cell"), ours, "knossos", theirs, 10.0);
        at_most(
            "its size, against knossos's",
            png().len() as f64 / 1e6,
            bytes_in(&file("peer.png")) / 1e6,
            "MB",
        );
    }
}

fn svg_and_books() {
    let (maze, kruskal) = (maze(), seconds(|seed| textbook::kruskal(SIDE, SIDE, seed)));
    let svg =
        seconds(|_| write(&maze, Format::Svg, &Style::default(), &mut io::sink(), None).expect("a picture"));
    faster("SVG, 1024²", svg, "textbook Kruskal, 1024²", kruskal, 1.0);
    let book = seconds(|seed| {
        Book::default()
            .of_series(&Recipe::new(30, 22).seed(seed), scaled(100) as usize, None)
            .expect("a book")
    });
    faster("a book of 100 designed mazes of 30 × 22", book, "textbook Kruskal, 1024²", kruskal, 0.01);
    let layout = hundred_pages(Recipe::new(30, 30), vec![]);
    faster("the pages of 100 mazes of 30 × 30", layout, "textbook Kruskal, 1024²", kruskal, 2.0 / 3.0);
    let plain = hundred_pages(Recipe::new(20, 20), vec![]);
    let rabbit =
        mask::recipe(vec![("rows", "20"), ("outline", "rabbit")], |_| unreachable!("it names no file"));
    let look = vec![("theme", "kids"), ("start_image", "rabbit"), ("end_image", "carrot")];
    let illustrated = hundred_pages(rabbit.expect("a recipe"), look);
    faster("a book of 100 smooth, illustrated pages", illustrated, "a plain one", plain, 0.1);
}

/// Noise, which no compression shrinks, so that a second copy would show.
fn repeated_picture(file: &dyn Fn(&str) -> String) {
    let (mut random, picture, book) = (Stream::new(1), file("noise.png"), file("book.pdf"));
    let noise =
        image::RgbImage::from_fn(300, 300, |_, _| image::Rgb([(); 3].map(|()| random.below(256) as u8)));
    noise.save(&picture).expect("it is saved");
    let [with, without] = [picture.as_str(), "carrot"].map(|image| {
        assert!(run(&format!("book 10 --count 100 --seed 7 --end-image {image} -o {book}")).0.is_finite());
        bytes_in(&book)
    });
    at_most(
        "a picture on each of 100 pages, in the file",
        (with - without) / bytes_in(&picture),
        1.5,
        "copies",
    );
}

/// The time to lay out mazes that are made already.
fn hundred_pages(recipe: Recipe, look: Vec<(&str, &str)>) -> f64 {
    let puzzle =
        |seed: u64| Puzzle { maze: recipe.clone().seed(seed).generate().expect("a maze"), caption: None };
    let (book, puzzles) = (Book::of_pairs(look).expect("a look"), (0..100).map(puzzle).collect::<Vec<_>>());
    seconds(|_| book.of_puzzles(&puzzles, None).expect("a book"))
}

/// Whole commands, so the times include making the maze and saving the file.
fn growth(file: &dyn Fn(&str) -> String) {
    println!("\n### Pictures, books and models at ten times the cells, on one thread\n");
    println!("| | small | large | time, at most 15× | memory, at most 11× | |\n|---|--:|--:|--:|--:|---|");
    let cases = [
        ("SVG, 7 rows", "7 14001", "7 140010", "", "svg"),
        ("SVG, 3 columns", "33001 3", "330010 3", "", "svg"),
        (
            "SVG, hexagons with loops and heat",
            "173 211",
            "547 667",
            " --shape hex --braid 1 --heat --solve",
            "svg",
        ),
        ("SVG, circle with crossings", "75", "237", " --shape circle --weave 1 --solve", "svg"),
        ("SVG, a word", "97", "307", " --word Hedgerow", "svg"),
        ("PNG, squares with the path", "317 331", "1003 1047", " --cell 5 --solve", "png"),
        ("PNG, a word", "97", "307", " --word Hedgerow --cell 5", "png"),
        ("PNG, triangles", "53 97", "167 307", " --shape triangle --cell 8 --solve", "png"),
        ("PNG, circle with heat", "37", "117", " --shape circle --cell 8 --heat", "png"),
        ("PNG, one row of hexagons", "1 1501", "1 15010", " --shape hex --cell 8", "png"),
        (
            "PDF, octagons on 3 levels",
            "37 41",
            "117 130",
            " --shape octagon --levels 3 --paper 30x40in --solve",
            "pdf",
        ),
        (
            "SVG, a smooth outline with round corners",
            "41",
            "130",
            " --outline rabbit --corners round --solve",
            "svg",
        ),
        ("SVG, the net of a cube", "41", "130", " --surface cube --solve", "svg"),
        ("PNG, wrapped both ways", "101 103", "319 326", " --wrap both --cell 8 --solve", "png"),
        ("GIF of Kruskal", "13 17", "41 54", " --cell 10", "gif"),
        ("Tiled map", "317 331", "1003 1047", " --solve", "tmj"),
        ("Tiled map in XML, wide passages", "157 163", "497 515", " --tiles 3,1 --rooms 9", "tmx"),
        ("Minecraft schematic", "157 163", "497 515", " --tiles 2,1 --solve", "schem"),
        ("GLB, hexagons on 2 levels", "53 61", "167 193", " --shape hex --levels 2", "glb"),
        ("GLB, squares with keys", "101 103", "319 326", " --keys 3", "glb"),
        ("GLB, a sphere", "13", "41", " --surface sphere", "glb"),
        ("STL, a cube", "13", "41", " --surface cube", "stl"),
        ("STL, circle", "37", "117", " --shape circle", "stl"),
        ("book of circles", "book 13 --count 41", "book 13 --count 410", " --shape circle", "pdf"),
        ("batch of PNGs", "19 23 --count 101", "19 23 --count 1010", "", "{n}.png"),
    ];
    for (what, small, large, options, extension) in cases {
        let best = |size| {
            let arguments =
                format!("{size}{options} --seed 7 --threads 1 -o {}", file(&format!("maze.{extension}")));
            let [taken, peak] = by_turns(2, || run(&arguments).into());
            (taken, peak)
        };
        let (small, large) = (best(small), best(large));
        let (slower, larger) = (large.0 / small.0, large.1 / small.1);
        let verdict = verdict(slower.is_finite().then_some(slower <= 15.0 && larger <= 11.0));
        println!(
            "| {what} | {} | {} | {slower:.1}× | {larger:.1}× | {verdict} |",
            time(small.0),
            time(large.0)
        );
    }
}
