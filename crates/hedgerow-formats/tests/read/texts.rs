//! Other people's text, as they really save it.

use hedgerow_formats::read::{Options, Source};

use crate::{maze, pairs, refusal, solve, source, walls};

/// One maze of 3 x 4 cells, in many hands. Its one path from the first cell to the last has 7 steps.
pub const BLOCKS: &str = "\
#########
#S  #   #
### # # #
#     # #
# ##### #
#     #E#
#########
";
pub const POSTS: &str = "\
+--+--+--+--+
|S    |     |
+--+  +  +  +
|        |  |
+  +--+--+  +
|        | E|
+--+--+--+--+
";
pub const UNDERSCORES: &str = " _______\n|__ |   |\n|  ___| |\n|_____|_|\n";
const BOXES: &str = "\
╔═════╦═════╗
║S    ║     ║
╠══╸  ╹  ╻  ║
║        ║  ║
║  ╺═════╣  ║
║        ║E ║
╚════════╩══╝
";
const TIGHT_BOXES: &str = "┌─┬─┐\n├╴╵╷│\n│╶─┤│\n└──┴┘\n";
const HALF_BLOCKS: &str = "█▀▀▀█▀▀▀█\n█▀▀ ▀ █ █\n█ ▀▀▀▀█ █\n▀▀▀▀▀▀▀▀▀\n";
const PASSAGES: [[u32; 2]; 11] =
    [[0, 1], [1, 5], [2, 3], [2, 6], [3, 7], [4, 5], [4, 8], [5, 6], [7, 11], [8, 9], [9, 10]];

fn redrawn(wall: &str, floor: &str, separator: &str) -> String {
    let block = |block| match block {
        '#' => wall.to_owned(),
        ' ' => floor.to_owned(),
        mark => mark.to_string(),
    };
    BLOCKS.lines().map(|line| line.chars().map(block).collect::<Vec<_>>().join(separator) + "\n").collect()
}

/// Each cell's row, column, and whether it is open to the north, east, south and west.
fn sides() -> impl Iterator<Item = (u32, u32, [bool; 4])> {
    let is_open = |a: u32, b: u32| PASSAGES.contains(&[a.min(b), a.max(b)]);
    (0..12u32).map(move |cell| {
        (
            cell / 4,
            cell % 4,
            [cell.wrapping_sub(4), cell + 1, cell + 4, cell.wrapping_sub(1)].map(|next| is_open(cell, next)),
        )
    })
}

pub fn num() -> String {
    let line = |(row, col, open): (u32, u32, [bool; 4])| {
        format!("{col} {} {}\n", 2 - row, open.map(|open| u8::from(!open).to_string()).join(" "))
    };
    sides().map(line).collect()
}

pub fn pyamaze() -> String {
    let line = |(row, col, open): (u32, u32, [bool; 4])| {
        let [north, east, south, west] = open.map(u8::from);
        format!("\"({}, {})\",{east},{west},{north},{south}\n", row + 1, col + 1)
    };
    "  cell  ,E,W,N,S\n".to_owned() + &sides().map(line).collect::<String>()
}

fn hands() -> Vec<String> {
    let mut hands = [BLOCKS, POSTS, UNDERSCORES, BOXES, TIGHT_BOXES].map(String::from).to_vec();
    let json = format!("{{\"rows\": 3, \"cols\": 4, \"passages\": {PASSAGES:?}}}");
    hands.extend([POSTS.replace('+', "o"), UNDERSCORES.replace("|__ ", "|_  "), num(), pyamaze()]);
    hands.extend([POSTS.replacen('+', ".", 5).replace('+', ":"), HALF_BLOCKS.into()]);
    for (wall, floor) in
        [("#", " "), ("#", "."), ("*", " "), ("█", " "), ("X", "."), ("x", "-"), ("1", "0"), ("0", "1")]
    {
        hands.extend(["", " ", ",", ";", "\t", ", "].map(|separator| redrawn(wall, floor, separator)));
    }
    hands.extend([
        redrawn("██", "  ", "").replace('S', "S ").replace('E', "E "),
        redrawn("1.0e+00", "0.0e+00", " "),
        redrawn("\"#\"", "", ","),
        redrawn("\" 1\"", "\" 0\"", ","),
    ]);
    let lists: Vec<_> = redrawn("1", "0", ", ").lines().map(|line| format!("[{line}]")).collect();
    hands.extend([
        format!("[{}]", lists.join(", ")),
        format!("maze = [\n  {},\n]\n", lists.join(",\n  ")),
        json,
    ]);
    hands
}

