//! Our own files of mazes that wrap or cover a surface are read right, or refused.

use hedgerow::{Maze, Recipe, Solver};
use hedgerow_formats::{Format, Style, read::Attempt, to_bytes};

use crate::{maze, refusal, solve, source, walls};

const WRAPS: [(&str, &str); 4] =
    [("wrap", "cols"), ("wrap", "rows"), ("wrap", "both"), ("surface", "cylinder")];
const BODIES: [(&str, &str); 2] = [("surface", "cube"), ("surface", "sphere")];

fn made((name, value): (&str, &str), seed: u64, more: (&str, &str)) -> Maze {
    let recipe =
        if BODIES.contains(&(name, value)) { Recipe::with_rows(2 + seed) } else { Recipe::new(8, 11) };
    recipe.seed(seed).set(name, value).unwrap().set(more.0, more.1).unwrap().generate().unwrap()
}

fn bytes(maze: &Maze, format: Format) -> Vec<u8> {
    to_bytes(maze, format, &Style::default()).unwrap()
}

#[test]
fn files_hold_the_maze_whole_and_drawn_text_its_walls_and_joins() {
    for (way, seed) in WRAPS.into_iter().chain(BODIES).flat_map(|way| (0..6).map(move |seed| (way, seed))) {
        let made = made(way, seed, ("braid", ["0", "0.5"][seed as usize % 2]));
        for format in [Format::Maze, Format::Json] {
            let read = maze(bytes(&made, format));
            assert_eq!((read.parts(), read.id()), (made.parts(), made.id()), "{format}");
        }
        for format in [Format::Unicode, Format::Ascii] {
            assert_eq!(maze(bytes(&made, format)), made, "{format}:\n{made}");
        }
    }
}

#[test]
fn blocks_whose_gaps_lie_opposite_are_solved_across_them() {
    for (way, seed) in WRAPS.into_iter().flat_map(|way| (0..10).map(move |seed| (way, seed))) {
        let made = made(way, seed, ("braid", "0"));
        for tiles in ["1", "3,2"] {
            let text =
                to_bytes(&made, Format::Blocks, &Style::default().set("tiles", tiles).unwrap()).unwrap();
            assert_eq!(walls(&maze(&text)), walls(&made), "{made}");
            assert_eq!(solve(&text, &[]).steps(), made.search(Solver::Bfs).steps());
        }
        assert_eq!(walls(&maze(bytes(&made, Format::Csv))), walls(&made), "{made}");
    }
}

#[test]
fn a_way_in_and_a_way_out_that_lie_opposite_are_no_passage() {
    let blocked = "#######\n# #   #\n# # # #\n  # #  \n# # # #\n# # # #\n#######\n";
    assert!(!solve(blocked, &[]).is_solvable());
    assert!(source(blocked, &[]).read_as().unwrap().contains("not taken for passages"));
    let open = blocked.replacen("# #   #", "#     #", 1);
    assert_eq!(solve(&open, &[]).steps(), Some(10));
    assert!(!source(&open, &[]).read_as().unwrap().contains("opposite"));
}

#[test]
fn a_maze_in_two_pieces_that_a_few_gaps_would_join_is_refused() {
    let one_pair = "#######\n#S#   #\n# # # #\n  # #  \n# # # #\n# # #E#\n#######\n";
    let two_pairs = one_pair.replace("#S#   #", "  #    ").replace("# # #E#", "#S# #E#");
    for text in [one_pair, &two_pairs] {
        assert!(refusal(text, &[]).contains("not clear whether gaps that lie opposite"), "{text}");
    }
    assert!(!solve(one_pair.replace("  # #  ", "  # # #"), &[]).is_solvable());
}

#[test]
fn a_flat_maze_with_several_doors_opposite_each_other_stays_flat() {
    let marks_in_gaps = "#S### #\n#     #\n#######\n#     #\n# ### #\n#     #\n#E### #\n";
    assert!(!solve(marks_in_gaps, &[]).is_solvable());
    let perfect = "# # # #\n#S    #\n##### #\n#     #\n# #####\n#E    #\n# # # #\n";
    assert_eq!(solve(perfect, &[]).steps(), Some(12));
}

#[test]
fn pictures_locks_and_gaps_that_do_not_pair_up_are_refused() {
    for way in WRAPS.into_iter().chain(BODIES) {
        for format in [Format::Png, Format::Svg, Format::Gif] {
            assert!(refusal(bytes(&made(way, 2, ("braid", "0")), format), &[]).contains("joined edges"));
        }
        assert!(refusal(bytes(&made(way, 5, ("keys", "1")), Format::Ascii), &[]).contains("doors and keys"));
    }
    let text = String::from_utf8(bytes(&made(WRAPS[0], 1, ("braid", "0")), Format::Ascii)).unwrap();
    assert!(refusal(text.replacen("  1  ", "  1 |", 1), &[]).contains("do not pair up"));
}

#[test]
fn a_move_off_the_edge_comes_in_opposite() {
    let ring = Recipe::new(1, 5).wrap(hedgerow::Wrap::Cols).percolation(1.0).start((0, 0)).end((0, 3));
    let entry = source(bytes(&ring.generate().unwrap(), Format::Maze), &[]).into_entry().unwrap();
    let mark = |moves: &str| {
        let marked =
            entry.mark(&[], Some(&Attempt::read("", moves.as_bytes()).unwrap()), &Default::default());
        let path = serde_json::to_value(marked.unwrap()).unwrap()["path"].clone();
        ["valid", "shortest"].map(|fact| path[fact] == true)
    };
    assert_eq!(["LL", "RRR", "LLL"].map(mark), [[true, true], [true, false], [false, false]]);
}
