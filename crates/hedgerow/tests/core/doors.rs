//! Where the ends and the doors go, and what a maze that was read keeps of them.

use std::collections::BTreeSet;

use hedgerow::{
    Block, BlockArray, BlockGrid, Cell, Doors, EdgeKind, Ends, Mask, Maze, Opening, Parts, Recipe, Shape,
    Window, random::Stream,
};

use crate::oracle::Explicit;

/// The edges that face the outside, by a flood from the grid's own edge through the blank cells.
fn outer_edges(maze: &Maze) -> BTreeSet<(Cell, usize)> {
    let whole = Maze::new(Parts::closed(maze.grid())).unwrap();
    let is_blank = |cell: &Cell| !maze.parts().contains(*cell);
    let is_on_edge = |cell: &Cell| whole.outline(*cell).iter().any(|edge| edge.neighbour.is_none());
    let mut waiting: Vec<_> = whole.cells().filter(is_blank).filter(is_on_edge).collect();
    let mut outside = BTreeSet::new();
    while let Some(cell) = waiting.pop() {
        if outside.insert(cell) {
            waiting.extend(whole.outline(cell).iter().filter_map(|edge| edge.neighbour).filter(is_blank));
        }
    }
    let edges = maze.cells().flat_map(|cell| whole.outline(cell).into_iter().map(move |edge| (cell, edge)));
    let outer = edges.filter(|(_, edge)| edge.neighbour.is_none_or(|next| outside.contains(&next)));
    outer.map(|(cell, edge)| (cell, edge.side)).collect()
}

fn doors(maze: &Maze, cell: Cell) -> Vec<usize> {
    maze.outline(cell).iter().filter(|edge| edge.kind == EdgeKind::Door).map(|edge| edge.side).collect()
}

fn blocks(maze: &Maze, doors: Doors) -> Vec<bool> {
    let (grid, mut line) = (BlockGrid::new(maze, &[], doors).unwrap(), Vec::new());
    let walls = |y| {
        grid.line(y, &mut line);
        line.iter().map(|block| matches!(block, Block::Wall | Block::Outside)).collect::<Vec<_>>()
    };
    (0..grid.height()).flat_map(walls).collect()
}

fn ring() -> Mask {
    Mask::from_fn(3, 3, |x, y| (x, y) != (1, 1)).unwrap()
}

#[test]
fn doors_and_farthest_ends_are_on_the_outer_border_in_every_shape() {
    let mut beside_holes = 0;
    for (seed, &shape) in Shape::ALL.iter().cycle().take(150).enumerate() {
        let mut random = Stream::new(seed as u64);
        let mask = Mask::from_fn(9, 9, |_, _| random.below(10) < 7).unwrap();
        let recipe =
            Recipe::with_rows(9).shape(shape).mask(mask).levels(1 + seed as u64 % 2).seed(seed as u64);
        let mut maze = recipe.ends(Ends::Farthest).generate().unwrap();
        let outer = outer_edges(&maze);
        let border: BTreeSet<_> = outer.iter().map(|edge| edge.0).collect();
        assert_eq!(maze.border(), Vec::from_iter(border.iter().copied()), "{shape} {seed}");
        assert!(maze.parts().marks().concat().iter().all(|end| border.contains(end)), "{shape} {seed}");
        for cell in maze.cells().collect::<Vec<_>>() {
            maze.set_ends(Some(maze.position(cell)), Some(maze.position(cell))).unwrap();
            let doors = doors(&maze, cell);
            assert!(doors.iter().all(|&side| outer.contains(&(cell, side))), "{shape} {seed} {cell}");
            assert_eq!(doors.is_empty(), !border.contains(&cell), "{shape} {seed} {cell}");
            let is_beside_blank = maze.outline(cell).iter().any(|edge| edge.neighbour.is_none());
            beside_holes += usize::from(is_beside_blank && doors.is_empty());
        }
    }
    assert!(beside_holes > 1000);
}

#[test]
fn a_window_through_a_hole_opens_no_door_into_it() {
    let maze = Recipe::new(9, 9).mask(ring()).start((2, 4)).end((0, 2)).generate().unwrap();
    let window = maze.window(Window { top: 0, left: 0, rows: 5, cols: 9 }).unwrap();
    assert_eq!([doors(&window, 22), doors(&window, 2)], [vec![], vec![1]]);
}

