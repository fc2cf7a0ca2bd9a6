//! Where the pictures of the start and the end go.

use hedgerow::{Cell, Footprint, Grid, Point};

use super::{Framing, Scene, marks::arrow_room, net::tab_depth};
use crate::{
    patch::Patch,
    plane::{Rect, between, distance, moved},
};

/// Round a smooth outline, which reaches a little past the cells.
const OUTLINE_ROOM: f64 = 0.5;

/// The side of a picture's square.
fn side(grid: Grid) -> f64 {
    let [width, height] = grid.size();
    (0.19 * (width * height).sqrt().max(0.6 * width.max(height))).max(1.8).round()
}

impl Framing<'_> {
    /// With room for a smooth outline, for tabs, and for the pictures of the start and the end on the sides that
    /// their doors are nearest.
    pub fn around(maze: Footprint, is_smooth: bool, pictures: [bool; 2]) -> Self {
        let (grid, outline) = (maze.grid, if is_smooth { OUTLINE_ROOM } else { 0.0 });
        let mut room = [[outline; 2]; 2];
        if let Some(depth) = tab_depth(grid).map(f64::floor) {
            room = if grid.face_side().is_some() {
                [[depth; 2], [0.0, depth]]
            } else {
                [[0.0; 2], [depth, 0.0]]
            };
        }
        for (nth, door) in maze.doors.into_iter().enumerate().filter(|&(nth, _)| pictures[nth]) {
            let Some(centre) = door.map(|door| grid.centre(door.cell)) else { continue };
            let far = |[end, axis]: [usize; 2]| {
                if end == 0 { centre[axis] } else { grid.size()[axis] - centre[axis] }
            };
            // In a corner, the start's door is the higher and the end's the lower.
            let bias = |[end, axis]: [usize; 2]| {
                if axis == 0 {
                    0.0
                } else if end == nth {
                    -0.6
                } else {
                    0.3
                }
            };
            let sides = [[0, 0], [0, 1], [1, 0], [1, 1]].into_iter();
            if let Some(nearest @ [end, axis]) =
                sides.min_by(|&a, &b| (far(a) + bias(a)).total_cmp(&(far(b) + bias(b))))
            {
                room[end][axis] =
                    room[end][axis].max((side(grid) + 1.0 - far(nearest)).floor() + outline + 0.5);
            }
        }
        Self { room, ..Self::default() }
    }
}

impl Scene<'_> {
    /// The squares for the pictures of the start and the end: outside their doors, or else in their cells.
    pub fn picture_places(&self) -> [Option<Rect>; 2] {
        let mut places: [Option<Rect>; 2] = [None; 2];
        for (nth, cell) in [self.maze.start(), self.maze.end()].into_iter().enumerate() {
            let Some(cell) = cell.filter(|_| self.look.pictures[nth]) else { continue };
            let (origin, (centre, passage)) =
                (self.layout.origin(self.maze.grid().split(cell).0), self.room_in(cell));
            let is_hub = self.maze.grid().hub() == Some(centre);
            let within = (
                centre,
                if is_hub { 1.4 - self.widths.wall - 2.0 * self.widths.inset } else { 0.92 * passage },
            );
            let taken = places[0].map(|place| place.map(|corner| moved(corner, origin, -1.0)));
            let (centre, side) = self.place_outside(cell, nth == 0, taken).unwrap_or(within);
            places[nth] = Some([-0.5, 0.5].map(|way| moved(moved(origin, centre, 1.0), [way; 2], side)));
        }
        places
    }

    /// The centre and side of the clear square that best follows on from the arrow at a cell's door.
    fn place_outside(&self, cell: Cell, is_start: bool, taken: Option<Rect>) -> Option<(Point, f64)> {
        let (door, full) = (self.door(cell)?, side(self.maze.grid()));
        let tail = moved(
            door.at,
            door.outward,
            if self.look.marks { arrow_room(self, cell, is_start) } else { 0.3 },
        );
        let mut obstacles = self.obstacles(cell, tail, 3.0 * full);
        obstacles
            .extend([0.3, 0.7].map(|share| (between(door.at, tail, share), 0.27 * distance(door.at, tail))));
        obstacles.extend(taken.map(|[low, high]| (between(low, high, 0.5), (high[0] - low[0]) / 2.0)));
        let (bounds, mut best) = (self.layout.bounds(), (f64::MAX, None));
        for side in [1.0, 0.85, 0.7, 0.5, 0.3].map(|share| share * full) {
            let ideal =
                moved(tail, door.outward, side / 2.0 / door.outward[0].abs().max(door.outward[1].abs()));
            if 2.0 * (full - side) >= best.0 {
                break;
            }
            // The nearest come first, so that few of the rest need trying.
            let steps =
                || (0..=12).flat_map(|step| [step, -step]).skip(1).map(|step| f64::from(step) * side / 8.0);
            for step in steps().flat_map(|x| steps().map(move |y| [x, y])) {
                if 0.5 * step[0].abs().max(step[1].abs()) + 2.0 * (full - side) >= best.0 {
                    continue;
                }
                let centre = [0, 1].map(|axis| {
                    (ideal[axis] + step[axis])
                        .max(bounds[0][axis] + side / 2.0)
                        .min(bounds[1][axis] - side / 2.0)
                });
                let outside = |point: Point| {
                    [0, 1].map(|axis| ((point[axis] - centre[axis]).abs() - side / 2.0).max(0.0))
                };
                let cost = 2.0 * distance(outside(tail), [0.0; 2])
                    + 0.5 * distance(centre, ideal)
                    + 2.0 * (full - side);
                let is_clear = |&(point, room): &(Point, f64)| outside(point).iter().any(|&far| far >= room);
                if cost < best.0 && side <= bounds[1][0] - bounds[0][0] && obstacles.iter().all(is_clear) {
                    best = (cost, Some((centre, side)));
                }
            }
        }
        best.1
    }

    /// Points of the maze within `reach` of `around`, each with the room that it needs.
    fn obstacles(&self, cell: Cell, around: Point, reach: f64) -> Vec<(Point, f64)> {
        let (maze, grid, line) = (self.maze, self.maze.grid(), self.widths.outline());
        let patches = Patch::near(grid, grid.split(cell).0, [around; 2], reach);
        let room = if self.is_smooth() { 0.4 } else { 0.75 + line };
        // Of a dense maze, a sample is enough.
        let stride = (reach as usize / 24).max(1);
        let cells = patches.iter().flat_map(|patch| patch.cells(maze)).step_by(stride);
        let mut points: Vec<_> =
            cells.map(|cell| (grid.centre(cell), room + (stride - 1) as f64 / 2.0)).collect();
        for corners in
            self.smooth_at(cell).into_iter().flat_map(|smooth| smooth.loops.iter().chain(&smooth.pieces))
        {
            for [from, to] in crate::plane::sides(corners).take(corners.len() - 1) {
                let count = (distance(from, to) / 0.4).ceil();
                let along = (0..=count as u32).map(|nth| between(from, to, f64::from(nth) / count.max(1.0)));
                points.extend(
                    along
                        .filter(|&point| distance(point, around) < 1.5 * reach)
                        .map(|point| (point, 0.15 + line)),
                );
            }
        }
        points
    }
}
