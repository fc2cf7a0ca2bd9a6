use std::collections::BTreeSet;

use hedgerow::{Action, Algorithm, EdgeKind, Ends, Error, Graph, Mask, Maze, Recipe, Shape};
use proptest::prelude::*;

use crate::{
    oracle::Explicit,
    samples::{any_recipe, pieces},
};

#[test]
fn every_combination_is_perfect_or_connected_or_refused_with_a_reason() {
    let kinds =
        Shape::ALL.iter().flat_map(|shape| Algorithm::ALL.iter().map(move |algorithm| (*shape, *algorithm)));
    for (seed, ((shape, algorithm), options)) in
        kinds.flat_map(|kind| (0..64).map(move |on| (kind, on))).enumerate()
    {
        let [mask, levels, weave, braid, rooms, farthest] =
            [0, 1, 2, 3, 4, 5].map(|bit| options >> bit & 1 == 1);
        let mut recipe = Recipe::with_rows(14).seed(seed as u64).shape(shape).algorithm(algorithm);
        recipe = recipe.levels(1 + 2 * u64::from(levels)).rooms(rooms.into());
        recipe = recipe.weave(0.8 * f64::from(weave)).braid(0.5 * f64::from(braid));
        recipe = if mask { recipe.mask(pieces()) } else { recipe };
        recipe = if farthest { recipe.ends(Ends::Farthest) } else { recipe };
        let lacks_rows = algorithm.needs_rows() && (mask || shape != Shape::Square);
        match recipe.generate() {
            Err(why) if lacks_rows => assert!(why.to_string().contains("needs whole rows"), "{why}"),
            Err(why) if weave && shape == Shape::Triangle => {
                assert!(why.to_string().contains("triangles"))
            }
            Err(error) => panic!("{recipe:?}: {error}"),
            Ok(maze) => {
                let graph = Explicit::of(&maze);
                assert!(!lacks_rows && graph.is_connected(), "{recipe:?}");
                assert_eq!(graph.is_perfect(), !braid && !rooms, "{recipe:?}");
                assert_eq!(Maze::new(maze.parts().clone()).as_ref(), Ok(&maze));
                assert_eq!((maze.rooms().len(), maze.parts().stairs.len() >= 2), (rooms.into(), levels));
                assert!(weave || maze.parts().crossings.is_empty());
                assert_eq!(maze.id().is_none(), mask);
                if let Some(id) = maze.id() {
                    assert_eq!(Recipe::from_id(&id).unwrap().generate().unwrap(), maze, "{id}");
                }
            }
        }
    }
}

proptest! {
    #![proptest_config(crate::seeded(400))]

    #[test]
    fn replaying_the_steps_gives_the_maze(recipe in any_recipe()) {
        let (maze, steps) = recipe.steps().unwrap();
        prop_assert_eq!(&maze, &recipe.generate().unwrap());
        prop_assert!(Explicit::of(&maze).is_connected());
        let mut open = BTreeSet::new();
        for step in steps {
            let pair = [step.from.min(step.to), step.from.max(step.to)];
            match step.action {
                Action::Open => prop_assert!(open.insert(pair)),
                Action::Close => prop_assert!(open.remove(&pair)),
                _ => {}
            }
        }
        prop_assert_eq!(open, maze.passages().map(|[a, b]| [a.min(b), a.max(b)]).collect());
    }

    #[test]
    fn neighbours_agree_on_the_edge_between_them(recipe in any_recipe()) {
        let maze = recipe.generate().unwrap();
        let (mut shared, [width, height]) = (0, maze.grid().size());
        for cell in maze.cells() {
            let outline = maze.outline(cell);
            for edge in outline {
                prop_assert!((-1e-9..width + 1e-9).contains(&edge.from[0]) && (-1e-9..height + 1e-9).contains(&edge.from[1]));
                let Some(neighbour) = edge.neighbour else { continue };
                let back = *maze.outline(neighbour).iter().find(|back| back.neighbour == Some(cell)).unwrap();
                prop_assert_eq!((back.from, back.to, back.radius), (edge.to, edge.from, -edge.radius));
                prop_assert_eq!(edge.kind == EdgeKind::Passage, maze.exits(cell).contains(&neighbour));
                prop_assert_eq!(edge.kind == EdgeKind::Tunnel, back.kind == EdgeKind::Bridge);
                shared += 1;
            }
        }
        prop_assert_eq!(shared, 2 * (maze.walls().count() + maze.parts().open.count()));
    }

    #[test]
    fn farthest_ends_are_the_farthest_pair_on_the_border(recipe in any_recipe()) {
        let maze = recipe.ends(Ends::Farthest).generate().unwrap();
        let (graph, border) = (Explicit::of(&maze), maze.border());
        let farthest_from = |&from: &u32| {
            let distances = graph.distances(from);
            border.iter().map(|to| distances[to]).max()
        };
        let [start, end] = [maze.start().unwrap(), maze.end().unwrap()];
        prop_assert!(border.contains(&start) && border.contains(&end));
        prop_assert_eq!(Some(graph.distances(start)[&end]), border.iter().filter_map(farthest_from).max());
    }

    #[test]
    fn any_connected_graph_gets_a_perfect_maze(
        parents in prop::collection::vec(any::<u32>(), 0..40),
        extra in prop::collection::vec(any::<[u32; 2]>(), 0..60),
    ) {
        let nodes = parents.len() as u32 + 1;
        let mut edges: Vec<_> = parents.iter().zip(1..).map(|(parent, node)| [node, parent % node]).collect();
        edges.extend(extra.iter().map(|edge| edge.map(|node| node % nodes)));
        let graph = Graph::new(nodes as usize, &edges).unwrap();
        for &algorithm in Algorithm::ALL {
            let is_perfect = graph.generate(algorithm, 3).map(|maze| Explicit::new(0..nodes, maze.passages()).is_perfect());
            prop_assert_eq!(is_perfect.ok(), (!algorithm.needs_rows()).then_some(true));
        }
    }
}

