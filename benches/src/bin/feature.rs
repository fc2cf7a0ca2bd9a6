//! Prints the least seconds that one job of `features/table.py` takes in Rust.

use std::{collections::BTreeMap, fs, hint::black_box, io, time::Instant};

use hedgerow::Maze;
use hedgerow_benches::textbook;
use hedgerow_formats::{Result, Style, mask, read};

fn make(options: &BTreeMap<String, String>) -> Result<Maze> {
    mask::recipe(options.iter().collect(), |path| Ok(mask::Picture::File(fs::read(path)?)))?.generate()
}

fn main() -> Result<()> {
    let [_, action, argument, options] = &std::env::args().collect::<Vec<_>>()[..] else {
        panic!("usage: feature ACTION ARGUMENT OPTIONS")
    };
    let options = serde_json::from_str(options).expect("the options are JSON");
    let (began, mut times) = (Instant::now(), Vec::new());
    while times.len() < 3 || began.elapsed().as_millis() < 50 {
        let start = Instant::now();
        match action.as_str() {
            "make" => drop(black_box(make(&options)?)),
            "solve" => drop(black_box(make(&options)?.search(argument.parse()?))),
            "stats" => drop(black_box(make(&options)?.stats())),
            "write" => hedgerow_formats::write(
                &make(&options)?,
                argument.parse()?,
                &Style::default(),
                &mut io::sink(),
                None,
            )?,
            "read" => drop(black_box(
                read::Source::read("", &fs::read(argument)?, Default::default())?.into_maze()?,
            )),
            _ => {
                let side = argument.parse::<usize>().expect("a number of cells").isqrt();
                black_box(textbook::kruskal(side, side, 11));
            }
        }
        times.push(start.elapsed());
    }
    println!("{}", times.iter().min().expect("it ran").as_secs_f64());
    Ok(())
}
