//! Moves a person through a model, on the very triangles that are drawn.

use hedgerow::Point;

use super::{Barrier, Dimensions, Model, is_body};
use crate::plane::{between, cross, distance, dot, minus, moved};

/// In metres of [`Dimensions::scale`].
const RADIUS: f64 = 0.2;
const STEP: f64 = 0.6;
const HEIGHT: f64 = 1.7;
/// One call moves at most this many half radii, so that no input makes it slow.
const MOST_STRIDES: f64 = 4096.0;

/// Collision and floor heights for a first-person view. Each query takes constant time.
/// Off an edge that wraps, it comes in opposite. On a body it finds no floor, and so stays where it is.
#[derive(Clone, Debug)]
pub struct Walker {
    floors: Buckets<[[f32; 3]; 3]>,
    barriers: Buckets<Barrier>,
    metre: f64,
    storey: f64,
    /// The maze's width and depth, or infinity along a way that does not wrap.
    period: [f32; 2],
}

impl Walker {
    /// Indexes a model's floors and barriers. O(cells log cells).
    pub fn new(model: &Model) -> Self {
        let size = model.dimensions;
        let grid = model.grid();
        let wraps = |axis: usize| grid.joined_edges()[1 - axis];
        let triangles =
            model.levels.iter().filter(|_| !is_body(grid)).flat_map(|level| level.floor.triangles());
        let floors = triangles.filter(|corners| area(corners.map(flat)) < -1e-9 * size.cell * size.cell);
        let ends = |barrier: &Barrier| barrier.ends.map(|end| end.map(f64::from));
        Self {
            floors: Buckets::new(floors.collect(), size.cell, 0.0, |corners| corners.map(flat)),
            barriers: Buckets::new(model.barriers.clone(), size.cell, 2.0 * RADIUS * size.scale, ends),
            metre: size.scale,
            storey: size.storey(),
            period: [0, 1]
                .map(|axis| if wraps(axis) { (grid.size()[axis] * size.cell) as f32 } else { f32::INFINITY }),
        }
    }

    /// The index as numbers, so that one WebAssembly instance can build it and another use it.
    pub fn to_words(&self) -> Vec<u32> {
        let mut words = Vec::from(self.period.map(f32::to_bits));
        self.floors.write(&mut words, |&[[a, b, c], [d, e, f], [g, h, i]]| [a, b, c, d, e, f, g, h, i]);
        self.barriers
            .write(&mut words, |&Barrier { ends: [[a, b], [c, d]], heights: [e, f] }| [a, b, c, d, e, f]);
        words
    }

    /// What [`to_words`](Self::to_words) gave for a model of these dimensions, unless it is cut short.
    pub fn from_words(mut words: &[u32], size: Dimensions) -> Option<Self> {
        let triangle = |[a, b, c, d, e, f, g, h, i]: [f32; 9]| [[a, b, c], [d, e, f], [g, h, i]];
        let barrier = |[a, b, c, d, e, f]: [f32; 6]| Barrier { ends: [[a, b], [c, d]], heights: [e, f] };
        Some(Self {
            period: words.split_off(..2)?.first_chunk()?.map(f32::from_bits),
            floors: Buckets::read(&mut words, size.cell, triangle)?,
            barriers: Buckets::read(&mut words, size.cell, barrier)?,
            metre: size.scale,
            storey: size.storey(),
        })
    }

    /// How near the walker's middle comes to a wall.
    pub fn radius(&self) -> f32 {
        (RADIUS * self.metre) as f32
    }

    /// The highest floor under these feet, or no more than a step above them.
    pub fn floor_at(&self, feet: [f32; 3]) -> Option<f32> {
        let (at, reach) = (flat(feet), f64::from(feet[1]) + self.step_height());
        let height = |corners: &[[f32; 3]; 3]| {
            let [a, b, c] = corners.map(flat);
            let weights = [[at, b, c], [a, at, c], [a, b, at]].map(|part| area(part) / area([a, b, c]));
            let rise = |nth: usize| weights[nth] * f64::from(corners[nth][1] - corners[0][1]);
            weights.iter().all(|&weight| weight > -1e-4).then(|| f64::from(corners[0][1]) + rise(1) + rise(2))
        };
        self.floors.at(at).filter_map(height).filter(|&y| y <= reach).reduce(f64::max).map(|y| y as f32)
    }

