//! Reading and solving other people's mazes.

use std::{f64::consts::SQRT_2, fmt::Write, fs, process::Command};

use hedgerow::{Mask, Recipe, Shape};
use hedgerow_benches::{
    HEDGEROW, at_most, attempt, by_turns, faster, measure, on_threads, scaled, seconds, table, time,
};
use hedgerow_formats::{Format, Style, read::Source, to_bytes};
use rand::{Rng, SeedableRng, rngs::StdRng, seq::SliceRandom};

const SCENARIOS: usize = 10_000;
/// The peer would take minutes over all of them.
const PEER_SCENARIOS: usize = 125;

type Map = Vec<Vec<u8>>;
type Place = (i32, i32);

fn main() {
    let folder = tempfile::tempdir().expect("a temporary folder");
    let path = |name: &str| folder.path().join(name).display().to_string();
    table("Reading and solving, on one thread");
    attempt("a picture of one pixel a block", || on_threads(1, || picture(&path("blocks.png"))));
    attempt("a 12-megapixel photo", || on_threads(1, photograph));
    for (what, braid) in [("maze without loops", 0.0), ("maze with loops", 0.5)] {
        attempt(what, || {
            let map = written(Recipe::new(255, 255).braid(braid), Format::MovingAi, Style::default());
            let rows = map.split(|&byte| byte == b'\n').skip(4).take(511);
            scenarios(what, rows.map(|row| [row, b"@"].concat()).chain([vec![b'@'; 512]]).collect());
        });
    }
    attempt("field of obstacles", || scenarios("field of obstacles", obstacles(512)));
    table("Reading at ten times the size");
    growth(&path("input"), &path("second"));
}

fn written(recipe: Recipe, format: Format, style: Style) -> Vec<u8> {
    to_bytes(&recipe.seed(1).generate().expect("a maze"), format, &style).expect("it is written")
}

fn scale(cell: u32, wall: u32) -> Style {
    let mut style = Style::default();
    (style.cell, style.wall) = (Some(cell), Some(wall));
    style
}

fn python(arguments: &[&str]) -> String {
    let python =
        std::env::var("BENCH_PYTHON").expect("BENCH_PYTHON names a Python with numpy, scipy and Pillow");
    let run = Command::new(python).arg("benches/readers.py").args(arguments).output().expect("Python runs");
    assert!(run.status.success(), "{}", String::from_utf8_lossy(&run.stderr));
    String::from_utf8_lossy(&run.stdout).into_owned()
}

fn read(file: &[u8]) -> Source {
    Source::read("", file, Default::default()).expect("it is read")
}

fn picture(path: &str) {
    fs::write(path, written(Recipe::new(1000, 1000), Format::Png, scale(1, 1))).expect("it is saved");
    let steps = || read(&fs::read(path).expect("it is there")).solve().expect("it has ends").steps();
    let peer: Vec<f64> =
        python(&["solve", path]).split_whitespace().map(|word| word.parse().expect("a number")).collect();
    assert_eq!(steps(), Some(peer[1] as usize));
    faster("a 2001² picture of one pixel a block", seconds(|_| steps()), "Pillow and scipy", peer[0], 2.0);
}

