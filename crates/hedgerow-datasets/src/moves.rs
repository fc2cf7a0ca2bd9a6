/// A move to a neighbouring cell or block. Its number is the action of an environment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// To the row before.
    Up,
    /// To the next row.
    Down,
    /// To the column before.
    Left,
    /// To the next column.
    Right,
}

/// A row and a column, which need not be in the grid.
pub(crate) type Spot = [i64; 2];

impl Move {
    /// Every move, in the order of their numbers.
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// `U`, `D`, `L` or `R`.
    pub fn letter(self) -> char {
        ['U', 'D', 'L', 'R'][self as usize]
    }

    /// Where `count` such moves lead.
    #[inline(always)]
    pub(crate) fn moved(self, [row, col]: Spot, count: i64) -> Spot {
        let [down, right] = [[-1, 0], [1, 0], [0, -1], [0, 1]][self as usize];
        [row + down * count, col + right * count]
    }

    /// The move and how often, if two spots are in one row or one column.
    pub(crate) fn between(from: Spot, to: Spot) -> Option<(Self, i64)> {
        match [to[0] - from[0], to[1] - from[1]] {
            [0, 0] => None,
            [down, 0] => Some((if down < 0 { Self::Up } else { Self::Down }, down.abs())),
            [0, right] => Some((if right < 0 { Self::Left } else { Self::Right }, right.abs())),
            _ => None,
        }
    }
}