fn assert_is_the_maze(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let read = Source::read("", bytes, Options::default())
        .and_then(Source::into_maze)
        .unwrap_or_else(|error| panic!("{error}\n{text}"));
    assert!(walls(&read) == ([3, 4], (0..12).collect(), PASSAGES.into()), "{text}\nwas read as\n{read}");
}

#[test]
fn every_hand_gives_the_same_maze() {
    hands().iter().for_each(|text| assert_is_the_maze(text.as_bytes()));
}

#[test]
fn a_table_may_have_bars_and_rules() {
    for (wall, floor) in [("#", " "), ("1", "0")] {
        let rows: Vec<_> = redrawn(wall, floor, " | ").lines().map(|row| format!("| {row} |\n")).collect();
        let [rule, under_head] = ["+", "|"].map(|post| format!("{post}---").repeat(9) + post + "\n");
        assert_is_the_maze(rows.concat().as_bytes());
        assert_is_the_maze(format!("{rule}{}{rule}", rows.join(&rule)).as_bytes());
        assert_is_the_maze(format!("{}{under_head}{}", rows[0], rows[1..].concat()).as_bytes());
    }
    assert_eq!(solve("| S |   |   |\n| # | # |   |\n| E |   |   |\n", &[]).steps(), Some(6));
}

#[test]
fn walls_may_be_four_bits_a_cell_or_two_tables() {
    let table = |field: &dyn Fn([u8; 4]) -> String| -> String {
        let fields = sides().map(|(_, col, open)| (field(open.map(|open| u8::from(!open))), col));
        fields.map(|(field, col)| field + if col == 3 { "\n" } else { " " }).collect()
    };
    assert_is_the_maze(table(&|[n, e, s, w]| format!("{n}{s}{e}{w}")).as_bytes());
    for by in ["", " "] {
        assert_is_the_maze(
            table(&|walls| walls.map(|wall| wall.to_string()).join(by)).replace(' ', by).as_bytes(),
        );
    }
    let [right, lower] = [1, 2].map(|side| table(&|walls| walls[side].to_string()));
    assert_is_the_maze(format!("3 4\n{right}\n{lower}").as_bytes());
}

#[test]
fn other_lists_of_sides_are_not_taken_for_blocks() {
    type Record = fn(u32, u32, [u8; 4]) -> String;
    let records: [Record; 6] = [
        |_, _, [n, e, s, w]| format!("{n} {e} {s} {w}\n"),
        |_, _, [_, e, s, _]| format!("{e}{s}\n"),
        |_, _, [n, e, s, w]| format!("{}\n", n + 2 * e + 4 * s + 8 * w),
        |row, col, [n, e, s, w]| format!("{row},{col},{n},{e},{s},{w}\n"),
        |row, col, [n, e, s, w]| format!("{} {n} {e} {s} {w}\n", 4 * row + col + 10),
        |_, col, [_, e, s, _]| format!("{}{}", e + 2 * s, if col == 3 { "\n" } else { " " }),
    ];
    for (record, flag) in records.into_iter().flat_map(|record| [(record, true), (record, false)]) {
        let text: String = sides()
            .map(|(row, col, open)| record(row, col, open.map(|open| u8::from(open == flag))))
            .collect();
        for text in [format!("x,y,n,e,s,w\n{text}"), text] {
            assert!(Source::read("", text.as_bytes(), Options::default()).is_err(), "{text}");
        }
    }
}

