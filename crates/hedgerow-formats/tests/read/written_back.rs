//! What is read is written back with the same outer wall and marks.

use hedgerow::{EdgeKind, Maze, Recipe, Window};
use hedgerow_formats::{Format, Style, to_bytes};

use crate::{maze, refusal, solve, source, walls};

const MOUSE: &str = "\
o---o---o---o---o
|               |
o   o---o---o   o
|   | G   G |   |
o   o   o   o   o
|   | G   G     |
o   o---o---o   o
| S |           |
o---o---o---o---o
";

const SIDEWAYS: &str = "\
+---+---+---+
        |   |
+---+   +   +
|           |
+   +---+   +
|   |        
+---+---+---+
";

fn written(maze: &Maze, format: Format) -> Vec<u8> {
    to_bytes(maze, format, &Style::default()).unwrap()
}

fn text(maze: &Maze, format: Format) -> String {
    String::from_utf8(written(maze, format)).unwrap()
}

/// The cell and the side of each opening that a picture or a model would have.
fn openings(maze: &Maze) -> Vec<(u32, usize)> {
    let edges = maze.cells().flat_map(|cell| maze.outline(cell).into_iter().map(move |edge| (cell, edge)));
    let open = edges.filter(|(_, edge)| edge.neighbour.is_none() && edge.kind != EdgeKind::Wall);
    open.map(|(cell, edge)| (cell, edge.side)).collect()
}

const MARKED: [Format; 7] = [
    Format::Unicode,
    Format::Ascii,
    Format::Blocks,
    Format::Micromouse,
    Format::Png,
    Format::Json,
    Format::Maze,
];

#[test]
fn a_closed_micromouse_maze_stays_closed_and_keeps_its_four_goals() {
    let read = maze(MOUSE);
    assert_eq!((read.parts().marks(), openings(&read)), ([vec![12], vec![10, 5, 6, 9]], vec![]));
    for format in MARKED {
        assert_eq!(text(&maze(written(&read, format)), Format::Micromouse), MOUSE, "{format}");
    }
    let (source, count) = (source(MOUSE, &[]), |format, part| text(&read, format).matches(part).count());
    assert_eq!(source.clone().into_maze_for(&source.solve().unwrap()).unwrap().parts(), read.parts());
    assert_eq!(count(Format::Tmj, r#""name":"end""#), 4);
    assert!(String::from_utf8_lossy(&written(&read, Format::Glb)).contains(r#""name":"end4""#));
    let marks = text(&read, Format::Svg).split(r#"id="marks""#).nth(1).unwrap().matches("<path").count();
    assert_eq!(marks, 5);
}

#[test]
fn an_end_that_is_given_takes_the_place_of_all_the_goals() {
    let moved = source(MOUSE, &[("end", "0,3")]).into_maze().unwrap();
    assert_eq!((moved.parts().marks(), openings(&moved)), ([vec![12], vec![3]], vec![]));
}

#[test]
fn openings_stay_on_their_sides_in_every_format() {
    let read = maze(SIDEWAYS);
    for format in MARKED.into_iter().chain([Format::Csv, Format::MovingAi]) {
        assert_eq!(openings(&maze(written(&read, format))), [(0, 0), (8, 3)], "{format}");
    }
}

#[test]
fn lists_of_cells_and_open_maps_keep_their_gaps() {
    let listed = "cell,E,W,N,S\n\"(1, 1)\",1,1,0,0\n\"(1, 2)\",0,1,0,0\n";
    assert_eq!(openings(&maze(listed)), [(0, 0)]);
    assert_eq!(openings(&maze("######\n   # #\n#    #\n#     \n######\n")), [(6, 0), (23, 3)]);
}

#[test]
fn a_solved_grid_keeps_every_mark() {
    let source = source("#########\n#S  E  E#\n#########\n", &[]);
    let answer = source.solve().unwrap();
    assert_eq!(source.draw_on_original(&answer).unwrap(), b"#########\n#S..E  E#\n#########\n");
}

#[test]
fn an_opening_that_is_not_in_the_outer_wall_is_refused() {
    let json = r#"{"rows": 1, "cols": 2, "passages": [], "openings": [[0, 3]]}"#;
    assert!(refusal(json, &[]).contains("an opening is not in the outer wall"));
}

#[test]
fn every_small_window_reads_back_with_its_own_walls_and_says_where_its_ends_came_from() {
    let (whole, mut with_two_gaps) = (Recipe::new(40, 40).seed(1).generate().unwrap(), 0);
    for (top, left) in (1..35).flat_map(|top| (1..35).map(move |left| (top, left))) {
        let window = whole.window(Window { top, left, rows: 3, cols: 4 }).unwrap();
        for format in [Format::Unicode, Format::Ascii] {
            let drawn = text(&window, format);
            let Ok(read) = hedgerow_formats::read::Source::read("", drawn.as_bytes(), Default::default())
            else {
                continue;
            };
            let read = read.into_maze().unwrap();
            // Box drawing may leave a whole row or column at the edge blank, so that nothing shows it.
            let is_whole = read.grid() == window.grid();
            assert!(is_whole || format == Format::Unicode, "\n{drawn}");
            assert!(read.parts().inside.is_none(), "\n{drawn}\n{read}");
            assert!(
                !is_whole || walls(&read) == walls(&window) && openings(&read) == openings(&window),
                "\n{drawn}"
            );
            if openings(&window).len() == 2 {
                assert!(solve(&drawn, &[]).read_as().unwrap().contains("gaps"), "\n{drawn}");
                with_two_gaps += 1;
            }
        }
    }
    assert!(with_two_gaps > 0);
}

#[test]
fn a_shaped_drawing_says_what_its_positions_count_from() {
    let corner = hedgerow::Mask::from_fn(3, 3, |x, y| x == 1 && y > 0 || (x, y) == (2, 2)).unwrap();
    let made = Recipe::new(9, 9).mask(corner).seed(1).generate().unwrap();
    let drawn = text(&made, Format::Ascii);
    let trimmed: String = drawn.lines().skip(6).map(|line| format!("{}\n", &line[12..])).collect();
    for (bytes, size) in [(drawn.into(), 9), (written(&made, Format::Png), 9), (trimmed.into(), 6)] {
        let read = source(bytes, &[]);
        assert_eq!(read.maze().unwrap().grid().rows(), size);
        let marked = read.into_entry().unwrap().mark(&[], None, &Default::default()).unwrap();
        assert!(marked.to_string().contains(&format!("{size} x {size} cells reaches")), "{marked}");
    }
}
