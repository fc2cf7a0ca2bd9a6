//! Why tries fail a filter, and the error when all have failed.

use hedgerow::Error;

use super::{Filter, Split};

/// Why a maze was not kept.
pub(crate) enum Miss {
    Split,
    /// The length that came nearest.
    Length(u32),
}

/// The lengths of the tries that missed.
#[derive(Default)]
pub(super) struct Missed {
    pub count: usize,
    /// The least and the greatest of those that were too short, and of those that were too long.
    short: Option<[u32; 2]>,
    long: Option<[u32; 2]>,
}

impl Missed {
    pub fn add(&mut self, length: u32, filter: &Filter) {
        let side = if u64::from(length) < filter.min_length { &mut self.short } else { &mut self.long };
        *side = Some(side.map_or([length; 2], |[least, most]| [least.min(length), most.max(length)]));
        self.count += 1;
    }

    /// Whether the lengths lie farther from the wanted ones than from one another.
    pub fn are_far_off(&self, filter: &Filter) -> bool {
        let (gap, spread) = match (self.short, self.long, filter.max_length) {
            (Some([least, most]), None, _) => (filter.min_length - u64::from(most), most - least),
            (None, Some([least, most]), Some(limit)) => {
                (u64::from(least).saturating_sub(limit), most - least)
            }
            _ => return false,
        };
        // Lengths between fixed ends go up in twos.
        gap > u64::from(spread) + 2
    }

    pub fn error(&self, filter: &Filter, tries: usize) -> Error {
        let (least, none) = (filter.min_length, format!("none of {tries} mazes"));
        let wanted = match filter.max_length {
            Some(most) if most > least => format!("{none} had a path of {least} to {most} moves"),
            _ => format!("{none} had a path of {}", moves(least)),
        };
        match (self.short, self.long) {
            (Some([_, short]), Some([long, _])) => {
                Error::impossible(format!("{wanted}, and the nearest had {short} and {long}"))
                    .remedy_with("lower {} or raise {}", &[("min_length", ""), ("max_length", "")])
            }
            (Some([_, short]), None) => Error::impossible(format!("{wanted}, and the longest had {short}"))
                .remedy_with("lower {}", &[("min_length", "")]),
            (None, Some([long, _])) => Error::impossible(format!("{wanted}, and the nearest had {long}"))
                .remedy_with("raise {}", &[("max_length", "")]),
            (None, None) => Error::impossible(format!(
                "{none} was in the {} split: this size has too few with these options",
                filter.split.unwrap_or(Split::Train)
            )),
        }
    }
}

pub(super) fn moves(count: u64) -> String {
    format!("{count} {}", if count == 1 { "move" } else { "moves" })
}
