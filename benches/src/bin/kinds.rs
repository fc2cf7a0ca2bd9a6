//! The other algorithms against packaged peers, and Kruskal on the other shapes.

use hedgerow::{Algorithm, Mask, Recipe, Shape, Solver, Surface, Wrap};
use hedgerow_benches::{at_most, attempt, faster, on_threads, scaled, seconds, table, textbook};
use knossos::maze as peer;
use rand::{SeedableRng, rngs::StdRng};

type Peer = fn() -> Box<dyn peer::Algorithm>;

fn ours(recipe: &Recipe) -> f64 {
    on_threads(1, || seconds(|seed| recipe.clone().seed(seed).generate().unwrap()))
}

fn knossos(algorithm: Peer) -> f64 {
    seconds(|seed| {
        peer::OrthogonalMazeBuilder::new()
            .width(1024)
            .height(1024)
            .seed(Some(seed))
            .algorithm(algorithm())
            .build()
    })
}

fn main() {
    table("Other algorithms, 1024 × 1024");
    let recipe = |side: u64, algorithm| Recipe::new(side, side).algorithm(algorithm);
    let irrgarten =
        seconds(|seed| irrgarten::Maze::new(2049, 2049).unwrap().generate(&mut StdRng::seed_from_u64(seed)));
    faster("backtracker", ours(&recipe(1024, Algorithm::Backtracker)), "irrgarten", irrgarten, 2.0);
    let peers: [(Algorithm, Peer); 7] = [
        (Algorithm::Prim, || Box::new(peer::Prim::new())),
        (Algorithm::HuntAndKill, || Box::new(peer::HuntAndKill::new())),
        (Algorithm::GrowingTree, || Box::new(peer::GrowingTree::new(peer::Method::Newest50Random50))),
        (Algorithm::Eller, || Box::new(peer::Eller)),
        (Algorithm::Sidewinder, || Box::new(peer::Sidewinder)),
        (Algorithm::BinaryTree, || Box::new(peer::BinaryTree::new(peer::Bias::NorthEast))),
        (Algorithm::Division, || Box::new(peer::RecursiveDivision)),
    ];
    for (algorithm, peer) in peers {
        faster(algorithm.name(), ours(&recipe(1024, algorithm)), "knossos", knossos(peer), 2.0);
    }
    // No Rust peer has Wilson's algorithm, so it meets the other way to the same distribution.
    let (walks, theirs) =
        ([Algorithm::AldousBroder, Algorithm::Wilson], knossos(|| Box::new(peer::AldousBroder)));
    for algorithm in walks {
        faster(algorithm.name(), ours(&recipe(1024, algorithm)), "knossos Aldous-Broder", theirs, 2.0);
    }
    for &algorithm in Algorithm::ALL.iter().filter(|algorithm| !walks.contains(algorithm)) {
        let growth = ours(&recipe(4096, algorithm)) / ours(&recipe(1024, algorithm)) / 16.0;
        at_most(
            &format!("{algorithm}, time a cell at 4096 × 4096 over that at 1024 × 1024"),
            growth,
            1.5,
            "×",
        );
    }

    table("Solvers: the time for each cell visited at 4096 × 4096, over that at 1024 × 1024");
    attempt("solvers", solvers);

    table("Designed mazes, on one thread");
    let hardest = |rows, cols| ours(&Recipe::new(rows, cols).difficulty(hedgerow::Difficulty::Extreme));
    let yardstick = seconds(|seed| textbook::kruskal(1024, 1024, seed));
    faster("level 10, 30 × 22", hardest(30, 22), "textbook Kruskal at 1024 × 1024", yardstick, 1.0);
    let hard = ours(&Recipe::new(30, 22).difficulty(hedgerow::Difficulty::Hard));
    faster("`--difficulty hard`, 30 × 22", hard, "textbook Kruskal at 1024 × 1024", yardstick, 1.0);
    let times = [32, 102, 324, 1024].map(|side| (side, hardest(side, side)));
    for (&(from, less), &(to, more)) in times.iter().zip(&times[1..]) {
        at_most(
            &format!("level 10, the time at {to} × {to} over that at {from} × {from}"),
            more / less,
            15.0,
            "×",
        );
    }

    table("Mazes that wrap: the time over that of hexagons with as many walls, on one thread");
    let hexagons = ours(&Recipe::with_rows(836).shape(Shape::Hex));
    for (name, recipe) in [
        ("1024 × 1024, wrapped both ways", Recipe::with_rows(1024).wrap(Wrap::Both)),
        ("a cylinder of 1024 × 1024", Recipe::with_rows(1024).surface(Surface::Cylinder)),
        ("a cube or a sphere of side 418", Recipe::with_rows(418).surface(Surface::Cube)),
    ] {
        at_most(name, ours(&recipe) / hexagons, 2.0, "×");
    }

    other_shapes();
}

fn solvers() {
    let mazes = [1024, 4096].map(|side| Recipe::new(side, side).seed(7).generate().unwrap());
    for &solver in Solver::ALL {
        let [small, large] = mazes
            .each_ref()
            .map(|maze| seconds(|_| maze.search(solver)) / maze.search(solver).visited as f64);
        at_most(&format!("{solver}, from {:.1} ns", 1e9 * small), large / small, 1.5, "×");
    }
}

fn other_shapes() {
    table("Kruskal on other shapes, against textbook Kruskal on as many walls");
    let disc =
        Mask::from_fn(1000, 1000, |x, y| x.abs_diff(500).pow(2) + y.abs_diff(500).pow(2) < 250_000).unwrap();
    let sized = |rows| Recipe::with_rows(scaled(rows));
    let targets = [
        ("square, under a disc", sized(1024).mask(disc), 5.0),
        ("triangle", sized(1024).shape(Shape::Triangle), 5.0),
        ("hex", sized(1024).shape(Shape::Hex), 3.0),
        ("octagon", sized(1024).shape(Shape::Octagon), 3.0),
        ("circle", sized(600).shape(Shape::Circle), 3.0),
        ("cube", sized(418).surface(Surface::Cube), 3.0),
    ];
    for (name, recipe, target) in targets {
        attempt(name, || {
            let maze = recipe.generate().unwrap();
            let side = ((maze.walls().count() + maze.passages().count()) / 2).isqrt();
            let theirs = seconds(|seed| textbook::kruskal(side, side, seed));
            faster(
                &format!("{name}, {} cells", maze.cell_count()),
                ours(&recipe),
                "textbook Kruskal",
                theirs,
                target,
            );
        });
    }
    for shape in [Shape::Hex, Shape::Octagon] {
        let [small, large] = [500, 1581].map(|side| ours(&sized(side).shape(shape)));
        at_most(
            &format!("{shape}, the time at 1581 × 1581 over that at 500 × 500"),
            large / small,
            12.0,
            "×",
        );
    }
}
