//! Writing a stored maze that is too large to hold.

use std::io::Write;

use hedgerow::{Progress, Result};

use crate::{
    Format, Style,
    maze_file::MazeFile,
    writing::{Strips, check_width},
};

#[doc(hidden)]
impl Format {
    /// Whether a plain maze of this size can be written without being held, or an error if it is too large.
    pub fn can_stream(self, rows: u32, cols: u32, style: &Style) -> Result<bool> {
        match (self.writer()?.in_strips)(style) {
            _ if style.solve.is_some() => Ok(false),
            Some(strips) => check_width(cols).and((strips.check)(rows, cols, style)).map(|()| true),
            None => Ok(self == Self::Maze),
        }
    }

    /// Writes a file's maze, for which [`can_stream`](Self::can_stream) holds.
    pub fn stream(
        self,
        file: &MazeFile,
        style: &Style,
        out: &mut dyn Write,
        progress: Progress,
    ) -> Result<()> {
        let Some(writer) = (self.writer()?.in_strips)(style) else { return file.copy_to(out, progress) };
        let (size, window) = ((file.rows(), file.cols()), &|window| Ok(style.shown(file.window(window)?)));
        (writer.write)(
            &Strips::Stored { size, ends: file.ends(), window, doors: writer.doors },
            style,
            out,
            progress,
        )
    }
}

#[cfg(all(test, feature = "png"))]
mod tests {
    use hedgerow::options::Table;

    use super::*;
    use crate::to_bytes;

    /// Under test, strips are a few rows high.
    #[test]
    fn streamed_bytes_equal_those_from_memory() {
        for (rows, cols) in [(1, 1), (1, 700), (900, 1), (257, 3), (1500, 301), (3000, 9)] {
            let maze = hedgerow::Recipe::new(rows.into(), cols.into())
                .seed(7)
                .end((rows / 2, 0))
                .generate()
                .unwrap();
            let stored = to_bytes(&maze, Format::Maze, &Style::default()).unwrap();
            let file = MazeFile::open(std::io::Cursor::new(stored)).unwrap();
            for options in [[("cell", "1"), ("tiles", "1")], [("cell", "4"), ("tiles", "1,2")]] {
                let style = Style::of_pairs(options).unwrap();
                let formats =
                    Format::ALL.iter().filter(|format| format.can_stream(rows, cols, &style).unwrap());
                assert_eq!(formats.clone().count(), 6);
                for &format in formats {
                    let mut streamed = Vec::new();
                    format.stream(&file, &style, &mut streamed, &|_, _| true).unwrap();
                    assert!(
                        streamed == to_bytes(&maze, format, &style).unwrap(),
                        "{rows} x {cols} as {format}"
                    );
                }
            }
        }
    }
}
