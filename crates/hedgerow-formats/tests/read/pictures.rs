//! Pictures from elsewhere.

use hedgerow::{Mask, Maze, Recipe, Shape, Solver};
use hedgerow_formats::{
    Format, Style,
    read::{Answer, Source},
    to_bytes,
};
use image::{
    ImageFormat::{self, Bmp, Gif, Jpeg, Png, WebP},
    Rgba, RgbaImage,
};

use crate::{
    ends, maze,
    painter::{BLACK, Pen, WHITE, add_title, encode, stroke},
    pairs, refusal, solve, source, walls,
};

const GREEN: [u8; 4] = [0, 160, 0, 255];
const RED: [u8; 4] = [230, 20, 20, 255];

fn made() -> Maze {
    Recipe::new(9, 12).seed(4).generate().unwrap()
}

/// The path moves a pixel at a time, keeps clear of the ink, and passes the cells of the true path.
fn assert_follows(answer: &Answer, made: &Maze, pen: &Pen) {
    let (path, clean) = (pairs(answer.path()), Pen { ink: BLACK, paper: WHITE, ..*pen }.draw(made));
    assert!(path.windows(2).all(|step| step[0].0.abs_diff(step[1].0) + step[0].1.abs_diff(step[1].1) == 1));
    let clear = ((pen.pitch - pen.width) / 6.0) as u32;
    for &(y, x) in &path {
        let around =
            [(x.saturating_sub(clear), y), (x + clear, y), (x, y.saturating_sub(clear)), (x, y + clear)];
        assert!(
            around.iter().all(|&(x, y)| clean.get_pixel_checked(x, y).is_none_or(|pixel| pixel[0] > 60)),
            "{y},{x} {pen:?}"
        );
    }
    for cell in made.search(Solver::Bfs).path.unwrap() {
        let [cx, cy] = pen.place(made.grid().centre(cell));
        assert!(
            path.iter().any(|&(y, x)| (f64::from(x) - cx).hypot(f64::from(y) - cy) < 0.7 * pen.pitch),
            "cell {cell} {pen:?}"
        );
    }
}

fn assert_reads(picture: &RgbaImage, format: ImageFormat, made: &Maze, pen: &Pen) {
    let source = source(encode(picture, format), &[]);
    let read = source.maze().unwrap_or_else(|error| panic!("{error}: {format:?} {pen:?}"));
    assert!(walls(&read) == walls(made) && ends(&read) == ends(made), "{format:?} {pen:?}\n{made}\n{read}");
    assert_follows(&source.solve().unwrap_or_else(|error| panic!("{error}: {format:?} {pen:?}")), made, pen);
}

#[test]
fn line_drawings_give_their_cells_and_a_path_along_the_middle() {
    let pen = Pen::default();
    let pens = [
        Pen { pitch: 11.7, width: 1.0, ..pen },
        Pen { pitch: 30.0, width: 13.0, ..pen },
        Pen { margin: 2.0, ..pen },
        Pen { pitch: 34.0, wobble: 0.08, ..pen },
        Pen { paper: [0; 4], ..pen },
        Pen { paper: [0; 4], ink: WHITE, ..pen },
        Pen { paper: [20, 20, 40, 255], ink: WHITE, ..pen },
        Pen { ink: [170, 170, 170, 255], ..pen },
        Pen { paper: [255, 250, 200, 255], ink: GREEN, ..pen },
        Pen { ink: RED, ..pen },
    ];
    for pen in pens {
        let mut picture = pen.draw(&made());
        assert_reads(&picture, Png, &made(), &pen);
        if pen.margin > 35.0 {
            add_title(&mut picture, pen.ink);
            assert_reads(&picture, Png, &made(), &pen);
        }
    }
}

#[test]
fn every_format_is_read_whatever_noise_it_adds() {
    let pen = Pen::default();
    [Jpeg, Gif, Bmp, WebP, ImageFormat::Tiff, ImageFormat::Pnm]
        .into_iter()
        .for_each(|format| assert_reads(&pen.draw(&made()), format, &made(), &pen));
}

