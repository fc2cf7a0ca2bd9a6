//! A colour for each set, which it keeps for life, and which no set that it ever touches has.

use std::cmp::Reverse;

use hedgerow::{Action, Cell, DisjointSets, Maze, Step};

use super::tints::SET_COLOURS;

/// Up to this many cells, going round all the colours is tried first.
const FEW_CELLS: usize = 400;

/// The end of a set that is named after its root.
#[derive(Clone, Copy)]
struct Fate {
    /// The step at which it went under another root.
    step: u32,
    under: Cell,
    size: u32,
}

/// The whole run is known, so the colours can be chosen ahead: those of the sets that grow largest
/// first, since a small set touches few. O(cells log cells).
pub(super) fn of_sets(maze: &Maze, steps: &[Step]) -> Vec<u8> {
    let fates = fates(maze.grid().cells(), steps);
    let mut order: Vec<Cell> = maze.cells().collect();
    order.sort_unstable_by_key(|&root| {
        (Reverse((fates[root as usize].size, fates[root as usize].step)), root)
    });
    let mut turns = vec![0; fates.len()];
    order.iter().zip(0u32..).for_each(|(&root, turn)| turns[root as usize] = turn);

    // For each turn, a list through `touches` of the earlier turns whose sets its own touches.
    let (mut lasts, mut touches) = (vec![u32::MAX; order.len()], Vec::<[u32; 2]>::new());
    for [mut a, mut b] in maze.walls().chain(maze.passages().take(maze.parts().open.count())) {
        while a != b {
            let [first, second] = [a, b].map(|root| turns[root as usize]);
            let before = std::mem::replace(&mut lasts[first.max(second) as usize], touches.len() as u32);
            touches.push([first.min(second), before]);
            let sooner = if fates[a as usize].step < fates[b as usize].step { &mut a } else { &mut b };
            match fates[*sooner as usize] {
                Fate { step: u32::MAX, .. } => break,
                Fate { under, .. } => *sooner = under,
            }
        }
    }
    // Going round all the colours tells distant sets apart too, but leaves fewer for a crowded one.
    let paint = |goes_round: bool| {
        let (mut colours, mut is_clear) = (Vec::<u8>::with_capacity(order.len()), true);
        for (turn, &last) in lasts.iter().enumerate() {
            let touched =
                std::iter::successors(touches.get(last as usize), |touch| touches.get(touch[1] as usize));
            let taken = touched.fold(0u32, |taken, touch| taken | 1 << colours[touch[0] as usize]);
            let mut choices =
                (0..SET_COLOURS.len()).map(|nth| (nth + turn * usize::from(goes_round)) % SET_COLOURS.len());
            let free = choices.find(|colour| taken >> colour & 1 == 0);
            is_clear &= free.is_some();
            colours.push(free.unwrap_or(SET_COLOURS.len() - 1) as u8);
        }
        (colours, is_clear)
    };
    let spread = (order.len() <= FEW_CELLS).then(|| paint(true)).filter(|(_, is_clear)| *is_clear);
    let (colours, _) = spread.unwrap_or_else(|| paint(false));
    turns.iter().map(|&turn| colours[turn as usize]).collect()
}

fn fates(cells: usize, steps: &[Step]) -> Vec<Fate> {
    let (mut sets, mut fates) =
        (DisjointSets::new(cells), vec![Fate { step: u32::MAX, under: 0, size: 1 }; cells]);
    for (step, nth) in steps.iter().zip(0..).filter(|(step, _)| step.action == Action::Open) {
        let [a, b] = [step.from, step.to].map(|cell| sets.find(cell as usize));
        sets.union(a, b);
        let large = sets.find(a);
        let small = if large == a { b } else { a };
        (fates[small].step, fates[small].under) = (nth, large as Cell);
        fates[large].size = sets.size(large) as u32;
    }
    fates
}
