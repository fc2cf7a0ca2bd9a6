//! Giving a maze that was read the ends and the doors that its source shows.

use crate::{Cell, Maze, Parts, Result};

impl Maze {
    /// The maze with these cells marked as starts, and as ends. Of several, the nearest pair becomes
    /// the start and the end. O(cells).
    ///
    /// # Errors
    /// If one of them is not in the maze.
    ///
    /// ```
    /// let maze = hedgerow::Recipe::new(1, 5).generate()?.with_marks([vec![1], vec![4, 2]])?;
    /// assert_eq!((maze.end(), maze.parts().marks()), (Some(2), [vec![1], vec![2, 4]]));
    /// # Ok::<(), hedgerow::Error>(())
    /// ```
    pub fn with_marks(self, mut marks: [Vec<Cell>; 2]) -> Result<Self> {
        let mut ends = marks.each_ref().map(|cells| cells.first().copied());
        let are_inside = marks.iter().flatten().all(|&cell| self.parts.contains(cell));
        if are_inside && marks.iter().any(|cells| cells.len() > 1) {
            let nearest = self.search_nearest(&marks[0], &marks[1]).path;
            ends = nearest.map_or(ends, |path| [path.first().copied(), path.last().copied()]);
        }
        for (others, end) in marks.iter_mut().zip(ends) {
            others.retain(|&cell| Some(cell) != end);
            crate::base::sort::sort(others);
            others.dedup();
        }
        Self::new(Parts { start: ends[0], end: ends[1], other_ends: marks, ..self.parts })
    }

    /// The maze with no opening in its outer wall, but for a window's passages that lead on.
    pub fn without_doors(mut self) -> Self {
        self.parts.openings = Some(Vec::new());
        self
    }

    /// The maze with these ends and no stored openings, if the doors that it then has are just those
    /// openings.
    #[doc(hidden)]
    pub fn with_usual_doors(&self, [start, end]: [Cell; 2]) -> Option<Self> {
        let openings = self.parts.openings.as_ref().filter(|all| (1..=2).contains(&all.len()))?;
        let parts = Parts { start: Some(start), end: Some(end), openings: None, ..self.parts.clone() };
        let usual = Self::new(parts).ok()?;
        let are_shown = usual.doors().all(|door| openings.contains(&door));
        (are_shown && openings.iter().all(|&at| usual.doors().any(|door| door == at))).then_some(usual)
    }
}
