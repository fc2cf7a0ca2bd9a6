//! Reading a job's inputs, none of which may be one of its outputs.

use std::path::Path;

use hedgerow::{Error, Result};
use hedgerow_formats::{
    mask::Picture,
    read::{Opened, Options, read_file},
};
use same_file::Handle;

use crate::{
    destination::{identity, standard_identity},
    plan::OutputPlan,
};

impl OutputPlan {
    /// As [`Opened::new`], unless writing the outputs would destroy the source.
    pub fn open(&self, source: &Path, options: Options) -> Result<Opened> {
        self.protect(source).and_then(|()| Opened::new(source, options))
    }

    /// The content of a file that the job needs, unless writing the outputs would destroy it.
    pub fn read(&self, path: &Path) -> Result<Vec<u8>> {
        self.protect(path).and_then(|()| read_file(path))
    }

    /// As [`read`](Self::read), for the picture of a mask.
    pub fn picture(&self, path: impl AsRef<Path>) -> Result<Picture> {
        self.read(path.as_ref()).map(Picture::File)
    }

    /// Refuses an input that is also an output, under whatever name. `-` is standard input.
    pub fn protect(&self, input: &Path) -> Result<()> {
        let own = if input.as_os_str() == "-" { standard_identity(Handle::stdin()) } else { identity(input) };
        let Some(own) = own else { return Ok(()) };
        let prints = self.outputs.iter().any(|output| output.path.is_none());
        let printed =
            standard_identity(Handle::stdout()).filter(|_| prints).map(|stdout| (stdout, input.to_owned()));
        let files = self.files()?.into_iter().filter_map(|(path, _)| Some((identity(&path)?, path)));
        files.chain(printed).find(|(output, _)| *output == own).map_or(Ok(()), |(_, path)| {
            let error = Error::unsupported("this output is also an input, which writing it would destroy");
            Err(error.remedy("write to another file").in_file(path))
        })
    }
}
