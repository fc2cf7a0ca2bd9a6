use hedgerow::{Cell, Error, Grid, Result};

use crate::Tokenizer;

/// The tokens that are not cells, in maze-dataset's order.
#[derive(Clone, Copy)]
pub(crate) enum Mark {
    ListStart,
    ListEnd,
    TargetStart,
    TargetEnd,
    OriginStart,
    OriginEnd,
    PathStart,
    PathEnd,
    Connector,
    Separator,
    Padding,
}

const MARKS: [&str; 11] = [
    "<ADJLIST_START>",
    "<ADJLIST_END>",
    "<TARGET_START>",
    "<TARGET_END>",
    "<ORIGIN_START>",
    "<ORIGIN_END>",
    "<PATH_START>",
    "<PATH_END>",
    "<-->",
    ";",
    "<PADDING>",
];

/// The tokens of a [`Tokenizer`]: eleven marks first, and last a token for each cell of a square,
/// from the corner outward. So a token means the same in a maze of any size.
///
/// ```
/// let vocabulary = hedgerow_datasets::Vocabulary::new(hedgerow::Recipe::new(2, 2).grid()?)?;
/// assert_eq!(vocabulary.words().skip(10).collect::<Vec<_>>(), ["<PADDING>", "(0,0)", "(0,1)", "(1,0)", "(1,1)"]);
/// # Ok::<(), hedgerow::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Vocabulary {
    grid: Grid,
    tokenizer: Tokenizer,
    /// The row and column of each token that is a cell.
    positions: Vec<[u32; 2]>,
    /// The token of each cell of the grid.
    tokens: Vec<i32>,
}

impl Vocabulary {
    /// The vocabulary of the default tokenizer; see [`of`](Self::of).
    pub fn new(grid: Grid) -> Result<Self> {
        Self::of(Tokenizer::default(), grid)
    }

    /// The legacy vocabulary of the smallest square that holds `grid`, or the whole modular one.
    ///
    /// # Errors
    /// If a side is over [`Tokenizer::max_side`].
    pub fn of(tokenizer: Tokenizer, grid: Grid) -> Result<Self> {
        let (side, limit) = (grid.rows().max(grid.cols()), tokenizer.max_side());
        if side > limit {
            return Err(Error::impossible(format!(
                "{tokenizer} tokens are for sides of at most {limit}, not {grid}"
            )));
        }
        let mut positions = Vec::new();
        for far in 0..if tokenizer == Tokenizer::Modular { limit } else { side } {
            let first = positions.len();
            positions.extend((0..far).flat_map(|near| [[near, far], [far, near]]).chain([[far, far]]));
            positions[first..]
                .sort_by_key(|&[row, col]| (if row % 2 == 0 { [row, col] } else { [col, row] }, row));
        }
        let mut vocabulary = Self { grid, tokenizer, positions, tokens: vec![0; grid.cells()] };
        for token in 0..(tokenizer.first_cell() + vocabulary.positions.len()) as i32 {
            if let Some(cell) = vocabulary.cell(token) {
                vocabulary.tokens[cell as usize] = token;
            }
        }
        Ok(vocabulary)
    }

    /// The text of each token.
    pub fn words(&self) -> impl Iterator<Item = String> + '_ {
        let cells = self.positions.iter().map(|[row, col]| format!("({row},{col})"));
        MARKS.into_iter().map(String::from).chain(self.tokenizer.other_words()).chain(cells)
    }

    /// The cells of the path in a model's output, with `None` for a token that is not a cell of the maze.
    ///
    /// The path begins after `<PATH_START>` if that is there. It stops at `<PATH_END>`, at padding
    /// (a negative number too) or with the last token.
    pub fn path<'a>(&'a self, tokens: &'a [i32]) -> impl Iterator<Item = Option<Cell>> + 'a {
        let is_padding = |token: i32| token < 0 || token == Mark::Padding as i32;
        let marked = tokens.iter().position(|&token| token == Mark::PathStart as i32).map(|at| at + 1);
        let first = marked.unwrap_or_else(|| tokens.iter().take_while(|&&token| is_padding(token)).count());
        let path = tokens[first..]
            .iter()
            .take_while(move |&&token| token != Mark::PathEnd as i32 && !is_padding(token));
        path.map(|&token| self.cell(token))
    }

    pub(crate) fn token(&self, cell: Cell) -> i32 {
        self.tokens[cell as usize]
    }

    fn cell(&self, token: i32) -> Option<Cell> {
        let &[row, col] = self.positions.get((token as usize).checked_sub(self.tokenizer.first_cell())?)?;
        (row < self.grid.rows() && col < self.grid.cols()).then(|| row * self.grid.cols() + col)
    }
}
