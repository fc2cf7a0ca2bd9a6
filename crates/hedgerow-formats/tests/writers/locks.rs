//! Locks and contests in the formats.

use hedgerow::{Maze, Parts, Solver};
use hedgerow_formats::{
    Format, Style,
    read::{Attempt, Options, Places, Requirement, Source, Walk},
    to_bytes,
};

use crate::{every_kind, maze};

fn lines(maze: &Maze, format: Format, style: &Style) -> Vec<Vec<char>> {
    let text = String::from_utf8(to_bytes(maze, format, style).unwrap()).unwrap();
    text.lines().map(|line| line.chars().collect()).collect()
}

fn read(bytes: &[u8]) -> Source {
    Source::read("", bytes, Options::default()).unwrap()
}

#[test]
fn json_and_maze_files_keep_the_locks_and_pictures_show_them() {
    for (name, maze) in every_kind(&["keys=1 braid=0.2", "keys=1 levels=2"]) {
        let plain = Maze::new(Parts { locks: Vec::new(), ..maze.parts().clone() }).unwrap();
        for format in [Format::Json, Format::Maze] {
            let back = read(&to_bytes(&maze, format, &Style::default()).unwrap()).into_maze().unwrap();
            assert!(back == maze && back != plain && back.id() == maze.id(), "{name} as {format}");
        }
        for format in [Format::Svg, Format::Png] {
            let style = Style::default().set("cell", "6").unwrap().set("marks", "false").unwrap();
            assert!(to_bytes(&maze, format, &style).unwrap() != to_bytes(&plain, format, &style).unwrap());
        }
    }
}

#[test]
fn text_has_each_key_in_its_cell_and_each_door_in_its_doorway() {
    let maze = maze("rows=40 keys=12");
    for format in [Format::Unicode, Format::Ascii] {
        let lines = lines(&maze, format, &Style::default().set("solve", "true").unwrap());
        assert!(lines.iter().all(|line| line.len() == 161));
        assert_eq!(read(&to_bytes(&maze, format, &Style::default()).unwrap()).into_maze().unwrap(), maze);
        for (lock, number) in maze.locks().iter().zip(1..) {
            for (letter, cells) in [('k', [lock.key; 2]), ('D', lock.door)] {
                let [a, b] = cells.map(|cell| maze.position(cell));
                let (y, x) = ((a.row + b.row + 1) as usize, 2 * (a.col + b.col + 1) as usize);
                assert!(String::from_iter(&lines[y][x - 1..=x + 1]).contains(&format!("{letter}{number}")));
            }
        }
    }
}

#[test]
fn a_path_through_a_locked_door_is_not_valid() {
    let maze = maze("rows=9 keys=2");
    let walk = |solved: &Maze| {
        let path = solved.solve(Solver::Bfs).unwrap();
        let text: String = path.iter().map(|at| format!("{at}\n")).collect();
        Walk::of(&Attempt::read("", text.as_bytes()).unwrap(), &maze)
    };
    assert!(walk(&maze).shortest);
    assert!(walk(&maze.unlocked(&[1])).fault.unwrap().ends_with("goes through a locked door"));
}

#[test]
fn micromouse_text_has_its_marks_where_simulators_look_unless_the_ends_were_chosen() {
    let marks = |options| {
        let lines = lines(&maze(options), Format::Micromouse, &Style::default());
        let cells = (0..256).map(|cell| (lines[cell / 16 * 2 + 1][cell % 16 * 4 + 2], cell / 16, cell % 16));
        cells.filter(|cell| cell.0 != ' ').collect::<Vec<_>>()
    };
    let usual = [('G', 7, 7), ('G', 7, 8), ('G', 8, 7), ('G', 8, 8), ('S', 15, 0)];
    assert_eq!(marks("rows=16 contest=true"), usual);
    assert_eq!(marks("rows=16"), usual);
    assert_eq!(marks("rows=16 start=1,2 keys=2"), [('S', 1, 2), ('G', 15, 15)]);
}

#[test]
fn a_contest_maze_passes_the_check_in_every_format_that_is_read() {
    let faults = |options, format| {
        let entry = read(&to_bytes(&maze(options), format, &Style::default()).unwrap()).into_entry().unwrap();
        entry.mark(&[Requirement::Contest], None, &Places::default()).unwrap().faults().to_vec()
    };
    for format in
        [Format::Micromouse, Format::Unicode, Format::Ascii, Format::Blocks, Format::Json, Format::Maze]
    {
        assert_eq!(faults("rows=16 contest=true", format), [""; 0], "{format}");
    }
    assert!(faults("rows=16", Format::Micromouse).iter().any(|fault| fault.ends_with("(rule: left-hand)")));
}
