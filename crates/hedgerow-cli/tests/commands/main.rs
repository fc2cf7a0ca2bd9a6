//! The real binary, end to end, and the means to run it.

mod bad_input;
mod files;
mod making;
mod marking;
mod reading;
#[cfg(target_os = "linux")]
mod system;
mod text;
mod vectors;

use std::{fs, path::Path};

use assert_cmd::Command;
use serde_json::Value;
use tempfile::TempDir;

const BINARY: &str = env!("CARGO_BIN_EXE_hedgerow");

struct Run {
    status: i32,
    stdout: Vec<u8>,
    stderr: String,
}

impl Run {
    fn text(self) -> String {
        assert_eq!(self.status, 0, "{}", self.stderr);
        String::from_utf8(self.stdout).unwrap()
    }

    fn json(self) -> Value {
        serde_json::from_slice(&self.stdout).expect(&self.stderr)
    }

    fn id(&self) -> &str {
        self.stderr.lines().find_map(|line| line.strip_prefix("id: ")).unwrap()
    }
}

fn run_in(folder: &Path, line: &str, stdin: &[u8]) -> Run {
    let output = Command::new(BINARY)
        .current_dir(folder)
        .args(line.split_whitespace())
        .write_stdin(stdin)
        .output()
        .unwrap();
    Run {
        status: output.status.code().unwrap(),
        stdout: output.stdout,
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}

fn run(line: &str) -> Run {
    Folder::with(&[]).run(line)
}

/// A folder of files, in which commands run.
struct Folder(TempDir);

impl Folder {
    fn with(files: &[(&str, &str)]) -> Self {
        let folder = Self(TempDir::new().unwrap());
        files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
        folder
    }

    fn path(&self) -> &Path {
        self.0.path()
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path().join(name)).unwrap()
    }

    fn pipe(&self, stdin: &[u8], line: &str) -> Run {
        run_in(self.path(), line, stdin)
    }

    fn run(&self, line: &str) -> Run {
        self.pipe(b"", line)
    }

    /// The one line of an error, with nothing else printed.
    fn refusal(&self, line: &str) -> String {
        let Run { status, stdout, stderr } = self.run(line);
        assert_eq!((status, stdout.len(), stderr.lines().count()), (2, 0, 1), "{line}: {stderr}");
        stderr
    }
}

fn assert_has(answer: &Value, fields: Value) {
    fields.as_object().unwrap().iter().for_each(|(key, value)| assert_eq!(&answer[key], value, "{key}"));
}
