//! `hedgerow book`.

use std::path::PathBuf;

use clap::Args;
use hedgerow::{Error, Result};
use hedgerow_formats::book::parse_count;
use hedgerow_jobs::{Contents, OutputPlan};

use crate::{
    flags::{self, Flags, Offer},
    offers::{Binding, Making},
    output,
    session::{Session, SessionOptions},
};

const EXAMPLES: &str = "\
Examples:
  hedgerow book 30 22 --count 50 --title 'Fifty Mazes' --paper letter -o book.pdf
  hedgerow book --from book.toml -o book.pdf --cover cover.pdf
  hedgerow book --from list.txt --seed 7 -o book.pdf

A book.toml has these options as keys, and sections with a recipe each. Flags replace the keys at its top:
  title = \"Fifty Mazes\"
  author = \"Your Name\"
  [[section]]
  heading = \"Warm-up\"
  count = 50
  rows = \"10..30\"
  shape = [\"square\", \"hex\"]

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
#[command(after_help = EXAMPLES, mut_arg("rows", |rows| rows.required_unless_present("from")), session_options_last())]
pub struct BookArgs {
    /// The PDF to write, or - for standard output
    #[arg(short, long, value_name = "FILE.pdf")]
    output: PathBuf,
    /// Also writes the cover, on one sheet with its back and its spine
    #[arg(long, value_name = "FILE.pdf")]
    cover: Option<PathBuf>,
    /// The number of mazes, which go from the easiest to the hardest
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    count: Option<String>,
    /// Take the mazes from a book.toml or a list, or from a list on standard input with -
    #[arg(long, value_name = "FILE", conflicts_with_all = not_with_a_list())]
    from: Option<PathBuf>,
    #[command(flatten)]
    recipe: Flags<Making>,
    #[command(flatten)]
    look: Flags<Binding>,
}

impl BookArgs {
    pub fn run(self, session: &Session) -> Result<()> {
        if self.from.is_none() && self.count.is_none() {
            let error =
                Error::unsupported("a book needs the number of its mazes, or a file that describes it");
            return Err(error.remedy("add --count N, or put --from before the file's name"));
        }
        self.recipe.refuse_misplaced_words()?;
        let plan = output::spare_the_terminal(OutputPlan::for_book_and_cover(
            output::file(&self.output),
            self.cover,
        )?)?;
        let recipe = self.recipe.recipe(&plan)?;
        let (seed, is_seeded) =
            (recipe.seed_or_random(), self.recipe.0.iter().any(|(name, _)| *name == "seed"));
        let (book, contents) = match self.from {
            Some(file) => plan.open_book(file, is_seeded.then_some(seed), seed)?,
            None => (
                plan.new_book(),
                Contents::Series(recipe.seed(seed).into(), parse_count(&self.count.unwrap_or_default())?),
            ),
        };
        let book = book.with_pairs(self.look.0)?;
        let (volume, written) = session.watch(|progress| plan.write_book(&book, &contents, progress))?;
        session.list_files(&written);
        session.say(volume);
        session.say(format_args!("seed: {}", contents.seed().unwrap_or(seed).0));
        Ok(())
    }
}
