//! A model's triangles a piece at a time, so that a file can be far larger than the memory it needs.

use hedgerow::{Error, Maze, Result};

use super::{Dimensions, Level, Material, Mesh, Method, Model, faces::Faces, level::Purpose};

/// Past this many bytes, pieces are built again each time that they are asked for. Merged ones are
/// built about as fast as they are copied.
const MOST_KEPT: u64 = 1 << 28;
const MOST_KEPT_MERGED: u64 = 1 << 22;

/// What a file must say of a mesh, or of a piece of one, before its arrays.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct MeshSummary {
    /// The number of positions, and of normals and texture coordinates.
    pub vertices: usize,
    /// Three for each triangle.
    pub indices: usize,
    /// The least and the greatest of each coordinate, if there is a vertex.
    pub bounds: Option<[[f32; 3]; 2]>,
    /// Whether the indices of the piece before begin with all of this one's, which a file need not repeat.
    pub repeats: bool,
}

impl MeshSummary {
    /// Counts a mesh.
    pub fn of(mesh: &Mesh) -> Self {
        let bounds = mesh.positions.first().map(|&first| mesh.positions.iter().fold([first; 2], grown));
        Self { vertices: mesh.positions.len(), indices: mesh.indices.len(), bounds, repeats: false }
    }

    /// The summary of several pieces as one mesh.
    pub fn joined(pieces: &[Self]) -> Self {
        let bounds = pieces.iter().filter_map(|piece| piece.bounds);
        Self {
            vertices: pieces.iter().map(|piece| piece.vertices).sum(),
            indices: pieces.iter().map(|piece| piece.indices).sum(),
            bounds: bounds.reduce(|all, more| more.iter().fold(all, grown)),
            repeats: false,
        }
    }
}

fn grown([least, most]: [[f32; 3]; 2], point: &[f32; 3]) -> [[f32; 3]; 2] {
    // Unlike `min` and `max`, a comparison need not look for NaN.
    [
        [0, 1, 2].map(|axis| if point[axis] < least[axis] { point[axis] } else { least[axis] }),
        [0, 1, 2].map(|axis| if point[axis] > most[axis] { point[axis] } else { most[axis] }),
    ]
}

/// A low estimate of the bytes of all `levels`, if the lowest `built` took `bytes`. The top one has no stairs.
fn least_for_all(bytes: u64, built: usize, levels: u32) -> u64 {
    bytes / built as u64 * u64::from(levels - 1) / 32 * 31
}

/// The meshes of a [`Model`] in pieces, in each of which the indices begin at zero. None is empty.
pub struct Pieces {
    /// It has the places and the routes, and no triangles.
    pub model: Model,
    /// For each level, the pieces of its floor and of its walls.
    pub summaries: Vec<[Vec<MeshSummary>; 2]>,
    method: Method,
    /// The pieces of the lowest levels.
    kept: Vec<Vec<Level>>,
}

impl Pieces {
    /// The triangles of [`Model::new`]. It stops as soon as their arrays are sure to pass `most_bytes`.
    pub fn for_game(maze: &Maze, dimensions: Dimensions, most_bytes: u64) -> Result<Self> {
        Self::new(maze, dimensions, Purpose::Game, most_bytes)
    }

    /// One closed surface, in which every edge belongs to exactly two triangles.
    pub fn for_print(maze: &Maze, dimensions: Dimensions) -> Result<Self> {
        Self::new(maze, dimensions, Purpose::Print, u64::MAX)
    }

