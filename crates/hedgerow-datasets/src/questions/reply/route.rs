//! Step 5: the one route that a run's moves and positions stand for.

use super::token::Notation;
use crate::{Move, moves::Spot};

/// What a reply gives as its way.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Route {
    /// Moves from the start, each so many times. No two in a row are the same.
    Moves(Vec<(Move, i64)>),
    Spots(Vec<Spot>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Leg {
    pub way: Move,
    pub notation: Notation,
    /// The number of letters in its word.
    pub pack: usize,
    pub count: Option<i64>,
    /// Whether the count stands apart, and so may be that of the whole path.
    pub is_aside: bool,
    pub is_vague: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Item {
    Leg(Leg),
    Spot(Spot),
    /// The start or the end, by its letter.
    Mark(Spot),
}

/// Moves and positions as they were written.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Listing {
    pub items: Vec<Item>,
    /// Why it has no one reading, if that is known already.
    pub flaw: Option<&'static str>,
}

impl Item {
    fn leg(&self) -> Option<Leg> {
        if let Self::Leg(leg) = *self { Some(leg) } else { None }
    }

    fn spot(&self) -> Option<Spot> {
        if let Self::Spot(spot) | Self::Mark(spot) = *self { Some(spot) } else { None }
    }
}

impl Listing {
    pub fn last_leg(&mut self) -> Option<&mut Leg> {
        if let Some(Item::Leg(leg)) = self.items.last_mut() { Some(leg) } else { None }
    }

    /// Repeats the items from `from` on, if there is `room`, and gives how much of that it took.
    pub fn repeat(&mut self, from: usize, times: i64, room: usize) -> usize {
        let (group, times) = (&self.items[from.min(self.items.len())..], times.max(0) as usize);
        if group.len().saturating_mul(times) > room {
            self.flaw = Some("it repeats a group too often");
            return 0;
        }
        let repeated = group.repeat(times);
        self.items.truncate(from);
        self.items.extend(&repeated);
        repeated.len()
    }

    /// The notation that counts. Arrows between positions only join them.
    pub fn notation(&self) -> Option<Notation> {
        let best = self.items.iter().filter_map(Item::leg).map(|leg| leg.notation).min()?;
        let is_joined = |pair: &[Item]| pair[0].spot().is_some() || pair[1].spot().is_some();
        let is_link =
            self.items.iter().any(|item| item.spot().is_some()) && self.items.windows(2).all(is_joined);
        Some(best).filter(|&best| best != Notation::Arrows || !is_link)
    }

    /// Whether it has a word of several letters.
    pub fn is_packed(&self) -> bool {
        self.items.iter().filter_map(Item::leg).any(|leg| leg.pack > 1)
    }

    /// Whether it has no word, arrow or position.
    pub fn is_all_letters(&self) -> bool {
        self.items.iter().all(|item| item.leg().is_some_and(|leg| leg.notation == Notation::Letters))
    }

    /// Whether it is each of the four moves once, which leads nowhere.
    pub fn is_legend(&self) -> bool {
        self.items.len() <= 12 && {
            let legs = self.legs();
            legs.len() == 4
                && Move::ALL.iter().all(|&way| legs.iter().any(|leg| leg.way == way && leg.count.is_none()))
        }
    }

    /// Whether it does no more than name the start, the end or both.
    pub fn only_names(&self, ends: [Spot; 2]) -> bool {
        let is_end = |spot| ends.contains(&spot);
        self.items.len() <= 8
            && self.notation().is_none()
            && self.items.iter().filter_map(Item::spot).all(is_end)
    }

    /// The number of moves, or of steps between positions.
    pub fn length(&self) -> i64 {
        let moves = self.legs().iter().map(|leg| leg.count.unwrap_or(1)).sum::<i64>();
        moves.max(self.items.iter().filter_map(Item::spot).count() as i64 - 1)
    }

    fn legs(&self) -> Vec<Leg> {
        let notation = self.notation();
        let all: Vec<_> = self.items.iter().filter_map(Item::leg).collect();
        let mut legs: Vec<_> = all.iter().copied().filter(|leg| Some(leg.notation) == notation).collect();
        if notation == Some(Notation::Letters) {
            let words: Vec<_> = all.iter().copied().filter(|leg| leg.notation == Notation::Words).collect();
            if words.len() == legs.len() && legs.iter().zip(&words).all(|(leg, word)| leg.way == word.way) {
                // As in "R (right) 3 times".
                legs.iter_mut().zip(words).for_each(|(leg, word)| leg.count = leg.count.or(word.count));
            } else if !self.is_packed() && !words.is_empty() && merged(&words) != merged(&legs) {
                legs = all.into_iter().filter(|leg| leg.notation != Notation::Arrows).collect();
            }
        }
        // As in "R, R, D (RRD)".
        let spelt = legs.len().saturating_sub(legs.last().map_or(0, |leg| leg.pack));
        let (before, last_word) = legs.split_at(spelt);
        if last_word.len() > 2
            && before.iter().all(|leg| leg.pack == 1)
            && merged(before) == merged(last_word)
        {
            legs.truncate(spelt);
        }
        if ends_with_total(&legs)
            && let Some(last) = legs.last_mut()
        {
            last.count = None;
        }
        legs
    }

    /// The positions, without repeats and without a leading or trailing "from the start to the end".
    fn spots(&self, ends: [Spot; 2], has_legs: bool) -> Vec<Spot> {
        let mut spots: Vec<_> = self.items.iter().filter_map(Item::spot).collect();
        spots.dedup();
        if spots.len() > 3 && spots.ends_with(&ends) && spots[spots.len() - 3] == ends[1] {
            spots.truncate(spots.len() - 2);
        }
        if spots.starts_with(&ends) && (spots.get(2) == Some(&ends[0]) || (has_legs && spots.len() > 2)) {
            spots.drain(..2);
        }
        spots
    }

    pub fn route(&self, ends: [Spot; 2]) -> Result<Route, &'static str> {
        self.flaw.map_or(Ok(()), Err)?;
        let legs = self.legs();
        let (moves, spots) = (merged(&legs), self.spots(ends, !legs.is_empty()));
        let is_vague = legs.iter().any(|leg| leg.is_vague && leg.notation == Notation::Words);
        if legs.is_empty() {
            return Ok(Route::Spots(spots));
        } else if legs.iter().any(|leg| leg.count.is_some_and(|count| count < 0)) {
            return Err("it has a negative count");
        } else if !is_vague && passes(ends[0], &moves, &spots) {
            return Ok(Route::Moves(moves));
        }
        // As in "right to (0, 3), then down to (2, 3)".
        let turns = turns(ends[0], &spots).filter(|turns| {
            let has_counts = legs.iter().any(|leg| leg.count.is_some() || leg.notation == Notation::Letters);
            !has_counts && turns.iter().map(|turn| turn.0).eq(moves.iter().map(|turn| turn.0))
        });
        let changes = self.items.chunk_by(|a, b| a.leg().is_some() == b.leg().is_some()).count() - 1;
        match turns {
            Some(turns) => Ok(Route::Moves(turns)),
            None if is_vague => Err("it does not say how far a move goes"),
            None if spots.iter().all(|spot| ends.contains(spot)) || (self.is_packed() && changes == 1) => {
                Ok(Route::Moves(moves))
            }
            None => Err("its moves and its positions disagree"),
        }
    }
}

