//! Walls that are worked out for the whole maze at once: those with round corners, or within a smooth outline.

use hedgerow::Point;

use super::{
    Pen, Scene,
    rounding::{Fillet, Fillets, draw_through},
    smooth::Smooth,
    strokes::Strokes,
    walls,
};
use crate::{patch::Patch, plane::distance};

/// How far within a corner a round wall passes, as a share of a passage. At this, a dead end is a half circle.
const ROUNDING: f64 = 0.3;
/// Likewise in cells, for the many slight corners of an outline.
const SOFTENING: f64 = 0.018;

#[derive(Default)]
pub(super) struct Curved {
    pub walls: Strokes,
    pub outline: Strokes,
    /// Of each level.
    pub fillets: Vec<Fillets>,
    /// The farthest that a cell's floor may lie from its centre, besides the cell itself.
    pub reach: f64,
}

impl Curved {
    pub fn new(scene: &Scene) -> Self {
        let (maze, grid, inset) = (scene.maze, scene.maze.grid(), scene.widths.inset);
        let (mut curved, mut lines, mut outline, patches) =
            (Self::default(), Vec::new(), Vec::new(), Patch::all(grid));
        for patches in patches.chunk_by(|a, b| a.level == b.level) {
            let level = patches[0].level;
            let (smooth, mut pen, mut fillets) =
                (scene.smooth.get(level as usize), scene.pen(level), Vec::new());
            let segments = match smooth {
                Some(smooth) if inset == 0.0 => smooth.walls.clone(),
                _ => walls::segments(
                    maze,
                    patches.iter().flat_map(|patch| patch.cells(maze)),
                    inset,
                    smooth.is_none(),
                ),
            };
            walls::chain(&segments, |points, bends, is_loop| {
                draw_through(points, is_loop, &mut pen, |nth, corner| {
                    let depth =
                        (scene.look.is_round && bends[nth]).then(|| rounding_at(corner[1], scene, smooth))?;
                    Fillet::new(corner, depth, grid.hub()).inspect(|&fillet| fillets.push(fillet))
                });
            });
            lines.append(&mut pen.verbs);
            curved.fillets.push(Fillets::new(fillets));
            if let Some(smooth) = smooth {
                outline.append(&mut outline_of(scene, level, smooth).verbs);
                let reaches = smooth
                    .faces
                    .iter()
                    .filter_map(|face| Some(distance(grid.centre(face.owner?), face.corners[0])));
                curved.reach = reaches.fold(curved.reach, f64::max);
            }
        }
        Self { walls: Strokes::new(lines), outline: Strokes::new(outline), ..curved }
    }
}

/// Less where a cell has been narrowed, and its middle moved towards the corner.
fn rounding_at(corner: Point, scene: &Scene, smooth: Option<&Smooth>) -> f64 {
    let (passage, wall) = (scene.widths.passage, scene.widths.wall);
    let room = smooth.map_or(f64::MAX, |smooth| smooth.room_at(corner, scene.maze.grid()));
    (ROUNDING * passage.max(0.7)).min(room - 0.28 * passage - wall / 2.0).max(0.0)
}

pub(super) fn outline_of(scene: &Scene, level: u32, smooth: &Smooth) -> Pen {
    let mut pen = Pen::new(scene.layout.origin(level), None);
    let depth = SOFTENING.min(scene.widths.wall / 4.0);
    let mut draw = |points: &[Point], is_loop| {
        draw_through(points, is_loop, &mut pen, |_, corner| Fillet::new(corner, depth, None))
    };
    smooth.loops.iter().for_each(|corners| draw(&[corners, &corners[..1]].concat(), true));
    smooth.pieces.iter().for_each(|points| draw(points, false));
    pen
}