#[test]
fn words_and_numbers_to_the_right_of_the_rows_are_no_blocks() {
    let beside = |notes: [&str; 7]| -> String {
        BLOCKS.lines().zip(notes).map(|(row, note)| format!("{row}  {note}\n")).collect()
    };
    assert_is_the_maze(beside(["0", "1", "2", "3", "4", "5", "6"]).as_bytes());
    assert_is_the_maze(beside(["Legend", "# = wall", "", "", "", "-> way out", ""]).as_bytes());
    let legend = beside(["", "E = start", "S = exit", "", "", "", ""]);
    assert_eq!(pairs(solve(legend, &[]).ends()), [(5, 7), (1, 1)]);
}

#[test]
fn a_size_with_symbols_after_it_is_no_row_though_it_is_as_wide() {
    let text = "3x8* o12\n********\n1      2\n********\n";
    assert_eq!(pairs(solve(text, &[]).ends()), [(1, 0), (1, 7)]);
}

#[test]
fn a_solved_copy_below_the_maze_is_skipped() {
    let solved = BLOCKS.replace("#S  #   #", "#S**#***#").replace("### # # #", "###*#*#*#");
    assert_is_the_maze(format!("{BLOCKS}Solution:\n{solved}").as_bytes());
}

#[test]
fn a_large_grid_whose_first_rows_leave_doubt_is_judged_whole() {
    let made = hedgerow::Recipe::new(150, 150).seed(1).generate().unwrap();
    let text = hedgerow_formats::to_bytes(&made, hedgerow_formats::Format::Blocks, &Default::default());
    let text = String::from_utf8(text.unwrap()).unwrap();
    for digits in [["1", "0"], ["0", "1"]] {
        let rows = text.lines().skip(1).take(299).map(|row| format!("{}\n", &row[1..300]));
        let inner = rows.collect::<String>().replace('#', digits[0]).replace(' ', digits[1]);
        let answer = Source::read("", inner.as_bytes(), Options::default()).and_then(|read| read.solve());
        match answer {
            Ok(answer) => assert_eq!(answer.steps(), solve(&text, &[]).steps()),
            Err(error) => assert!(digits[0] == "0" && error.to_string().contains("walls 0"), "{error}"),
        }
    }
}

#[test]
fn the_way_a_text_was_saved_changes_nothing() {
    for text in hands().iter().filter(|text| text.lines().count() > 1) {
        let each_line = |change: &dyn Fn(&str) -> String| text.lines().map(change).collect::<String>();
        let utf16 = |bytes: fn(u16) -> [u8; 2]| {
            format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect::<Vec<_>>()
        };
        let variants = [
            text.replace('\n', "\r\n"),
            text.replace('\n', "\r"),
            text.replace('\n', "\n\n"),
            text.replace('\n', "   \n"),
            text.trim_end().to_owned(),
            format!("\u{feff}{text}"),
            format!("\n\n{text}\n \n"),
            format!("Level 3: the cellar\n===================\n\n{text}\nFind the way out.\n"),
            format!("# my maze\n{text}"),
            format!("# Level #\n{text}"),
            format!("Maze\n----\n{text}"),
            format!("7 9\n{text}"),
            format!("sep=,\n{text}"),
            format!("```text\n{text}```\n"),
            each_line(&|line| format!("    {line}\n")),
            each_line(&|line| format!("\t{line}\n")),
            each_line(&|line| format!("\x1b[32m{line}\x1b[0m\n")),
        ];
        variants.iter().for_each(|variant| assert_is_the_maze(variant.as_bytes()));
        [u16::to_le_bytes, u16::to_be_bytes].into_iter().for_each(|order| assert_is_the_maze(&utf16(order)));
    }
}

#[test]
fn letters_in_a_row_do_not_make_it_a_title() {
    assert_eq!(solve("S.tub..\n######.\nE......\n", &[]).steps(), Some(14));
}

