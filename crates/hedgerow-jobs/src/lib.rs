//! What every interface does with files. An [`OutputPlan`] says where a maze goes and how it looks,
//! refuses what cannot work before any work is done, and puts the files in place whole and together.
//!
//! ```
//! use hedgerow_jobs::OutputPlan;
//! let folder = tempfile::tempdir()?;
//! let paths = ["maze.svg", "maze.json"].map(|name| Some(folder.path().join(name)));
//! let plan = OutputPlan::new(&paths, None, Default::default())?;
//! let written = plan.write(hedgerow::Recipe::new(20, 40).into(), None)?;
//! assert_eq!(written.files.len(), 2);
//! # Ok::<(), hedgerow::Error>(())
//! ```

mod answer;
mod book;
mod destination;
mod drafts;
mod inputs;
mod mark_sheet;
mod marking;
mod numbered;
mod pattern;
mod plan;
mod single;

pub use self::{
    book::Contents,
    drafts::stop_placing,
    mark_sheet::{MarkRow, MarkSheet},
    marking::Marking,
    numbered::NumberedFiles,
    pattern::MAX_COUNT,
    plan::{Output, OutputPlan},
    single::Written,
};