/// Whether the last count is that of all the moves, as in "right, right, down (3 moves)".
fn ends_with_total(legs: &[Leg]) -> bool {
    let Some((last, before @ [_, ..])) = legs.split_last().filter(|(last, _)| last.is_aside) else {
        return false;
    };
    let moves = before.iter().map(|leg| leg.count.unwrap_or(1)).sum::<i64>() + 1;
    let is_one_by_one = legs.windows(2).any(|pair| pair[0].way == pair[1].way);
    before.iter().all(|leg| !leg.is_aside) && (last.pack > 1 || is_one_by_one || last.count == Some(moves))
}

fn merged(legs: &[Leg]) -> Vec<(Move, i64)> {
    joined(legs.iter().map(|leg| (leg.way, leg.count.unwrap_or(1))))
}

fn joined(moves: impl Iterator<Item = (Move, i64)>) -> Vec<(Move, i64)> {
    let moves: Vec<_> = moves.filter(|&(_, count)| count != 0).collect();
    let total = |same: &[(Move, i64)]| (same[0].0, same.iter().map(|leg| leg.1).sum());
    moves.chunk_by(|a, b| a.0 == b.0).map(total).collect()
}

/// The straight moves from `start` by way of each spot.
fn turns(start: Spot, spots: &[Spot]) -> Option<Vec<(Move, i64)>> {
    let pairs = [start].into_iter().chain(spots.iter().copied()).zip(spots).filter(|(from, to)| from != *to);
    let moves: Option<Vec<_>> = pairs.map(|(from, &to)| Move::between(from, to)).collect();
    Some(joined(moves?.into_iter()))
}

/// Whether the moves pass each spot in turn.
fn passes(mut at: Spot, moves: &[(Move, i64)], spots: &[Spot]) -> bool {
    let mut spots = spots.iter().peekable();
    for &(way, count) in moves {
        let is_on =
            |spot| spot == at || Move::between(at, spot).is_some_and(|to| to.0 == way && to.1 <= count);
        while spots.next_if(|&&spot| is_on(spot)).is_some() {}
        at = way.moved(at, count);
    }
    spots.next().is_none()
}
