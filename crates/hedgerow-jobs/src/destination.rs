//! What an output's path leads to.

use std::{
    fs::{self, File},
    io,
    path::Path,
};

use same_file::Handle;

/// Whether a path is written in place, and not replaced: a device, a pipe or an open descriptor.
pub(crate) fn is_stream(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|found| !found.is_file() && !found.is_dir()) || names_descriptor(path)
}

/// As `/dev/stdout` does, by a link into the system's folder of open files.
fn names_descriptor(path: &Path) -> bool {
    let folder = |link: &Path| std::path::absolute(link).ok()?.parent()?.canonicalize().ok();
    let next = |link: &std::path::PathBuf| Some(link.parent()?.join(link.read_link().ok()?));
    let mut folders =
        std::iter::successors(Some(path.to_owned()), next).take(40).filter_map(|link| folder(&link));
    folders
        .any(|folder| folder.ends_with("fd") && (folder.starts_with("/proc") || folder.starts_with("/dev")))
}

/// Opens a stream so that what it holds stays. Our own output keeps the position that it shares
/// with the shell.
pub(crate) fn open_stream(path: &Path) -> io::Result<File> {
    let opened = Handle::from_file(File::options().append(true).open(path)?)?;
    let own = [Handle::stdout(), Handle::stderr()].into_iter().flatten().find(|own| *own == opened);
    own.as_ref().unwrap_or(&opened).as_file().try_clone()
}

/// What makes a file the same under any name. Only a plain file has content to lose, and opening a
/// pipe would wait.
pub(crate) fn identity(path: &Path) -> Option<Handle> {
    path.is_file().then(|| Handle::from_path(path).ok())?
}

/// As [`identity`], for standard input or output.
pub(crate) fn standard_identity(stream: io::Result<Handle>) -> Option<Handle> {
    stream.ok().filter(|stream| stream.as_file().metadata().is_ok_and(|found| found.is_file()))
}
