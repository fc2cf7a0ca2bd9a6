//! No file is lost.

use std::fs;

use crate::{run, run_in};

#[test]
fn an_output_that_is_an_input_is_refused_under_any_name() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    assert_eq!(run_in(folder.path(), "9 -o a.maze -o a.png -o m2.png", b"").status, 0);
    fs::hard_link(path("a.png"), path("linked.png")).unwrap();
    fs::copy(path("a.png"), path("picture.pdf")).unwrap();
    fs::write(path("list.pdf"), "20 --mask picture.pdf").unwrap();
    let contents = || {
        let entries = folder.path().read_dir().unwrap().map(|entry| entry.unwrap().path());
        entries.map(|path| (fs::read(&path).unwrap(), path)).collect::<std::collections::BTreeSet<_>>()
    };
    let before = contents();
    for line in [
        "draw a.maze --window 0,0,5,5 -o b.svg -o ./a.maze",
        "20 --mask a.png -o a.png",
        "20 --mask m2.png --count 3 -o m{n}.png",
        "solve a.png -o linked.png",
        "book 20 --mask picture.pdf --count 2 -o picture.pdf",
        "book --from list.pdf -o list.pdf",
        "book --from list.pdf --title A -o a.pdf --cover picture.pdf",
        "book --from list.pdf -o picture.pdf",
    ] {
        let refused = run_in(folder.path(), line, b"");
        assert!(
            refused.status == 2 && refused.stderr.contains("also an input"),
            "{line}: {}",
            refused.stderr
        );
        assert!(contents() == before, "{line}");
    }
    assert_eq!(run_in(folder.path(), "20 --mask m2.png --count 1 -o m{n}.png", b"").status, 0);
}

#[test]
fn a_batch_writes_the_nth_maze_and_its_number_to_the_nth_file() {
    let folder = tempfile::tempdir().unwrap();
    run_in(folder.path(), "6 --seed 7 --count 12 --title No{n} -o a{n}.svg -o b%03d.svg", b"");
    assert_eq!(folder.path().read_dir().unwrap().count(), 24);
    for (name, number) in [("a01.svg", 1), ("a12.svg", 12), ("b007.svg", 7)] {
        let seed = hedgerow::Seed(7).nth(number - 1).0;
        let alone = run(&format!("6 --seed {seed} --title No{number} --format svg")).stdout;
        assert_eq!(fs::read(folder.path().join(name)).unwrap(), alone, "{name}");
    }
}

#[test]
fn a_batch_that_cannot_write_a_late_file_writes_none() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("a07.txt")).unwrap();
    assert!(
        run_in(folder.path(), "5 --count 12 -o a{n}.txt", b"").stderr.contains("a07.txt: this is a folder")
    );
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}

#[test]
fn a_batch_is_written_whole_or_refused_before_any_file() {
    for (recipe, files) in [("6 --rooms 4", 50), ("6 --rooms 5", 0), ("3 --weave 0.1", 0)] {
        let folder = tempfile::tempdir().unwrap();
        let done = run_in(folder.path(), &format!("{recipe} --count 50 --seed 1 -o b{{n}}.txt"), b"");
        assert_eq!(
            (done.status == 0, folder.path().read_dir().unwrap().count()),
            (files > 0, files),
            "{recipe}"
        );
    }
    assert_eq!(run("book 6 --rooms 4 --count 50 --seed 1 -o b.pdf").status, 0);
}

#[test]
fn a_book_that_was_written_on_windows_is_made_anywhere() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("art")).unwrap();
    run_in(folder.path(), "5 -o art/turtle.png", b"").text();
    let text = "\u{feff}[[section]]\r\nrows = 5\r\nend_image = 'art\\turtle.png'\r\n";
    std::fs::write(folder.path().join("book.toml"), text).unwrap();
    run_in(folder.path(), "book --from book.toml -o a.pdf", b"").text();
    assert!(run_in(folder.path(), "book book.toml -o a.pdf", b"").stderr.contains("put --from before"));
}
