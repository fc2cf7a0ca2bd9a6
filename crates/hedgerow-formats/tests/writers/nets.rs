//! Drawings of mazes that wrap or cover a surface.

use std::{
    collections::{BTreeMap, BTreeSet},
    io::Cursor,
};

use hedgerow::{Maze, Opening, Point, Solver};
use hedgerow_formats::{Format, Style, to_bytes};
use hedgerow_geometry::{
    plane::{between, distance},
    scene::{Canvas, Framing, Layout, Look, Paint, Scene, Verb, Widths, tabs},
};
use image::{AnimationDecoder, RgbaImage, codecs::gif::GifDecoder};

use crate::maze;

const KINDS: [&str; 5] = [
    "rows=9 cols=12 wrap=both",
    "rows=9 wrap=rows",
    "rows=6 cols=12 surface=cylinder",
    "rows=6 surface=cube",
    "rows=12 surface=sphere",
];

/// The middle of a cell's side on the net.
fn middle(maze: &Maze, at: Opening) -> Point {
    let edge = maze.outline(at.cell).into_iter().find(|edge| edge.side == at.side).unwrap();
    between(edge.from, edge.to, 0.5)
}

fn text(maze: &Maze, format: Format, style: &Style) -> String {
    String::from_utf8(to_bytes(maze, format, style).unwrap()).unwrap()
}

/// The points of each unbroken line.
struct Lines(Vec<Vec<Point>>);

impl Canvas for Lines {
    fn paint(&mut self, verbs: &[Verb], _: Paint) {
        for verb in verbs {
            self.0.extend(matches!(verb, Verb::Move(_)).then(Vec::new));
            self.0.last_mut().unwrap().extend(verb.end());
        }
    }
}

#[test]
fn the_path_on_a_net_leaves_at_one_side_of_a_join_and_goes_on_from_the_other() {
    for kind in KINDS {
        let maze = maze(&format!("{kind} length=70%")).without_doors();
        let (grid, path) = (maze.grid(), maze.search(Solver::Bfs).path.unwrap());
        let palette = Style::default().palette();
        let look = Look {
            palette,
            heat: false,
            marks: true,
            is_smooth: false,
            is_round: false,
            pictures: [false; 2],
        };
        let layout = Layout::new(grid, &Framing { margin: 0.0, ..Framing::default() });
        let (scene, mut lines) = (
            Scene::new(&maze, &path, look, layout, Widths::new(grid.shape(), false, 0.1)),
            Lines(Vec::new()),
        );
        scene
            .parts(None)
            .iter()
            .filter(|part| part.layer() == "path")
            .for_each(|part| scene.draw(part, &mut lines));
        let meets = |from, to| {
            grid.joins().iter().any(|join| {
                let sides = join.map(|at| middle(&maze, at));
                sides == [from, to] || sides == [to, from]
            })
        };
        assert!(lines.0.len() > 1, "{kind}");
        assert!(lines.0.windows(2).all(|two| meets(*two[0].last().unwrap(), two[1][0])), "{kind}");
        let length: f64 =
            lines.0.iter().flat_map(|line| line.windows(2)).map(|two| distance(two[0], two[1])).sum();
        assert_eq!(length, (path.len() - 1) as f64, "{kind}");
    }
}

#[test]
fn each_join_of_a_cube_has_one_tab_which_lies_clear_of_the_net() {
    for side in [1, 2, 3, 10] {
        let maze = maze(&format!("rows={side} surface=cube"));
        let tabs = tabs(maze.grid());
        let has_tab = |at: Opening| {
            let point = middle(&maze, at);
            tabs.iter().any(|tab| distance(tab[0], point) + distance(point, tab[3]) == f64::from(side))
        };
        assert!(maze.grid().joins().iter().all(|&[a, b]| has_tab(a) != has_tab(b)));
        let mut tips = tabs.iter().flat_map(|tab| [tab[1], tab[2]]);
        assert!(tips.all(|tip| hedgerow_geometry::locate(&maze, 0, tip).is_none()));
    }
}

