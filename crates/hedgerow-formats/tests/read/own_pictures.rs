//! Hedgerow's own pictures, in any shape and look, are solved right or refused.

use hedgerow::{Maze, Recipe, Shape};
use hedgerow_formats::{
    Format, Style, Theme, mask,
    read::{Answer, Source},
    to_bytes,
};
use image::RgbaImage;
use resvg::{tiny_skia, usvg};

use crate::painter::{Dice, encode, judge_cases};

const COLOURS: [&str; 10] =
    ["black", "white", "gray", "red", "yellow", "green", "blue", "navy", "pink", "brown"];

/// Heat that is as green as a start, walls that cannot be seen, weaves, dark pages, and paths that
/// pass for walls.
const HARD: &[u64] = &[
    1036, 1071, 1102, 1121, 1145, 1193, 1207, 1259, 1294, 2005, 2076, 2079, 2103, 2124, 2160, 2208, 2282,
    2301, 2388, 2530, 2761, 3026, 3036, 3137, 6044, 6080, 6088, 6096, 6315, 6355, 6429, 6497, 6498, 6500,
    9055, 9120, 9377, 9490, 9607, 10069, 10096, 10230, 10649, 20513, 30089, 30118, 30486, 31324, 31423,
    32255, 40973, 41144, 60331,
];

fn maze(dice: &mut Dice) -> Maze {
    let (shape, side) = (dice.pick(Shape::ALL), dice.between(4.0, 13.0) as u64);
    let recipe = match dice.pick(&["", "", "", "", "♥", "A"]) {
        "" => Recipe::with_rows(side),
        word => Recipe::with_rows(side + 8).mask(mask::from_word(word).unwrap()),
    };
    let recipe = recipe.shape(shape).seed(dice.between(0.0, 1e9) as u64);
    let fancy = dice.pick(&[0, 0, 0, 0, 0, 0, 0, 0, 1, 2]);
    let fancy = [recipe.clone(), recipe.clone().end((2, 2)), recipe.clone().weave(0.7)][fancy].generate();
    fancy.or_else(|_| recipe.generate()).unwrap()
}

fn pixels(file: &[u8], width: u32) -> RgbaImage {
    let Ok(tree) = usvg::Tree::from_data(file, &Default::default(), &Default::default()) else {
        return image::load_from_memory(file).unwrap().into_rgba8();
    };
    let scale = (width as f32 / tree.size().width()).round();
    let mut pixmap = tiny_skia::Pixmap::new(width, (tree.size().height() * scale).ceil() as u32).unwrap();
    resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    RgbaImage::from_raw(width, pixmap.height(), pixmap.take()).unwrap()
}

/// `key` is the same picture in the classic colours, with its path.
fn fault(answer: &Answer, key: &[u8]) -> Option<&'static str> {
    let width = answer.read_as().unwrap().split(' ').nth(6).unwrap().parse().unwrap();
    let (key, palette) = (pixels(key, width), Theme::Classic.palette());
    let [start, end, line] = [palette.start, palette.end, palette.path].map(|colour| {
        key.enumerate_pixels()
            .filter(|(.., pixel)| pixel.0[..3] == colour.rgb)
            .map(|(x, y, _)| (y, x))
            .collect::<Vec<_>>()
    });
    let is_near = |(y, x): (u32, u32), places: &[(u32, u32)], reach: u32| {
        // A start is two thirds of a cell wide.
        let reach = reach * (start.len().isqrt() as u32).max(12) / 12;
        places.iter().any(|&(row, col)| row.abs_diff(y).max(col.abs_diff(x)) <= reach)
    };
    let ([first, last], path) = (answer.ends().map(|at| (at.row, at.col)), crate::pairs(answer.path()));
    // An end may be given as the door beside its mark.
    if !(is_near(first, &start, 32) && is_near(last, &end, 32)) {
        return Some("the ends are wrong");
    }
    let is_wall = |&(y, x): &(u32, u32)| key[(x, y)].0[..3] == palette.wall.rgb;
    let follows =
        line.iter().step_by(16).all(|&at| is_near(at, &path, 24) || is_near(at, &[first, last], 48));
    (!follows || path.iter().any(is_wall)).then_some("the path is wrong")
}

