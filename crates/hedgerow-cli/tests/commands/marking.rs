//! `check` as a teacher uses it, and `compare`.

use serde_json::{Value, json};

use crate::{Folder, Run, assert_has, run, run_in};

const SOUND: &str = "#######\n#S    #\n##### #\n#     #\n# #####\n#    E#\n#######\n";
/// The end is on an island, which neither hand can reach.
const ISLAND: &str = "#######\n#S    #\n# # # #\n# #E# #\n# ### #\n#     #\n#######\n";

fn with_files(files: &[(&str, &str)], line: &str) -> Run {
    Folder::with(files).run(line)
}

fn with_line(text: &str, nth: usize, new: &str) -> String {
    text.lines().enumerate().map(|(at, old)| format!("{}\n", if at == nth { new } else { old })).collect()
}

#[test]
fn each_file_gets_a_row_and_an_unreadable_one_its_cause() {
    let (looped, cut) = (with_line(SOUND, 2, "# ### #"), with_line(SOUND, 2, "#######"));
    let files = [("a", SOUND), ("b", "My dog ate it.\n"), ("c", &looped), ("d", &cut)];
    let marked = with_files(&files, "check a b c d absent --require perfect --json");
    let rows: Vec<Value> =
        serde_json::Deserializer::from_slice(&marked.stdout).into_iter().flatten().collect();
    assert_eq!((marked.status, rows.len()), (1, 5));
    assert_has(&rows[0], json!({"file": "a", "passed": true, "faults": []}));
    assert!(rows[1]["error"].as_str().unwrap().starts_with("b: "));
    assert_has(&rows[2], json!({"file": "c", "passed": false, "faults": ["1 loop"]}));
    assert_has(&rows[3], json!({"solvable": false, "faults": ["2 parts with no way between them"]}));
    assert_has(&rows[4], json!({"file": "absent", "passed": false}));

    let table = with_files(&files, "check a c --require solvable");
    assert_eq!(table.stderr, "2 of 2 passed\n");
    let expected = "\
file  result  size   perfect  solvable  notes
a     pass    3 x 3  yes      yes
c     pass    3 x 3  no       yes       1 loop
";
    assert_eq!(table.text(), expected);
    for (line, status) in
        [("c", 0), ("c --require perfect", 1), ("d --require solvable", 1), ("b", 2), ("a b", 1)]
    {
        assert_eq!(with_files(&files, &format!("check {line}")).status, status, "{line}");
    }
}

#[test]
fn a_hole_or_a_short_row_is_not_perfect_and_a_door_is() {
    let check = |text: &str, more: &str| {
        run_in(".".as_ref(), &format!("check - --json {more}"), text.as_bytes()).json()
    };
    let holed = check(&with_line(SOUND, 3, "#      "), "");
    assert_has(&holed, json!({"perfect": false, "loops": 0, "holes": [[1, 2]], "short_rows": null}));
    assert_has(&check(&with_line(SOUND, 3, "#"), ""), json!({"perfect": false, "short_rows": [4]}));
    assert_has(&check(&with_line(SOUND, 4, "# ####"), ""), json!({"perfect": false, "short_rows": [5]}));
    let sound = json!({"perfect": true, "holes": null, "short_rows": null});
    assert_has(&check(&with_line(SOUND, 5, "#    E"), ""), sound.clone());
    for recipe in ["4 7", "4 7 --start 2,2", "9 --word Hi", "4 7 --start 0,6 --end 2,6"] {
        for format in
            ["unicode", "ascii", "blocks", "micromouse"].into_iter().take(if recipe == "4 7" { 4 } else { 3 })
        {
            let text = run(&format!("{recipe} --seed 7 --format {format}")).text();
            let trimmed: String = text.lines().map(|line| format!("{}\n", line.trim_end())).collect();
            assert_has(&check(&trimmed, ""), sound.clone());
        }
    }
    assert_has(&check(&run("4 7 --format ascii").text(), "--start 1,1 --end 2,2"), sound);
}