#[test]
fn thin_and_tiny_mazes_are_read() {
    for (rows, cols) in [(1, 1), (1, 7), (6, 1), (2, 2), (2, 9), (3, 3)] {
        let made = Recipe::new(rows, cols).seed(2).generate().unwrap();
        assert_reads(&Pen::default().draw(&made), Png, &made, &Pen::default());
    }
}

#[test]
fn a_shadow_across_a_photograph_is_no_wall() {
    let pen = Pen { pitch: 40.0, width: 3.0, ink: [50, 50, 60, 255], ..Pen::default() };
    let mut picture = pen.draw(&made());
    let width = f64::from(picture.width());
    for (x, _, pixel) in picture.enumerate_pixels_mut() {
        pixel.0[..3]
            .iter_mut()
            .for_each(|channel| *channel = (f64::from(*channel) * (1.0 - 0.55 * f64::from(x) / width)) as u8);
    }
    assert_reads(&picture, Jpeg, &made(), &pen);
}

#[test]
fn green_and_red_marks_are_the_ends_inside_or_beside_the_gaps() {
    let (mut turned, pen) = (made(), Pen::default());
    turned.set_ends(Some((8, 11).into()), Some((0, 0).into())).unwrap();
    for (has_doors, [green, red]) in [(false, [[11.5, 8.5], [0.5, 0.5]]), (true, [[11.5, 9.8], [0.5, -0.8]])]
    {
        let mut picture = Pen { has_doors, ..pen }.draw(&made());
        pen.dot(&mut picture, green, GREEN);
        pen.dot(&mut picture, red, RED);
        for format in [Png, Jpeg] {
            let file = encode(&picture, format);
            assert_eq!((walls(&maze(&file)), ends(&maze(&file))), (walls(&turned), ends(&turned)));
            let [start, end] = solve(&file, &[]).ends();
            assert!(start.row > 200 && end.row < 60, "{start} {end}");
        }
    }
}

#[test]
fn a_maze_of_any_shape_is_solved_without_going_round_the_outside() {
    let cross = Mask::from_fn(3, 3, |x, y| x == 1 || y == 1).unwrap();
    let recipes = [
        Recipe::new(6, 6).shape(Shape::Circle).start((5, 0)).end((5, 11)),
        Recipe::new(8, 8).shape(Shape::Hex),
        Recipe::new(7, 11).shape(Shape::Triangle),
        Recipe::new(12, 12).mask(cross),
    ];
    for (recipe, seed) in recipes.iter().flat_map(|recipe| (0..3).map(move |seed| (recipe, seed))) {
        let (made, pen) = (
            recipe.clone().seed(seed).generate().unwrap(),
            Pen { pitch: 26.0, wobble: 0.02, ..Pen::default() },
        );
        let source = source(encode(&pen.draw(&made), Png), &[]);
        assert_follows(&source.solve().unwrap_or_else(|error| panic!("{error}: {made}")), &made, &pen);
        assert_eq!(source.maze().is_ok(), made.grid().shape() == Shape::Square, "{made}");
    }
}

#[test]
fn a_blocked_picture_has_no_path_though_its_margin_is_open() {
    let (pen, path) = (Pen::default(), made().search(Solver::Bfs).path.unwrap());
    for nth in [0, path.len() / 2] {
        let mut parts = made().into_parts();
        parts.open.clear(parts.grid.wall_between(path[nth], path[nth + 1]).unwrap());
        let file = encode(&pen.draw(&Maze::new(parts).unwrap()), Png);
        assert!(!solve(&file, &[]).is_solvable());
        assert!(!solve(&file, &[("start", "5,50"), ("end", "260,290")]).is_solvable());
    }
}

#[test]
fn ends_given_outside_lead_in_by_the_gaps() {
    let pen = Pen::default();
    let answer = solve(
        encode(&pen.draw(&made()), Png),
        &[("start", "5,50"), ("end", "260,285"), ("method", "tremaux")],
    );
    assert_eq!(pairs(answer.path().take(1).chain(answer.path().last())), [(5, 50), (260, 285)]);
    assert_follows(&answer, &made(), &pen);
}

