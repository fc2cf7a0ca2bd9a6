//! `hedgerow book`.

use std::path::PathBuf;

use clap::Args;
use hedgerow::Result;
use hedgerow_formats::book::{Book, parse_count};
use hedgerow_jobs::{Contents, OutputPlan};

use crate::{
    flags::{self, Flags, Offer},
    offers::{Binding, Making},
    output,
    session::Session,
};

const EXAMPLES: &str = "\
Examples:
  hedgerow book 30 22 --count 50 --title 'Fifty Mazes' --paper letter -o book.pdf
  hedgerow book --from list.txt --seed 7 -o book.pdf

A list has a recipe, an id or a maze file on each line, and perhaps a caption:
  12 10 --count 5              | Warm-up
  14 --shape circle            | Round and round
  40 --mask heart.png --seed 3 | With love";

/// A list's lines say all this for themselves.
fn not_with_a_list() -> impl Iterator<Item = String> {
    Making::specs()
        .filter(|spec| !["seed", "font"].contains(&spec.name))
        .map(flags::id)
        .chain(["count".into()])
}

#[derive(Args)]
#[command(after_help = EXAMPLES, mut_arg("rows", |rows| rows.required(false).required_unless_present("from")))]
pub struct BookArgs {
    /// The PDF to write, or - for standard output
    #[arg(short, long, value_name = "FILE.pdf")]
    output: PathBuf,
    /// The number of mazes, which go from the easiest to the hardest
    #[arg(long, value_name = "N", required_unless_present = "from", allow_negative_numbers = true)]
    count: Option<String>,
    /// Take the mazes from a list, or from standard input with -
    #[arg(long, value_name = "LIST", conflicts_with_all = not_with_a_list())]
    from: Option<PathBuf>,
    #[command(flatten)]
    recipe: Flags<Making>,
    #[command(flatten)]
    look: Flags<Binding>,
}

impl BookArgs {
    pub fn run(self, session: &Session) -> Result<()> {
        self.recipe.refuse_misplaced_words()?;
        let plan = output::spare_the_terminal(OutputPlan::for_book(output::file(&self.output))?)?;
        let (book, recipe) = (Book::of_pairs(self.look.0)?, self.recipe.recipe(&plan)?);
        let seed = recipe.seed_or_random();
        let contents = match self.from {
            Some(list) => Contents::List(list, seed),
            None => Contents::Series(recipe.seed(seed).into(), parse_count(&self.count.unwrap_or_default())?),
        };
        let (volume, written) = session.watch(|progress| plan.write_book(&book, &contents, progress))?;
        session.list_files(&written);
        session.say(volume);
        session.say(format_args!("seed: {}", seed.0));
        Ok(())
    }
}
