//! The fuzz targets. The readers' tests run them too, on the files in `seeds/`.

use hedgerow::Position;
use hedgerow_formats::{
    Format, Style,
    read::{Options, Places, Report, Source},
    to_bytes,
};

/// A short header may rightly ask for a huge maze, which would only be slow.
const MOST_CELLS: usize = 1 << 16;

/// Blue, green, red: mostly black and white, then the marks, a path and greys.
const COLOURS: [[u8; 3]; 16] = {
    let mut colours = [[255; 3]; 16];
    (colours[1], colours[3], colours[5], colours[7]) = ([0; 3], [0; 3], [28, 32, 24], [60; 3]);
    (colours[9], colours[10], colours[11]) = ([0, 200, 0], [0, 0, 230], [237, 128, 47]);
    (colours[12], colours[13], colours[14], colours[15]) = ([128; 3], [190; 3], [20, 90, 20], [0; 3]);
    colours
};

/// Any bytes, and so every parser.
pub fn file(data: &[u8]) {
    exercise(data, Options::default());
}

/// Small pictures that are always valid files, so that the time goes on what follows decoding.
pub fn pixels(data: &[u8]) {
    let [columns, scale, start, end, blocks @ ..] = data else { return };
    let (columns, wall, floor) =
        (usize::from(columns % 24) + 1, usize::from(scale % 4) + 1, usize::from(scale / 4 % 8) + 1);
    let stretch =
        |count: usize| (0..count).flat_map(move |nth| std::iter::repeat_n(nth, [wall, floor][nth % 2]));
    let (width, height) = (stretch(columns).count(), stretch(blocks.len() / columns).count());
    // A BMP with the oldest header, whose rows go from the bottom up.
    let mut file = b"BM\0\0\0\0\0\0\0\0\x1a\0\0\0\x0c\0\0\0".to_vec();
    file.extend([width as u16, height as u16, 1, 24].into_iter().flat_map(u16::to_le_bytes));
    for row in stretch(blocks.len() / columns) {
        file.extend(stretch(columns).flat_map(|col| COLOURS[usize::from(blocks[row * columns + col] % 16)]));
        file.extend(std::iter::repeat_n(0, width % 4));
    }
    let [start, end] =
        [start, end].map(|&at| (at > 0).then(|| Position::new((at / 16).into(), (at % 16).into())));
    let mut options = Options::default();
    (options.start, options.end) = (start, end);
    exercise(&file, options);
}

/// A map, a `|`, and its scenarios.
pub fn scenarios(data: &[u8]) {
    let Some(bar) = data.iter().position(|&byte| byte == b'|') else { return };
    let map = Source::read("", &data[..bar], Default::default());
    if let Ok(answer) = map.and_then(|map| map.scenarios("", &data[bar + 1..])) {
        assert!(answer.lengths.into_iter().flatten().all(|length| length.is_finite() && length >= 0.0));
    }
}

/// Reads, solves, draws and checks. Any step may refuse, in one line, but none may panic.
fn exercise(file: &[u8], options: Options) {
    let source = match Source::read("", file, options) {
        Ok(source) => source,
        Err(error) => return assert!(!error.to_string().contains('\n'), "{error}"),
    };
    if let Ok(maze) = source.maze() {
        if maze.grid().cells() > MOST_CELLS {
            return;
        }
        Report::new(&maze, &Places::default()).expect("a report with no places cannot fail");
        let json = to_bytes(&maze, Format::Json, &Style::default()).expect("any maze has JSON");
        assert_eq!(
            Source::read("", &json, Options::default()).and_then(Source::into_maze).expect("JSON reads back"),
            maze
        );
    }
    if let Ok(answer) = source.solve() {
        let path: Vec<_> = answer.path().collect();
        assert!(path.is_empty() || [path[0], path[path.len() - 1]] == answer.ends());
        assert_eq!(source.draw_on_original(&answer).is_ok(), source.original_format().is_some());
        drop(source.into_maze_for(&answer));
    }
}
