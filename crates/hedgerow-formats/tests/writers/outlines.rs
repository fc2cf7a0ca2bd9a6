//! Smooth and round drawings, judged by their pixels alone.

use hedgerow::{Cell, Mask, Maze, Recipe, Shape, options::Table};
use hedgerow_formats::{Format, Style, mask::MaskOptions, maze_file::MazeFile, to_bytes};

use crate::{
    flood::{Bitmap, Pixel, painted},
    named_values, shaped,
};

fn svg(maze: &Maze, options: &str) -> String {
    let style = Style::of_pairs(named_values(options)).unwrap();
    String::from_utf8(to_bytes(maze, Format::Svg, &style).unwrap()).unwrap()
}

/// What is wrong with the drawing of a perfect maze. If each of its passages can be walked and its
/// walls are one piece, there is no other way from one cell to another.
fn fault(maze: &Maze, corners: &str, wall: u32) -> Option<String> {
    const PITCH: f64 = 24.0;
    let look = format!("theme=classic marks=false corners={corners} cell={} wall={wall}", 24 - wall);
    let (closed, open) =
        (svg(maze, &format!("{look} closed=true")), svg(maze, &format!("{look} solve=true")));
    if maze.parts().outline.is_some()
        && open.matches(&format!("stroke-width=\"{wall}\"")).count() + 1 == open.matches("<path").count()
    {
        return Some("it has no smooth outline".into());
    }
    let [closed, open] = [closed, open].map(|svg| painted(svg.as_bytes(), 1.0));
    let is_wall = |pixel: &[u8; 4]| pixel[2] < 140;
    let (grid, walls, with_doors) = (maze.grid(), Bitmap::new(&closed, is_wall), Bitmap::new(&open, is_wall));
    let centre = |cell: Cell| {
        [0, 1].map(|axis| {
            ((grid.centre(cell)[axis] - grid.size()[axis] / 2.0) * PITCH + f64::from(walls.size[axis]) / 2.0)
                as i32
        })
    };
    let apart = |a: Pixel, b: Pixel| f64::from((a[0] - b[0]).pow(2) + (a[1] - b[1]).pow(2)).sqrt() / PITCH;
    // Half a corridor's width, less the pixel that rounding may take.
    let radius = (grid.shape().facts().narrowest * PITCH - f64::from(wall)) / 4.0 - 0.5;
    let mut room = with_doors.room_for(radius);
    let mut standing = vec![None; grid.cells()];
    for cell in maze.cells() {
        let [x, y] = centre(cell);
        let near = (-7..=7).flat_map(|across| (-7..=7).map(move |down| [x + across, y + down]));
        standing[cell as usize] =
            near.filter(|&at| room.get(at)).min_by_key(|at| (at[0] - x).pow(2) + (at[1] - y).pow(2));
    }
    for [a, b] in maze.passages() {
        let (ends, length) = ([a, b].map(centre), apart(centre(a), centre(b)));
        let is_between = |at| apart(at, ends[0]) + apart(at, ends[1]) < length + 0.7;
        let places = standing[a as usize].zip(standing[b as usize]);
        if !places.is_some_and(|(from, to)| room.reach(from, is_between).contains(&to)) {
            return Some(format!("the way from {} to {} is pinched", maze.position(a), maze.position(b)));
        }
    }
    let mut floor = walls.room_for(0.0);
    floor.take([0, 0], |_| true);
    if !maze.cells().all(|cell| standing[cell as usize].is_none_or(|at| floor.get(at))) {
        return Some("the closed wall leaks".into());
    }
    let ends = [maze.start(), maze.end()].map(Option::unwrap);
    let doors =
        ends.into_iter().filter(|&end| maze.footprint().doors.iter().flatten().any(|door| door.cell == end));
    // Beyond a door there may be only a notch in the shape.
    let mut way_out = with_doors.room_for(0.6 * radius);
    for end in doors.clone() {
        let near = way_out.reach(standing[end as usize]?, |at| apart(at, centre(end)) < 2.5);
        if near.into_iter().all(|at| floor.get(at) || walls.get(at)) {
            return Some(format!("{} has no door", maze.position(end)));
        }
    }
    let pieces = [walls.clone().pieces(), with_doors.pieces()];
    if pieces[0] != 1 || pieces[1] > doors.count().max(1) {
        return Some(format!("there is a way round: the walls are in {pieces:?} pieces"));
    }
    let path = Bitmap::new(&open, |pixel| pixel[0] < 110 && pixel[2] > 200);
    (path.pieces() != 1).then(|| "a wall cuts the path".into())
}

fn judge(cases: impl Iterator<Item = (String, Maze)>) {
    let faults = cases.enumerate().filter_map(|(nth, (name, maze))| {
        let (corners, wall) = (["sharp", "round"][nth % 2], [3, 3, 5][nth % 3]);
        fault(&maze, corners, wall).map(|fault| format!("{name}, {corners}, wall {wall}: {fault}"))
    });
    assert_eq!(faults.collect::<Vec<_>>(), [""; 0]);
}

