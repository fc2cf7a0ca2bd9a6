//! Known mazes, spoiled as life spoils them, are solved right or refused.

use hedgerow::{Algorithm, EdgeKind, Maze, Point, Recipe, Shape, Solver};
use hedgerow_formats::read::{Answer, Source};
use image::{ImageFormat, Rgba, RgbaImage, imageops};

use crate::painter::{BLACK, Dice, Pen, WHITE, add_title, encode, judge_cases, stroke};

const PAINTS: [[u8; 4]; 5] =
    [[20, 170, 40, 255], [230, 30, 30, 255], [30, 80, 240, 255], [250, 150, 0, 255], [200, 40, 220, 255]];
const INK_ON_PAPER: [[[u8; 4]; 2]; 8] = [
    [BLACK, WHITE],
    [BLACK, WHITE],
    [[45, 45, 55, 255], [235, 228, 210, 255]],
    [[140, 140, 140, 255], WHITE],
    [[20, 30, 110, 255], [250, 250, 245, 255]],
    [[90, 50, 20, 255], [255, 240, 180, 255]],
    [WHITE, BLACK],
    [[230, 235, 225, 255], [50, 65, 60, 255]],
];

struct Case {
    maze: Maze,
    pen: Pen,
    /// Whether green and red say which end is the start.
    is_directed: bool,
    camera: Camera,
    file: Vec<u8>,
}

fn maze(dice: &mut Dice) -> Maze {
    let [rows, cols] = [(); 2].map(|()| dice.between(5.0, 14.0) as u64);
    let recipe = match dice.pick(&[
        Shape::Square,
        Shape::Square,
        Shape::Square,
        Shape::Hex,
        Shape::Triangle,
        Shape::Circle,
    ]) {
        Shape::Circle => Recipe::with_rows(rows / 2 + 2).shape(Shape::Circle),
        shape => Recipe::new(rows, cols).shape(shape),
    };
    let recipe = recipe.seed(dice.between(0.0, 1e9) as u64);
    let maze = recipe
        .clone()
        .algorithm(dice.pick(Algorithm::ALL))
        .generate()
        .or_else(|_| recipe.generate())
        .unwrap();
    if !dice.chance(0.08) {
        return maze;
    }
    let (path, mut parts) = (maze.search(Solver::Bfs).path.unwrap(), maze.into_parts());
    parts.open.clear(parts.grid.wall_between(path[path.len() / 2 - 1], path[path.len() / 2]).unwrap());
    Maze::new(parts).unwrap()
}

/// What a puzzle's page has besides the maze.
fn decorate(page: &mut RgbaImage, pen: &Pen, dice: &mut Dice) {
    let [width, height] = [page.width(), page.height()].map(f64::from);
    if dice.chance(0.4) {
        add_title(page, dice.pick(&[pen.ink, PAINTS[1], PAINTS[2]]));
    }
    if dice.chance(0.25) {
        let corners = [[3.0, 3.0], [width - 3.0, 3.0], [width - 3.0, height - 3.0], [3.0, height - 3.0]];
        (0..4).for_each(|nth| stroke(page, [corners[nth], corners[(nth + 1) % 4]], 3.0, pen.ink));
    }
    if dice.chance(0.3) {
        for (nth, paint) in (1..).zip(PAINTS.iter().cycle().take(8)) {
            let at = [width * f64::from(nth) / 9.0, height - 20.0];
            stroke(page, [at; 2], 22.0, pen.ink);
            stroke(page, [at; 2], 17.0, *paint);
        }
    }
}

/// From a place in the photograph to one on the page.
#[derive(Debug)]
struct Camera {
    size: Point,
    page: Point,
    zoom: f64,
    turn: f64,
    tilt: Point,
}

impl Camera {
    fn on_page(&self, at: Point) -> Point {
        let [x, y] = [0, 1].map(|axis| at[axis] - self.size[axis] / 2.0);
        let depth = self.zoom * (1.0 + self.tilt[0] * x / self.size[0] + self.tilt[1] * y / self.size[1]);
        let (sin, cos) = self.turn.sin_cos();
        [(x * cos - y * sin) / depth + self.page[0] / 2.0, (x * sin + y * cos) / depth + self.page[1] / 2.0]
    }

