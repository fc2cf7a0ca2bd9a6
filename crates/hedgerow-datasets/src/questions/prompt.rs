//! A question in words. Stored datasets hold these texts, so change them only with the changelog.

use super::{Question, Unit};

impl Question<'_> {
    /// The question with its drawing, and how to give the answer.
    pub fn prompt(&self) -> String {
        let (drawing, key) = match self.unit {
            Unit::Cells => (self.lines(), "\"|\" and \"---\" are walls between cells."),
            Unit::Blocks => {
                (self.blocks(b"#.SE", None), "Each character is a block: \"#\" is a wall and \".\" is open.")
            }
        };
        self.worded(&format!("\n\n{drawing}\n\n{key}"), ["S", "E"])
    }

    /// The question for a model that is shown the grid's [pixels](crate::Batch::pixels) in place of a drawing.
    pub fn picture_prompt(&self) -> String {
        let [rows, cols] = self.size.map(|side| 2 * u64::from(side) + 1);
        let key = match self.unit {
            Unit::Cells => &format!(
                "The picture is {rows} by {cols} squares. Cell (r, c) is square (2r+1, 2c+1), and the squares \
                between cells are walls or gaps. Count in cells: one move goes two squares."
            ),
            Unit::Blocks => "Each square of the picture is a block.",
        };
        self.worded(
            &format!(" In the picture, walls are black and the floor is white. {key}"),
            ["(green)", "(red)"],
        )
    }

    /// The grid alone. Blocks are in the layout of Maze-Hard: `#`, a space, `S`, `G`, and `o` on the path.
    pub fn drawing(&self, with_path: bool) -> String {
        match self.unit {
            Unit::Cells => self.lines(),
            Unit::Blocks => self.blocks(b"# SG", with_path.then_some(b'o')),
        }
    }

    fn worded(&self, shown: &str, [start, end]: [&str; 2]) -> String {
        let ([rows, cols], unit, [[start_row, start_col], [end_row, end_col]]) =
            (self.size, self.unit, self.ends());
        let one = unit.name().trim_end_matches('s');
        format!(
            "Find a shortest path through this maze of {rows} by {cols} {unit}.{shown} \
            The start {start} is at ({start_row}, {start_col}) and the end {end} is at ({end_row}, {end_col}), \
            as (row, column) counted from 0 at the top left. \
            A move goes one {one} up (U), down (D), left (L) or right (R), never through a wall or out of the maze.\n\
            Finish with a line that has \"Answer:\" and then one letter for each move."
        )
    }

    fn blocks(&self, &[wall, open, start, end]: &[u8; 4], on_path: Option<u8>) -> String {
        let [rows, cols] = self.size.map(|side| side as usize);
        let mut text = vec![b'\n'; rows * (cols + 1) - 1];
        for (row, line) in text.chunks_mut(cols + 1).enumerate() {
            (0..cols).for_each(|col| line[col] = if self.bit(row * cols + col) { open } else { wall });
        }
        let marks = on_path.into_iter().flat_map(|mark| self.path.iter().map(move |&cell| (cell, mark)));
        for (cell, mark) in marks.chain([(self.path[self.path.len() - 1], end), (self.path[0], start)]) {
            text[cell as usize + cell as usize / cols] = mark;
        }
        text.into_iter().map(char::from).collect()
    }

    /// Cells with the outer wall closed, which the maze's own text opens beside its ends.
    fn lines(&self) -> String {
        let ([rows, cols], [start, end]) = (self.size.map(i64::from), self.ends());
        let mut text = format!("+{}", "---+".repeat(cols as usize));
        for row in 0..rows {
            let is_open = |col, to| self.joins([row, col], to) == Some(true);
            text += "\n|";
            for col in 0..cols {
                text += if [row, col] == start {
                    " S "
                } else if [row, col] == end {
                    " E "
                } else {
                    "   "
                };
                text += if is_open(col, [row, col + 1]) { " " } else { "|" };
            }
            text += "\n+";
            text.extend((0..cols).map(|col| if is_open(col, [row + 1, col]) { "   +" } else { "---+" }));
        }
        text
    }
}