/// More rounds of each test, with other seeds, can be asked for.
fn seeds() -> std::ops::Range<usize> {
    0..std::env::var("HEDGEROW_ROUNDS").map_or(1, |rounds| rounds.parse().unwrap())
}

#[test]
fn every_outline_has_just_its_passages_at_half_width_or_more() {
    let names = MaskOptions::spec("outline").unwrap().kind.choices();
    assert!(names.len() >= 24);
    let cases = seeds().flat_map(|round| {
        names.iter().enumerate().map(move |(nth, outline)| {
            let (rows, ends) =
                (8 + (nth + 4 * round) % 9, ["default", "farthest", "random"][(nth / 2 + round) % 3]);
            format!("outline={} rows={rows} ends={ends} seed={}", outline.name, nth + round)
        })
    });
    judge(cases.map(|options| (options.clone(), shaped(&options))));
}

#[test]
fn every_shape_of_cell_keeps_its_passages_in_an_outline_or_a_word() {
    let masks = ["outline=rabbit", "word=B&i", "outline=leaf", "outline=crown", "word=%"];
    let cases = seeds()
        .flat_map(|round| Shape::ALL.iter().flat_map(move |shape| masks.map(|mask| (round, shape, mask))));
    judge(cases.enumerate().map(|(nth, (round, shape, mask))| {
        let ends = ["default", "farthest"][(nth / 2 + round) % 2];
        let options = format!("{mask} shape={shape} rows={} ends={ends} seed={nth}", 7 + (nth + round) % 4);
        (options.clone(), shaped(&options))
    }));
}

#[test]
fn doors_in_notches_and_walls_beside_spare_pieces_are_sound() {
    for (options, corners, wall) in [
        ("outline=rooster rows=15 ends=farthest seed=13", "sharp", 5),
        ("outline=tulip rows=12 ends=farthest seed=37", "sharp", 5),
        ("outline=snowman rows=11 ends=random seed=33", "round", 5),
        ("outline=leaf rows=14 ends=farthest seed=36", "sharp", 5),
        ("outline=leaf shape=octagon rows=10 ends=farthest seed=92", "sharp", 5),
        ("word=% shape=octagon rows=10 seed=69", "round", 3),
        ("word=B&i shape=octagon rows=9 seed=91", "round", 3),
    ] {
        assert_eq!(fault(&shaped(options), corners, wall), None, "{options}");
    }
}

#[test]
fn round_corners_keep_the_passages_of_every_shape() {
    for (seed, shape) in Shape::ALL.iter().enumerate() {
        let maze = shaped(&format!("rows=6 shape={shape} seed={seed}"));
        assert_eq!(fault(&maze, "round", 4), None, "{shape}");
    }
}

#[test]
fn the_judge_sees_a_way_round() {
    assert!(fault(&shaped("outline=egg rows=9 seed=1 braid=0.3"), "sharp", 3).unwrap().contains("way round"));
}

#[test]
fn a_smooth_outline_follows_its_picture_and_cells_do_not() {
    let disc = Mask::from_fn(400, 400, |x, y| (x as f64 - 199.5).hypot(y as f64 - 199.5) < 200.0).unwrap();
    let maze = Recipe::new(10, 10).seed(1).mask(disc).generate().unwrap();
    let spread = |edge| {
        let picture =
            painted(svg(&maze, &format!("closed=true cell=36 wall=4 title=. edge={edge}")).as_bytes(), 1.0);
        let mut blank = Bitmap::new(&picture, |pixel| pixel[0] > 128);
        let [across, down] = blank.size.map(f64::from);
        let middle = [across / 2.0, down - across / 2.0];
        blank.take([0, 0], |_| true);
        let outside = Bitmap::new(&picture, |pixel| pixel[0] > 128);
        let radius = |degrees: i32| {
            let (sin, cos) = f64::from(degrees).to_radians().sin_cos();
            let at = |far: &i32| {
                [middle[0] + f64::from(*far) * cos, middle[1] + f64::from(*far) * sin].map(|part| part as i32)
            };
            (0..240).find(|far| outside.get(at(far)) && !blank.get(at(far))).unwrap()
        };
        (0..360).map(radius).max().unwrap() - (0..360).map(radius).min().unwrap()
    };
    assert!(spread("smooth") <= 4 && spread("cells") > 20, "{} and {}", spread("smooth"), spread("cells"));
}

#[test]
fn a_maze_file_keeps_the_outline_and_a_plan_has_none() {
    for options in ["outline=cat rows=12 seed=1", "word=Hi rows=9 shape=hex levels=2 seed=2"] {
        let maze = shaped(options);
        let file = to_bytes(&maze, Format::Maze, &Style::default()).unwrap();
        let again = MazeFile::open(std::io::Cursor::new(file)).unwrap().load().unwrap();
        assert!(svg(&again, "solve=true") == svg(&maze, "solve=true"));
        assert!(svg(&again, "edge=cells") != svg(&again, "edge=smooth"));
    }
    let plan = Recipe::new(9, 9).mask(Mask::from_fn(9, 9, |x, y| x + y < 12).unwrap()).generate().unwrap();
    assert!(svg(&plan, "edge=cells") == svg(&plan, "edge=smooth"));
}