/// A page on a dark table, turned, unevenly lit and grainy.
fn photograph() {
    let page = written(Recipe::new(30, 30), Format::Png, scale(64, 8));
    let (page, mut random) =
        (image::load_from_memory(&page).expect("a PNG").into_rgb8(), StdRng::seed_from_u64(1));
    let photo = image::RgbImage::from_fn(4000, 3000, |x, y| {
        let [u, v] = [x as f32 + 0.1 * y as f32 - 1050.0, y as f32 - 0.1 * x as f32 - 200.0];
        let beside =
            if [u, v].iter().all(|at| (-150.0..2320.0).contains(at)) { [255; 3] } else { [90, 60, 40] };
        let colour = image::imageops::interpolate_bilinear(&page, u, v).map_or(beside, |pixel| pixel.0);
        let (light, grain) = (0.9 - x as f32 / 10_000.0, random.gen_range(-8.0..8.0));
        image::Rgb(colour.map(|channel| (f32::from(channel) * light + grain) as u8))
    });
    let mut file = Vec::new();
    photo
        .write_with_encoder(image::codecs::jpeg::JpegEncoder::new_with_quality(&mut file, 90))
        .expect("a JPEG");
    let decoding = seconds(|_| image::load_from_memory(&file).expect("it is decoded"));
    let solving = seconds(|_| read(&file).solve().expect("it has ends").steps().expect("it has a path"));
    let what = format!("a 12-megapixel photo: {} to decode, {} to solve", time(decoding), time(solving));
    at_most(&what, solving / decoding, 5.0, "×");
}

fn obstacles(side: usize) -> Map {
    let mut random = StdRng::seed_from_u64(1);
    (0..side).map(|_| (0..side).map(|_| if random.gen_bool(0.2) { b'@' } else { b'.' }).collect()).collect()
}

/// The map's file, random pairs of open places, and their file.
fn files(map: &Map, count: usize) -> (Vec<u8>, Vec<[Place; 2]>, String) {
    let (side, mut random) = (map.len() as i32, StdRng::seed_from_u64(2));
    let places = (0..side * side).map(|nth| (nth % side, nth / side));
    let open: Vec<Place> = places.filter(|&(x, y)| map[y as usize][x as usize] == b'.').collect();
    let pairs: Vec<_> =
        (0..count).map(|_| [(); 2].map(|()| *open.choose(&mut random).expect("an open place"))).collect();
    let mut text = "version 1\n".to_owned();
    for [(x, y), (to_x, to_y)] in &pairs {
        writeln!(text, "0\tm.map\t{side}\t{side}\t{x}\t{y}\t{to_x}\t{to_y}\t0").expect("a string grows");
    }
    (
        [format!("type octile\nheight {side}\nwidth {side}\nmap\n").into_bytes(), map.join(&b'\n')].concat(),
        pairs,
        text,
    )
}

fn scenarios(what: &str, map: Map) {
    let (file, pairs, text) = files(&map, scaled(SCENARIOS as u64) as usize);
    let ours = || read(&file).scenarios("", text.as_bytes()).expect("they are run").lengths;
    let (mut found, mut expected) = (Vec::new(), Vec::new());
    let theirs = || pairs[..PEER_SCENARIOS].iter().map(|&pair| peer_length(&map, pair)).collect::<Vec<_>>();
    let same = |(a, b): (Option<f64>, Option<f64>)| (a.unwrap_or(-1.0) - b.unwrap_or(-1.0)).abs() < 0.01;
    let (taken, peer) = (on_threads(1, || seconds(|_| found = ours())), seconds(|_| expected = theirs()));
    assert!(found.into_iter().zip(expected).all(same));
    faster(
        &format!("{SCENARIOS} scenarios on a 512² {what}"),
        taken,
        &format!("pathfinding's A*, scaled up from {PEER_SCENARIOS}"),
        peer * pairs.len() as f64 / PEER_SCENARIOS as f64,
        5.0,
    );
}

fn peer_length(map: &Map, [from, to]: [Place; 2]) -> Option<f64> {
    const STRAIGHT: u64 = 1 << 20;
    const DIAGONAL: u64 = (STRAIGHT as f64 * SQRT_2) as u64;
    let is_open = |x: i32, y: i32| map.get(y as usize).and_then(|row| row.get(x as usize)) == Some(&b'.');
    let moves = |&(x, y): &Place| {
        let all = [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1)].into_iter();
        let clear =
            all.filter(move |(dx, dy)| is_open(x + dx, y + dy) && is_open(x + dx, y) && is_open(x, y + dy));
        clear.map(move |(dx, dy)| ((x + dx, y + dy), if dx * dy == 0 { STRAIGHT } else { DIAGONAL }))
    };
    let octile = |&(x, y): &Place| {
        let (dx, dy) = (u64::from(x.abs_diff(to.0)), u64::from(y.abs_diff(to.1)));
        dx.abs_diff(dy) * STRAIGHT + dx.min(dy) * DIAGONAL
    };
    pathfinding::prelude::astar(&from, moves, octile, |&at| at == to)
        .map(|(_, length)| length as f64 / STRAIGHT as f64)
}

