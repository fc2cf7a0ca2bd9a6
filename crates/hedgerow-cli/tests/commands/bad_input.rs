use crate::{Folder, run};

#[test]
fn bad_input_gets_one_line_that_names_the_cause_and_touches_no_file() {
    let folder = Folder::with(&[]);
    let made = run("5 --format maze");
    let mut altered = made.stdout.clone();
    altered[62] ^= 1;
    std::fs::write(folder.path().join("cut.maze"), &made.stdout[..70]).unwrap();
    std::fs::write(folder.path().join("altered.maze"), altered).unwrap();
    let damaged_id = format!("solve {}", made.id().replace("5x5", "5x6"));
    for (line, cause) in [
        ("0", "rows must be a whole number from 1"),
        ("5 -3", "cols must be"),
        ("five", "\"five\""),
        ("slove a.maze", "draw, solve, compare, check or book"),
        ("generate 5 5", "draw, solve, compare, check or book, not \"generate\""),
        ("5x8", "two numbers with a space between"),
        ("5,8", "two numbers with a space between"),
        ("5 x 8", "two numbers with a space between"),
        ("--rows 5", "there is no --rows; give the size"),
        ("book 5 --width 8", "there is no --width; give the size"),
        ("solve cut.maze --width 8", "unexpected argument '--width'"),
        ("cut.maze", "`hedgerow draw cut.maze`"),
        ("h1-20x40-7-s9sr", "`hedgerow draw h1-20x40-7-s9sr`"),
        ("5 a.png", "-o a.png"),
        ("5 8 a.png", "-o a.png"),
        ("solve cut.maze a.png", "-o a.png"),
        ("solve cut.maze altered.maze", "unexpected argument 'altered.maze'"),
        ("5 --shape heart", "use --outline heart"),
        ("5 --solve tremaux", "--solve=tremaux"),
        ("--seed 1 solve cut.maze", "cannot come before `solve`"),
        ("--heat draw cut.maze", "--heat cannot come before `draw`"),
        ("--json check cut.maze", "--json cannot come before `check`"),
        ("5 --format ascii -o a.png -o a.svg", "none of these files is for ascii"),
        ("60000 -o a.glb", "a model may have"),
        ("9000 --shape hex --algorithm aldous-broder", "cannot show the hex shape"),
        // Each of these would take minutes to make.
        ("30000 --algorithm aldous-broder -o nowhere/a.png", "nowhere/a.png"),
        ("9000 --algorithm aldous-broder --weave 0.5 -o a.pdf", "too fine"),
        ("9000 --algorithm aldous-broder --weave 0.5 -o a.txt", "cannot show crossings"),
        ("9000 --algorithm aldous-broder --word Hi -o a.stl", "a model may have"),
        ("2000000 --window 9,9,20000,20000 -o a.glb", "a model may have"),
        (
            "book 150 --algorithm aldous-broder --difficulty hard --count 9999 -o nowhere/a.pdf",
            "nowhere/a.pdf",
        ),
        ("5 -o a.png/", "a folder"),
        ("5 --count 3 -o a{n}.svg -o b.svg", "put {n} in the name"),
        ("5 --word A --mask a.png", "leave out --mask or --word"),
        ("draw a\x1b[2J.txt", "a\\u{1b}[2J.txt"),
        ("5 2.5", "cols must be"),
        ("99999999999999999999999", "rows must be"),
        ("5 --start 5,0", "outside the maze"),
        ("5 --end -1,0", "ROW,COL"),
        ("5 --braid -0.5", "from 0 to 1"),
        ("5 --algorithm magic", "one of kruskal"),
        ("5 --algorithm eller --shape hex -o a.maze", "needs whole rows"),
        ("5 --threads 0", "--threads"),
        ("5 --colour-me", "--colour-me"),
        ("5 -o a.maze -o a.xyz", "a.xyz: unknown extension"),
        ("5 --shape hex -o a.maze -o a.txt", "cannot show the hex shape"),
        ("5 -o nowhere/a.maze", "nowhere/a.maze"),
        ("5 --window 3,3,3,3", "outside the 5 x 5 maze"),
        ("5 --window 0,0,2,2 --braid 1", "--braid needs the whole maze"),
        ("3000000 --solve -o a.png --cell 1", "needs 2.0 TiB in memory"),
        ("3000000 --algorithm prim", "in memory"),
        ("2147483648 -o a.maze", "on disk"),
        ("100 2147483648 --format csv", "2147483648"),
        ("solve", "<SOURCE>"),
        (&damaged_id, "not a valid maze id"),
        ("solve missing.maze", "missing.maze"),
        ("check cut.maze", "cut.maze: this maze file is damaged"),
        ("draw altered.maze", "fails its checksum"),
    ] {
        let said = folder.refusal(line);
        assert!(said.starts_with("error: ") && said.contains(cause), "{line}: {said}");
        assert_eq!(folder.path().read_dir().unwrap().count(), 2, "{line}");
    }
}