#[test]
fn a_crack_in_a_wall_is_not_a_way_through() {
    let pen = Pen { pitch: 40.0, ..Pen::default() };
    let mut picture = pen.draw(&made());
    (1..12).for_each(|col| {
        stroke(
            &mut picture,
            [[f64::from(col) + 0.1, 0.5], [f64::from(col) + 0.1, 8.5]].map(|at| pen.place(at)),
            3.0,
            WHITE,
        )
    });
    assert_reads(&picture, Png, &made(), &pen);
}

fn block_picture(made: &Maze, scale: f64, colours: [[u8; 4]; 2]) -> RgbaImage {
    let text = String::from_utf8(to_bytes(made, Format::Blocks, &Style::default()).unwrap()).unwrap();
    let lines: Vec<_> = text.lines().map(str::as_bytes).collect();
    let (height, width) = (lines.len(), lines[0].len());
    RgbaImage::from_fn((width as f64 * scale) as u32, (height as f64 * scale) as u32, |x, y| {
        let [x, y] = [x, y].map(|at| (f64::from(at) / scale) as usize);
        Rgba(
            colours[usize::from(lines[y][x] == b'#' && ![(0, 1), (height - 1, width - 2)].contains(&(y, x)))],
        )
    })
}

#[test]
fn blocks_are_read_at_any_scale_either_way_round() {
    for (scale, colours) in [1.0, 2.0, 2.6, 5.0, 9.4]
        .into_iter()
        .flat_map(|scale| [(scale, [WHITE, BLACK]), (scale, [BLACK, WHITE])])
    {
        let read = maze(encode(&block_picture(&made(), scale, colours), Png));
        assert!(walls(&read) == walls(&made()) && ends(&read) == ends(&made()), "{scale} {colours:?}");
    }
}

#[test]
fn a_wall_that_is_off_the_lines_of_the_cells_is_not_dropped() {
    let (pen, made) = (Pen { pitch: 150.3, ..Pen::default() }, Recipe::new(3, 3).seed(1).generate().unwrap());
    let mut picture = pen.draw(&made);
    assert_eq!(walls(&maze(encode(&picture, Png))), walls(&made));
    stroke(&mut picture, [[0.37, 2.1], [0.37, 3.0]].map(|at| pen.place(at)), pen.width, pen.ink);
    let refusal = source(encode(&picture, Png), &[]).into_maze().unwrap_err();
    assert!(refusal.to_string().contains("not of a rectangular maze"), "{refusal}");
}

#[test]
fn one_pixel_a_block_gets_a_shortest_path() {
    let made = Recipe::new(20, 20).seed(1).braid(0.7).rooms(3).generate().unwrap();
    let steps = made.search(Solver::Bfs).steps().map(|cells| 2 * cells + 2);
    assert_eq!(solve(encode(&block_picture(&made, 1.0, [WHITE, BLACK]), Png), &[]).steps(), steps);
}

#[test]
fn the_path_is_drawn_on_the_original_and_covers_no_wall() {
    let picture = Pen::default().draw(&made());
    let source = source(encode(&picture, Png), &[]);
    let answer = source.solve().unwrap();
    let file = source.draw_on_original(&answer).unwrap();
    let drawn = image::load_from_memory(&file).unwrap().into_rgba8();
    assert!(answer.path().all(|at| drawn[(at.col, at.row)] != picture[(at.col, at.row)]));
    assert!(picture.pixels().zip(drawn.pixels()).all(|(old, new)| old == new || old[0] > 100));
    assert_eq!(walls(&maze(&file)), walls(&made()));
}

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
fn a_faint_line_is_a_wall_and_the_user_decides_if_it_alone_blocks_the_way() {
    let (pen, path) = (Pen::default(), made().search(Solver::Bfs).path.unwrap());
    let mut parts = made().into_parts();
    parts.open.clear(parts.grid.wall_between(path[8], path[9]).unwrap());
    let mut picture = Pen { ink: [160, 160, 160, 255], ..pen }.draw(&Maze::new(parts).unwrap());
    image::imageops::overlay(&mut picture, &Pen { paper: [0; 4], ..pen }.draw(&made()), 0, 0);
    let file = encode(&picture, Png);
    assert!(refusal(&file, &[]).contains("only a fainter line blocks the way"));
    assert!(!solve(&file, &[("walls", "dark")]).is_solvable());
    assert_follows(&solve(&file, &[("walls", "#000")]), &made(), &pen);
}

