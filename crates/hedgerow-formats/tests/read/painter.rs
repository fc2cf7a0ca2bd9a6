//! Draws mazes as other programs and people do, with nothing of Hedgerow's own writers.

use std::io::Cursor;

use hedgerow::{EdgeKind, Maze, Point};
use image::{DynamicImage, ImageFormat, Rgba, RgbaImage};
use proptest::{
    prelude::Rng,
    test_runner::{RngAlgorithm, TestRng},
};

pub const BLACK: [u8; 4] = [0, 0, 0, 255];
pub const WHITE: [u8; 4] = [255; 4];

#[derive(Clone, Copy, Debug)]
pub struct Pen {
    pub pitch: f64,
    pub width: f64,
    pub margin: f64,
    /// How far a line strays, in cells.
    pub wobble: f64,
    pub ink: [u8; 4],
    pub paper: [u8; 4],
    pub has_doors: bool,
}

impl Default for Pen {
    fn default() -> Self {
        Self { pitch: 21.3, width: 2.4, margin: 40.0, wobble: 0.0, ink: BLACK, paper: WHITE, has_doors: true }
    }
}

impl Pen {
    pub fn place(&self, [x, y]: Point) -> Point {
        let stray =
            [(2.3 * y + 1.1 * x).sin(), (2.1 * x + 0.7 * y + 1.0).sin()].map(|wave| wave * self.wobble);
        [self.margin + self.pitch * (x + stray[0]), self.margin + self.pitch * (y + stray[1])]
    }

    pub fn draw(&self, maze: &Maze) -> RgbaImage {
        let size = maze.grid().size();
        let [width, height] = size.map(|side| (side * self.pitch + 2.0 * self.margin) as u32);
        let mut picture = RgbaImage::from_pixel(width, height, Rgba(self.paper));
        for edge in maze.cells().flat_map(|cell| maze.outline(cell)) {
            if edge.kind == EdgeKind::Wall || edge.kind == EdgeKind::Door && !self.has_doors {
                let along = |share: f64| {
                    let [x, y] =
                        [0, 1].map(|axis| edge.from[axis] + share * (edge.to[axis] - edge.from[axis]));
                    let [dx, dy] = [x - size[0] / 2.0, y - size[1] / 2.0];
                    let bulge = if edge.radius == 0.0 { 0.0 } else { edge.radius.abs() / dx.hypot(dy) - 1.0 };
                    self.place([x + bulge * dx, y + bulge * dy])
                };
                (0..6).for_each(|nth| {
                    stroke(
                        &mut picture,
                        [nth, nth + 1].map(|end| along(f64::from(end) / 6.0)),
                        self.width,
                        self.ink,
                    )
                });
            }
        }
        picture
    }

    pub fn dot(&self, picture: &mut RgbaImage, at: Point, colour: [u8; 4]) {
        stroke(picture, [self.place(at); 2], 0.55 * self.pitch, colour);
    }
}

/// A line with round ends and grey edges.
pub fn stroke(picture: &mut RgbaImage, [from, to]: [Point; 2], width: f64, colour: [u8; 4]) {
    let range = |axis: usize, limit: u32| {
        (from[axis].min(to[axis]) - width) as u32..limit.min((from[axis].max(to[axis]) + width) as u32 + 2)
    };
    let ([dx, dy], columns) = ([to[0] - from[0], to[1] - from[1]], range(0, picture.width()));
    for (x, y) in range(1, picture.height()).flat_map(|y| columns.clone().map(move |x| (x, y))) {
        let [px, py] = [f64::from(x) + 0.5 - from[0], f64::from(y) + 0.5 - from[1]];
        let share = ((px * dx + py * dy) / (dx * dx + dy * dy).max(1e-9)).clamp(0.0, 1.0);
        let cover = (width / 2.0 + 0.5 - (px - share * dx).hypot(py - share * dy)).clamp(0.0, 1.0);
        let old = picture[(x, y)].0;
        let old = if old[3] == 0 { [colour[0], colour[1], colour[2], 0] } else { old };
        picture[(x, y)].0 = [0, 1, 2, 3]
            .map(|nth| (f64::from(old[nth]) * (1.0 - cover) + f64::from(colour[nth]) * cover) as u8);
    }
}

/// Zigzags like a line of lettering, in the top margin.
pub fn add_title(picture: &mut RgbaImage, colour: [u8; 4]) {
    for letter in 0..9 {
        let x = 30.0 + 16.0 * f64::from(letter);
        stroke(picture, [[x, 26.0], [x + 5.0, 6.0]], 3.0, colour);
        stroke(picture, [[x + 5.0, 6.0], [x + 10.0, 26.0]], 3.0, colour);
    }
}

pub fn encode(picture: &RgbaImage, format: ImageFormat) -> Vec<u8> {
    let (picture, mut file) = (DynamicImage::from(picture.clone()), Cursor::new(Vec::new()));
    match format {
        ImageFormat::Jpeg => picture
            .into_rgb8()
            .write_with_encoder(image::codecs::jpeg::JpegEncoder::new_with_quality(&mut file, 35)),
        _ => picture.write_to(&mut file, format),
    }
    .unwrap();
    file.into_inner()
}

/// Seeded chance, so that a case is known by its number.
pub struct Dice(TestRng);

impl Dice {
    pub fn between(&mut self, low: f64, high: f64) -> f64 {
        low + (high - low) * f64::from(self.0.next_u32()) / 2f64.powi(32)
    }

    pub fn chance(&mut self, share: f64) -> bool {
        self.between(0.0, 1.0) < share
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.between(0.0, choices.len() as f64) as usize]
    }
}

/// Asserts that no case has a fault, and that `least` in 100 are answered. `run` gives the fault or the
/// refusal, and the file, which is kept if there is either. The `hard` cases may all be refused.
/// `PICTURE_CASES=FROM..TO` runs other cases.
pub fn judge_cases(
    name: &str,
    count: u64,
    least: u64,
    hard: &[u64],
    run: impl Fn(&mut Dice) -> (hedgerow_formats::Result<Option<&'static str>>, Vec<u8>),
) {
    let asked = std::env::var("PICTURE_CASES").unwrap_or_default();
    let (numbers, hard) = match asked.split_once("..") {
        Some((from, to)) => (from.parse().unwrap()..to.parse().unwrap(), &[][..]),
        None => (0..count, hard),
    };
    let count = numbers.end - numbers.start;
    let (mut wrong, mut refused) = (0, 0);
    for number in numbers.chain(hard.iter().copied()) {
        let seed = [number.to_le_bytes(); 4].concat();
        let (outcome, file) = run(&mut Dice(TestRng::from_seed(RngAlgorithm::ChaCha, &seed)));
        let (tally, what) = match outcome {
            Ok(None) => continue,
            Ok(Some(fault)) => (&mut wrong, format!("WRONG: {fault}")),
            Err(_) if hard.contains(&number) => continue,
            Err(refusal) => (&mut refused, format!("refused: {refusal}")),
        };
        *tally += 1;
        let kept = format!("{}/{name}-{number}", env!("CARGO_TARGET_TMPDIR"));
        std::fs::write(&kept, file).unwrap();
        println!("{kept} {what}");
    }
    println!("{name}: {count} cases, {wrong} wrong, {refused} refused");
    assert!(wrong == 0 && 100 * refused <= (100 - least) * count);
}
