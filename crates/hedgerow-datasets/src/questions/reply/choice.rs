//! Step 4: joins the runs that continue one another, and chooses the one that is the answer.
//!
//! Only the text decides. Were the maze asked, a reply could win by listing many ways.

use super::{
    route::{Item, Listing, Route},
    runs::Run,
    token::Notation,
};
use crate::moves::Spot;

/// A run and what later runs need to know to join it.
struct Chain {
    run: Run,
    notation: Option<Notation>,
}

/// Joins the lines of a list, and the clauses of a story.
fn chains(runs: Vec<Run>, ends: [Spot; 2]) -> Vec<Run> {
    let mut chains: Vec<Chain> = Vec::new();
    for run in runs {
        let notation = run.listing.notation();
        let is_new = run.lead.is_answer || run.lead.is_introduced;
        let Some(last) = chains.last_mut().filter(|last| last.run.section == run.section && !is_new) else {
            chains.push(Chain { run, notation });
            continue;
        };
        if run.lead.has_or && !run.listing.only_names(ends) {
            if last.run.listing.flaw.is_none() && last.run.listing.route(ends) != run.listing.route(ends) {
                last.run.listing.flaw = Some("it offers two ways");
            }
        } else if continues(last, &run, notation, ends) {
            last.notation = last.notation.or(notation);
            let last = &mut last.run;
            last.listing.items.extend(run.listing.items);
            last.listing.flaw = last.listing.flaw.or(run.listing.flaw);
            last.lead.label = run.lead.label.or(last.lead.label);
            last.lead.is_told |= run.lead.is_told;
            (last.line, last.is_withdrawn) = (run.line, run.is_withdrawn);
        } else if last.run.lead.label.is_none() || last.run.line != run.line || run.listing.is_packed() {
            chains.push(Chain { run, notation });
        }
        // What is left is a remark on an item of a list.
    }
    chains.into_iter().map(|chain| chain.run).collect()
}

fn continues(
    Chain { run: last, notation: own }: &Chain,
    run: &Run,
    notation: Option<Notation>,
    ends: [Spot; 2],
) -> bool {
    let (lead, are_alike) = (run.lead, own.zip(notation).is_none_or(|(a, b)| a == b));
    let is_repeated = run.listing.is_packed() && run.listing.items.len() > 3 && run.listing == last.listing;
    let is_story = last.lead.is_told && lead.is_told && [*own, notation] == [Some(Notation::Words); 2];
    // As in "Answer: RD" and then a line of "R: (0, 0) to (0, 1)".
    let is_explanation = last.lead.is_answer
        && run.line > last.line
        && !run.listing.is_packed()
        && !run.listing.is_all_letters()
        && last.listing.items.len() > 1
        && last.listing.is_all_letters();
    match (last.lead.label, lead.label) {
        _ if !are_alike || is_repeated || is_explanation || last.is_withdrawn => false,
        (Some(Some(before)), Some(Some(number))) => {
            number == before + 1 && (!lead.has_prose || !run.listing.is_packed())
        }
        (Some(None), Some(None)) => run.line == last.line + 1,
        (_, Some(_)) => last.listing.only_names(ends) && !lead.has_prose,
        _ if lead.has_break || run.is_withdrawn => false,
        // Letters among words are a remark, such as "DD is forced".
        _ if notation == Some(Notation::Letters) => !lead.has_prose && !run.is_in_prose,
        _ => !lead.has_prose || is_story,
    }
}

/// How plainly the text sets a run forth as its answer.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Standing {
    /// One word, such as "right", in a sentence.
    Stray,
    InProse,
    Apart,
    Presented,
}

fn standing(run: &Run, start: Spot) -> Standing {
    let (lead, listing) = (run.lead, &run.listing);
    let is_spots = listing.notation().is_none();
    let is_elsewhere =
        is_spots && !matches!(listing.route([start; 2]), Ok(Route::Spots(spots)) if spots[0] == start);
    if lead.is_introduced {
        Standing::Presented
    } else if listing.length() < 2 {
        Standing::Stray
    } else if is_elsewhere {
        Standing::InProse
    } else if lead.is_quoted || (!run.is_in_prose && listing.notation() == Some(Notation::Letters)) {
        Standing::Presented
    } else if !run.is_in_prose || listing.is_packed() || is_spots {
        Standing::Apart
    } else {
        Standing::InProse
    }
}

/// The answer among a reply's runs. `marks` is the number of explicit marks such as "Answer:".
pub(super) fn choose(runs: Vec<Run>, marks: usize, ends: [Spot; 2]) -> Result<Listing, &'static str> {
    let mut runs = chains(runs, ends);
    // Two neighbours' path is no more than its ends.
    let is_whole_path = |run: &Run| {
        matches!(run.listing.items[..], [Item::Spot(_), .., Item::Spot(_)])
            && (!run.is_in_prose || run.lead.is_answer || run.lead.is_introduced)
    };
    let is_only = runs.len() == 1;
    runs.retain(|run| !run.listing.only_names(ends) || is_whole_path(run) || (is_only && !run.is_in_prose));
    runs.retain(|run| !run.listing.is_legend() || !run.is_in_prose);
    let standing = |run: &Run| standing(run, ends[0]);

    if let Some(at) = runs.iter().rposition(|run| run.lead.is_answer) {
        let replaces = |run: &Run| {
            (runs[at].is_withdrawn || run.section > runs[at].section)
                && !run.is_withdrawn
                && (standing(run) == Standing::Presented
                    || (run.listing.is_packed() && run.listing.length() > 2))
        };
        let at = runs[at + 1..].iter().rposition(replaces).map_or(at, |later| at + 1 + later);
        if runs[at].is_withdrawn && runs[at].section < marks {
            return Err("it takes back its answer, and gives no other");
        }
        return Ok(runs.swap_remove(at).listing);
    }
    runs.retain(|run| run.section == marks);
    if runs.iter().any(|run| !run.is_withdrawn && standing(run) > Standing::Stray) {
        runs.retain(|run| !run.is_withdrawn);
    }
    let best = runs.iter().map(standing).max();
    runs.retain(|run| Some(standing(run)) == best);
    match runs.pop() {
        None if marks > 0 => Err("no moves or positions follow \"Answer:\""),
        None => Err("it has no moves or positions"),
        Some(last) if best >= Some(Standing::Apart) => Ok(last.listing),
        Some(last) if best == Some(Standing::Stray) && last.is_in_prose && !last.lead.is_told => {
            Err("it has no moves or positions")
        }
        Some(last) => {
            let route = last.listing.route(ends);
            let is_sure = !last.is_withdrawn && runs.iter().all(|run| run.listing.route(ends) == route);
            if is_sure { Ok(last.listing) } else { Err("it mentions moves, and gives none as its answer") }
        }
    }
}
