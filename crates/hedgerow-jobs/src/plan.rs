//! Where a maze goes, in which formats and which style.

use std::{
    io::{self, Write},
    path::PathBuf,
};

use hedgerow::{Error, Result};
use hedgerow_formats::{Format, Style};
use same_file::Handle;

use crate::{
    destination::{identity, is_stream, open_stream, standard_identity},
    drafts::{self, Draft, buffered},
    pattern::{Pattern, parse_count},
};

/// One place to write a maze.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Output {
    /// The file, or `None` for standard output.
    pub path: Option<PathBuf>,
    /// What to write there.
    pub format: Format,
}

/// The outputs of one job and their style, checked as far as they can be without the maze.
#[derive(Clone, Debug)]
pub struct OutputPlan {
    pub(crate) outputs: Vec<Output>,
    pub(crate) style: Style,
    /// Whether the format was named, and not just taken from extensions.
    pub(crate) names_format: bool,
    /// With a count, the paths are patterns.
    pub(crate) count: Option<u64>,
}

impl OutputPlan {
    /// Each path takes the format of its extension, or else `format`. Among several paths, one whose
    /// extension names another kind of format keeps that. `None` is standard output.
    ///
    /// # Errors
    /// If a path cannot be written or has no format, or `format` or an option would have no effect.
    pub fn new(paths: &[Option<PathBuf>], format: Option<Format>, style: Style) -> Result<Self> {
        Self::plan(paths, format, style, None)
    }

    /// As [`new`](Self::new), for `count` mazes. In each file's name, `{n}` becomes the maze's number.
    pub fn numbered(
        paths: &[Option<PathBuf>],
        format: Option<Format>,
        style: Style,
        count: &str,
    ) -> Result<Self> {
        Self::plan(paths, format, style, Some(parse_count(count)?))
    }

    fn plan(
        paths: &[Option<PathBuf>],
        named: Option<Format>,
        style: Style,
        count: Option<u64>,
    ) -> Result<Self> {
        let output = |path: &Option<PathBuf>| {
            let own = path.as_deref().map(Format::of_path);
            let format = match (named, own) {
                (Some(named), Some(Ok(own))) if paths.len() > 1 && own.extension() != named.extension() => {
                    own
                }
                (Some(named), _) => named,
                (None, own) => own.transpose()?.unwrap_or_default(),
            };
            Ok(Output { path: path.clone(), format })
        };
        let outputs: Vec<Output> = paths.iter().map(output).collect::<Result<_>>()?;
        let formats: Vec<_> = outputs.iter().map(|output| output.format).collect();
        if outputs.is_empty() {
            return Err(Error::unsupported("there is no path to write to"));
        }
        if let Some(format) = named.filter(|format| !formats.contains(format)) {
            let error = Error::unsupported(format!("none of these files is for {format}")).about("format");
            return Err(error.remedy(format!("name one .{}", format.extension())));
        }
        style.check_used(&formats)?;
        let plan = Self { outputs, style, names_format: named.is_some(), count };
        plan.check_places()?;
        Ok(Self { style: plan.style.clone().load(|path| plan.read(path.as_ref()))?, ..plan })
    }

    /// The outputs, in the order given.
    pub fn outputs(&self) -> &[Output] {
        &self.outputs
    }

    /// How they look.
    pub fn style(&self) -> &Style {
        &self.style
    }

    fn check_places(&self) -> Result<()> {
        let of_stream = |output: &Output| match &output.path {
            Some(path) => identity(path).filter(|_| is_stream(path)),
            None => standard_identity(Handle::stdout()),
        };
        let (streams, mut taken) =
            (Vec::from_iter(self.outputs.iter().filter_map(of_stream)), std::collections::HashMap::new());
        for (path, format) in self.files()?.into_iter().filter(|(path, _)| !is_stream(path)) {
            if identity(&path).is_some_and(|file| streams.contains(&file)) {
                return Err(Error::unsupported("another output is being added to this file").in_file(path));
            }
            if taken.insert(Draft::new(&path)?.target, format).is_some_and(|other| other != format) {
                return Err(
                    Error::unsupported("two outputs of different formats are this one file").in_file(path)
                );
            }
        }
        Ok(())
    }

    /// The files that will be written; of a batch, the first and those that would be replaced.
    pub(crate) fn files(&self) -> Result<Vec<(PathBuf, Format)>> {
        let mut files = Vec::new();
        for Output { path, format } in &self.outputs {
            let paths = match (path, self.count) {
                (Some(pattern), Some(count)) => Pattern::new(pattern, count)?.first_and_existing(),
                _ => Vec::from_iter(path.clone()),
            };
            files.extend(paths.into_iter().map(|path| (path, *format)));
        }
        Ok(files)
    }

    /// Standard output. A Windows console shows colour only through anstream.
    pub(crate) fn stdout(&self) -> Box<dyn Write + Send> {
        if self.style.terminal_colour {
            Box::new(anstream::AutoStream::always(io::stdout()))
        } else {
            Box::new(io::stdout())
        }
    }

    /// Runs `write` for each output, and only then puts the files in place, with those that are
    /// `ready`. Streams cannot be taken back, so they come after every file's draft.
    pub(crate) fn write_each(
        &self,
        mut ready: Vec<Draft>,
        stdout: &mut dyn Write,
        write: impl Fn(Format, &mut dyn Write) -> Result<()>,
    ) -> Result<Vec<(PathBuf, u64)>> {
        let mut streams = Vec::new();
        for output @ Output { path, format } in &self.outputs {
            let Some(path) = path.as_ref().filter(|path| !is_stream(path)) else {
                streams.push(output);
                continue;
            };
            if ready.iter().all(|draft| draft.path != *path) {
                ready.push(Draft::filled(path, |out| write(*format, out))?);
            }
            // One that is there stays as it is, since an artist may have repainted it.
            let companion =
                format.companion(&self.style)?.map(|file| (path.with_file_name(file.name), file.bytes));
            let is_new = |path: &PathBuf| !path.exists() && ready.iter().all(|draft| draft.path != *path);
            if let Some((path, bytes)) = companion.filter(|(path, _)| is_new(path)) {
                ready.push(Draft::filled(&path, |out| Ok(out.write_all(&bytes)?))?);
            }
        }
        for Output { path, format } in streams {
            let written = match path {
                None => buffered(&mut *stdout, |out| write(*format, out)),
                Some(path) => {
                    let stream = open_stream(path).map_err(Error::from);
                    stream
                        .and_then(|stream| buffered(stream, |out| write(*format, out)))
                        .map_err(|error| error.in_file(path))
                }
            };
            self.despite_closed_pipe(written)?;
        }
        drafts::place(&ready)
    }

    /// A reader that stops early must not cost the other outputs.
    pub(crate) fn despite_closed_pipe(&self, written: Result<()>) -> Result<()> {
        written.or_else(
            |error| if error.is_closed_pipe() && self.outputs.len() > 1 { Ok(()) } else { Err(error) },
        )
    }
}