    fn shoot(&self, page: &RgbaImage, dice: &mut Dice, is_photograph: bool) -> RgbaImage {
        let table = dice.pick(&[[30, 30, 32, 255], [120, 80, 45, 255], [128, 128, 128, 255], page[(9, 9)].0]);
        let [dimming, shadow, noise] =
            [0.4, 0.35, 14.0].map(|most| if is_photograph { dice.between(0.0, most) } else { 0.0 });
        let (edge, has_bar) =
            (dice.between(0.2, 0.8), !is_photograph && self.size != self.page && dice.chance(0.5));
        RgbaImage::from_fn(self.size[0] as u32, self.size[1] as u32, |x, y| {
            let [across, down] = [f64::from(x) / self.size[0], f64::from(y) / self.size[1]];
            let [u, v] = self.on_page([f64::from(x), f64::from(y)]);
            let mut colour =
                imageops::interpolate_bilinear(page, u as f32, v as f32).map_or(table, |pixel| pixel.0);
            if has_bar && down > 0.96 {
                colour = if x / 12 % 3 == 0 { PAINTS[x as usize / 36 % 5] } else { [20, 25, 40, 255] };
            }
            let light = (1.0 - dimming * across)
                * (1.0 - shadow * (30.0 * (down + 0.3 * across - edge)).clamp(0.0, 1.0));
            let grain = dice.between(-noise, noise);
            let [red, green, blue, _] = colour.map(|channel| (f64::from(channel) * light + grain) as u8);
            Rgba([red, green, blue, 255])
        })
    }
}

/// A blob in two colours, anywhere but at the ends, on top of the walls.
fn add_clip_art(page: &mut RgbaImage, maze: &Maze, pen: &Pen, dice: &mut Dice) {
    let away = |cell: u32, end: Option<u32>| {
        let [[x, y], [ex, ey]] = [cell, end.unwrap()].map(|cell| maze.grid().centre(cell));
        (x - ex).hypot(y - ey) > 3.0
    };
    let cells = Vec::from_iter(maze.cells().filter(|&it| away(it, maze.start()) && away(it, maze.end())));
    if cells.is_empty() {
        return;
    }
    let at = pen.place(maze.grid().centre(dice.pick(&cells)).map(|at| at + dice.between(-0.5, 0.5)));
    let (size, nth) = (pen.pitch * dice.between(1.2, 2.4), dice.pick(&[0, 1, 2, 3, 4]));
    stroke(page, [at; 2], size, PAINTS[nth]);
    stroke(page, [[at[0] + size / 4.0, at[1] - size / 4.0]; 2], size / 2.0, PAINTS[(nth + 1) % 5]);
}

