use super::{Arena, EAST, NORTH, SIDES};
use crate::{Maze, Solver};

crate::choices! {
    /// A rule of a micromouse contest.
    pub enum ContestRule for "rule" {
        /// The maze is one whole level of 16 x 16 or 32 x 32 squares, with no crossings or locks.
        Size = "size";
        /// The outer wall is closed.
        OuterWall = "outer-wall";
        /// The start is the bottom left cell, open only to the north.
        Start = "start";
        /// The goal is the four centre cells, open to one another.
        Goal = "goal";
        /// The goal has one entrance.
        Entrance = "entrance";
        /// Every post but the centre's touches a wall.
        Posts = "posts";
        /// A path leads from the start to the goal.
        Path = "path";
        /// A mouse that follows the left wall does not reach the goal.
        LeftHand = "left-hand";
        /// A mouse that follows the right wall does not reach the goal.
        RightHand = "right-hand";
    }
}

impl Maze {
    /// Each rule of a micromouse contest that the maze breaks, with a few words on how. A maze of
    /// another size or kind is held to no other rule.
    ///
    /// ```
    /// use hedgerow::{ContestRule, Recipe};
    /// assert_eq!(Recipe::new(16, 16).contest(true).generate()?.contest_faults(), []);
    /// assert_eq!(Recipe::new(9, 9).generate()?.contest_faults()[0].0, ContestRule::Size);
    /// # Ok::<(), hedgerow::Error>(())
    /// ```
    pub fn contest_faults(&self) -> Vec<(ContestRule, String)> {
        let (parts, grid) = (self.parts(), self.grid());
        if grid.rows() != grid.cols() || !SIDES.contains(&grid.rows()) {
            return vec![(ContestRule::Size, format!("the maze is {grid}, not 16 x 16 or 32 x 32"))];
        } else if !parts.is_flat_square() || self.cell_count() < grid.cells() || !parts.locks.is_empty() {
            let fault = "the maze is not one whole level of squares, with no crossings or locks";
            return vec![(ContestRule::Size, fault.into())];
        }
        let arena = Arena { side: grid.rows(), open: &parts.open };
        let (start, goals, [starts, ends]) = (arena.start(), arena.goals(), parts.marks());
        let at = |cell| grid.position(cell);
        let mut faults = Vec::new();
        let mut note = |rule, fault: Option<String>| faults.extend(fault.map(|fault| (rule, fault)));
        let unless = |holds: bool, fault: &str| (!holds).then(|| fault.to_owned());

        let gap = parts.gaps().next();
        note(ContestRule::OuterWall, gap.map(|gap| format!("the outer wall is open at {}", at(gap.cell))));
        let stray = starts.into_iter().find(|&cell| cell != start);
        note(
            ContestRule::Start,
            stray.map(|cell| format!("the start is at {}, not at the bottom left", at(cell))),
        );
        let is_bay = arena.step(start, NORTH).is_some() && arena.step(start, EAST).is_none();
        note(ContestRule::Start, unless(is_bay, "the bottom left cell is not open to the north alone"));
        let stray = ends.into_iter().find(|cell| !goals.contains(cell));
        note(ContestRule::Goal, stray.map(|cell| format!("the goal is at {}, not in the centre", at(cell))));
        let is_open = arena.walls_at_post(goals[0]).iter().all(|&wall| parts.open.get(wall));
        note(ContestRule::Goal, unless(is_open, "the four centre cells are not open to one another"));
        let entrances = arena.gates().filter(|&(_, _, wall)| parts.open.get(wall)).count();
        note(
            ContestRule::Entrance,
            unless(entrances == 1, &format!("the centre has {entrances} entrances, not 1")),
        );
        let bare: Vec<_> = arena.bare_posts().collect();
        let bare = bare.first().map(|&first| match bare.len() {
            1 => format!("the post at the bottom right of {} touches no wall", at(first)),
            count => format!("{count} posts touch no wall, the first at the bottom right of {}", at(first)),
        });
        note(ContestRule::Posts, bare);
        let has_path = goals.iter().any(|&goal| self.search_between(Solver::Bfs, start, goal).path.is_some());
        note(ContestRule::Path, unless(has_path, "no path leads from the bottom left to the centre"));
        for (rule, hand) in [(ContestRule::LeftHand, "left"), (ContestRule::RightHand, "right")] {
            let fault = format!("following the {hand} wall reaches the centre");
            note(rule, unless(!arena.follower_arrives(hand == "left"), &fault));
        }
        faults
    }
}