#[test]
fn pieces_of_a_mask_are_joined_by_the_shortest_bridges() {
    let picture = ["#...#.....#", "#...#.....#", "#...##....#", "#.........#"];
    let mask = Mask::from_fn(11, 4, |x, y| picture[y].as_bytes()[x] == b'#').unwrap();
    let maze = Recipe::with_rows(4).mask(mask).generate().unwrap();
    assert_eq!((maze.grid().cols(), maze.cell_count()), (11, 12 + 3 + 4));
}

#[test]
fn a_mask_keeps_its_proportions_in_a_grid_of_other_ones() {
    let maze = Recipe::new(10, 30).mask(Mask::from_fn(1, 1, |_, _| true).unwrap()).generate().unwrap();
    assert_eq!((maze.cell_count(), maze.start()), (100, Some(10)));
}

#[test]
fn crossings_grow_with_weave_on_every_shape_that_has_them() {
    for shape in [Shape::Square, Shape::Hex, Shape::Octagon, Shape::Circle] {
        let crossings = |share| {
            Recipe::with_rows(30)
                .shape(shape)
                .seed(1)
                .weave(share)
                .generate()
                .unwrap()
                .parts()
                .crossings
                .len()
        };
        assert!(0 < crossings(0.1) && 3 * crossings(0.1) < crossings(1.0), "{shape}");
    }
}

#[test]
fn braid_removes_its_share_of_the_dead_ends() {
    let dead_ends = |share| Recipe::new(50, 50).seed(2).braid(share).generate().unwrap().dead_ends().len();
    assert!(dead_ends(0.25).abs_diff(dead_ends(0.0) * 3 / 4) <= 1);
    assert_eq!(dead_ends(1.0), 0);
}

#[test]
fn percolation_opens_its_share_of_the_walls() {
    let walls =
        |chance| Recipe::new(200, 200).seed(2).percolation(chance).generate().unwrap().walls().count() as f64;
    assert!((walls(0.3) / walls(0.0) - 0.7).abs() < 0.01);
    assert_eq!(walls(1.0), 0.0);
}

#[test]
fn every_generator_can_be_cancelled() {
    for &algorithm in Algorithm::ALL {
        let made = Recipe::new(4000, 4000).algorithm(algorithm).seed(1).generate_with(&|_, _| false);
        assert_eq!(made.err(), Some(Error::cancelled()), "{algorithm}");
    }
}

#[test]
fn farthest_ends_take_few_searches_where_all_is_border() {
    // Only the fourth search and later ones report, and a cancelled report is an error.
    let searches = std::sync::atomic::AtomicU32::new(0);
    let recipe = Recipe::new(2, 20_000).seed(1).ends(Ends::Farthest);
    assert!(
        recipe
            .generate_with(&|_, _| searches.fetch_add(1, std::sync::atomic::Ordering::Relaxed) < 10)
            .is_ok()
    );
}

#[test]
fn a_speckled_mask_gives_one_maze_and_a_whole_one_gets_no_bridge() {
    for (seed, &shape) in Shape::ALL.iter().cycle().take(300).enumerate() {
        let mut random = hedgerow::random::Stream::new(seed as u64);
        let mask = Mask::from_fn(12, 12, |_, _| random.below(10) < 5 + seed / 5 % 5).unwrap();
        let maze = Recipe::with_rows(12).shape(shape).mask(mask.clone()).generate().unwrap();
        assert!(Explicit::of(&maze).is_perfect(), "{shape} {seed}");

        let (grid, [width, height]) = (maze.grid(), maze.grid().size());
        let under = |&cell: &u32| {
            let ([x, y], scale) = (grid.centre(cell), 12.0 / width.min(height));
            let [x, y] = [(x - width / 2.0) * scale + 6.0, (y - height / 2.0) * scale + 6.0];
            x.min(y) >= 0.0 && x.max(y) < 12.0 && mask.pixels().get(12 * y as usize + x as usize)
        };
        let walls =
            (0..grid.walls()).filter_map(|wall| grid.parted_by(wall)).filter(|pair| pair.iter().all(under));
        let unbridged = Explicit::new((0..grid.cells() as u32).filter(under), walls);
        assert_eq!(unbridged.is_connected(), unbridged.0.len() == maze.cell_count(), "{shape} {seed}");
    }
}