#[test]
fn our_own_pictures_are_solved_right_or_refused() {
    judge_cases("own", 100, 80, HARD, |dice| {
        let (maze, format) = (maze(dice), dice.pick(&[Format::Png, Format::Png, Format::Svg]));
        let with = |style: Style, (name, value)| style.set(name, value).unwrap();
        let mut layout = with(Style::default(), ("cell", "20"));
        layout = if dice.chance(0.3) { with(layout, ("title", "A maze")) } else { layout };
        layout.heat = dice.chance(0.3);
        let mut style = with(layout, ("theme", dice.pick(Theme::ALL).name()));
        let classic = Theme::Classic.palette();
        let key = [
            ("wall-colour", classic.wall),
            ("path-colour", classic.path),
            ("start-colour", classic.start),
            ("end-colour", classic.end),
            ("background", classic.background),
        ]
        .iter()
        .fold(with(style.clone(), ("solve", "bfs")), |key, (name, colour)| {
            key.set(name, &colour.to_string()).unwrap()
        });
        let key = to_bytes(&maze, format, &key).unwrap();
        let [background, wall] = [(); 2].map(|()| dice.pick(&COLOURS));
        for (option, share) in [
            (("solve", "bfs"), 0.5),
            (("background", background), 0.15),
            (("wall-colour", wall), 0.15),
            (("background", "none"), 0.05),
        ] {
            style = if dice.chance(share) { with(style, option) } else { style };
        }
        let file = to_bytes(&maze, format, &style).unwrap();
        let answer = Source::read("", &file, Default::default()).and_then(|source| source.solve());
        (answer.map(|answer| fault(&answer, &key)), file)
    });
}

#[test]
fn a_screenshot_of_a_maze_with_joins_is_solved_right_or_refused() {
    let ways =
        [("wrap", "cols"), ("wrap", "rows"), ("wrap", "both"), ("surface", "cylinder"), ("surface", "cube")];
    let mut answered = 0;
    for (seed, (name, value)) in (0..20).zip(ways.iter().cycle()) {
        let maze = Recipe::with_rows(4 + seed % 7).seed(seed).set(name, value).unwrap().generate().unwrap();
        let plain = Style::default();
        let [file, key] = [plain.clone(), plain.set("solve", "bfs").unwrap()]
            .map(|style| to_bytes(&maze, Format::Png, &style).unwrap());
        // Saved again, it has no note of its joins.
        let file = encode(&pixels(&file, 0), image::ImageFormat::Png);
        if let Ok(answer) = Source::read("", &file, Default::default()).and_then(|source| source.solve()) {
            assert_eq!(fault(&answer, &key), None, "{name} {value}, seed {seed}");
            answered += 1;
        }
    }
    assert!(answered > 0);
}

#[test]
fn a_picture_in_the_centre_is_the_goal_whatever_its_colours() {
    let maze = Recipe::with_rows(5).shape(Shape::Circle).seed(1).generate().unwrap();
    for picture in ["tulip", "flower", "house", "carrot", "tree"] {
        let look = [("theme", "kids"), ("cell", "44"), ("start_image", "bee"), ("end_image", picture)];
        let style = look.iter().try_fold(Style::default(), |style, (name, value)| style.set(name, value));
        let file = to_bytes(&maze, Format::Png, &style.unwrap()).unwrap();
        let answer = Source::read("", &file, Default::default()).unwrap().solve().unwrap();
        let [door, centre] = answer.ends();
        // Four rings lie between them, and the door is at the top.
        assert!(centre.row > door.row + 4 * 44, "{picture}: {answer}");
    }
}

#[test]
fn the_tint_round_an_end_is_no_wall() {
    let recipe =
        Recipe::with_rows(20).mask(mask::from_word("Hello").unwrap()).set("ends", "farthest").unwrap();
    for seed in [3, 36] {
        let maze = recipe.clone().seed(seed).generate().unwrap();
        let file = to_bytes(&maze, Format::Png, &Style::default()).unwrap();
        let answer = Source::read("", &file, Default::default()).unwrap().solve().unwrap();
        assert!(answer.is_solvable() && answer.read_as().unwrap().ends_with("the end is the red mark"));
    }
}

#[test]
fn the_tint_round_an_end_is_no_clip_art_in_a_scaled_jpeg() {
    let style = Style::default().set("cell", "13").unwrap().set("wall", "3").unwrap();
    for seed in 1..4 {
        let maze = Recipe::new(61, 63).seed(seed).generate().unwrap();
        let drawn = pixels(&to_bytes(&maze, Format::Png, &style).unwrap(), 0);
        let [width, height] = [drawn.width(), drawn.height()].map(|side| side * 87 / 100);
        let scaled = image::imageops::resize(&drawn, width, height, image::imageops::CatmullRom);
        assert!(crate::walls(&crate::maze(encode(&scaled, image::ImageFormat::Jpeg))) == crate::walls(&maze));
    }
}