/// Times the command line on each kind of input, and on one with ten times the cells.
fn growth(input: &str, second: &str) {
    let save = |path: &str, bytes: &[u8]| fs::write(path, bytes).expect("it is saved");
    let compare = |what: &str, arguments: &[&str], make: &dyn Fn(f64)| {
        attempt(what, || {
            let [[short, small], [long, large]] = [1.0, 10f64.sqrt()].map(|times| {
                make(times);
                by_turns(2, || measure(HEDGEROW, &[arguments, &[input, "--threads", "1"]].concat()).into())
            });
            at_most(&format!("{what}: {} to {}", time(short), time(long)), long / short, 15.0, "×");
            at_most(&format!("its memory: {small:.0} to {large:.0} MiB"), large / small, 11.0, "×");
        });
    };
    let square = |side: f64| Recipe::new(side as u64, side as u64 + 2);
    let ring = || Mask::from_fn(9, 9, |x, y| x % 8 == 0 || y % 8 == 0).expect("a mask");
    let plain = Style::default;
    type Make<'a> = &'a dyn Fn(f64) -> Vec<u8>;
    let kinds: [(&str, &str, Make); 8] = [
        ("blocks with many loops, from 317²", "solve", &|n| {
            written(square(317.0 * n).braid(1.0), Format::Blocks, plain())
        }),
        ("CSV, from 317²", "check", &|n| written(square(317.0 * n), Format::Csv, plain())),
        ("box drawing under a sparse mask, from 317²", "check", &|n| {
            written(square(317.0 * n).mask(ring()), Format::Unicode, plain())
        }),
        ("ASCII, from 30,011 × 3", "solve", &|n| {
            written(Recipe::new((30_011.0 * n * n) as u64, 3), Format::Ascii, plain())
        }),
        ("JSON, from 211²", "check", &|n| written(square(211.0 * n), Format::Json, plain())),
        ("a picture of lines, from 61²", "solve", &|n| written(square(61.0 * n), Format::Png, scale(13, 2))),
        ("a thin picture, from 3 × 1,009", "solve", &|n| {
            written(Recipe::new(3, (1009.0 * n * n) as u64), Format::Png, scale(7, 2))
        }),
        ("a round picture, from 23 rings", "solve", &|n| {
            written(Recipe::with_rows((23.0 * n) as u64).shape(Shape::Circle), Format::Png, scale(14, 3))
        }),
    ];
    for (what, command, make) in kinds {
        compare(&format!("`{command}` {what}"), &[command], &|times| save(input, &make(times)));
    }
    compare("`check` a scaled JPEG, from 61²", &["check"], &|times| {
        save(second, &written(square(61.0 * times), Format::Png, scale(13, 3)));
        python(&["photograph", second, &format!("{input}.jpg")]);
        fs::rename(format!("{input}.jpg"), input).expect("it is moved");
    });
    compare("1,000 scenarios in a maze with rooms, from 157²", &["solve", "--scenarios", second], &|times| {
        let side = (157.0 * times) as u64;
        let map = written(Recipe::new(side, side).braid(0.7).rooms(side / 4), Format::MovingAi, plain());
        let (file, _, text) = files(
            &map.split(|&byte| byte == b'\n')
                .skip(4)
                .filter(|row| !row.is_empty())
                .map(<[u8]>::to_vec)
                .collect(),
            1000,
        );
        save(input, &file);
        save(second, text.as_bytes());
    });
}