#[test]
fn in_text_the_gaps_with_one_number_are_the_ends_of_one_passage() {
    for kind in KINDS {
        let maze = maze(kind);
        let (grid, drawn) = (maze.grid(), text(&maze, Format::Ascii, &Style::default()));
        let [top, left] = grid.joined_edges().map(i64::from);
        // The cells that each number stands next to.
        let mut beside: BTreeMap<String, BTreeSet<u32>> = BTreeMap::new();
        for (y, line) in (-top..).zip(drawn.lines()) {
            for (col, field) in (-left..).zip(line.as_bytes().chunks(4)) {
                let number: String =
                    field.iter().filter(|byte| byte.is_ascii_digit()).map(|&byte| byte as char).collect();
                let row = y.div_euclid(2);
                let near = [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)];
                let cells = near
                    .into_iter()
                    .filter_map(|(row, col)| maze.cell_at((row.try_into().ok()?, col.try_into().ok()?)).ok());
                beside.entry(number).or_default().extend(cells);
            }
        }
        beside.remove("");
        let joins = maze.parts().open_joins().into_iter().map(|join| join.map(|gap| gap.cell).into());
        assert_eq!(beside.into_values().collect::<BTreeSet<_>>(), joins.collect(), "{drawn}");
    }
}

#[test]
fn a_door_on_a_join_shows_at_both_its_gaps() {
    let on_join = |maze: &Maze| {
        maze.locks().iter().any(|lock| maze.grid().join_between(lock.door[0], lock.door[1]).is_some())
    };
    let mazes: Vec<_> =
        (0..40).map(|seed| maze(&format!("rows=5 wrap=both keys=1 seed={seed}"))).filter(on_join).collect();
    assert!(mazes.len() > 2);
    for maze in mazes {
        let (drawn, map) =
            (text(&maze, Format::Unicode, &Style::default()), text(&maze, Format::Tmx, &Style::default()));
        assert_eq!(
            drawn.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| *word == "D1").count(),
            2,
            "{drawn}"
        );
        assert_eq!([map.matches("\"door1\"").count(), map.matches("\"join1\"").count()], [2, 2]);
    }
}

#[test]
fn blocks_show_a_path_only_where_it_goes() {
    let maze = maze("rows=9 cols=12 wrap=both algorithm=backtracker");
    let path = maze.search(Solver::Bfs).path.unwrap();
    let joins = path.windows(2).filter(|two| maze.grid().join_between(two[0], two[1]).is_some()).count();
    let drawn = text(&maze, Format::Blocks, &Style::default().set("solve", "true").unwrap());
    assert!(joins > 0);
    assert_eq!(drawn.matches('.').count(), 2 * path.len() - 3 + joins);
}

#[test]
fn a_format_that_cannot_show_the_joins_refuses_them() {
    let (wrapped, cube) = (maze("rows=4 wrap=cols"), maze("rows=4 surface=cube"));
    let refusal = |maze, format| to_bytes(maze, format, &Style::default()).unwrap_err().to_string();
    for format in [Format::Schem, Format::Micromouse, Format::MovingAi] {
        assert!(refusal(&wrapped, format).contains("cannot show a maze that wraps"));
    }
    for format in [Format::Blocks, Format::Csv, Format::Tmj, Format::Tmx, Format::Schem] {
        assert!(refusal(&cube, format).contains("cannot show a cube"));
    }
}

#[test]
fn a_generators_gif_numbers_the_gaps_only_once_they_are_all_there() {
    let style = Style::default().set("legend", "false").unwrap().set("duration", "0.3").unwrap();
    let gif = to_bytes(&maze("rows=4 wrap=both braid=1"), Format::Gif, &style).unwrap();
    let frames = GifDecoder::new(Cursor::new(gif)).unwrap().into_frames();
    let first_ink = |frame: RgbaImage| {
        frame.enumerate_pixels().filter(|pixel| *pixel.2 != frame[(0, 0)]).map(|pixel| pixel.0).min().unwrap()
    };
    let lefts: Vec<_> = frames.map(|frame| first_ink(frame.unwrap().into_buffer())).collect();
    let (last, earlier) = lefts.split_last().unwrap();
    // The numbers stand left of the left wall.
    assert!(earlier.len() > 1 && earlier.iter().all(|left| left > last), "{lefts:?}");
}

#[test]
fn a_wide_net_gets_paper_on_its_side_unless_the_paper_is_given() {
    let on = |paper| Style::default().set("paper", paper).unwrap();
    for (kind, usual, other) in [
        ("rows=3 surface=cube", "a4-landscape", "a4"),
        ("rows=3 cols=8 surface=cylinder", "a4-landscape", "a4"),
        ("rows=8 cols=4 surface=cylinder", "a4", "a4-landscape"),
        ("rows=3 cols=8 wrap=cols", "a4", "a4-landscape"),
    ] {
        let pdf = |style: Style| to_bytes(&maze(kind), Format::Pdf, &style).unwrap();
        assert!(pdf(Style::default()) == pdf(on(usual)) && pdf(on(usual)) != pdf(on(other)), "{kind}");
    }
}