#[test]
fn an_end_on_a_wall_moves_to_the_floor_and_one_far_from_a_gap_is_refused() {
    let file = encode(&Pen::default().draw(&made()), Png);
    let answer = solve(&file, &[("start", "50,40")]);
    assert!(
        (41..48).contains(&answer.ends()[0].col) && answer.read_as().unwrap().contains("is moved to 50,")
    );
    assert!(refusal(&file, &[("start", "225,30")]).contains("no gap near it leads in"));
}

fn fill(picture: &mut RgbaImage, [y, x]: [u32; 2], side: u32, colour: [u8; 4]) {
    image::imageops::overlay(picture, &RgbaImage::from_pixel(side, side, Rgba(colour)), x.into(), y.into());
}

/// Blocks of 12 pixels in a margin, with the first cell green and the last red, and no gaps.
fn marked_blocks(made: &Maze, [floor, wall]: [[u8; 4]; 2], margin: u32) -> RgbaImage {
    let text = String::from_utf8(to_bytes(made, Format::Csv, &Style::default()).unwrap()).unwrap();
    let [height, width] = [made.grid().rows(), made.grid().cols()].map(|cells| 2 * cells + 1);
    let mut picture = RgbaImage::from_pixel(12 * width + 2 * margin, 12 * height + 2 * margin, Rgba(WHITE));
    for (y, line) in (0..).zip(text.lines()) {
        for (x, block) in (0..).zip(line.split(',')) {
            let colour = match [y, x] {
                [1, 1] => GREEN,
                at if at == [height - 2, width - 2] => RED,
                _ => [floor, wall][usize::from(block == "1")],
            };
            fill(&mut picture, [y, x].map(|at| margin + 12 * at), 12, colour);
        }
    }
    picture
}

#[test]
fn marked_blocks_are_read_in_either_tone_with_or_without_a_grid() {
    for (seed, colours, rule) in
        [(1, [WHITE, BLACK], 255), (2, [BLACK, WHITE], 255), (3, [WHITE, BLACK], 128)]
    {
        let made = Recipe::new(8, 8).seed(seed).generate().unwrap();
        let mut picture = marked_blocks(&made, colours, 24);
        for (.., pixel) in
            picture.enumerate_pixels_mut().filter(|(x, y, _)| rule < 255 && (x % 12 == 0 || y % 12 == 0))
        {
            *pixel = Rgba([rule, rule, rule, 255]);
        }
        let answer = solve(encode(&picture, Png), &[]);
        let mut cells: Vec<_> =
            pairs(answer.path()).iter().map(|(y, x)| [(y - 24) / 12, (x - 24) / 12]).collect();
        cells.retain(|[y, x]| y % 2 == 1 && x % 2 == 1);
        cells.dedup();
        let cells: Vec<_> = cells.iter().map(|[y, x]| y / 2 * 8 + x / 2).collect();
        assert_eq!(Some(cells), made.search(Solver::Bfs).path, "{seed}");
    }
}