    /// Where the feet are after trying to move `by` in x and z: sliding along walls, and following
    /// ramps and stairs up or down.
    pub fn step(&self, mut feet: [f32; 3], by: [f32; 2]) -> [f32; 3] {
        let (by, stride) = (by.map(f64::from), RADIUS * self.metre / 2.0);
        let strides = (distance([0.0; 2], by) / stride).ceil();
        for _ in 0..strides.min(MOST_STRIDES) as usize {
            let at = self.pushed_clear(moved(flat(feet), by, 1.0 / strides), feet[1].into());
            let [x, z] = [0, 1].map(|axis| wrapped(at[axis] as f32, self.period[axis]));
            match self.floor_at([x, feet[1], z]) {
                Some(y) if f64::from(feet[1] - y) <= self.step_height() => feet = [x, y, z],
                _ => break,
            }
        }
        feet
    }

    /// Tall storeys have tall treads.
    fn step_height(&self) -> f64 {
        (STEP * self.metre).max(self.storey / 18.0)
    }

    fn pushed_clear(&self, mut at: Point, feet: f64) -> Point {
        let (radius, knee, head) =
            (RADIUS * self.metre, feet + STEP * self.metre, feet + HEIGHT * self.metre);
        let in_the_way =
            |barrier: &&Barrier| f64::from(barrier.heights[0]) < head && f64::from(barrier.heights[1]) > knee;
        // In a corner, one wall pushes the walker into the other.
        for _ in 0..3 {
            for barrier in self.barriers.at(at).filter(in_the_way) {
                let [from, to] = barrier.ends.map(|end| end.map(f64::from));
                let along = minus(to, from);
                let nearest =
                    between(from, to, (dot(minus(at, from), along) / dot(along, along)).clamp(0.0, 1.0));
                let gap = distance(at, nearest);
                if 0.0 < gap && gap < radius {
                    at = between(nearest, at, radius / gap);
                }
            }
        }
        at
    }
}

fn wrapped(along: f32, period: f32) -> f32 {
    if period.is_finite() { along - period * (along / period).floor() } else { along }
}

fn flat([x, _, z]: [f32; 3]) -> Point {
    [x.into(), z.into()]
}

fn area([a, b, c]: [Point; 3]) -> f64 {
    cross(minus(b, a), minus(c, a))
}

/// Things, listed under each square of the ground that they come near.
#[derive(Clone, Debug)]
struct Buckets<T> {
    things: Vec<T>,
    listed: Vec<([i32; 2], u32)>,
    side: f64,
}

impl<T> Buckets<T> {
    fn new<const N: usize>(things: Vec<T>, side: f64, reach: f64, points: impl Fn(&T) -> [Point; N]) -> Self {
        let mut listed = Vec::new();
        for (thing, nth) in things.iter().zip(0..) {
            let [across, down] = [0, 1].map(|axis| {
                let parts = points(thing).map(|point| point[axis]);
                let (low, high) = parts
                    .iter()
                    .fold((f64::MAX, f64::MIN), |(low, high), &part| (low.min(part), high.max(part)));
                ((low - reach) / side).floor() as i32..=((high + reach) / side).floor() as i32
            });
            listed.extend(across.flat_map(|x| down.clone().map(move |z| ([x, z], nth))));
        }
        listed.sort_unstable();
        Self { things, listed, side }
    }

    fn write<const N: usize>(&self, words: &mut Vec<u32>, numbers: impl Fn(&T) -> [f32; N]) {
        words.extend([self.things.len() as u32, self.listed.len() as u32]);
        words.extend(self.things.iter().flat_map(|thing| numbers(thing).map(f32::to_bits)));
        words.extend(self.listed.iter().flat_map(|&([x, z], nth)| [x as u32, z as u32, nth]));
    }

    fn read<const N: usize>(words: &mut &[u32], side: f64, thing: impl Fn([f32; N]) -> T) -> Option<Self> {
        let counts = words.split_off(..2)?;
        let things = words.split_off(..N * counts[0] as usize)?.as_chunks().0.iter();
        let listed = words.split_off(..3 * counts[1] as usize)?.as_chunks().0.iter();
        Some(Self {
            things: things.map(|bits| thing(bits.map(f32::from_bits))).collect(),
            listed: listed.map(|&[x, z, nth]| ([x as i32, z as i32], nth)).collect(),
            side,
        })
    }

    fn at(&self, point: Point) -> impl Iterator<Item = &T> + use<'_, T> {
        let square = point.map(|part| (part / self.side).floor() as i32);
        let from = self.listed.partition_point(|entry| entry.0 < square);
        self.listed[from..]
            .iter()
            .take_while(move |entry| entry.0 == square)
            .map(|entry| &self.things[entry.1 as usize])
    }
}
