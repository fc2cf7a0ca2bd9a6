//! From a mask's pixels to the loops of its outline, in cells. The inside is on their right.

use std::{
    cell::RefCell,
    rc::Rc,
    sync::{Arc, Weak},
};

use hedgerow::{Bits, Grid, Mask, Point};

use super::body::within_rim;
use crate::plane::{area, distance_to};

/// In square cells. A smaller speck or hole would be a blot.
const LEAST_SPECK: f64 = 0.3;
const LEAST_HOLE: f64 = 0.6;
/// How far, in cells, a straight piece may stray from the curve.
const TOLERANCE: f64 = 0.012;

type Loops = Rc<[Vec<Point>]>;

thread_local! {
    /// The pages of a book and the frames of a film ask for the same loops again and again.
    static LAST: RefCell<Option<(Weak<Mask>, Grid, Loops)>> = const { RefCell::new(None) };
}

pub(super) fn loops(mask: &Arc<Mask>, grid: Grid) -> Loops {
    LAST.with_borrow_mut(|last| {
        last.take_if(|(known, on, _)| known.as_ptr() != Arc::as_ptr(mask) || *on != grid);
        last.get_or_insert_with(|| (Arc::downgrade(mask), grid, within_rim(traced(mask, grid), grid).into()))
            .2
            .clone()
    })
}

fn traced(mask: &Mask, grid: Grid) -> Vec<Vec<Point>> {
    let (size, scale) = (grid.size(), mask.pixels_a_cell(grid.size()));
    let pixels = [mask.width(), mask.height()].map(|side| side as f64);
    let place = |at: Point| [0, 1].map(|axis| (at[axis] - pixels[axis] / 2.0) / scale + size[axis] / 2.0);
    let shows = |steps: &Vec<Point>| !(-LEAST_HOLE..LEAST_SPECK).contains(&(area(steps) / (scale * scale)));
    let reach = (scale as usize / 6).clamp(1, 4);
    let smoothed = |steps: Vec<Point>| {
        let even: Vec<_> =
            averaged(&averaged(&steps, reach), reach).into_iter().step_by(reach.min(3)).collect();
        let mut kept = Vec::new();
        thin(&[&even[..], &even[..1]].concat(), (TOLERANCE * scale).max(0.45), &mut kept);
        kept.into_iter().map(place).collect::<Vec<_>>()
    };
    staircases(mask).into_iter().filter(shows).map(smoothed).filter(|kept| kept.len() > 2).collect()
}

/// The middles of the pixels' sides, round each piece and each hole.
fn staircases(mask: &Mask) -> Vec<Vec<Point>> {
    let (pixels, width) = (mask.pixels(), mask.width());
    let is_set = |[x, y]: [isize; 2]| {
        (0..width as isize).contains(&x) && y >= 0 && pixels.get(y as usize * width + x as usize)
    };
    // Every loop runs along the top of some pixel.
    let mut covered = Bits::new(pixels.len());
    covered.set_from(width, pixels, 0, pixels.len() - width);
    let tops = pixels.words().iter().zip(covered.words()).map(|(own, above)| own & !above);
    let tops = Bits::from_words(tops.collect(), pixels.len());
    let mut loops = Vec::new();
    for top in tops.ones() {
        let (mut at, mut way, mut steps) =
            ([top % width, top / width].map(|part| part as isize), [1, 0], Vec::new());
        loop {
            if way == [1, 0] {
                let pixel = at[1] as usize * width + at[0] as usize;
                if covered.get(pixel) {
                    break;
                }
                covered.set(pixel);
            }
            let left = [way[1], -way[0]];
            steps.push([0, 1].map(|axis| at[axis] as f64 + 0.5 + 0.5 * left[axis] as f64));
            let ahead = [at[0] + way[0], at[1] + way[1]];
            let round_corner = [ahead[0] + left[0], ahead[1] + left[1]];
            (at, way) = match (is_set(ahead), is_set(round_corner)) {
                (_, true) => (round_corner, left),
                (true, false) => (ahead, way),
                (false, false) => (at, left.map(|part| -part)),
            };
        }
        loops.extend((!steps.is_empty()).then_some(steps));
    }
    loops
}

/// Each point of a loop, as the mean of those within `reach` of it.
fn averaged(points: &[Point], reach: usize) -> Vec<Point> {
    let count = 2 * reach + 1;
    let mut sum =
        points.iter().cycle().take(count).fold([0.0; 2], |sum, at| [sum[0] + at[0], sum[1] + at[1]]);
    let slide = |(old, new): (&Point, &Point)| {
        sum = [0, 1].map(|axis| sum[axis] + new[axis] - old[axis]);
        sum.map(|part| part / count as f64)
    };
    points.iter().zip(points.iter().cycle().skip(count)).map(slide).collect()
}

/// Douglas and Peucker's method. It keeps all but the last of the points that matter.
fn thin(points: &[Point], tolerance: f64, kept: &mut Vec<Point>) {
    let mut pending = vec![points];
    while let Some(points) = pending.pop() {
        let line = [points[0], points[points.len() - 1]];
        let strays = points.iter().map(|&point| distance_to(line, point)).enumerate();
        let (nth, stray) = strays.fold((0, 0.0), |most, next| if next.1 > most.1 { next } else { most });
        if stray > tolerance { pending.extend([&points[nth..], &points[..=nth]]) } else { kept.push(line[0]) }
    }
}
