//! The few whole pictures of a maze, from which every frame is pieced together.

use hedgerow::{Action, Bits, Cell, Maze, Parts};
use hedgerow_geometry::scene::{Scene, Tints};

use super::{inks::Inks, zones::Zones};
use crate::{
    Corners, Edge, Result, Style,
    film::{Film, Tint},
    writing::{Pixels, raster},
};

/// A picture with no tints.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Layer {
    /// The finished maze. For a generator it lacks the stairs, the locks and the numbers of its joins.
    Finished,
    /// Every wall stands.
    Closed,
    /// No wall stands.
    Open,
    /// The finished maze with its stairs.
    Stairs,
}

pub(super) struct Scenery<'a> {
    pub maze: &'a Maze,
    pub size: [usize; 2],
    pub zones: Zones,
    /// By [`Layer`]. One that no frame needs is empty.
    layers: [Vec<u8>; 4],
    pub pixels: &'a Pixels,
    style: &'a Style,
}

impl<'a> Scenery<'a> {
    /// It serves `film`, or if that is of a solver, any solver's.
    pub fn new(
        maze: &'a Maze,
        film: &Film,
        pixels: &'a Pixels,
        style: &'a Style,
        inks: &mut Inks,
    ) -> Result<Self> {
        let (size, is_built) = (pixels.size().map(|side| side as usize), film.search().is_some());
        let mut scenery =
            Self { maze, size, zones: Zones::default(), layers: Default::default(), pixels, style };
        if film.steps().is_empty() {
            return Ok(scenery);
        }
        // Zones are cut along whole cells, and a round corner belongs to two walls.
        let corners = if is_built { style.corners } else { Some(Corners::Sharp) };
        let style = Style { edge: Edge::Cells, corners, ..style.clone() };
        let mut paint = |maze: &Maze| {
            let mut scene = scenery.scene(maze, &[], None, &style);
            if !is_built {
                scene.clear_numbers();
            }
            scenery.paint(&scene, false, inks)
        };
        let (parts, grid) = (maze.parts(), maze.grid());
        let unlocked = Parts { locks: Vec::new(), ..parts.clone() };
        let with =
            |open| Maze::new(Parts { open, stairs: Vec::new(), crossings: Vec::new(), ..unlocked.clone() });
        let is_inner =
            |wall| grid.parted_by(wall).is_some_and(|cells| cells.iter().all(|&cell| parts.contains(cell)));
        let mut layers: [Vec<u8>; 4] = Default::default();
        if is_built {
            layers[Layer::Finished as usize] = paint(maze);
        } else {
            layers[Layer::Finished as usize] =
                paint(&Maze::new(Parts { stairs: Vec::new(), ..unlocked.clone() })?);
            layers[Layer::Closed as usize] = paint(&with(Bits::new(grid.walls()))?);
            if film.steps().iter().any(|step| step.action == Action::Close) {
                layers[Layer::Open as usize] = paint(&with(Bits::from_fn(grid.walls(), is_inner))?);
            }
            if !parts.stairs.is_empty() {
                layers[Layer::Stairs as usize] = paint(&Maze::new(unlocked.clone())?);
            }
        }
        (scenery.layers, scenery.zones) = (layers, Zones::new(maze, pixels));
        Ok(scenery)
    }

    pub fn layer(&self, layer: Layer) -> &[u8] {
        Some(&self.layers[layer as usize]).filter(|picture| !picture.is_empty()).unwrap_or(&self.layers[0])
    }

    /// The last frame of a film that is over. A search stays under the path that it found.
    pub fn result(&self, film: &Film, inks: &mut Inks) -> Vec<u8> {
        let palette = self.style.palette();
        let tints = film.search().filter(|_| !film.steps().is_empty()).map(|_| Tints {
            of_cell: film
                .tints()
                .into_iter()
                .map(|tint| if tint == Tint::Floor as u8 { Tints::NONE } else { tint })
                .collect(),
            colours: Tint::colours(palette.background, palette.wall),
        });
        let path = film.search().and_then(|search| search.path.as_deref()).unwrap_or_default();
        let has_tints = tints.is_some();
        self.paint(&self.scene(self.maze, path, tints, self.style), has_tints, inks)
    }

    fn scene<'m>(&self, maze: &'m Maze, path: &[Cell], tints: Option<Tints>, style: &Style) -> Scene<'m> {
        let mut scene = self.pixels.scene(maze, path, &Style { heat: false, ..style.clone() });
        scene.tints = Tints::with_picture(tints, maze, path, &scene.palette);
        scene
    }

    fn paint(&self, scene: &Scene, has_tints: bool, inks: &mut Inks) -> Vec<u8> {
        let size = self.size.map(|side| side as u32);
        inks.indexed(raster::render(scene, self.pixels.pitch, [0; 2], size).data(), has_tints)
    }
}
