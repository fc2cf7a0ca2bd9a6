//! Files that appear whole and together, or not at all.
//!
//! A draft has no name until it is finished, so no signal or crash can leave it behind.

use std::{
    fs::{self, File},
    io::{self, BufWriter, ErrorKind, Seek, Write},
    path::{Path, PathBuf},
    sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst},
};

use hedgerow::{Error, Result};
use tempfile::TempPath;

// Not a lock, which a forked child could inherit closed.
static PLACING: AtomicUsize = AtomicUsize::new(0);
static IS_STOPPING: AtomicBool = AtomicBool::new(false);

/// Waits for the files that are being put in place, and holds back all others for good. For a
/// program that is about to die of a signal.
pub fn stop_placing() {
    IS_STOPPING.store(true, SeqCst);
    while PLACING.load(SeqCst) > 0 {
        std::thread::yield_now();
    }
}

/// The future content of a path.
pub(crate) struct Draft {
    pub file: File,
    /// As it was given, for messages.
    pub path: PathBuf,
    pub target: PathBuf,
    /// Those of the file that it replaces.
    permissions: Option<fs::Permissions>,
}

impl Draft {
    /// Fails if the path could not be written, so it also serves as the check.
    pub fn new(path: &Path) -> Result<Self> {
        let open = || -> io::Result<Self> {
            // A link stays, and the file that it names is replaced.
            let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
            let found = match fs::metadata(&target) {
                Err(error) if error.kind() == ErrorKind::NotFound => None,
                other => Some(other?),
            };
            let names_folder = target.to_string_lossy().ends_with(std::path::is_separator);
            if names_folder || found.as_ref().is_some_and(fs::Metadata::is_dir) {
                return Err(io::Error::new(ErrorKind::IsADirectory, "this is a folder, and not a file"));
            }
            let permissions = found.map(|found| found.permissions());
            if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
                return Err(io::Error::new(ErrorKind::PermissionDenied, "the file is read-only"));
            }
            // Asked first, since tempfile's error would name a file that the user never did.
            fs::metadata(folder_of(&target))?;
            Ok(Self {
                file: tempfile::tempfile_in(folder_of(&target))?,
                path: path.into(),
                target,
                permissions,
            })
        };
        open().map_err(|error| Error::from(error).in_file(path))
    }

    pub fn filled(path: &Path, write: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<Self> {
        let draft = Self::new(path)?;
        buffered(&draft.file, write).map_err(|error| error.in_file(path)).map(|()| draft)
    }

    /// The space on its disk.
    pub fn free_bytes(&self) -> io::Result<u64> {
        fs4::available_space(folder_of(&self.target))
    }

    /// Gives it a hidden name beside its target: by a link where the system can, or else by a copy.
    fn stage(&self) -> io::Result<TempPath> {
        let restrict = |file: &File| self.permissions.clone().map_or(Ok(()), |own| file.set_permissions(own));
        let mut builder = tempfile::Builder::new();
        builder.prefix(".hedgerow-");
        #[cfg(target_os = "linux")]
        {
            use rustix::fs::{AtFlags, CWD, linkat};
            let own = format!("/proc/self/fd/{}", std::os::fd::AsRawFd::as_raw_fd(&self.file));
            let link = |name: &Path| Ok(linkat(CWD, &own, CWD, name, AtFlags::SYMLINK_FOLLOW)?);
            if let Ok(linked) =
                restrict(&self.file).and_then(|()| builder.make_in(folder_of(&self.target), link))
            {
                return Ok(linked.into_temp_path());
            }
        }
        // Opening it here, unlike tempfile's own way, gives the permissions of any new file.
        let (mut copy, mut own) =
            (builder.make_in(folder_of(&self.target), |name| File::create_new(name))?, &self.file);
        restrict(copy.as_file())?;
        own.rewind()?;
        io::copy(&mut own, copy.as_file_mut()).map(|_| copy.into_temp_path())
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

pub(crate) fn buffered(out: impl Write, write: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
    let mut out = BufWriter::with_capacity(1 << 16, out);
    write(&mut out).and_then(|()| Ok(out.flush()?))
}

/// Puts the drafts in place, and returns each path and its size. All that is likely to fail comes
/// before the first file is replaced.
pub(crate) fn place(drafts: &[Draft]) -> Result<Vec<(PathBuf, u64)>> {
    PLACING.fetch_add(1, SeqCst);
    if IS_STOPPING.load(SeqCst) {
        PLACING.fetch_sub(1, SeqCst);
        loop {
            std::thread::park();
        }
    }
    let named = |draft: &Draft, error: io::Error| Error::from(error).in_file(&draft.path);
    let staged: Result<Vec<_>> =
        drafts.iter().map(|draft| draft.stage().map_err(|error| named(draft, error))).collect();
    let persist = |(staged, draft): (TempPath, &Draft)| {
        staged.persist(&draft.target).map_err(|failure| named(draft, failure.error))?;
        Ok((draft.path.clone(), draft.file.metadata()?.len()))
    };
    let placed = staged.and_then(|staged| staged.into_iter().zip(drafts).map(persist).collect());
    PLACING.fetch_sub(1, SeqCst);
    placed
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A file with no link to give, as on systems that have no unnamed files.
    #[test]
    fn a_draft_that_cannot_be_linked_is_copied() {
        let folder = tempfile::tempdir().unwrap();
        let (path, mut file) =
            (folder.path().join("a"), tempfile::NamedTempFile::new_in(&folder).unwrap().into_file());
        file.write_all(b"new").unwrap();
        place(&[Draft { file, ..Draft::new(&path).unwrap() }]).unwrap();
        assert_eq!((fs::read(path).unwrap(), folder.path().read_dir().unwrap().count()), (b"new".into(), 1));
    }
}