#[test]
fn a_path_is_followed_in_cells_or_blocks_to_its_first_illegal_move() {
    let mark = |answer: &str| {
        let marked = with_files(&[("maze", SOUND), ("answer", answer)], "check --path answer maze --json");
        (marked.status, marked.json()["path"].clone())
    };
    let solved = with_files(&[("maze", SOUND)], "solve maze --json").text();
    let cells = "(0,0) -> (0,1) -> (0,2) -> (1,2) -> (1,1) -> (1,0) -> (2,0) -> (2,1) -> (2,2)";
    let words = "Moves: right, right, down, left, left, down, right, right.";
    let right =
        [(cells, 8), (&cells[9..], 8), ("RRDLLDRR", 8), (words, 8), ("EEEESSWWWWSSEEEE", 16), (&solved, 16)];
    for (answer, steps) in right {
        assert_has(&mark(answer).1, json!({"valid": true, "shortest": true, "steps": steps}));
    }
    assert_eq!(mark("RLRRDLLDRR").0, 0);
    assert_has(&mark("RLRRDLLDRR").1, json!({"shortest": false, "steps": 10, "shortest_steps": 8}));
    for (answer, illegal, fault) in [
        ("RRDLD", json!(5), "move 5, from 1,1 down, goes through a wall"),
        ("0,0 0,1 2,2", json!(2), "move 2, from 0,1 to 2,2, is a jump"),
        ("0,0\n-1,0", json!(1), "move 1, from 0,0 to -1,0, leaves the maze"),
        (
            "0,0 1,0 2,0 2,1 1,1 0,1 0,2 1,2 2,2",
            json!(1),
            "move 1, from 0,0 to 1,0, goes through a wall; it is valid as COL,ROW",
        ),
        (
            "Name: Ed\nSteps: 1\n# a guess\nrow,col\n0.0,0.0\n0,1.000e+00",
            json!(null),
            "the path stops at 0,1, and the end is 2,2",
        ),
        ("1. right\n2. right\nStep 3: down", json!(null), "the path stops at 1,2, and the end is 2,2"),
        ("RRDL", json!(null), "the path stops at 1,1, and the end is 2,2"),
    ] {
        assert_eq!(mark(answer).0, 1);
        assert_has(&mark(answer).1, json!({"valid": false, "illegal_move": illegal, "fault": fault}));
    }
    let files = [("maze", SOUND), ("a", "RRDLLDRR"), ("b", "RLRRDLLDRR"), ("c", "no idea")];
    let class = with_files(&files, "check maze --path a b c --require shortest");
    assert_eq!((class.status, &*class.stderr), (1, "1 of 3 passed\n"));
    assert!(
        with_files(&files, "check maze --path c")
            .stderr
            .starts_with("error: c:1: \"no\" is no position or move")
    );
}

#[test]
fn an_answer_is_read_as_students_and_their_programs_write_it() {
    let mark = |answer: &str| with_files(&[("maze", SOUND), ("a", answer)], "check maze --path a --json");
    let cells = [[0, 1], [0, 2], [1, 2], [1, 1], [1, 0], [2, 0], [2, 1], [2, 2]];
    let each = |form: &str| {
        cells.map(|[r, c]| form.replace('%', &r.to_string()).replace('&', &c.to_string())).concat()
    };
    let words = ["RIGHT", "RIGHT", "DOWN", "LEFT", "LEFT", "DOWN", "RIGHT", "RIGHT"];
    let numbered =
        |mark: &str| words.iter().zip(1..).map(|(word, nth)| format!("{nth}{mark} {word}\n")).collect();
    let written = [
        "Drew\nRRDLLDRR",
        "Ed Lee\nHomework 3\n\nRRDLLDRR\n8 steps\nDone in 0.3 s",
        "The path is RRDLLDRR.",
        "R2 D L2 D R2",
        "2R1D2L1D2R",
        "right 2, down 1, left 2, down 1, right 2",
        "2 E, 1 S, 2 W, 1 S, 2 E",
        "ddsaasdd",
        "R-R-D-L-L-D-R-R",
        "R -> R -> D -> L -> L -> D -> R -> R",
        ">>v<<v>>",
        "→→↓←←↓→→",
        "+--+--+\n|S   E|\n+--+--+\nRRDLLDRR",
    ];
    let printed = [
        each("(np.int64(%), np.int64(&)), "),
        each("Point(r=%, c=&) "),
        each("row % col &\n"),
        each("→ (%,&) "),
        each("%,&->"),
        words.map(|word| format!("Direction.{word}, ")).concat(),
        numbered(")"),
        numbered(""),
    ];
    for answer in written.map(String::from).iter().chain(&printed) {
        let marked = mark(answer);
        assert_eq!(marked.status, 0, "{answer}: {}", marked.stderr);
        assert_has(&marked.json()["path"], json!({"shortest": true, "steps": 8}));
    }
    for (answer, cause) in [
        ("right, rihgt, down", "a:1: \"rihgt\" is no"),
        ("right\nrihgt", "a:2: \"rihgt\" is no"),
        ("RRD\nNot sure here\nLLDRR", "a:2: \"Not\" is no"),
        ("RRDLLDRR 8", "both numbers and moves"),
        ("R1000", "\"R1000\" is no"),
        ("RRSS", "not all of UDLR"),
        (SOUND, "drawn on a maze"),
        ("+--+--+\n|S * E|\n+--+--+", "drawn on a maze"),
    ] {
        assert!(mark(answer).stderr.contains(cause), "{answer}: {}", mark(answer).stderr);
    }
    assert!(mark("2,2 2,1 2,0 1,0 1,1 1,2 0,2 0,1 0,0").json().to_string().contains("it is valid backwards"));
    assert!(
        mark("1,1 2,1 3,1 3,2 2,2 1,2 1,3 2,3 3,3")
            .json()
            .to_string()
            .contains("valid as COL,ROW counted from 1")
    );
}

