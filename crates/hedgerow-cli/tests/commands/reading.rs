//! `solve`, `check` and `draw` on files from elsewhere.

use std::fs;

use serde_json::{Value, json};

use crate::Folder;

const LEVEL: &str = "#######\n#S  # #\n# # # #\n# #  E#\n#######\n";

#[test]
fn solve_answers_in_blocks_and_check_in_cells() {
    let folder = Folder::with(&[("level.png", LEVEL)]);
    let answer = folder.run("solve level.png --json").json();
    assert_eq!(answer["path"], json!([[1, 1], [1, 2], [1, 3], [2, 3], [3, 3], [3, 4], [3, 5]]));
    assert_eq!((&answer["solvable"], &answer["steps"]), (&json!(true), &json!(6)));
    let report = folder.run("check level.png --json").json();
    assert_eq!(
        ["rows", "cols", "perfect", "end"].map(|name| report[name].clone()),
        [json!(2), json!(3), json!(true), json!([1, 2])]
    );
    assert!(folder.run("check level.png").text().starts_with("shape: square\nrows: 2\ncols: 3\n"));
}

#[test]
fn no_path_is_status_one_and_bad_input_status_two() {
    let folder = Folder::with(&[("shut.txt", "S#E\n"), ("torn.txt", "###\n#.#\n#.\n###\n")]);
    let run = folder.run("solve shut.txt");
    let said =
        "no path from 0,0 to 0,2, 1 of 2 blocks visited\nread as: blocks; wall '#'; start 'S'; end 'E'\n";
    assert_eq!((run.status, &*String::from_utf8_lossy(&run.stdout)), (1, said));
    assert_eq!(
        folder.refusal("check torn.txt"),
        "error: torn.txt:3: this row has 2 blocks, the rows above have 3\n"
    );
    assert!(folder.refusal("draw absent.txt").starts_with("error: absent.txt: "));
    assert!(folder.pipe(b"", "check -").stderr.starts_with("error: standard input: it is empty"));
}

#[test]
fn a_file_past_the_limit_is_refused_unread() {
    let folder = Folder::with(&[]);
    fs::File::create(folder.path().join("huge.txt")).unwrap().set_len((1 << 30) + 1).unwrap();
    assert!(folder.refusal("solve huge.txt").contains("larger than 1.0 GiB"));
}

#[test]
fn any_kind_of_maze_comes_through_a_pipe() {
    let folder = Folder::with(&[]);
    folder.run("7 9 --seed 1 -o m.maze -o m.png -o m.txt -o m.json");
    let expected = folder.run("draw m.maze --format blocks").text();
    for name in ["m.maze", "m.png", "m.txt", "m.json"] {
        for source in ["-"].into_iter().chain(cfg!(unix).then_some("/dev/stdin")) {
            assert_eq!(
                folder.pipe(&folder.read(name), &format!("draw {source} --format blocks")).text(),
                expected,
                "{name}"
            );
        }
    }
}

#[test]
fn a_window_of_a_maze_file_reads_only_its_own_part_whatever_the_name() {
    let folder = Folder::with(&[]);
    folder.run("1200 --algorithm binary-tree --seed 1 -o m.maze");
    let mut file = folder.read("m.maze");
    let far = 3 * file.len() / 4;
    file[far] ^= 1;
    fs::write(folder.path().join("notes.txt"), file).unwrap();
    let window = |name: &str| folder.run(&format!("draw {name} --window 0,0,4,4")).text();
    assert!(window("m.maze").contains('S') && window("notes.txt") == window("m.maze"));
    assert!(folder.refusal("check notes.txt").starts_with("error: notes.txt: this maze file is damaged"));
}

#[test]
fn solve_draws_on_the_original_or_on_the_cells() {
    let folder = Folder::with(&[("level.txt", LEVEL)]);
    assert_eq!(folder.run("solve level.txt --end 1,5 -o out.txt -o out.json").status, 0);
    assert_eq!(folder.read("out.txt"), b"#######\n#S..#E#\n# #.#.#\n# #...#\n#######\n");
    assert_eq!(
        serde_json::from_slice::<Value>(&folder.read("out.json")).unwrap()["path"],
        json!([0, 1, 4, 5, 2])
    );

    folder.run("5 --seed 1 --cell 9 --wall 2 -o m.png");
    assert_eq!(folder.run("solve m.png --json -o out.png").json()["unit"], "pixels");
    let size = |name| folder.read(name)[16..24].to_vec();
    assert!(size("out.png") == size("m.png") && folder.read("out.png") != folder.read("m.png"));
}

#[test]
fn scenarios_give_a_length_each() {
    let folder = Folder::with(&[
        ("a.map", "type octile\nheight 2\nwidth 4\nmap\n..@.\n..@.\n"),
        ("a.scen", "version 1\n0 a.map 4 2 0 0 1 1 1.4\n0 a.map 4 2 0 0 3 0 0\n"),
    ]);
    let run = folder.run("solve a.map --scenarios a.scen");
    assert_eq!((run.status, &*String::from_utf8_lossy(&run.stdout)), (1, "1.41421356\nno path\n"));
    assert_eq!(folder.run("solve a.map --scenarios a.scen --json").json()["lengths"][1], Value::Null);
}

#[test]
fn an_option_that_would_do_nothing_is_refused() {
    let folder = Folder::with(&[("level.txt", LEVEL), ("bare.txt", "+--+--+\n|     |\n+--+--+\n")]);
    folder.run("5 -o m.png -o m.maze");
    assert!(folder.refusal("draw m.maze --walls X").contains("--walls is for"));
    assert!(folder.refusal("solve m.png -o out.png --cell 5").contains("original"));
    assert!(folder.refusal("solve level.txt --cell 5").contains("cell"));
    assert!(folder.refusal("solve level.txt --scenarios s --start 1,1").contains("--start"));
    assert!(folder.refusal("solve level.txt --json --format ascii").contains("standard output"));
    assert!(folder.refusal("draw bare.txt --solve").contains("start"));
}
