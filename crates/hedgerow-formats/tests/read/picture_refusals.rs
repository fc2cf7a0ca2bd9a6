//! Files and pictures that are no maze, or cannot be read as one.

use hedgerow::{Maze, Recipe, Solver};
use hedgerow_formats::{Format, Style, read::Source, to_bytes};
use image::{
    ImageFormat::{Gif, Jpeg, Png},
    Rgba, RgbaImage,
};

use crate::pictures::{GREEN, RED, made};
use crate::{
    painter::{BLACK, Pen, WHITE, encode, stroke},
    refusal, source,
};

#[test]
fn pictures_of_crossings_or_levels_are_refused_not_misread() {
    let png = |recipe: Recipe| {
        to_bytes(&recipe.seed(2).generate().unwrap(), Format::Png, &Style::default()).unwrap()
    };
    let woven = Recipe::new(9, 9).weave(0.8);
    let saved_again = encode(&image::load_from_memory(&png(woven.clone())).unwrap().to_rgba8(), Png);
    for (file, cause) in [
        (saved_again, "may cross"),
        (png(woven.clone().shape(hedgerow::Shape::Hex)), "may cross"),
        (png(woven.shape(hedgerow::Shape::Circle)), "may cross"),
        (png(Recipe::new(9, 9).levels(2)), "more than one"),
    ] {
        let said = refusal(&file, &[]);
        assert!(said.contains(cause), "{said}");
        assert!(Source::read("", &file, Default::default()).and_then(Source::into_maze).is_err());
    }
}

#[test]
fn a_picture_that_is_unclear_damaged_or_huge_is_refused() {
    let closed = encode(&Pen { has_doors: false, ..Pen::default() }.draw(&made()), Png);
    assert!(refusal(&closed, &[]).ends_with("pass start ROW,COL and end ROW,COL, in pixels from 0"));
    assert!(refusal(&closed, &[("start", "1,1"), ("end", "50,50")]).contains("1,1, is outside the maze"));
    assert!(refusal(&closed, &[("walls", "#")]).contains("dark, light or a colour"));
    assert!(refusal(&closed[..closed.len() / 2], &[]).starts_with("in: this picture cannot be read"));
    assert!(refusal(encode(&RgbaImage::from_pixel(9, 9, Rgba(WHITE)), Png), &[]).contains("one colour"));
    let mut huge = encode(&RgbaImage::new(1, 1), Gif);
    huge[6..10].fill(0xff);
    assert!(refusal(huge, &[]).contains("65535 x 65535 pixels is past the limit"));
}

#[test]
fn a_bar_chart_is_no_maze() {
    let mut chart = RgbaImage::from_pixel(400, 300, Rgba(WHITE));
    for (x, top, colour) in [(100.0, 150.0, GREEN), (200.0, 200.0, [0, 0, 255, 255]), (300.0, 90.0, RED)] {
        stroke(&mut chart, [[x, top], [x, 235.0]], 60.0, colour);
    }
    let corners = [[30.0, 30.0], [370.0, 30.0], [370.0, 270.0], [30.0, 270.0]];
    (0..4).for_each(|nth| stroke(&mut chart, [corners[nth], corners[(nth + 1) % 4]], 1.5, BLACK));
    for format in [Png, Jpeg] {
        assert!(refusal(encode(&chart, format), &[]).contains("too few even corridors"));
    }
}

#[test]
fn files_that_are_not_read_are_named() {
    let jpeg = encode(&Pen::default().draw(&made()), Jpeg);
    for (file, name) in [
        (&jpeg[..jpeg.len() * 9 / 10], "a JPEG that is cut short"),
        (b"%PDF-1.7\n", "a PDF"),
        (b"{\\rtf1\\ansi\n#####\\\n#S E#\\\n#####}", "rich text"),
        (b"\0\0\0\x18ftypheic\0\0\0\0", "a HEIC"),
        (b"\0\0\0\x18ftypavif\0\0\0\0", "an AVIF"),
    ] {
        assert!(refusal(file, &[]).contains(name), "{name}");
    }
}