#[test]
fn a_white_page_is_not_the_outer_wall_of_a_maze_whose_floor_is_in_pieces() {
    let mut parts = made().into_parts();
    let path = made().search(Solver::Bfs).path.unwrap();
    for [a, b] in made().passages().filter(|ends| !ends.iter().all(|cell| path.contains(cell))).step_by(3) {
        parts.open.clear(parts.grid.wall_between(a, b).unwrap());
    }
    let answer = solve(encode(&marked_blocks(&Maze::new(parts).unwrap(), [WHITE, BLACK], 12), Png), &[]);
    assert!(answer.is_solvable() && answer.read_as().unwrap().contains("dark walls"));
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
fn a_stretch_of_path_is_not_the_end_whose_mark_is_of_the_walls_colour() {
    let made = Recipe::new(1, 3).seed(1).generate().unwrap();
    let options = [("cell", "7"), ("wall", "1"), ("wall-colour", "red"), ("solve", "bfs")];
    let style = options.iter().fold(Style::default(), |style, (name, value)| style.set(name, value).unwrap());
    assert_eq!(ends(&maze(to_bytes(&made, Format::Png, &style).unwrap())), ends(&made));
}

#[test]
fn walls_that_are_drawn_as_outlines_are_solid() {
    let pen = Pen { pitch: 30.0, width: 11.0, ..Pen::default() };
    let mut picture = pen.draw(&made());
    image::imageops::overlay(
        &mut picture,
        &Pen { width: 7.0, ink: WHITE, paper: [0; 4], ..pen }.draw(&made()),
        0,
        0,
    );
    assert_reads(&picture, Png, &made(), &pen);
}

#[test]
fn clip_art_in_the_walls_ink_is_no_part_of_the_gap_that_it_touches() {
    let pen = Pen { margin: 90.0, ..Pen::default() };
    let mut picture = pen.draw(&made());
    for at in [[0.5, -1.55], [11.5, 10.55]].map(|at| pen.place(at)) {
        stroke(&mut picture, [at; 2], 3.1 * pen.pitch, BLACK);
        stroke(&mut picture, [at; 2], 2.8 * pen.pitch, WHITE);
    }
    let answer = solve(encode(&picture, Png), &[]);
    assert_follows(&answer, &made(), &pen);
    assert!(answer.path().all(|at| (85..290).contains(&at.row)), "{answer}");
}

#[test]
fn a_round_maze_ends_in_its_centre_though_a_red_mark_is_outside_its_gap() {
    let (made, pen) = (Recipe::with_rows(6).shape(Shape::Circle).seed(1).generate().unwrap(), Pen::default());
    let (mut picture, [x, y]) = (pen.draw(&made), made.grid().centre(made.start().unwrap()));
    pen.dot(&mut picture, [x, y - 1.5], RED);
    assert_follows(&solve(encode(&picture, Png), &[]), &made, &pen);
}

#[test]
fn a_tiny_maze_of_triangles_with_both_marks_is_a_maze() {
    let made = Recipe::with_rows(4).shape(Shape::Triangle).seed(1).generate().unwrap();
    let answer = solve(to_bytes(&made, Format::Png, &Style::default()).unwrap(), &[]);
    assert!(answer.is_solvable() && answer.read_as().unwrap().ends_with("the end is the red mark"));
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
fn many_red_things_between_two_gaps_are_no_end_and_one_is_named() {
    let (pen, places) = (Pen::default(), [[5.5, 4.5], [8.5, 2.5], [3.5, 6.5], [7.5, 6.5]]);
    let mut picture = pen.draw(&made());
    pen.dot(&mut picture, places[0], RED);
    let message = refusal(encode(&picture, Png), &[]);
    assert!(message.contains("or the mark at 13") && message.contains("and end ROW,COL"), "{message}");
    places.into_iter().for_each(|at| pen.dot(&mut picture, at, RED));
    assert_follows(&solve(encode(&picture, Png), &[]), &made(), &pen);
}

#[test]
fn a_bold_letter_is_not_the_square_that_starts() {
    let pen = Pen { pitch: 40.0, has_doors: false, ..Pen::default() };
    let mut picture = pen.draw(&made());
    for ([y, x], slits) in [([50, 50], [-6.0, 6.0]), ([370, 490], [6.0, 6.0])] {
        fill(&mut picture, [y, x], 20, BLACK);
        for (down, aside) in [6.0, 14.0].into_iter().zip(slits) {
            let [x, y] = [f64::from(x) + 10.0, f64::from(y) + down];
            let width = if slits[0] < 0.0 { 5.0 } else { 3.0 };
            stroke(&mut picture, [[x - aside / 2.0, y], [x + 2.0 * aside, y]], width, WHITE);
        }
    }
    assert_eq!(ends(&maze(encode(&picture, Png))), ends(&made()));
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
