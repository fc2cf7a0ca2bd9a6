//! Pipes, terminals, signals and failing disks.

use std::{
    fs,
    os::unix::fs::{PermissionsExt, symlink},
    path::Path,
    process::Command,
    time::{Duration, Instant},
};

use crate::{BINARY, run_in};

/// Runs a script in which `$H` is the binary. Returns its status, and all that it printed.
fn shell(folder: &Path, script: &str) -> (i32, String) {
    let mut command = Command::new("bash");
    command.args(["-c", &format!("exec 2>&1; set -o pipefail; {script}")]).current_dir(folder);
    command.env_remove("NO_COLOR").env_remove("CLICOLOR").env_remove("CLICOLOR_FORCE").env_remove("CI");
    let output = command.env("H", BINARY).env("TERM", "xterm").output().unwrap();
    (output.status.code().unwrap(), String::from_utf8_lossy(&output.stdout).into_owned())
}

fn at_terminal(columns: usize, line: &str) -> (i32, String) {
    shell(Path::new("."), &format!("script -qec 'stty cols {columns} rows 50; {line}' /dev/null"))
}

fn holds_only_the_old_file(folder: &Path) -> bool {
    folder.read_dir().unwrap().count() == 1 && fs::read(folder.join("a.maze")).unwrap() == b"old"
}

#[test]
fn a_closed_pipe_ends_quietly() {
    for format in ["unicode", "json", "png", "maze"] {
        assert_eq!(
            shell(Path::new("."), &format!("$H 1500 --format {format} | head -c 0")),
            (0, String::new())
        );
    }
}

#[test]
fn a_terminal_gets_colour_no_binary_and_no_wrapped_lines() {
    let (status, refusal) = at_terminal(100, "$H 5 --format png");
    assert!(status == 2 && refusal.contains("-o maze.png"), "{refusal}");
    assert!(at_terminal(100, "$H 5 --solve").1.contains("\x1b[1;36m•"));
    for plain in ["NO_COLOR=1", "CLICOLOR=0", "TERM=dumb"] {
        let (_, shown) = at_terminal(100, &format!("{plain} $H 5 --solve"));
        assert!(shown.contains('•') && !shown.contains("\x1b[1;36m"), "{plain}");
    }
    let widest = |columns| {
        at_terminal(columns, "NO_COLOR=1 $H 20 40 -q").1.lines().map(|line| line.chars().count()).max()
    };
    assert_eq!((widest(161), widest(160)), (Some(161), Some(81)));
}

#[test]
fn a_failed_write_leaves_the_old_file_whole_and_no_other() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.maze"), "old").unwrap();
    for size in [2000, 20000] {
        let (status, message) = shell(folder.path(), &format!("ulimit -f 100; $H {size} -o a.maze"));
        assert!(status == 2 && message.starts_with("error: a.maze: "), "{message}");
        assert!(holds_only_the_old_file(folder.path()));
    }
    for late in ["-o b.json", "-o /dev/full --format ascii"] {
        assert_eq!(shell(folder.path(), &format!("ulimit -f 100; $H 99 -o a.maze {late}")).0, 2);
        assert!(holds_only_the_old_file(folder.path()), "{late}");
    }
    assert_eq!(shell(folder.path(), "$H 5 >/dev/full").0, 2);
}

#[test]
fn an_interrupt_leaves_the_old_file_whole_and_no_other() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.maze"), "old").unwrap();
    for signal in ["INT", "TERM", "HUP", "KILL"] {
        let mut child =
            Command::new(BINARY).args(["40000", "-o", "a.maze"]).current_dir(&folder).spawn().unwrap();
        let began = Instant::now();
        let is_draft = |open: fs::DirEntry| {
            open.path().read_link().is_ok_and(|file| file.starts_with(&folder))
                && fs::metadata(open.path()).is_ok_and(|file| file.len() > 0)
        };
        while !fs::read_dir(format!("/proc/{}/fd", child.id())).unwrap().flatten().any(is_draft)
            && began.elapsed() < Duration::from_secs(60)
        {
            std::thread::sleep(Duration::from_millis(5));
        }
        shell(folder.path(), &format!("kill -{signal} {}", child.id()));
        assert!(!child.wait().unwrap().success() && holds_only_the_old_file(folder.path()));
    }
}

#[test]
fn replacing_a_file_keeps_its_permissions_and_the_link_to_it() {
    let folder = tempfile::tempdir().unwrap();
    let (file, link) = (folder.path().join("a.txt"), folder.path().join("link.txt"));
    fs::write(&file, "old").unwrap();
    fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
    symlink(&file, &link).unwrap();
    assert_eq!(run_in(folder.path(), "1 -o link.txt --format csv", b"").status, 0);
    assert!(link.is_symlink() && fs::read(&file).unwrap().starts_with(b"1,1,1"));
    assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
fn a_descriptor_keeps_what_the_shell_put_in_it() {
    let folder = tempfile::tempdir().unwrap();
    let maze = "$H 2 -q --format ascii -o";
    for script in [
        format!("seq 1000 > log; {maze} /dev/stdout >> log"),
        format!("seq 1000 > log; {maze} /dev/fd/3 3>> log"),
        format!("{{ seq 500; {maze} /dev/stdout; seq 500; }} > log"),
    ] {
        assert_eq!(shell(folder.path(), &format!("{script}; wc -l < log")), (0, "1005\n".into()), "{script}");
    }
}

#[test]
fn a_file_that_is_being_added_to_is_not_replaced() {
    let folder = tempfile::tempdir().unwrap();
    for stream in ["-", "/dev/stdout"] {
        let script =
            format!("seq 9 > log; $H 2 --format ascii -o {stream} -o log >> log 2> said; wc -l < log");
        assert_eq!(shell(folder.path(), &script), (0, "9\n".into()));
    }
}

#[test]
fn a_redirected_input_is_not_overwritten() {
    let folder = tempfile::tempdir().unwrap();
    for line in ["draw - -o a.maze --window 0,0,2,2 < a.maze", "draw a.maze >> a.maze"] {
        let (status, said) =
            shell(folder.path(), &format!("$H 5 -q -o a.maze -o b.maze; $H {line}; cmp a.maze b.maze"));
        assert!(status == 0 && said.contains("also an input"), "{line}: {said}");
    }
}

#[test]
fn a_closed_pipe_costs_no_file() {
    let folder = tempfile::tempdir().unwrap();
    let script = "$H 300 -q -o - -o a.maze | true; $H 30 -q --count 99 -o - -o {n}.maze | true; ls | wc -l";
    assert_eq!(shell(folder.path(), script), (0, "100\n".into()));
}

#[test]
fn a_hang_up_that_is_ignored_stays_ignored() {
    let script =
        "trap '' HUP; $H 1000 -q --format blocks | { head -c 1 > /dev/null; kill -HUP 0; sleep 0.2; wc -l; }";
    assert_eq!(shell(Path::new("."), &format!("setsid -w bash -c \"{script}\"")), (0, "2001\n".into()));
}
