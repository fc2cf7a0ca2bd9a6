//! Making mazes, asking about them by id, and the help.

use std::path::Path;

use serde_json::json;

use crate::{assert_has, run, run_in};

#[test]
fn a_printed_maze_is_followed_by_its_id_and_a_verdict() {
    let made = run("20 40");
    assert!(made.stderr.lines().nth(1).unwrap().starts_with("Trémaux: solvable in"));
    assert_eq!(run(&format!("draw {}", made.id())).text(), made.text());
    assert_eq!(run("3 --quiet").stderr, "");
}

#[test]
fn an_id_a_file_and_standard_input_give_the_same_answers() {
    let folder = tempfile::tempdir().unwrap();
    let made = run_in(folder.path(), "9 12 --shape hex --levels 2 --braid 0.4 -o A.MAZE -o a.json", b"");
    assert!(made.stdout.is_empty());
    let bytes = std::fs::read(folder.path().join("A.MAZE")).unwrap();
    for verb in ["solve", "check", "draw"] {
        let answer = |source| run_in(folder.path(), &format!("{verb} {source} --json"), &bytes).json();
        assert_eq!([answer("A.MAZE"), answer("-")], [answer(made.id()), answer(made.id())]);
    }
}

#[test]
fn solve_and_check_answer_in_json() {
    let id = run("1 3").id().to_owned();
    let solved = run(&format!("solve {id} --method tremaux --start 0,2 --end 0,1 --json")).json();
    assert_has(&solved, json!({"solvable": true, "steps": 1, "path": [[0, 2], [0, 1]], "visited": 2}));
    let checked = run(&format!("check {id} --json --spots 1 --dead-ends --distances 0,0")).json();
    let expected = json!({"id": id, "rows": 1, "cols": 3, "cells": 3, "passages": 2, "components": 1, "loops": 0,
        "perfect": true, "solvable": true, "dead_ends": 2, "spots": [[0, 1]], "dead_end_positions": [[0, 0], [0, 2]]});
    assert_has(&checked, expected);
    assert_eq!(checked["distances"][2], json!({"position": [0, 2], "distance": 2}));
}

#[test]
fn no_path_is_an_answer_with_status_one() {
    let mut parts = hedgerow::Recipe::new(1, 3).generate().unwrap().into_parts();
    parts.open.clear(2);
    let maze = hedgerow::Maze::new(parts).unwrap();
    let bytes =
        hedgerow_formats::to_bytes(&maze, hedgerow_formats::Format::Maze, &Default::default()).unwrap();
    let solved = run_in(Path::new("."), "solve - --json", &bytes);
    assert_eq!((solved.status, &solved.json()["solvable"]), (1, &json!(false)));
}

#[test]
fn json_lists_each_pair_of_neighbours_once() {
    let maze = run("2 3 --seed 1 --format json").json();
    let mut pairs: Vec<[u32; 2]> = ["passages", "walls"]
        .iter()
        .flat_map(|key| serde_json::from_value::<Vec<_>>(maze[key].clone()).unwrap())
        .collect();
    pairs.sort_unstable();
    assert_eq!(pairs, [[0, 1], [0, 3], [1, 2], [1, 4], [2, 5], [3, 4], [4, 5]]);
    assert_eq!(
        (&maze["centres"][5], &maze["start"], &maze["end"]),
        (&json!([2.5, 1.5]), &json!(0), &json!(5))
    );
}

#[test]
fn threads_do_not_change_the_file() {
    let bytes = |threads| run(&format!("900 700 --seed 3 --format maze --threads {threads}")).stdout;
    assert!(bytes(1).len() > 900 * 700 / 4 && bytes(1) == bytes(3));
}

#[test]
fn a_window_is_the_same_from_a_recipe_an_id_and_a_file() {
    let (folder, window) = (tempfile::tempdir().unwrap(), "--window 290,3,10,12 --format blocks");
    let made = run_in(folder.path(), "300 500 --seed 8 -o a.maze", b"");
    let expected = run(&format!("300 500 --seed 8 {window}")).text();
    for source in [made.id(), "a.maze"] {
        assert_eq!(run_in(folder.path(), &format!("draw {source} {window}"), b"").text(), expected);
    }
    let whole = run("300 500 --seed 8 --format blocks").text();
    assert_eq!(
        whole.lines().skip(580).map(|line| &line[6..31]).collect::<Vec<_>>(),
        expected.lines().collect::<Vec<_>>()
    );
}

#[test]
fn help_has_examples_and_completions_know_the_choices() {
    let help = run("--help").text();
    assert!(help.contains("hedgerow 20 --count 9 -o m{n}.png") && help.contains("mazes; {n} in"), "{help}");
    for shell in ["bash", "zsh", "fish"] {
        assert!(run(&format!("completions {shell}")).text().contains("hunt-and-kill"));
    }
}

#[test]
fn the_manual_page_has_every_flag_of_each_commands_help() {
    let page = run("manual").text().replace(r"\-", "-");
    assert!(page.contains("m{n}.png") && page.contains("hunt-and-kill") && !page.contains('\x1b'));
    let parts: Vec<_> = page.split(".SH \"HEDGEROW ").collect();
    for command in ["", "draw", "solve", "compare", "check", "book"] {
        let part = parts.iter().find(|part| part.starts_with(&command.to_uppercase())).unwrap();
        let help = run(&format!("{command} --help")).text();
        let flags: Vec<_> = help.lines().filter_map(|line| line.strip_prefix("      --")).collect();
        assert!(flags.len() > 5, "{help}");
        for name in flags.iter().filter_map(|flag| flag.split([' ', '[']).next()) {
            assert!(part.contains(&format!(r"\fB--{name}\fR")), "{command} --{name}");
        }
    }
}

#[test]
fn shared_options_may_come_before_a_command() {
    assert_eq!(run(&format!("--threads 1 --quiet solve {} --json", run("1 3").id())).json()["steps"], 2);
}

#[test]
fn a_named_format_leaves_the_other_files_theirs() {
    let folder = tempfile::tempdir().unwrap();
    run_in(folder.path(), "1 --format blocks -o a.txt -o a.png", b"");
    let read = |name| std::fs::read(folder.path().join(name)).unwrap();
    assert!(read("a.txt").starts_with(b"###") && read("a.png").starts_with(b"\x89PNG"));
}
