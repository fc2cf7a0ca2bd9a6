//! Common slips in a command, each with what to type instead.

use std::path::Path;

use hedgerow::{Recipe, Solver};
use hedgerow_formats::Format;

const HOW_TO_GIVE_A_SIZE: &str = "give the size as two numbers with a space between, as in `hedgerow 20 40`";

/// What to say of a word that stands where `rows` or `cols` should.
pub fn in_place_of(size: &str, word: &str) -> Option<String> {
    let joins_numbers = |c: char| "xX×*,".contains(c);
    let is_joined_size = word.chars().all(|c| c.is_ascii_digit() || joins_numbers(c));
    match size {
        "rows" | "cols" if is_joined_size && word.contains(joins_numbers) => {
            Some(format!("{word:?} is not a whole number; {HOW_TO_GIVE_A_SIZE}"))
        }
        "rows" if is_maze(word) => Some(format!(
            "a maze needs a command before it, as in `hedgerow draw {0}` or `hedgerow solve {0}`",
            shell_words::quote(word)
        )),
        "rows" if word.starts_with(char::is_alphabetic) => Some(format!(
            "the first argument must be a number of rows, or draw, solve, compare, check or book, not {word:?}"
        )),
        "cols" if word.parse::<Solver>().is_ok() => {
            Some(format!("join a method to its option: --solve={word}"))
        }
        "cols" => left_over(word),
        _ => None,
    }
}

/// What to say of a word that no argument takes.
pub fn left_over(word: &str) -> Option<String> {
    let path = Path::new(word);
    // A file that exists may be meant as a source, which this advice would overwrite.
    (Format::of_path(path).is_ok() && !path.exists())
        .then(|| format!("a file to write needs -o before it: -o {}", shell_words::quote(word)))
}

/// What to say of an unknown flag, in a command that takes a size.
pub fn size_as_flag(flag: &str) -> Option<String> {
    ["--rows", "--cols", "--columns", "--width", "--height", "--size"]
        .contains(&flag)
        .then(|| format!("there is no {flag}; {HOW_TO_GIVE_A_SIZE}"))
}

fn is_maze(word: &str) -> bool {
    let path = Path::new(word);
    word.parse::<Recipe>().is_ok() || Format::of_path(path).is_ok() && path.is_file()
}