#[test]
fn an_svg_loads_no_other_file_and_is_refused_if_it_would_take_long() {
    let svg = |body: &str| {
        format!(r#"<svg xmlns="http://www.w3.org/2000/svg" width="400" height="400">{body}</svg>"#)
    };
    let linked = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("linked.png");
    std::fs::write(&linked, encode(&Pen::default().draw(&made()), Png)).unwrap();
    assert!(refusal(svg(&format!(r#"<image href="{}"/>"#, linked.display())), &[]).contains("one colour"));
    assert!(
        refusal(svg(&r#"<rect width="400" height="400"/>"#.repeat(30_000)), &[]).contains("too intricate")
    );
    assert!(refusal(svg(&("<g>".repeat(100_000) + &"</g>".repeat(100_000))), &[]).contains("cannot be read"));
}

#[test]
fn a_face_is_no_maze() {
    let mut face = RgbaImage::from_pixel(300, 300, Rgba(WHITE));
    stroke(&mut face, [[150.0, 150.0]; 2], 260.0, BLACK);
    stroke(&mut face, [[150.0, 150.0]; 2], 250.0, [250, 220, 180, 255]);
    stroke(&mut face, [[110.0, 200.0], [190.0, 200.0]], 5.0, BLACK);
    [(100.0, GREEN), (200.0, RED)].iter().for_each(|&(x, eye)| stroke(&mut face, [[x, 110.0]; 2], 30.0, eye));
    assert!(refusal(encode(&face, Png), &[]).contains("too few even corridors"));
}

#[test]
fn the_lines_of_a_ruled_page_are_no_corridor() {
    let mut page = RgbaImage::from_pixel(400, 500, Rgba(WHITE));
    for top in (60..440).step_by(60).flat_map(|top| [top, top + 15]).map(f64::from) {
        stroke(&mut page, [[40.0, top], [360.0, top]], 1.5, [150, 160, 170, 255]);
    }
    refusal(encode(&page, Png), &[]);
}

#[test]
fn a_drawing_on_the_only_way_is_refused_in_any_ink() {
    let (pen, path) = (Pen { pitch: 30.0, ..Pen::default() }, made().search(Solver::Bfs).path.unwrap());
    let at = pen.place(made().grid().centre(path[path.len() / 2]));
    for [rim, middle] in [[RED, GREEN], [BLACK, BLACK], [BLACK, WHITE]] {
        let mut picture = pen.draw(&made());
        stroke(&mut picture, [at; 2], 56.0, rim);
        stroke(&mut picture, [at; 2], if middle == WHITE { 51.0 } else { 30.0 }, middle);
        let file = encode(&picture, Png);
        assert!(refusal(&file, &[]).contains("may hide walls"), "{rim:?} {middle:?}");
        assert!(Source::read("", &file, Default::default()).and_then(Source::into_maze).is_err());
    }
}

#[test]
fn cells_are_refused_if_they_are_cut_off_where_the_floor_is_not() {
    let (pen, path) = (Pen { pitch: 40.0, ..Pen::default() }, made().search(Solver::Bfs).path.unwrap());
    let mut parts = made().into_parts();
    parts.open.clear(parts.grid.wall_between(path[8], path[9]).unwrap());
    let mut picture = pen.draw(&Maze::new(parts).unwrap());
    // The passage is narrow, and to one side of where the wall is looked for.
    let [[x, y], [next_x, next_y]] = [path[8], path[9]].map(|cell| made().grid().centre(cell));
    let aside = |[u, v]: [f64; 2]| pen.place([u + 0.3 * (next_y - y), v + 0.3 * (next_x - x)]);
    stroke(&mut picture, [[x, y], [next_x, next_y]].map(aside), 13.0, WHITE);
    let source = source(encode(&picture, Png), &[]);
    assert!(source.solve().unwrap().is_solvable() && source.maze().is_err());
}
