//! Mazes as programs hold them: in comments, lists and JSON, and with their ends stated.

use serde_json::{Value, json};

use crate::{pairs, refusal, solve};

/// The way from 1,1 to 5,9 has 28 steps, and that between the gaps has 30.
const ROWS: [&str; 7] =
    ["# #########", "#   #     #", "### # ### #", "#   #   # #", "# ##### # #", "#       # #", "######### #"];

fn route(text: &str) -> (Vec<(u32, u32)>, Option<usize>) {
    let answer = solve(text, &[]);
    (pairs(answer.ends()), answer.steps())
}

fn digits(separator: &str) -> [String; 7] {
    ROWS.map(|row| row.chars().map(|c| if c == '#' { "1" } else { "0" }).collect::<Vec<_>>().join(separator))
}

/// A value for each cell, from its row, its column, and its walls to the north, east, south and west.
fn cells(cell: impl Fn(usize, usize, [bool; 4]) -> Value) -> Vec<Vec<Value>> {
    let is_wall = |y: usize, x: usize| y.is_multiple_of(6) || ROWS[y].as_bytes()[x] == b'#';
    let walls = |y, x| [is_wall(y - 1, x), is_wall(y, x + 1), is_wall(y + 1, x), is_wall(y, x - 1)];
    (0..3).map(|y| (0..5).map(|x| cell(y, x, walls(2 * y + 1, 2 * x + 1))).collect()).collect()
}

fn transposed(rows: Vec<Vec<Value>>) -> Vec<Vec<Value>> {
    (0..rows[0].len()).map(|x| rows.iter().map(|row| row[x].clone()).collect()).collect()
}

#[test]
fn the_signs_of_a_program_round_the_rows_change_nothing() {
    let mut texts = vec![
        format!("maze = [[{}]]\n", digits(", ").join("], [")),
        format!("{{{{{}}}}};", digits(",").join("},{")),
        format!("(({}))", digits(", ").join("), (")),
        format!("maze = [{}];", digits(" ").join("; ")),
        format!("maze = [{}];", digits(" ").join(";\n        ")),
        format!("maze = \"\"\"{}\"\"\"\n", ROWS.join("\n")),
        format!("/*\n * The maze:\n * {}\n */\n", ROWS.join("\n * ")),
        format!("maze:\n{}", ROWS.map(|row| format!("  - \"{row}\"\n")).concat()),
        ROWS.map(|row| format!("{row}   // a row\n")).concat(),
        digits(" ").map(|row| format!("{row} # one row\n")).concat(),
        digits(" ").join("\n").replacen('\n', "  <- start\n", 1),
        json!({"maze": ROWS.map(|row| json!({"row": row.chars().collect::<Vec<_>>()}))}).to_string(),
        json!(ROWS.map(|row| json!({"maze": row}))).to_string(),
        format!("Level one\n{}\nGood luck!", json!({"maze": ROWS})),
        format!("// a note\nconst level = {};", json!({"maze": ROWS})),
        format!("maze = {ROWS:?}"),
        ROWS.map(|row| format!("{row}\\n\n")).concat(),
        format!("{{'maze': ['{}'], 'seed': 4}}", ROWS.join("', '")),
        format!("{{'maze': ['{}']}}", ROWS.join("',\n  '")),
        format!("{{'maze': [[{}]], 'seed': 4}}", digits(", ").join("], [")),
    ];
    for prefix in ["# ", "* ", "% ", "; ", "-- "] {
        texts.extend(
            [ROWS.map(String::from), digits(" ")]
                .map(|rows| rows.map(|row| format!("{prefix}{row}\n")).concat()),
        );
    }
    for text in texts {
        assert_eq!(route(&text), (vec![(0, 1), (6, 9)], Some(30)), "{text}");
    }
}