#[test]
fn an_outer_wall_is_on_every_side_or_on_none() {
    let cut = |rows: std::ops::Range<usize>, cols: std::ops::Range<usize>| -> String {
        SOUND.lines().take(rows.end).skip(rows.start).map(|row| format!("{}\n", &row[cols.clone()])).collect()
    };
    let check = |text: &str| with_files(&[("a", text)], "check a --require perfect --json").json();
    assert_has(
        &check(&cut(0..6, 0..7)),
        json!({"perfect": false, "faults": ["no outer wall on the bottom"]}),
    );
    assert_has(&check(&cut(0..6, 0..6)), json!({"passed": false, "missing_walls": ["bottom", "right"]}));
    assert_has(&check(&cut(1..6, 1..6)), json!({"passed": true, "missing_walls": null}));
    let map = cut(0..6, 0..6).replace('#', "@").replace([' ', 'S', 'E'], ".");
    assert_has(&check(&format!("type octile\nheight 6\nwidth 6\nmap\n{map}")), json!({"passed": true}));
    // Its first column is floor, and no indentation.
    for open in ["S  # \n # # \n #   \n ### \n   #E\n", "S  #\n # #\n #\n ###\n   #E\n"] {
        assert_has(&check(open), json!({"rows": 3, "cols": 3, "loops": 0, "components": 1}));
    }
}

#[test]
fn a_folder_gives_a_row_for_each_file_in_columns_that_line_up() {
    let folder = tempfile::tempdir().unwrap();
    let twice = with_line(SOUND, 3, "#S    #");
    for (name, text) in [("王小明", SOUND), ("b", &twice), (".DS_Store", "")] {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    let expected = "\
file      size   perfect  solvable  notes
./b       3 x 3  yes      yes       2 cells are marked as the start
./王小明  3 x 3  yes      yes
";
    assert_eq!(run_in(folder.path(), "check .", b"").text(), expected);
}

#[test]
fn a_tiled_map_is_refused_by_name() {
    for format in ["tmx", "tmj"] {
        let map = run(&format!("5 --seed 7 --format {format}")).text();
        assert!(
            with_files(&[("map", &map)], "check map").stderr.contains("a Tiled map is not read"),
            "{format}"
        );
    }
}

#[test]
fn compare_says_what_solve_does_and_a_hand_gives_up() {
    let compared = with_files(&[("maze", ISLAND)], "compare maze --json").json();
    for (method, row) in compared.as_object().unwrap() {
        let solved = with_files(&[("maze", ISLAND)], &format!("solve maze --method {method} --json"));
        assert_eq!(solved.status, i32::from(method.ends_with("-hand")));
        assert_has(&solved.json(), row.clone());
    }
    assert_eq!(
        compared["left-hand"],
        json!({"solvable": null, "steps": null, "visited": 16, "gave_up": true})
    );
    assert_has(&compared["bidirectional"], json!({"solvable": true, "steps": 4}));
    assert!(with_files(&[("maze", ISLAND)], "solve maze --method right-hand").stdout.starts_with(b"gave up"));
}
