//! Finds the route in a language model's reply: pieces, tokens, runs, the choice of one, and its route.

mod choice;
mod pieces;
mod reader;
mod route;
mod runs;
#[cfg(test)]
mod tests;
mod token;
mod words;

pub(super) use self::route::Route;
use crate::moves::Spot;

const REASONING_TAGS: [&str; 4] = ["think", "thinking", "reasoning", "scratchpad"];

/// The route that a reply gives between these ends, or why that cannot be told. O(text).
pub(super) fn read(text: &str, ends: [Spot; 2]) -> Result<Route, &'static str> {
    let answer = after_reasoning(text)?;
    let read = |text: &str| {
        let (runs, marks) = runs::runs(&reader::tokens(text), ends);
        choice::choose(runs, marks, ends)?.route(ends)
    };
    compass_letters(answer).map_or_else(|| read(answer), |letters| read(&letters))
}

fn after_reasoning(text: &str) -> Result<&str, &'static str> {
    let lower = text.to_ascii_lowercase();
    let after = |tag: String| lower.rfind(&tag).map(|at| at + tag.len());
    let from = REASONING_TAGS.iter().filter_map(|name| after(format!("</{name}>"))).max().unwrap_or(0);
    let is_cut_short = REASONING_TAGS.iter().any(|name| after(format!("<{name}>")) > Some(from));
    if is_cut_short && !lower[from..].contains("<answer>") {
        Err("its reasoning never ends")
    } else {
        Ok(&text[from..])
    }
}

/// A last line of N, S, W and E, as U, D, L and R. Anywhere else, S and E are the start and the end.
fn compass_letters(text: &str) -> Option<String> {
    let line = text.lines().rfind(|line| line.contains(char::is_alphanumeric))?;
    let (before, answer) = line.rsplit_once(':').unwrap_or(("", line));
    let letters: Vec<_> = answer.matches(char::is_alphabetic).collect();
    let is_compass = letters.iter().all(|letter| "NSWE".contains(letter))
        && !answer.contains(['(', '[', '#', '|', '→', '↓', '>', '.'])
        && (letters.len() > 2
            || (letters.len() == 2 && letters != ["S", "E"])
            || answer.contains(char::is_numeric));
    let is_answer = before.to_ascii_lowercase().contains("answer") || line.trim() == text.trim();
    let turned = |letter| "NSWE".find(letter).map_or(letter, |way| crate::Move::ALL[way].letter());
    (is_compass && is_answer && !letters.is_empty()).then(|| answer.chars().map(turned).collect())
}