    fn new(maze: &Maze, dimensions: Dimensions, purpose: Purpose, most_bytes: u64) -> Result<Self> {
        let (model, method) = Model::with_method(maze, dimensions, purpose)?;
        let most_kept = if matches!(method, Method::Merged) { MOST_KEPT_MERGED } else { MOST_KEPT };
        let (mut pieces, mut bytes) = (Self { model, summaries: Vec::new(), method, kept: Vec::new() }, 0);
        for nth in 0..maze.grid().levels() as usize {
            let (mut summaries, mut before, mut kept) =
                ([vec![], vec![]], [vec![], vec![]], Some(Vec::new()));
            // A recipe's levels are alike, so the first few tell whether all will fit.
            let is_fair_sample = maze.recipe().is_some() && bytes > most_bytes / 64;
            let foreseen = if is_fair_sample { least_for_all(bytes, nth, maze.grid().levels()) } else { 0 };
            pieces.build(nth, &mut |piece| {
                let meshes = [&piece.floor, &piece.walls].into_iter().enumerate();
                for (which, mesh) in meshes.filter(|(_, mesh)| !mesh.indices.is_empty()) {
                    let repeats = before[which].starts_with(&mesh.indices);
                    summaries[which].push(MeshSummary { repeats, ..MeshSummary::of(mesh) });
                    before[which].clone_from(&mesh.indices);
                    bytes += (32 * mesh.positions.len() + 4 * mesh.indices.len()) as u64;
                }
                kept.take_if(|_| bytes > most_kept);
                kept.iter_mut().for_each(|kept| kept.push(piece.clone()));
                if bytes.max(foreseen) <= most_bytes {
                    return Ok(());
                }
                let limit = most_bytes.div_ceil(1 << 30);
                Err(Error::too_large(format!("this model is past the format's limit of {limit} GiB"))
                    .remedy("make the maze smaller"))
            })?;
            pieces.summaries.push(summaries);
            pieces.kept.extend(kept);
        }
        Ok(pieces)
    }

    /// Gives `take` each piece of one mesh, in order.
    pub fn each(
        &self,
        level: usize,
        material: Material,
        take: &mut dyn FnMut(&Mesh) -> Result<()>,
    ) -> Result<()> {
        // Once the last is taken there is no more to build, and only an error stops a builder.
        let mut left = self.summaries[level][material as usize].len();
        let mut take = |piece: &Level| {
            let mesh = if material == Material::Floor { &piece.floor } else { &piece.walls };
            if !mesh.indices.is_empty() {
                take(mesh)?;
                left -= 1;
            }
            if left == 0 { Err(Error::cancelled()) } else { Ok(()) }
        };
        let outcome = match self.kept.get(level) {
            Some(pieces) => pieces.iter().try_for_each(take),
            None => self.build(level, &mut take),
        };
        if left == 0 { Ok(()) } else { outcome }
    }

    fn build(&self, nth: usize, take: &mut dyn FnMut(&Level) -> Result<()>) -> Result<()> {
        let faces = Faces::new(self.model.dimensions, None, Some(take));
        self.method.raise(&self.model.maze, nth as u32, faces).map(drop)
    }
}

#[cfg(test)]
mod tests {
    use hedgerow::{Recipe, Shape};

    use super::*;
    use crate::mesh::Sizes;

    #[test]
    fn pieces_that_are_kept_and_pieces_that_are_built_again_are_the_whole_model() {
        for recipe in [Recipe::new(30, 30).shape(Shape::Hex), Recipe::new(150, 150)] {
            let maze = recipe.levels(2).seed(1).generate().unwrap();
            let whole = Model::new(&maze, Sizes::default()).unwrap();
            let mut pieces = Pieces::for_game(&maze, whole.dimensions, u64::MAX).unwrap();
            assert!(pieces.summaries[1][1].len() > 1);
            for _ in 0..2 {
                let mut triangles = Vec::new();
                let mut gather = |piece: &Mesh| {
                    triangles.extend(piece.triangles());
                    Ok(())
                };
                pieces.each(1, Material::Wall, &mut gather).unwrap();
                assert!(triangles.into_iter().eq(whole.levels[1].walls.triangles()));
                pieces.kept.clear();
            }
            assert!(Pieces::for_game(&maze, whole.dimensions, 1 << 20).is_err());
        }
    }

    #[test]
    fn a_model_of_many_levels_that_just_fits_is_not_refused() {
        let maze = Recipe::new(24, 24).shape(Shape::Hex).levels(6).seed(1).generate().unwrap();
        let dimensions = Dimensions::for_game(maze.footprint(), Sizes::default());
        let levels = Pieces::for_game(&maze, dimensions, u64::MAX).unwrap().summaries;
        let pieces = levels.iter().flatten().flatten();
        let bytes = pieces.map(|piece| 32 * piece.vertices + 4 * piece.indices).sum::<usize>() as u64;
        assert!(Pieces::for_game(&maze, dimensions, bytes).is_ok());
        assert!(Pieces::for_game(&maze, dimensions, bytes - 1).is_err());
    }
}
