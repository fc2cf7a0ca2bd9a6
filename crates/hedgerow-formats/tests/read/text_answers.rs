//! What solving a text gives: its units, its ends, and no path.

use crate::texts::{BLOCKS, POSTS, UNDERSCORES, num, pyamaze};
use crate::{ends, maze, pairs, refusal, solve};

#[test]
fn words_at_the_gaps_tell_which_is_the_start() {
    for [exit, start] in [["<- exit", "<- start"], ["Exit", "Start"]] {
        let text = format!("#####\n# #    {exit}\n# # #\n#   #\n# #    {start}\n#####\n");
        assert_eq!(pairs(solve(&text, &[]).ends()), [(4, 4), (1, 4)], "{text}");
    }
    assert_eq!(pairs(solve("EXIT\n# ###\n#   #\n### #\n START\n", &[]).ends()), [(2, 3), (0, 1)]);
    assert_eq!(pairs(solve("Goal\n+  +--+\n|     |\n+--+  +\nStart\n", &[]).ends()), [(0, 1), (0, 0)]);
    let left = "         #####\nStart ->     #\n         ### #\n         #   #\n         # ###\n";
    assert!(refusal(left, &[]).starts_with("in:2: a word stands before this row"));
}

#[test]
fn a_path_between_marks_outside_the_maze_does_not_go_round_it() {
    let text = "  #####\nS     #\n  ### #\nE     #\n  #####\n";
    assert_eq!(solve(text, &[]).steps(), Some(12));
    // Where there is floor round a building, it may.
    assert_eq!(solve(text.replace(' ', "."), &[]).steps(), Some(2));
}

#[test]
fn blocks_are_solved_in_blocks_and_lines_in_cells() {
    let (blocks, lines) = (solve(BLOCKS, &[]), solve(POSTS, &[]));
    assert_eq!(
        (blocks.steps(), blocks.unit(), pairs(blocks.ends())),
        (Some(14), "blocks", vec![(1, 1), (5, 7)])
    );
    assert_eq!(pairs(lines.path()), [(0, 0), (0, 1), (1, 1), (1, 2), (0, 2), (0, 3), (1, 3), (2, 3)]);
    assert_eq!(ends(&maze(BLOCKS)), ends(&maze(POSTS)));
}

#[test]
fn several_marks_in_either_case_mean_the_nearest_pair() {
    for method in ["bfs", "astar", "tremaux"] {
        assert_eq!(
            pairs(solve("s....g#\n#.#..S#\nG.....#\n", &[("method", method)]).ends()),
            [(1, 5), (0, 5)]
        );
    }
}

#[test]
fn two_gaps_are_the_ends_even_if_a_line_was_trimmed() {
    assert_eq!(pairs(solve("# ###\n#\n#####\n", &[]).path()), [(0, 1), (1, 1), (1, 2), (1, 3), (1, 4)]);
    assert_eq!(pairs(solve("+--+--+\n      |\n+--+  +\n|\n+--+--+\n", &[]).ends()), [(0, 0), (1, 1)]);
    assert_eq!(pairs(solve("#####\n#S   \n#####\n", &[]).ends()), [(1, 1), (1, 4)]);
}

#[test]
fn unclear_ends_are_named_and_never_guessed() {
    assert_eq!(
        refusal("# # #\n#   #\n### #\n", &[]),
        "in: the start and the end are not marked, and the outer wall has 3 gaps, at 0,1 and 0,3 and 2,3; \
         pass start ROW,COL and end ROW,COL, in blocks from 0"
    );
    assert!(refusal(BLOCKS.replace('E', " "), &[]).contains("the end is not marked"));
    assert!(refusal(UNDERSCORES, &[]).contains("start ROW,COL"));
    assert_eq!(ends(&maze(UNDERSCORES)), [None, None]);
}

#[test]
fn an_end_on_a_wall_or_outside_is_refused() {
    assert!(refusal(BLOCKS, &[("start", "0,0")]).starts_with("in: the start, 0,0, is a wall"));
    assert!(refusal(BLOCKS, &[("end", "7,0")]).ends_with("whose last block is 6,8"));
}

#[test]
fn a_blocked_maze_is_an_answer() {
    let answer = solve(BLOCKS.replace("#S  #", "#S# #"), &[]);
    assert_eq!(
        (answer.is_solvable(), answer.steps(), answer.path().len(), answer.visited()),
        (false, None, 0, 1)
    );
}

#[test]
fn a_mouse_runs_from_the_bottom_left_to_the_centre() {
    // Only the outer wall, as bits north 1, east 2, south 4, west 8.
    let walls = |x: usize, y: usize| {
        u8::from(y == 15) + 2 * u8::from(x == 15) + 4 * u8::from(y == 0) + 8 * u8::from(x == 0)
    };
    let mut maz: Vec<_> = (0..256).map(|nth| walls(nth / 16, nth % 16)).collect();
    assert_eq!(pairs(solve(&maz, &[]).ends()), [(15, 0), (8, 7)]);
    maz[0] |= 2;
    assert_eq!(
        refusal(&maz, &[]),
        "in: cell X=1 Y=0 and its neighbour to the west disagree about the wall between them"
    );
    maz[16] |= 8;
    assert_eq!(maze(&maz).exits(15 * 16), [14 * 16]);
    assert_eq!(pairs(solve(num(), &[]).ends()), [(2, 0), (1, 1)]);
    assert_eq!(pairs(solve(pyamaze(), &[]).ends()), [(2, 3), (0, 0)]);
}
