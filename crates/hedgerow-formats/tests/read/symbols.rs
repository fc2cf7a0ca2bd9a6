//! Which symbols are taken for walls and rows, what is said of that, and when it is refused.

use hedgerow_formats::read::Source;

use crate::{options, pairs, refusal, solve, source};

pub fn route(text: &str, given: &[(&str, &str)]) -> (Vec<(u32, u32)>, Option<usize>) {
    let answer = solve(text, given);
    (pairs(answer.ends()), answer.steps())
}

#[test]
fn the_answer_says_how_the_file_was_read() {
    let answer = solve("3 7\n%%%%%%%\n%B.k.A%\n%%%%%%%\ndone\n", &[]);
    let how = "blocks; wall '%'; start 'A'; end 'B'; floor '.', 'k'; skipped lines 1 and 5";
    assert_eq!(
        answer.to_string(),
        format!("solvable in 4 steps from 1,5 to 1,1, 5 of 5 blocks visited\nread as: {how}")
    );
    assert_eq!(serde_json::to_value(&answer).unwrap()["read_as"], how);
    assert_eq!(source(r#"{"rows": 1, "cols": 2, "passages": [[0, 1]]}"#, &[]).read_as(), None);
}

#[test]
fn a_trimmed_row_with_a_mark_is_no_header() {
    assert_eq!(route("A\n### ##\n#\n# ####\n#    B\n", &[]), (vec![(0, 0), (4, 5)], Some(13)));
    assert_eq!(route("A  #\n## ####\n#\n# ####\n#    B\n", &[]), (vec![(0, 0), (4, 5)], Some(11)));
}

#[test]
fn several_symbols_may_be_walls() {
    assert_eq!(solve("+-----+\n|S #  |\n|  # E|\n|     |\n+-----+\n", &[]).steps(), Some(7));
    assert_eq!(solve("1111222\n1S030E2\n1003002\n1000002\n4444333\n", &[]).steps(), Some(8));
}

#[test]
fn a_border_of_zeros_with_doors_is_a_wall_but_round_a_field_it_is_floor() {
    assert_eq!(solve("0100000\n0111110\n0100010\n0101110\n0001000\n", &[]).steps(), Some(10));
    assert_eq!(solve("S0000\n01010\n00100\n0000E\n", &[]).steps(), Some(7));
    assert_eq!(solve("000\n110\n000\n", &[("start", "0,0"), ("end", "2,0")]).steps(), Some(6));
}

#[test]
fn a_grid_that_reads_either_way_is_refused_unless_the_walls_or_the_ends_are_given() {
    let text = "1100\n0110\n0011\n0001\n";
    assert_eq!(
        refusal(text, &[]),
        "in: it is not clear which symbols are the walls; pass walls 0 or walls 1"
    );
    let ends = [("start", "0,0"), ("end", "3,3")];
    assert_eq!(solve(text, &ends).steps(), Some(6));
    // There the positions would count cells, and tell nothing of the blocks.
    assert!(source(text, &ends).into_maze().is_err());
    assert!(Source::read("", text.as_bytes(), options(&[("walls", "0")])).unwrap().into_maze().is_ok());
}

#[test]
fn no_path_is_no_answer_if_the_other_reading_has_one() {
    assert_eq!(route("S1000\n11000\n01110\n0001E\n", &[]).1, Some(7));
    assert!(refusal("S1001\n11001\n01110\n1001E\n", &[]).contains("walls 0 or walls 1"));
}

#[test]
fn codes_for_walls_and_tables_of_other_things_are_refused() {
    for text in
        ["*_7|\n|*|7\n__*7\n7|_*\n", "0 2\n0 3\n1 6\n1 8\n2 3\n3 4\n", "name,age\nbob,3\nann,4\njo,5\n"]
    {
        assert!(Source::read("", text.as_bytes(), Default::default()).is_err(), "{text}");
    }
}

#[test]
fn a_flat_list_in_json_is_cut_at_its_width() {
    assert_eq!(solve(r#"{"width": 5, "data": [1,1,1,1,1, 1,2,0,3,1, 1,1,1,1,1]}"#, &[]).steps(), Some(2));
}

#[test]
fn the_bits_of_a_cell_may_be_in_any_order_and_mean_walls_or_openings() {
    // Openings: north 1, south 2, east 4, west 8.
    let answer = solve("4 12 10\n6 12 9\n5 12 8\n", &[("start", "0,0"), ("end", "2,2")]);
    assert_eq!((answer.steps(), answer.unit()), (Some(8), "cells"));
    assert_eq!(answer.read_as(), Some("a number a cell, with openings N 1, E 4, S 2, W 8"));
}

#[test]
fn a_border_of_its_own_symbol_leaves_the_inner_walls_in_doubt() {
    let text = "7777777\n7S01117\n7101017\n7101017\n71110E7\n7777777\n";
    assert!(refusal(text, &[]).ends_with("pass walls 7 or walls 70"));
    assert_eq!(route(text, &[("walls", "70")]).1, Some(13));
}

#[test]
fn wide_spacing_prefixes_and_a_lost_first_indent_change_nothing() {
    let rows = ["#######", "#S#...#", "#.#.#.#", "#...#E#", "#######"];
    let spaced = |by| rows.map(|row| row.chars().map(String::from).collect::<Vec<_>>().join(by));
    let mut texts = Vec::from(["  ", "   ", "\u{a0}"].map(|by| spaced(by).join("\n")));
    for (prefix, by) in [("> ", ""), ("> > ", ","), ("  // ", " "), ("// ", "")] {
        let quoted = spaced(by).map(|row| format!("{prefix}{row}\n")).concat();
        texts.extend([format!("Robin wrote:\n{quoted}"), quoted]);
    }
    texts.extend(["\n ", "\n    ", "\n\t"].map(|indent| rows.join(indent)));
    for text in texts {
        assert_eq!(route(&text, &[]), (vec![(1, 1), (3, 5)], Some(10)), "{text}");
    }
    let with_door = "#   # # # # #\n#   #       #\n#       #   #\n# # # # #   #\n";
    assert_eq!(route(with_door, &[]), (vec![(0, 1), (3, 5)], Some(9)));
    assert!(refusal("####\n    #S  #\n    #  E#\n    #####\n", &[]).contains("lost its indentation"));
}

#[test]
fn empty_fields_are_floor_to_the_edge_unless_an_outer_wall_ends_the_maze() {
    let ends = [("start", "0,0"), ("end", "4,5")];
    let answer = solve(",,,,,\n,W,,W,W,\n,,,,,\n,W,W,,W,\n,W,,,W,\n", &ends);
    assert_eq!(answer.steps(), Some(9));
    assert_eq!(route(",,,,,\n,W,W,W,W,W\n,W,S,,E,W\n,W,W,W,W,W\n", &[]).0, [(1, 1), (1, 3)]);
}

#[test]
fn json_may_have_an_object_for_each_cell() {
    // A U, whose arms are the two columns. Each is left, top, bottom and right.
    let walls = [[[1, 1, 0, 1], [1, 1, 0, 1]], [[1, 0, 1, 0], [0, 0, 1, 1]]];
    let rows = walls.map(|row| {
        row.map(|[w, n, s, e]| serde_json::json!({"walls": {"left": w, "top": n, "bottom": s, "right": e}}))
    });
    let text = serde_json::json!({"maze": rows, "start": {"x": 1, "y": 0}, "goal": {"x": 0, "y": 0}});
    assert_eq!(route(&text.to_string(), &[]), (vec![(0, 1), (0, 0)], Some(3)));
    let flat = [(1, 1), (0, 1), (1, 0), (0, 0)].map(|(y, x)| {
        let [w, n, s, e] = walls[y][x].map(|wall| wall == 0);
        serde_json::json!({"row": y, "col": x, "west": w, "north": n, "south": s, "east": e})
    });
    let answer = solve(serde_json::json!(flat).to_string(), &[("start", "0,0"), ("end", "0,1")]);
    assert_eq!(answer.steps(), Some(3));
    assert_eq!(answer.read_as(), Some("the sides of each cell, as openings"));
}

#[test]
fn strokes_that_make_no_cells_are_blocks_unless_one_line_has_slipped() {
    assert_eq!(route("+++++\n|S|E|\n|   |\n+++++\n", &[]).1, Some(4));
    let answer = solve("+-+---+--+\n|S|     -|\n| | --+  |\n|     | E|\n+-----+--+\n", &[]);
    assert_eq!((answer.steps(), answer.unit()), (Some(13), "blocks"));
    let slipped = "+--+--+\n|S  | |\n+  +  +\n|    E|\n+--+--+\n";
    assert!(refusal(slipped, &[]).starts_with("in:2: the walls on this line do not line up"));
    assert_eq!(route(slipped, &[("walls", "+|-")]).1, Some(6));
}

#[test]
fn lines_may_be_drawn_with_other_strokes() {
    let text = "+--+--+\n|S |E |\n+  +  +\n|     |\n+--+--+\n";
    for (usual, other) in [("|", "I"), ("|", "!"), ("|", ":"), ("-", "_"), ("+", "*"), ("+", "#")] {
        assert_eq!(route(&text.replace(usual, other), &[]), (vec![(0, 0), (0, 1)], Some(3)), "{other}");
    }
}

#[test]
fn a_rare_symbol_that_stands_where_walls_do_is_never_taken_for_floor() {
    let text = "#########\n#S  ?  E#\n### ? ###\n#   #   #\n# ##### #\n#       #\n#########\n";
    for wall in ["%", "X", "=", "2", "q"] {
        assert_eq!(route(&text.replace('?', wall), &[]).1, Some(22), "{wall}");
    }
    let between_posts = text.replace("### ?", "### #");
    assert_eq!(route(&between_posts.replace('?', "%"), &[]).1, Some(22));
    let room = "1111111111\n1S00020001\n1000020001\n1000020001\n10000200E1\n1000000001\n1111111111\n";
    assert!(refusal(room, &[]).ends_with("pass walls 1 or walls 12"));
}

#[test]
fn things_in_the_corridors_are_floor() {
    for thing in ["%", "c", "$", "2"] {
        let text = "#########\n#S ?#  E#\n### # # #\n#?    #?#\n#########\n".replace('?', thing);
        assert_eq!(route(&text, &[]).1, Some(10), "{thing}");
    }
}

#[test]
fn stars_and_a_common_f_are_floor_beside_other_symbols() {
    assert_eq!(route("S*XXX\nX***X\nX*X*X\nXXX*E\n", &[]).1, Some(7));
    assert_eq!(route("SFFFF\nHHFHF\nFFFHF\nFHHFF\nFFGHF\n", &[]).1, Some(10));
}

#[test]
fn a_way_that_is_drawn_on_a_field_is_not_taken_for_a_wall() {
    assert!(
        refusal("oooooooo\n@###oooo\nooo#o##%\nooo###oo\noooooooo\n", &[]).ends_with("walls # or walls o")
    );
}

#[test]
fn rows_whose_spaces_were_run_together_are_refused() {
    let text = "#########\n#S # #\n### # # #\n# # #\n# ##### #\n# #E#\n#########\n";
    assert!(refusal(text, &[]).starts_with("in:2: this row and others are short"));
}

#[test]
fn stars_within_a_frame_may_be_the_corridors_and_so_are_refused() {
    let text = "+--------+\n|S****** |\n|  *   * |\n|***  ** |\n|* *  *  |\n|* ** *F |\n+--------+\n";
    assert!(refusal(text, &[]).contains("not clear which symbols are the walls"));
    // Read as walls, these stars would leave a short way between the ends.
    let bend = "+------+\n|S***  |\n|   *  |\n|F*****|\n|  *   |\n+------+\n";
    let one_line = "+----+\n|s  f|\n|*  *|\n|****|\n+----+\n";
    for (text, steps) in [(bend, 8), (one_line, 7)] {
        assert!(refusal(text, &[]).contains("not clear which symbols are the walls"), "{text}");
        assert_eq!(solve(text, &[("walls", " +|-")]).steps(), Some(steps));
    }
}

#[test]
fn stars_that_another_symbol_cuts_into_pieces_are_not_taken_for_floor() {
    let text = "***S*****\n***@@@@@@\n***@*****\n@@@@@@@@@\n***@****@\n***@****E\n";
    assert_eq!(solve(text, &[]).steps(), Some(10));
}

#[test]
fn two_mazes_in_different_styles_are_refused() {
    let styles = [
        "#######\n#S  # #\n# # # #\n# #  E#\n#######\n",
        "XXXXXXXXX\nXS..X...X\nX.X.X.X.X\nX.X...XEX\nXXXXXXXXX\n",
        "1 1 1 1 1\n1 2 0 0 1\n1 1 1 0 1\n1 3 0 0 1\n1 1 1 1 1\n",
        "+--+--+\n|S    |\n+--+  +\n|E    |\n+--+--+\n",
        "┌───┐\n│S  │\n├─╴ │\n│E  │\n└───┘\n",
    ];
    for (first, between) in styles.into_iter().flat_map(|style| [(style, "\n"), (style, "\nLevel two\n")]) {
        for second in styles {
            let text = [first, between, second].concat();
            let message = refusal(&text, &[]);
            let causes = ["a second maze", "between two", "in:7: the walls on this line do not line up"];
            assert!(causes.iter().any(|cause| message.contains(cause)), "{text}{message}");
        }
    }
}

#[test]
fn separators_after_quoted_rows_add_no_column() {
    let quoted = |rows: &[&str], tail: &str| -> String {
        let fields = |row: &str| row.chars().map(|block| format!("\"{block}\"")).collect::<Vec<_>>();
        rows.iter().map(|row| fields(row).join(",") + tail + "\n").collect()
    };
    for tail in [",", ",\"\"", ",\"\",\"\""] {
        let digits = quoted(&["1111111", "1200001", "1111101", "1300001", "1111111"], tail);
        assert_eq!(route(&digits, &[]), (vec![(1, 1), (3, 1)], Some(10)));
    }
    assert_eq!(route(&quoted(&["S #  ", "     ", "#####", "    E"], ","), &[]).1, None);
}

#[test]
fn with_no_outer_wall_the_ends_must_tell_which_symbol_is_the_floor() {
    assert!(refusal("21000\n01110\n00010\n01110\n00013\n", &[]).ends_with("walls 0 or walls 1"));
    assert_eq!(route("211111\n100101\n111101\n101111\n111013\n", &[]).1, Some(9));
    assert_eq!(route("20000\n01110\n00010\n01000\n01103\n", &[]).1, Some(8));
    assert_eq!(route("Dcccccccc\nccmmcccmc\ncmmccmccc\ncccmccmcc\nmccccmccA\n", &[]).1, Some(12));
    assert!(refusal("*******\n*S*****\n*******\n****BBB\n****BFB\n*******\n", &[]).contains("walls"));
}

#[test]
fn tabs_and_spaces_may_both_part_the_blocks() {
    assert_eq!(route("10 10 10 10\n10 S\t25 10\n10 10 25 10\n10 E 25\t10\n10 10 10 10\n", &[]).1, Some(4));
}

#[test]
fn a_short_title_between_drawings_is_no_row() {
    let maze = "+ +-+-+\n| |   |\n+ + + +\n|   | |\n+-+-+ +\n";
    assert!(refusal(format!("{maze}BFS:\n{maze}DFS:\n{maze}"), &[]).contains("between two"));
}

#[test]
fn no_path_is_not_said_on_the_strength_of_a_second_wall_symbol() {
    assert!(refusal("#######\n#S X E#\n#  X  #\n#######\n", &[]).ends_with("walls # or walls #X"));
}

#[test]
fn a_lone_mark_in_a_field_of_one_letter_is_no_maze() {
    assert!(refusal("UUSUU\nUUUUU\nUUUUU\n", &[]).contains("walls"));
}

#[test]
fn unmarked_corridors_of_ones_do_not_pass_for_the_walls_of_a_window() {
    let made = hedgerow::Recipe::new(8, 8).seed(3).generate().unwrap();
    let text = hedgerow_formats::to_bytes(&made, hedgerow_formats::Format::Blocks, &Default::default());
    let digit = |block| if block == '#' { '0' } else { '1' };
    let row = |row: &str| row[1..16].chars().map(digit).chain(['\n']).collect::<String>();
    let inner: String = String::from_utf8(text.unwrap()).unwrap().lines().skip(1).take(15).map(row).collect();
    assert!(refusal(&inner, &[]).ends_with("walls 0 or walls 1"));
}

#[test]
fn a_size_in_quotes_is_a_header() {
    assert_eq!(
        route(
            "\"3\",\"4\"\n\"1\",\"1\",\"1\",\"1\"\n\"1\",\"2\",\"3\",\"1\"\n\"1\",\"1\",\"1\",\"1\"\n",
            &[]
        )
        .1,
        Some(1)
    );
}
