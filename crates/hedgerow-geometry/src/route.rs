//! From a path to the line along it. Pictures, models and the web all draw from this.

use hedgerow::{Cell, Edge, EdgeKind, Maze, Point};

use crate::plane::middle;

/// A place on the line along a path. Two cells are the one that it leaves and the one that it enters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Waypoint {
    /// The centre of a cell.
    Centre(Cell),
    /// The middle of the passage between two cells.
    Doorway([Cell; 2]),
    /// The mouth of the tunnel under the second cell.
    Down([Cell; 2]),
    /// The middle of the tunnel under a cell.
    Under(Cell),
    /// The mouth out of the tunnel under the first cell.
    Up([Cell; 2]),
    /// A flight of stairs.
    Stairs([Cell; 2]),
}

/// The waypoints along `path`. The straight line from each to the next touches no wall, save that
/// across a join the line goes on from the doorway's [`landing`](Waypoint::landing). O(path).
pub fn waypoints<'a>(maze: &'a Maze, path: &'a [Cell]) -> impl Iterator<Item = Waypoint> + 'a {
    use Waypoint::*;
    let step = move |(&from, &to): (&Cell, &Cell)| {
        let between = if maze.grid().split(from).0 != maze.grid().split(to).0 {
            [Some(Stairs([from, to])), None, None]
        } else if let Some(over) = tunnelled(maze, from, to) {
            [Down([from, over]), Under(over), Up([over, to])].map(Some)
        } else {
            [Some(Doorway([from, to])), None, None]
        };
        between.into_iter().flatten().chain([Centre(to)])
    };
    path.first()
        .map(|&first| Centre(first))
        .into_iter()
        .chain(path.iter().zip(path.iter().skip(1)).flat_map(step))
}

/// The line along `path` on one level, broken wherever it crosses a join.
pub(crate) fn stretches(maze: &Maze, path: &[Cell]) -> Vec<Vec<Point>> {
    let (mut stretches, mut stretch) = (Vec::new(), Vec::new());
    for waypoint in waypoints(maze, path) {
        stretch.extend(waypoint.point(maze));
        if let Some(landing) = waypoint.landing(maze) {
            stretches.push(std::mem::replace(&mut stretch, Vec::from_iter(landing.point(maze))));
        }
    }
    stretches.push(stretch);
    stretches
}

impl Waypoint {
    /// For a doorway on a join, the same doorway as the cell beyond has it.
    pub fn landing(self, maze: &Maze) -> Option<Self> {
        let Self::Doorway([from, to]) = self else { return None };
        (maze.grid().is_joined() && edge_to(maze, from, to)?.across.is_some())
            .then_some(Self::Doorway([to, from]))
    }

    /// Where it is within its level; `None` between two cells that are not neighbours.
    pub fn point(self, maze: &Maze) -> Option<Point> {
        match self {
            Self::Centre(cell) | Self::Under(cell) | Self::Stairs([cell, _]) => {
                Some(maze.grid().centre(cell))
            }
            Self::Doorway([from, to]) | Self::Down([from, to]) | Self::Up([from, to]) => {
                Some(middle(&edge_to(maze, from, to)?, maze.grid().hub()))
            }
        }
    }

    /// The cell that it belongs to, and whether it is in the tunnel under that.
    pub fn cell(self) -> (Cell, bool) {
        match self {
            Self::Centre(cell) | Self::Doorway([cell, _]) | Self::Stairs([cell, _]) => (cell, false),
            Self::Down([_, over]) | Self::Under(over) | Self::Up([over, _]) => (over, true),
        }
    }
}

/// The cell whose crossing a move from `from` to `to` passes under, if it is a tunnel.
fn tunnelled(maze: &Maze, from: Cell, to: Cell) -> Option<Cell> {
    if maze.parts().crossings.is_empty() || maze.parts().is_open_between(from, to) {
        return None;
    }
    let mouths = maze.outline(from).into_iter().filter(|edge| edge.kind == EdgeKind::Tunnel);
    mouths
        .filter_map(|edge| maze.crossing_at(edge.neighbour?))
        .find(|crossing| crossing.tunnel.contains(&to))
        .map(|crossing| crossing.cell)
}

/// The edge of `cell` beyond which `neighbour` lies, on the net or across a join.
pub fn edge_to(maze: &Maze, cell: Cell, neighbour: Cell) -> Option<Edge> {
    maze.outline(cell).into_iter().find(|edge| edge.beyond() == Some(neighbour))
}
