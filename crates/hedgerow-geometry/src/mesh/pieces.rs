//! A model's triangles a piece at a time, so that a file can be far larger than the memory it needs.

use hedgerow::{Error, Maze, Result};

use super::{Dimensions, Level, Material, Mesh, Model, floor_plan::FloorPlan, level};

/// The vertices after which a piece is handed over.
const PIECE: usize = 1 << 14;
/// Past this many bytes, pieces are built again each time that they are asked for.
const MOST_KEPT: u64 = 1 << 28;

/// What a file must say of a mesh before its arrays.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct MeshSummary {
    /// The number of positions, and of normals and texture coordinates.
    pub vertices: usize,
    /// Three for each triangle.
    pub indices: usize,
    /// The least and the greatest of each coordinate, if there is a vertex.
    pub bounds: Option<[[f32; 3]; 2]>,
}

impl MeshSummary {
    /// Counts one more piece.
    pub fn add(&mut self, piece: &Mesh) {
        self.vertices += piece.positions.len();
        self.indices += piece.indices.len();
        for point in &piece.positions {
            let [least, most] = self.bounds.get_or_insert([*point; 2]);
            *least = [0, 1, 2].map(|axis| least[axis].min(point[axis]));
            *most = [0, 1, 2].map(|axis| most[axis].max(point[axis]));
        }
    }
}

/// The meshes of a [`Model`] in pieces, in each of which the indices begin at zero.
pub struct Pieces {
    /// It has the places and the routes, and no triangles.
    pub model: Model,
    /// For each level, its floor and its walls.
    pub summaries: Vec<[MeshSummary; 2]>,
    plan: FloorPlan,
    purpose: level::Purpose,
    /// The pieces of the lowest levels.
    kept: Vec<Vec<Level>>,
}

impl Pieces {
    /// The triangles of [`Model::new`]. It stops as soon as their arrays pass `most_bytes`.
    pub fn for_game(maze: &Maze, dimensions: Dimensions, most_bytes: u64) -> Result<Self> {
        Self::new(maze, dimensions, level::Purpose::Game, most_bytes)
    }

    /// One closed surface, in which every edge belongs to exactly two triangles.
    pub fn for_print(maze: &Maze, dimensions: Dimensions) -> Result<Self> {
        Self::new(maze, dimensions, level::Purpose::Print, u64::MAX)
    }

    fn new(maze: &Maze, dimensions: Dimensions, purpose: level::Purpose, most_bytes: u64) -> Result<Self> {
        let (model, plan) = Model::planned(maze, dimensions)?;
        let (mut pieces, mut bytes) =
            (Self { model, summaries: Vec::new(), plan, purpose, kept: Vec::new() }, 0);
        for nth in 0..maze.grid().levels() as usize {
            let (mut summary, mut kept) = ([MeshSummary::default(); 2], Some(Vec::new()));
            pieces.build(nth, &mut |piece| {
                for (summary, mesh) in summary.iter_mut().zip([&piece.floor, &piece.walls]) {
                    summary.add(mesh);
                    bytes += (32 * mesh.positions.len() + 4 * mesh.indices.len()) as u64;
                }
                kept.take_if(|_| bytes > MOST_KEPT);
                kept.iter_mut().for_each(|kept| kept.push(piece.clone()));
                if bytes <= most_bytes {
                    return Ok(());
                }
                let limit = most_bytes.div_ceil(1 << 30);
                Err(Error::too_large(format!("this model is past the format's limit of {limit} GiB"))
                    .remedy("make the maze smaller"))
            })?;
            pieces.summaries.push(summary);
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
        let mut take =
            |piece: &Level| take(if material == Material::Floor { &piece.floor } else { &piece.walls });
        match self.kept.get(level) {
            Some(pieces) => pieces.iter().try_for_each(take),
            None => self.build(level, &mut take),
        }
    }

    fn build(&self, nth: usize, take: &mut dyn FnMut(&Level) -> Result<()>) -> Result<()> {
        let Model { maze, dimensions, .. } = &self.model;
        let rest =
            level::build(maze, &self.plan, nth as u32, *dimensions, self.purpose, None, &mut |so_far| {
                if so_far.floor.positions.len() + so_far.walls.positions.len() >= PIECE {
                    take(so_far)?;
                    so_far.floor.clear();
                    so_far.walls.clear();
                }
                Ok(())
            })?;
        take(&rest)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mesh::Sizes;

    #[test]
    fn pieces_that_are_kept_and_pieces_that_are_built_again_are_the_whole_model() {
        let maze = hedgerow::Recipe::new(30, 30).levels(2).seed(1).generate().unwrap();
        let whole = Model::new(&maze, Sizes::default()).unwrap();
        let mut pieces = Pieces::for_game(&maze, whole.dimensions, u64::MAX).unwrap();
        assert!(pieces.kept[1].len() > 2);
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