#[test]
fn a_path_drawn_in_is_no_wall_but_other_stars_are() {
    let drawn =
        String::from_utf8(source(BLOCKS, &[]).draw_on_original(&solve(BLOCKS, &[])).unwrap()).unwrap();
    assert_eq!(drawn.lines().nth(1), Some("#S..#...#"));
    [".", "*", "X"].iter().for_each(|path| assert_is_the_maze(drawn.replace('.', path).as_bytes()));
    assert_is_the_maze(BLOCKS.replace("# ##### #", "# ***** #").as_bytes());
}

#[test]
fn named_walls_override_and_are_never_ignored() {
    assert_eq!(solve(redrawn("%", "#", ""), &[("walls", "%")]).steps(), Some(14));
    assert_eq!(solve("S,10,E\n0,1,0\n", &[("walls", "10")]).steps(), Some(4));
    assert_eq!(refusal(BLOCKS, &[("walls", "%")]), "in: walls % names no symbol that is in the grid");
    assert!(refusal(pyamaze(), &[("walls", "1")]).contains("walls is for"));
    assert!(refusal(pyamaze(), &[("marks", "AB")]).contains("marks is for"));
}

#[test]
fn a_grid_with_no_outer_wall_has_its_cells_at_the_edge() {
    let inner: String =
        redrawn("1", "0", "").lines().skip(1).take(5).map(|line| format!("{}\n", &line[1..8])).collect();
    assert_is_the_maze(inner.as_bytes());
}

#[test]
fn in_open_rooms_each_block_is_a_cell() {
    let read = maze("######\n#S   #\n# #  #\n#   E#\n######\n");
    assert_eq!(
        (read.grid().rows(), read.grid().cols(), read.cell_count(), read.stats().solution_length),
        (5, 6, 11, Some(5))
    );
}

#[test]
fn an_array_is_a_grid_of_blocks() {
    let array: Vec<_> =
        BLOCKS.bytes().filter(|&block| block != b'\n').map(|block| 255 * u8::from(block == b'#')).collect();
    assert_eq!(
        walls(&Source::from_blocks(7, 9, &array, Options::default()).unwrap().maze().unwrap()),
        walls(&maze(BLOCKS))
    );
    assert!(Source::from_blocks(7, 8, &array, Options::default()).is_err());
    assert!(Source::from_blocks(0, 0, &[], Options::default()).is_err());
}

#[test]
fn a_list_of_cells_is_one_maze_though_its_lines_grow_longer() {
    let line = |nth: usize| {
        let (x, y) = (nth / 16, nth % 16);
        format!(
            "{x} {y} {}\n",
            [y == 15, x == 15, y == 0, x == 0].map(|wall| u8::from(wall).to_string()).join(" ")
        )
    };
    assert_eq!(solve((0..256).map(line).collect::<String>(), &[]).steps(), Some(14));
}

