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

use unicode_normalization::UnicodeNormalization;

pub(super) use self::route::Route;
use crate::moves::Spot;

/// What begins and ends a model's reasoning, in lower case.
const REASONING: &[[&str; 2]] = &[
    ["<think>", "</think>"],
    ["<thinking>", "</thinking>"],
    ["<thought>", "</thought>"],
    ["<reasoning>", "</reasoning>"],
    ["<scratchpad>", "</scratchpad>"],
    ["<seed:think>", "</seed:think>"],
    ["[think]", "[/think]"],
    ["◁think▷", "◁/think▷"],
    ["<|begin_of_thought|>", "<|end_of_thought|>"],
    ["<|channel|>analysis", "<|channel|>final"],
    // The same channels, decoded without their special tokens.
    ["assistantanalysis", "assistantfinal"],
];

/// The route that a reply gives between these ends, or why that cannot be told. O(text).
pub(super) fn read(text: &str, ends: [Spot; 2]) -> Result<Route, &'static str> {
    // Wide, bold and raised characters become plain ones.
    let text = if text.is_ascii() { text } else { &text.nfkc().collect::<String>() };
    let answer = after_reasoning(text)?;
    let read = |text: &str| {
        let (runs, marks) = runs::runs(&reader::tokens(text), ends);
        choice::choose(runs, marks, ends)?.route(ends)
    };
    compass_letters(answer).map_or_else(|| read(answer), |letters| read(&letters))
}

fn after_reasoning(text: &str) -> Result<&str, &'static str> {
    let lower = text.to_ascii_lowercase();
    let after = |tag: &str| lower.rfind(tag).map(|at| at + tag.len());
    let from = REASONING.iter().filter_map(|[_, end]| after(end)).max().unwrap_or(0);
    let is_cut_short = REASONING.iter().any(|[begin, _]| after(begin) > Some(from));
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
