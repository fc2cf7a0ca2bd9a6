//! The walls of pictures from elsewhere, and the path between them.

use hedgerow::{Mask, Maze, Recipe, Shape, Solver};
use hedgerow_formats::{Format, Style, read::Answer, to_bytes};
use image::{
    ImageFormat::{self, Bmp, Gif, Jpeg, Png, WebP},
    Rgba, RgbaImage,
};

use crate::{
    ends, maze,
    painter::{BLACK, Pen, WHITE, add_title, encode, stroke},
    pairs, refusal, solve, source, walls,
};

pub const GREEN: [u8; 4] = [0, 160, 0, 255];
pub const RED: [u8; 4] = [230, 20, 20, 255];

pub fn made() -> Maze {
    Recipe::new(9, 12).seed(4).generate().unwrap()
}

/// The path moves a pixel at a time, keeps clear of the ink, and passes the cells of the true path.
pub fn assert_follows(answer: &Answer, made: &Maze, pen: &Pen) {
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

pub fn fill(picture: &mut RgbaImage, [y, x]: [u32; 2], side: u32, colour: [u8; 4]) {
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
fn a_tiny_maze_of_triangles_with_both_marks_is_a_maze() {
    let made = Recipe::with_rows(4).shape(Shape::Triangle).seed(1).generate().unwrap();
    let answer = solve(to_bytes(&made, Format::Png, &Style::default()).unwrap(), &[]);
    assert!(answer.is_solvable() && answer.read_as().unwrap().ends_with("the end is the red mark"));
}