#[test]
fn every_string_of_a_list_in_json_is_a_row_as_it_stands() {
    let text = json!({"maze": ["     ", " S#E ", " ### ", "     "]}).to_string();
    assert_eq!(route(&text), (vec![(1, 1), (1, 3)], Some(4)));
    assert!(refusal(format!("Levels\n{text}\n{text}"), &[]).contains("several JSON objects"));
    assert!(refusal(r##"rows("#S#", "# #", "#E#")"##, &[]).contains("seem to be a program's"));
}

#[test]
fn a_left_wall_beside_a_straight_corridor_is_no_prefix() {
    assert_eq!(route("# #####\n#   # #\n# ### #\n#     #\n# #####\n"), (vec![(0, 1), (4, 1)], Some(4)));
}

#[test]
fn stated_ends_come_before_gaps_however_they_are_written() {
    let rows = ROWS.join("\n");
    let texts = [
        format!("start 3 1 end 5 7\n{rows}"),
        format!("inicio: 3 1\nfin: 5 7\n{rows}"),
        format!("7\n11\n3\n1\n5\n7\n{rows}"),
        format!("{rows}\nStart\n3 1\nGoals\n5 7\n"),
        json!({"grid": ROWS, "startRow": 3, "startCol": 1, "endRow": 5, "endCol": 7}).to_string(),
        json!({"grid": ROWS, "start_x": 1, "start_y": 3, "goal_x": 7, "goal_y": 5}).to_string(),
        json!({"grid": ROWS, "initial_state": [3, 1], "goals": [[5, 7], [1, 9]]}).to_string(),
        json!({"grid": ROWS, "width": 7, "start": {"x": 3, "y": 1}, "end": {"x": 5, "y": 7}}).to_string(),
    ];
    for text in texts {
        assert_eq!(route(&text), (vec![(3, 1), (5, 7)], Some(8)), "{text}");
    }
    assert!(
        refusal(format!("start: 2 0\nend: 4 4\n{rows}"), &[]).contains("2,0 and 4,4, is not on the floor")
    );
    let one_gap = rows.replacen(' ', "#", 1);
    assert_eq!(route(&format!("start: 5 7\n{one_gap}")), (vec![(5, 7), (6, 9)], Some(15)));
}

#[test]
fn a_header_as_wide_as_a_drawing_states_its_ends_in_cells() {
    let text = "2 5 0 4 1 0\n+-+-+-+-+-+\n|   |     |\n+-+ + + +-+\n|     |   |\n+-+-+-+-+-+\n";
    assert_eq!(route(text), (vec![(0, 4), (1, 0)], Some(5)));
}

#[test]
fn a_cell_in_json_may_give_its_sides_in_many_ways() {
    let named =
        |[n, e, s, w]: [bool; 4]| json!({"wallTop": n, "wallRight": e, "wallBottom": s, "wallLeft": w});
    let open = |walls: [bool; 4]| {
        "NESW".chars().zip(walls).filter(|side| !side.1).map(|side| side.0).collect::<String>()
    };
    let grids = [
        json!(cells(|_, _, walls| named(walls))),
        json!(cells(|_, _, walls| json!(walls.map(u8::from)))),
        json!(cells(|_, _, [n, e, s, w]| json!({"walls": [n, s, w, e]}))),
        json!(cells(|_, _, walls| json!({"moves": open(walls)}))),
        json!(cells(|y, x, walls| json!({"i": x, "j": y, "walls": walls})).concat()),
        json!(cells(|y, x, walls| json!({"row": y + 1, "col": x + 1, "sides": named(walls)})).concat()),
    ];
    for grid in grids {
        assert_eq!(solve(grid.to_string(), &[("start", "0,0"), ("end", "2,4")]).steps(), Some(14), "{grid}");
    }
    let by_columns = json!(transposed(cells(|_, _, walls| named(walls))));
    assert_eq!(solve(by_columns.to_string(), &[("start", "0,0"), ("end", "4,2")]).steps(), Some(14));
}

#[test]
fn a_cell_in_json_may_say_that_it_is_an_end_or_a_wall() {
    let flagged = cells(
        |y, x, walls| json!({"walls": walls, "isStart": (y, x) == (1, 0), "is_goal": (y, x) == (2, 3)}),
    );
    assert_eq!(route(&json!(flagged).to_string()), (vec![(1, 0), (2, 3)], Some(4)));
    let kind = |y: usize, x: usize| match (y, x) {
        (3, 1) => "start",
        (5, 7) => "end",
        _ => ["empty", "wall"][usize::from(ROWS[y].as_bytes()[x] == b'#')],
    };
    let blocks: [&dyn Fn(&str) -> Value; 2] = [
        &|kind| json!({"type": kind}),
        &|kind| json!({"isWall": kind == "wall", "isStart": kind == "start", "isFinish": kind == "end"}),
    ];
    for block in blocks {
        let rows: Vec<Vec<_>> = (0..7).map(|y| (0..11).map(|x| block(kind(y, x))).collect()).collect();
        assert_eq!(route(&json!(rows).to_string()), (vec![(3, 1), (5, 7)], Some(8)));
    }
}

#[test]
fn x_and_y_are_not_guessed_where_wall_bits_may_be_written_by_columns() {
    let bits =
        || cells(|_, _, walls| json!(walls.iter().rev().fold(0, |bits, &wall| 2 * bits + u8::from(wall))));
    let with_ends =
        |grid| json!({"maze": grid, "start": {"x": 0, "y": 1}, "end": {"x": 2, "y": 0}}).to_string();
    assert_eq!(route(&with_ends(bits())), (vec![(1, 0), (0, 2)], Some(7)));
    assert!(refusal(with_ends(transposed(bits())), &[]).contains("can be read in several ways"));
}
