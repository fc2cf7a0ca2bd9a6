//! Kruskal, Trémaux, text and disjoint sets against their peers.

use std::{env, fs};

use hedgerow::{DisjointSets, Maze, Recipe, Solver, random::Stream};
use hedgerow_benches::{
    HEDGEROW, at_most, attempt, by_turns, faster, measure, on_threads, printed_by, scaled, seconds, table,
    textbook,
};
use hedgerow_formats::{Format, Style, to_bytes};
use knossos::maze::{AsciiBroad, AsciiNarrow, OrthogonalMazeBuilder, RecursiveDivision};
use petgraph::unionfind::UnionFind;

fn kruskal(rows: u64, cols: u64, threads: usize) -> f64 {
    on_threads(threads, || seconds(|seed| Recipe::new(rows, cols).seed(seed).generate().unwrap()))
}

fn main() {
    table("Kruskal, on one thread unless it says otherwise");
    let thin = [(1, 10_000_000), (10_000_000, 1), (3, 1_000_000), (1_000_000, 3)]
        .map(|(rows, cols)| (rows, cols, 1.0));
    for (rows, cols, target) in
        [(8, 8, 1.0), (16, 16, 1.5), (32, 32, 3.0), (256, 256, 4.0), (1024, 1024, 4.0), (4096, 4096, 30.0)]
            .into_iter()
            .chain(thin)
    {
        let theirs = seconds(|seed| textbook::kruskal(rows as usize, cols as usize, seed));
        faster(&format!("{rows} × {cols}"), kruskal(rows, cols, 1), "textbook Kruskal", theirs, target);
    }
    let (long, side) = (scaled(1_000_000), scaled(1024));
    let a_cell = |rows, cols| kruskal(rows, cols, 1) / (rows * cols) as f64;
    for (lines, rows, cols) in [("rows", 3, long), ("columns", long, 3)] {
        let what = format!("three {lines}, the time a cell over that of a square maze");
        at_most(&what, a_cell(rows, cols) / a_cell(side, side), 4.0, "×");
    }
    let division =
        || OrthogonalMazeBuilder::new().width(4096).height(4096).algorithm(Box::new(RecursiveDivision));
    faster("4096 × 4096", kruskal(4096, 4096, 1), "knossos division", seconds(|_| division().build()), 2.0);
    let [two, one] = by_turns(5, || [2, 1].map(|threads| kruskal(4096, 4096, threads)));
    faster("4096 × 4096, two threads", two, "one thread", one, 1.8);
    let folder = tempfile::tempdir().unwrap();
    for side in [1000, 4096, 16_000, 20_000] {
        let (_, peak) =
            measure(HEDGEROW, &[&side.to_string(), "-o", folder.path().join("a.maze").to_str().unwrap()]);
        at_most(
            &format!("peak memory, {side} × {side} to `.maze`"),
            peak,
            16.0 + f64::from(side).powi(2) / 2_097_152.0,
            "MiB",
        );
    }

    table("Solving, text and disjoint sets");
    on_threads(1, || {
        attempt("Trémaux", solving);
        attempt("text", text);
        [10_000, scaled(10_000_000) as usize].into_iter().for_each(sets);
    });
}

/// How far a search goes depends on the maze, so each time is the mean over several.
fn solving() {
    let mazes: Vec<Maze> =
        (0..8).map(|seed| Recipe::new(1024, 1024).seed(seed).generate().unwrap()).collect();
    let mean = |time: &dyn Fn(&Maze) -> f64| mazes.iter().map(time).sum::<f64>() / mazes.len() as f64;
    let ours = mean(&|maze| seconds(|_| maze.search(Solver::Tremaux)));
    let scipy = |maze: &Maze| {
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, maze.passages().flatten().flat_map(u32::to_le_bytes).collect::<Vec<_>>()).unwrap();
        let python = env::var("BENCH_PYTHON").expect("`make bench` sets BENCH_PYTHON");
        printed_by(&python, &["benches/scipy_search.py", file.path().to_str().unwrap()])
    };
    faster("Trémaux, 1024 × 1024", ours, "scipy `breadth_first_order`", mean(&scipy), 2.0);
    let pathfinding = |maze: &Maze| {
        let open = &maze.parts().open;
        let exits = |&cell: &usize| {
            let (left, up) = (cell.wrapping_sub(1), cell.wrapping_sub(1024));
            let sides = [
                (left, left.wrapping_mul(2)),
                (up, up.wrapping_mul(2) | 1),
                (cell + 1024, 2 * cell + 1),
                (cell + 1, 2 * cell),
            ];
            sides.into_iter().filter(|&(_, wall)| open.get(wall)).map(|(next, _)| next)
        };
        seconds(|_| pathfinding::prelude::bfs(&0, exits, |&cell| cell == 1024 * 1024 - 1).unwrap())
    };
    faster("Trémaux, 1024 × 1024", ours, "pathfinding `bfs`", mean(&pathfinding), 10.0);
}

fn text() {
    let maze = Recipe::new(1024, 1024).generate().unwrap();
    let peer =
        OrthogonalMazeBuilder::new().width(1024).height(1024).algorithm(Box::new(RecursiveDivision)).build();
    let [narrow, broad] = [seconds(|_| peer.format(AsciiNarrow)), seconds(|_| peer.format(AsciiBroad))];
    for (format, name, theirs) in [
        (Format::Blocks, "knossos `AsciiNarrow`", narrow),
        (Format::Ascii, "knossos `AsciiBroad`", broad),
        (Format::Unicode, "knossos `AsciiBroad`", broad),
    ] {
        faster(
            &format!("{format}, 1024 × 1024"),
            seconds(|_| to_bytes(&maze, format, &Style::default())),
            name,
            theirs,
            2.0,
        );
    }
}

fn sets(count: usize) {
    let pairs = |seed| {
        let mut random = Stream::new(seed);
        (0..count).map(move |_| [random.below(count), random.below(count)])
    };
    let ours = seconds(|seed| {
        let mut sets = DisjointSets::new(count);
        let merged = pairs(seed).filter(|&[a, b]| sets.union(a, b)).count();
        merged + pairs(!seed).map(|[a, _]| sets.find(a)).sum::<usize>()
    });
    let theirs = seconds(|seed| {
        let mut sets = UnionFind::<u32>::new(count);
        let merged = pairs(seed).filter(|&[a, b]| sets.union(a as u32, b as u32)).count();
        merged + pairs(!seed).map(|[a, _]| sets.find_mut(a as u32) as usize).sum::<usize>()
    });
    faster(&format!("`DisjointSets`, {count} unions and finds"), ours, "petgraph `UnionFind`", theirs, 1.0);
}