#[test]
fn a_fault_is_named_with_its_line() {
    let cases = [
        (
            redrawn("#", ".", "").replace("#.....#.#", "#....#.#"),
            "in:4: this row has 8 blocks, the rows above have 9",
        ),
        (BLOCKS.replace("#     # #", "#      # #"), "in:4: this row has 10 blocks, the rows above have 9"),
        (redrawn("1", "0", ",").replacen("1,0,1,1", "1,,1,1", 1), "in:5: a block is missing"),
        (redrawn("1", "0", ",").replacen('1', "NaN", 1), "in:1: \"NaN\" is not a block"),
        ("#DIV/0!,1,1,1\n1,S,E,1\n1,1,1,1\n".into(), "in:1: \"#DIV/0!\" is not a block"),
        (BLOCKS.replace("#     # #", "#\t  # #"), "in:4: the width of the tab"),
        (pyamaze().replace(",S\n", "\n"), "in:1: pyamaze's column S is missing"),
        (pyamaze().replace("  cell  ,", ""), "in:1: pyamaze's column cell is missing"),
        ("D553\n9556\nC553\nD557\n".into(), "in:4: cell 3,3 and its neighbour to the north disagree"),
        (format!("2\n3 4\n####\n#SE#\n####\n7 9\n{BLOCKS}"), "in:7: a second maze begins here"),
        (
            format!("{}\n{}", "#".repeat(15_000), "#\n".repeat(15_000)),
            "in:1: this line is far longer than the others",
        ),
        (
            r#"{"rows":2,"cols":2,"levels":60000000,"passages":[]}"#.into(),
            "in: 240000000 cells are far more than 51 bytes",
        ),
        (
            r#"{"rows":16000,"positions":[[0,0]],"passages":[]}"#.into(),
            "in: 256000000 cells are far more than",
        ),
        (r#"{"a": ["S.#", "..E"], "b": ["S..", ".#E"]}"#.into(), "in: this JSON holds 2 grids"),
        (r#"{"rows": 2, "path": [[0, 0], [0, 1]]}"#.into(), "in: this JSON has neither"),
        (redrawn("1", "0", ",").replacen('1', "n/a", 1), "in:1: \"n/a\" is not a block"),
        (redrawn("1", "0", ",").replacen('1', "１", 1), "in:1: '１' is not a digit"),
        (POSTS.replace("|        |  |", "|       |   |"), "in:4: the walls on this line do not line up"),
        (POSTS[..6 * 14].to_owned(), "in:6: this line is beyond the top or bottom wall"),
        (format!("{BLOCKS}and another\n{BLOCKS}"), "in:8: this line is no row"),
        (num().replace("2 0 1 1 1 0", "2 0 1 1"), "in:11: a line must be X Y N E S W"),
        (format!("{BLOCKS}\n#{BLOCKS}"), "in:9: a second maze begins here"),
        (redrawn("*", "0", "").trim_end().to_owned() + "*", "in:7: this row has 10 blocks"),
        (BLOCKS.replace('\n', ""), "in: it has only one row"),
        (format!("{BLOCKS}and another\n{}", BLOCKS.replace("#S  #", "#S# #")), "in:8: this line is no row"),
        (format!("{BLOCKS}\n{BLOCKS}"), "in:9: a second maze begins here"),
        (
            POSTS.replace("+--+  +  +  +", "+--+- +  +  +"),
            "in:3: a wall on this line stops between two posts",
        ),
        (num() + "0 0 0 0 1 1\n", "in:13: cell X=0 Y=0 is listed twice"),
        (num() + "4000000000 4000000000 0 0 1 1\n", "in: it lists 13 cells, too few"),
        (pyamaze().replace("(1, 2)", "(0, 2)"), "in:3: a line must be"),
        ("{\"rows\": 2,\n\"passages\": [[0, 1],\n]}".into(), "in:3: this is not a maze in JSON"),
        (
            r#"{"rows": 2, "passages": [[0, 3]]}"#.into(),
            "in: the passage [0, 3] joins cells that are not neighbours",
        ),
        (r#"{"rows": 2, "passages": [[0, 4]]}"#.into(), "in: there is no cell 4"),
        (r#"{"rows": 60000, "passages": []}"#.into(), "in: 60000 x 60000 cells is past the limit"),
        ("[[{\"top\": true},]]".into(), "in:1: this is not a maze in JSON"),
        ("0 1\n1 2\n2 3\n2 4\n4 5\n".into(), "in: this is a list of edges"),
        (
            (0..32).map(|nth| format!("{} {} 1\n", nth / 16, nth % 16)).collect(),
            "in: this is a list of edges",
        ),
        ("4 4\n1 2\n3 1\n2 3\n3 2\n".into(), "in: this is a list of edges"),
        (" \n".into(), "in: it is empty"),
        ("Dear diary,\nno mazes today.\n".into(), "in: there is no maze in this text"),
        ("\0\x01\x02".into(), "in: this is not a maze"),
    ];
    for (text, expected) in cases {
        let message = refusal(&text, &[]);
        assert!(message.starts_with(expected), "{message}\n{text}");
    }
}