#[test]
fn farthest_ends_between_two_boxes_are_the_longest_walk_from_one_to_the_other() {
    let whole = Mask::from_fn(12, 12, |_, _| true).unwrap().with_end_boxes([[9, 0, 12, 12], [0, 0, 3, 12]]);
    for seed in 0..40 {
        let recipe = Recipe::new(12, 12).mask(whole.clone()).braid([0.0, 1.0][seed % 2]).seed(seed as u64);
        assert_eq!(recipe.generate().unwrap().parts().marks(), [[9], [134]]);
        let maze = recipe.ends(Ends::Farthest).generate().unwrap();
        let (graph, border) = (Explicit::of(&maze), maze.border());
        let longest_from = |&start: &Cell| {
            let distances = graph.distances(start);
            border.iter().filter(|&end| end % 12 < 3).map(|end| distances[end]).max()
        };
        let [start, end] = [maze.start().unwrap(), maze.end().unwrap()];
        assert!(start % 12 >= 9 && end % 12 < 3);
        let longest = border.iter().filter(|&start| start % 12 >= 9).filter_map(longest_from).max();
        assert_eq!(Some(graph.distances(start)[&end]), longest);
    }
}

#[test]
fn farthest_ends_in_a_circle_with_loops_are_the_longest_walk_and_take_few_searches() {
    for seed in [1, 3, 10] {
        let recipe = Recipe::with_rows(60).shape(Shape::Circle).percolation(0.5).ends(Ends::Farthest);
        // Each search reports once, and the rim has hundreds of cells.
        let reports = std::sync::atomic::AtomicU32::new(0);
        let count = |_, _| reports.fetch_add(1, std::sync::atomic::Ordering::Relaxed) < 50;
        let maze = recipe.seed(seed).generate_with(&count).unwrap();
        let border = maze.border();
        let longest_from = |&start: &Cell| {
            let distances = maze.distances(start);
            border.iter().map(|&end| distances[end as usize]).max()
        };
        assert_eq!(
            maze.stats().solution_length,
            border.iter().filter_map(longest_from).max().map(|moves| moves as _)
        );
    }
}

#[test]
fn blocks_are_written_back_as_they_were_read_whatever_their_gaps() {
    let mut random = Stream::new(1);
    for seed in 0..300 {
        let (rows, cols) = (5 + random.below(6), 5 + random.below(70));
        let recipe = Recipe::new(rows as u64, cols as u64).seed(seed);
        let made =
            [recipe.clone().rooms(2), recipe.clone().mask(ring()), recipe][seed as usize % 3].generate();
        let (made, width) = (made.unwrap(), 2 * cols + 1);
        let mut walls = blocks(&made, Doors::Closed);
        for _ in 0..seed % 7 {
            let cell = made.border()[random.below(made.border().len())] as usize;
            let (at, side) = ((2 * (cell / cols) + 1) * width + 2 * (cell % cols) + 1, random.below(4));
            if made.outline(cell as Cell).iter().any(|edge| edge.side == side && edge.neighbour.is_none()) {
                walls[[at - 1, at - width, at + width, at + 1][side]] = false;
            }
        }
        let parts = BlockArray::new(2 * rows + 1, width, &walls).unwrap().parts();
        let read = Maze::new(Parts { start: made.start(), end: made.end(), ..parts }).unwrap();
        assert!(read.passages().eq(made.passages()) && read.cells().eq(made.cells()), "{seed}");
        assert_eq!(BTreeSet::from_iter(read.rooms()), BTreeSet::from_iter(made.rooms()), "{seed}");
        assert!(blocks(&read, Doors::Closed) == walls && blocks(&read, Doors::Open) == walls, "{seed}");
    }
}

#[test]
fn a_window_keeps_the_openings_and_marks_that_lie_in_it() {
    let parts = Recipe::new(4, 4).generate().unwrap().into_parts();
    let openings = Some(vec![Opening { cell: 0, side: 0 }, Opening { cell: 7, side: 3 }]);
    let maze = Maze::new(Parts { openings, other_ends: [vec![], vec![2, 7, 8]], ..parts }).unwrap();
    let window = maze.window(Window { top: 0, left: 2, rows: 2, cols: 2 }).unwrap().into_parts();
    assert_eq!(window.marks(), [vec![], vec![0, 3]]);
    assert_eq!(window.openings, Some(vec![Opening { cell: 3, side: 3 }]));
}

#[test]
fn doors_beside_the_ends_do_not_make_mazes_differ_but_other_gaps_do() {
    let maze = Recipe::new(3, 3).generate().unwrap();
    let with = |cell, side| {
        Maze::new(Parts { openings: Some(vec![Opening { cell, side }]), ..maze.parts().clone() })
    };
    assert_eq!(with(0, 0).unwrap(), maze);
    assert_ne!(with(3, 0).unwrap(), maze);
    assert!([(4, 0), (0, 3), (0, 4), (9, 0)].iter().all(|&(cell, side)| with(cell, side).is_err()));
}
