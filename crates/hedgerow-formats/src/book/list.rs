//! The list that a mixed book is made from.

use hedgerow::{
    Footprint, Maze, Progress, Recipe, Seed,
    options::{Kind, Table},
};

use super::{
    chapter::Drawing,
    file::Place,
    series::of_one_recipe,
    slots,
    volume::{Book, ReadFile, check_count, parse_count},
};
use crate::{
    Error, Result,
    format::pdf::{Area, Fit},
    mask::{self, Picture},
};

/// Refuses a maze that has no room in the book.
pub(super) type Room<'a> = &'a dyn Fn(Footprint) -> Result<(Area, Fit)>;

pub(super) fn drawings(
    book: &Book,
    name: &str,
    list: &str,
    seed: Seed,
    read: ReadFile,
    progress: Progress,
) -> Result<Vec<Drawing>> {
    let lines = list.trim_start_matches('\u{feff}').lines().map(str::trim).zip(1..);
    let mut puzzles = Vec::new();
    for (nth, (line, number)) in
        lines.filter(|(line, _)| !line.is_empty() && !line.starts_with('#')).enumerate()
    {
        let mut add = || -> Result<usize> {
            let (words, caption) = split(line)?;
            let style =
                caption.into_iter().try_fold(book.style.clone(), |style, it| style.set("caption", it))?;
            let room = |maze| slots::check(book, &book.layout, &style, maze);
            let mazes = mazes(&words, seed.nth(nth as u64), read, &room, progress)?;
            puzzles.extend(mazes.into_iter().map(|maze| Drawing::new(maze, style.clone())));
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

fn mazes(words: &[&str], seed: Seed, read: ReadFile, room: Room, progress: Progress) -> Result<Vec<Maze>> {
    match words {
        [rows, rest @ ..] if rows.bytes().all(|byte| byte.is_ascii_digit()) => {
            let (recipe, count) = recipe(rows, rest, seed, read)?;
            room(recipe.check_every_seed()?)?;
            count.map_or_else(
                || Ok(vec![recipe.generate_with(progress)?]),
                |count| of_one_recipe(&recipe, count, progress),
            )
        }
        ["[[section]]" | "[cover]" | "[words]"] | [_, "=", ..] => Err(not_a_list()),
        [first, ..] if first.split_once('=').is_some_and(|(key, _)| Place::Top.spec(key).is_ok()) => {
            Err(not_a_list())
        }
        [name] => Ok(vec![stored(name, read, room, progress)?]),
        _ => Err(Error::unreadable(
            "a line is ROWS [COLS] [OPTIONS], an id or a file, and then perhaps `| CAPTION`",
        )
        .remedy("put a name with spaces in quotes")),
    }
}

fn not_a_list() -> Error {
    Error::unreadable("this is TOML, and not a list").remedy("give its file a name that ends in .toml")
}

/// The maze of an id or a file.
pub(super) fn stored(name: &str, read: ReadFile, room: Room, progress: Progress) -> Result<Maze> {
    let maze = match read(name) {
        Err(_) if Recipe::looks_like_id(name) => {
            let recipe = Recipe::from_id(name)?;
            room(recipe.grid()?.into()).and_then(|_| recipe.generate_with(progress))
        }
        bytes => bytes.and_then(|bytes| read_maze(name, &bytes)).map_err(|error| error.in_file(name)),
    }?;
    room(maze.footprint()).map(|_| maze)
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
