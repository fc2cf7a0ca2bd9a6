//! Which tables of options each command takes.

use std::path::PathBuf;

use clap::Args;
use hedgerow::{
    Error, Recipe, Result,
    options::{Spec, Table},
};
use hedgerow_formats::{
    Format, Style,
    book::{Cover, Layout},
    mask::{self, MaskOptions},
    read::{Options, Purpose},
};
use hedgerow_jobs::OutputPlan;

use crate::{
    flags::{Flags, Offer},
    slips,
};

macro_rules! offers {
    ($($name:ident => $specs:expr;)+) => {$(
        pub struct $name;

        impl Offer for $name {
            fn specs() -> impl Iterator<Item = &'static Spec> {
                $specs
            }
        }
    )+};
}

offers! {
    Making => Recipe::specs().chain(MaskOptions::specs());
    Drawing => Style::specs();
    // An answer always has its path.
    Answering => Style::specs().filter(|spec| spec.name != "solve");
    Racing => Answering::specs().filter(|spec| Format::Gif.uses(spec.name) && spec.name != "font");
    Binding => Layout::specs().chain(Cover::specs()).chain(Answering::specs().filter(|spec| Format::Pdf.uses(spec.name)));
    Reading => Options::ROWS.iter().filter(|row| row.rules == Purpose::Reading).map(|row| &row.spec);
    Solving => Options::specs();
}

#[derive(Args)]
pub struct SourceArg {
    /// A maze id, a file (text, CSV, JSON, a picture, .maze, micromouse, Moving AI), or - for standard input
    #[arg(value_name = "SOURCE", help_heading = None)]
    pub path: PathBuf,
}

impl Flags<Making> {
    pub fn recipe(&self, plan: &OutputPlan) -> Result<Recipe> {
        let own = self.0.iter().filter(|(name, _)| *name != "font" || self.has_word());
        mask::recipe(own.cloned().collect(), |path| plan.picture(path))
    }

    pub fn has_word(&self) -> bool {
        self.0.iter().any(|(name, _)| MaskOptions::is_word(name))
    }

    pub fn refuse_misplaced_words(&self) -> Result<()> {
        let advice = self.0.iter().find_map(|(name, word)| slips::in_place_of(name, word));
        advice.map_or(Ok(()), |advice| Err(Error::unsupported(advice)))
    }
}
