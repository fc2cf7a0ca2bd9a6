//! The list that a mixed book is made from.

use hedgerow::{
    Maze, Progress, Recipe, Seed,
    options::{Kind, Table},
};

use super::{
    options::{Book, Puzzle, check_count, parse_count},
    pages,
};
use crate::{
    Error, Result,
    mask::{self, Picture},
    writing::font::Lettering,
};

/// Gives the bytes of a file that a list names.
pub type ReadFile<'a> = &'a dyn Fn(&str) -> Result<Vec<u8>>;

pub(super) fn puzzles(
    book: &Book,
    name: &str,
    list: &str,
    seed: Seed,
    read: ReadFile,
    progress: Progress,
) -> Result<Vec<Puzzle>> {
    let lines = list.trim_start_matches('\u{feff}').lines().map(str::trim).zip(1..);
    let mut puzzles = Vec::new();
    for (nth, (line, number)) in
        lines.filter(|(line, _)| !line.is_empty() && !line.starts_with('#')).enumerate()
    {
        let mut add = || -> Result<usize> {
            let (words, caption) = split(line)?;
            caption.map(|caption| Lettering::new("caption", caption)).transpose()?;
            for maze in mazes(book, &words, seed.nth(nth as u64), read, progress)? {
                pages::check_size(book, maze.grid())?;
                puzzles.push(Puzzle { maze, caption: caption.map(str::to_owned) });
            }
            check_count(puzzles.len())
        };
        add().map_err(|error| error.on_line(number).in_file(name))?;
    }
    if puzzles.is_empty() {
        return Err(Error::unreadable("the list names no maze")
            .remedy("write one a line, such as `20 30 --shape hex | A caption`")
            .in_file(name));
    }
    Ok(puzzles)
}

/// The words before the first `|` outside quotes, and the caption after it. Unlike a shell's,
/// these words keep their backslashes and apostrophes, as Windows paths and names have them.
fn split(line: &str) -> Result<(Vec<&str>, Option<&str>)> {
    let (mut words, mut rest) = (Vec::new(), line);
    while !rest.is_empty() && !rest.starts_with('|') {
        let (word, after) = match rest.chars().next().filter(|letter| matches!(letter, '"' | '\'')) {
            Some(quote) => {
                rest[1..].split_once(quote).ok_or_else(|| Error::unreadable("a quote is never closed"))?
            }
            None => {
                let end =
                    rest.find(|letter: char| letter.is_whitespace() || letter == '|').unwrap_or(rest.len());
                match rest[..end].split_once('=').filter(|_| rest.starts_with("--")) {
                    Some((option, _)) => (option, &rest[option.len() + 1..]),
                    None => rest.split_at(end),
                }
            }
        };
        words.push(word);
        rest = after.trim_start();
    }
    Ok((words, rest.get(1..).map(str::trim).filter(|caption| !caption.is_empty())))
}

fn mazes(book: &Book, words: &[&str], seed: Seed, read: ReadFile, progress: Progress) -> Result<Vec<Maze>> {
    let made = |recipe: Recipe| -> Result<Vec<Maze>> {
        pages::check_size(book, recipe.grid()?)?;
        Ok(vec![recipe.generate_with(progress)?])
    };
    match words {
        [rows, rest @ ..] if rows.bytes().all(|byte| byte.is_ascii_digit()) => {
            match recipe(rows, rest, seed, read)? {
                (recipe, Some(count)) => book.series(&recipe, count, progress),
                (recipe, None) => recipe.check_every_seed().and_then(|_| made(recipe)),
            }
        }
        [id] if Recipe::looks_like_id(id) && read(id).is_err() => made(Recipe::from_id(id)?),
        [name] => Ok(vec![
            read(name).and_then(|bytes| read_maze(name, &bytes)).map_err(|error| error.in_file(name))?,
        ]),
        _ => Err(Error::unreadable(
            "a line is ROWS [COLS] [OPTIONS], an id or a file, and then perhaps `| CAPTION`",
        )
        .remedy("put a name with spaces in quotes")),
    }
}

fn recipe(rows: &str, rest: &[&str], seed: Seed, read: ReadFile) -> Result<(Recipe, Option<usize>)> {
    let (mut words, mut options, mut count) = (rest.iter().copied().peekable(), vec![("rows", rows)], None);
    options.extend(
        words.next_if(|word| word.bytes().all(|byte| byte.is_ascii_digit())).map(|cols| ("cols", cols)),
    );
    while let Some(word) = words.next() {
        let not_an_option =
            || Error::unreadable(format!("{word:?} is not an option")).remedy("a caption comes after `|`");
        let option = word.strip_prefix("--").ok_or_else(not_an_option)?;
        let is_switch = Recipe::spec(option).is_some_and(|spec| spec.kind == Kind::Switch);
        let value = if is_switch { Some("true") } else { words.next() };
        if options.iter().any(|(name, _)| *name == option) {
            return Err(Error::unreadable(format!("{word} is given twice")));
        }
        options.push((option, value.ok_or_else(|| Error::unreadable(format!("{word} lacks its value")))?));
    }
    for (_, value) in options.extract_if(.., |(name, _)| *name == "count") {
        count = Some(parse_count(value)?);
    }
    // The line's own seed comes later, and so replaces this one.
    let seed = seed.0.to_string();
    options.insert(0, ("seed", &seed));
    Ok((mask::recipe(options, |name| read(name).map(Picture::File))?, count))
}

#[cfg(feature = "read")]
fn read_maze(name: &str, bytes: &[u8]) -> Result<Maze> {
    crate::read::Source::read(name, bytes, crate::read::Options::default())?.into_maze()
}

#[cfg(not(feature = "read"))]
fn read_maze(_: &str, bytes: &[u8]) -> Result<Maze> {
    crate::maze_file::MazeFile::open(std::io::Cursor::new(bytes.to_vec()))?.load()
}