fn case(dice: &mut Dice, has_clip_art: bool) -> Case {
    let (maze, [ink, paper], pitch) = (maze(dice), dice.pick(&INK_ON_PAPER), dice.between(17.0, 30.0));
    let is_square = maze.grid().shape() == Shape::Square;
    let width =
        if is_square && dice.chance(0.25) { pitch * dice.between(0.3, 0.5) } else { dice.between(1.6, 3.5) };
    let (is_marked, wobble) = (dice.chance(0.45), dice.pick(&[0.0, 0.0, 0.03]));
    let pen = Pen {
        pitch,
        width,
        margin: 40.0 + 1.5 * pitch,
        wobble,
        ink,
        paper,
        has_doors: !is_marked || dice.chance(0.5),
    };
    let mut page = pen.draw(&maze);
    let paints = dice.pick(&[[0, 1], [0, 1], [2, 1], [0, 2], [3, 4]]);
    for (end, paint) in [maze.start(), maze.end()].into_iter().zip(paints).filter(|_| is_marked) {
        stroke(
            &mut page,
            [pen.place(maze.grid().centre(end.unwrap())); 2],
            0.55 * (pitch - width),
            PAINTS[paint],
        );
    }
    decorate(&mut page, &pen, dice);
    if has_clip_art {
        add_clip_art(&mut page, &maze, &pen, dice);
    }

    let (size, is_photograph) = ([page.width(), page.height()].map(f64::from), dice.chance(0.5));
    let mut camera = Camera { size, page: size, zoom: 1.0, turn: 0.0, tilt: [0.0; 2] };
    if is_photograph {
        (camera.turn, camera.tilt) = (dice.between(-0.5, 0.5), [(); 2].map(|()| dice.between(-0.25, 0.25)));
    }
    if is_photograph || dice.chance(0.6) {
        camera.zoom = dice.between(0.85, 1.4);
        camera.size = [camera.zoom * size[0].hypot(size[1]) * dice.between(0.95, 1.15); 2];
    }
    let format = if is_photograph || dice.chance(0.3) { ImageFormat::Jpeg } else { ImageFormat::Png };
    let file = encode(&camera.shoot(&page, dice, is_photograph), format);
    Case { maze, pen, is_directed: is_marked && paints != [3, 4], camera, file }
}

/// What is wrong with an answer, if anything is.
fn fault(Case { maze, pen, is_directed, camera, .. }: &Case, answer: &Answer) -> Option<&'static str> {
    let on_page = |at: hedgerow::Position| camera.on_page([f64::from(at.col), f64::from(at.row)]);
    let is_near = |[x, y]: Point, cell, cells: f64| {
        let [cx, cy] = pen.place(maze.grid().centre(cell));
        (x - cx).hypot(y - cy) < cells * pen.pitch
    };
    let ([first, last], [start, end]) =
        (answer.ends().map(on_page), [maze.start().unwrap(), maze.end().unwrap()]);
    let runs = |from, to| is_near(from, start, 1.3) && is_near(to, end, 1.3);
    if !(runs(first, last) || !is_directed && runs(last, first)) {
        return Some("the ends are wrong");
    }
    let Some(cells) = maze.search(Solver::Bfs).path else {
        return answer.is_solvable().then_some("it is blocked");
    };
    let (path, walls) = (
        answer.path().map(on_page).collect::<Vec<_>>(),
        Pen { ink: BLACK, paper: WHITE, width: 2.0, ..*pen }.draw(maze),
    );
    if path.iter().any(|&[x, y]| {
        walls.get_pixel_checked(x.round() as u32, y.round() as u32).is_none_or(|pixel| pixel[0] < 60)
    }) {
        return Some("the path crosses a wall");
    }
    let has_door = |cell| maze.outline(cell).iter().any(|edge| edge.kind == EdgeKind::Door);
    let is_passed = |&cell: &u32| has_door(cell) || path.iter().any(|&at| is_near(at, cell, 0.8));
    (!answer.is_solvable() || !cells.iter().all(is_passed)).then_some("the path misses a cell")
}

fn outcome(case: Case) -> (hedgerow_formats::Result<Option<&'static str>>, Vec<u8>) {
    let answer = Source::read("", &case.file, Default::default()).and_then(|source| source.solve());
    (answer.map(|answer| fault(&case, &answer)), case.file)
}

#[test]
fn a_spoiled_picture_is_never_answered_wrongly_and_seldom_refused() {
    judge_cases(
        "spoiled",
        100,
        95,
        &[
            1211, 1437, 1557, 1562, 5024, 5067, 5159, 5169, 5366, 6158, 7409, 8073, 8408, 8586, 8770, 30029,
            30046, 30214, 30466, 41095, 81292, 81753, 90597, 90693, 90828, 91079,
        ],
        |dice| outcome(case(dice, false)),
    );
}

#[test]
fn no_path_goes_through_a_wall_that_clip_art_hides() {
    let hard = [70030, 70272, 70283, 70381, 70415, 70425, 80163, 80482, 80630, 80888, 81688, 90768];
    judge_cases("covered", 60, 30, &hard, |dice| outcome(case(dice, true)));
}
