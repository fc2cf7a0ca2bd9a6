//! Prints the least seconds that each job of `features/table.py` takes in Rust.

use std::{fs, hint::black_box, io, time::Instant};

use hedgerow::options::Table;
use hedgerow_formats::{Comparison, Result, Style, mask, read::Source, to_bytes, write};

fn pairs(words: &str) -> Vec<(&str, &str)> {
    words.split_whitespace().filter_map(|word| word.split_once('=')).collect()
}

fn perform([action, argument, recipe, style]: [&str; 4]) -> Result<()> {
    let make = || mask::recipe(pairs(recipe), |path| Ok(mask::Picture::File(fs::read(path)?)))?.generate();
    let style = || Style::of_pairs(pairs(style));
    match action {
        "make" => drop(black_box(make()?)),
        "solve" => drop(black_box(make()?.search(argument.parse()?))),
        "stats" => drop(black_box(make()?.stats())),
        "compare" => drop(black_box(Comparison::of(&make()?)?)),
        "write" => write(&make()?, argument.parse()?, &style()?, &mut io::sink(), None)?,
        "bytes" => drop(black_box(to_bytes(&make()?, argument.parse()?, &style()?)?)),
        "read" => drop(black_box(Source::read("", &fs::read(argument)?, Default::default())?.into_maze()?)),
        _ => panic!("{action} is not an action"),
    }
    Ok(())
}

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    for job in arguments.as_chunks().0 {
        let (began, mut times) = (Instant::now(), Vec::new());
        while times.len() < 2 || began.elapsed().as_millis() < 30 {
            let start = Instant::now();
            perform(job.each_ref().map(String::as_str))?;
            times.push(start.elapsed());
        }
        println!("{}", times.iter().min().expect("it ran").as_secs_f64());
    }
    Ok(())
}
