use crate::run;

#[test]
fn each_text_format_looks_as_documented() {
    assert_eq!(run("1 2").text(), "╷   ╶───┐\n│ S   E │\n└───╴   ╵\n");
    assert_eq!(run("1 2 --solve").text(), "╷ • ╶───┐\n│ S • E │\n└───╴ • ╵\n");
    assert_eq!(run("2 1 --format ascii").text(), "+   +\n| S |\n+   +\n| E |\n+   +\n");
    assert_eq!(run("1 3 --format blocks --solve").text(), "#######\n#S...E#\n#######\n");
    assert_eq!(run("1 --format csv").text(), "1,1,1\n1,0,1\n1,1,1\n");
}

#[test]
fn blocks_and_drawings_have_the_passages_that_json_lists() {
    for recipe in ["2 3 --seed 1", "37 67 --seed 2 --braid 0.5"] {
        let maze = run(&format!("{recipe} --json")).json();
        let cols = maze["cols"].as_u64().unwrap();
        for (format, columns_a_block) in [("blocks", 1), ("ascii", 2), ("unicode", 2)] {
            let text = run(&format!("{recipe} --format {format}")).text();
            let lines: Vec<Vec<char>> = text.lines().map(|line| line.chars().collect()).collect();
            for (key, is_open) in [("passages", true), ("walls", false)] {
                for pair in maze[key].as_array().unwrap() {
                    let [a, b] = [0, 1].map(|nth| pair[nth].as_u64().unwrap());
                    let (y, x) = (a / cols + b / cols + 1, (a % cols + b % cols + 1) * columns_a_block);
                    assert_eq!(lines[y as usize][x as usize] == ' ', is_open, "{format} {pair}");
                }
            }
        }
    }
}

#[test]
fn every_joint_has_an_arm_for_each_wall_that_meets_it() {
    let text = run("15 15 --seed 3 --rooms 2 --braid 0.5").text();
    let lines: Vec<Vec<char>> = text.lines().map(|line| line.chars().collect()).collect();
    let has = |y: usize, x: usize, arms: &str| {
        lines.get(y).and_then(|line| line.get(x)).is_some_and(|&c| arms.contains(c))
    };
    for (y, x) in (0..32usize).flat_map(|y| (0..62usize).map(move |x| (y, x))) {
        assert_eq!(has(y, x.wrapping_sub(1), "╶─└┌├┴┬┼"), has(y, x, "╴─┘┐┤┴┬┼"));
        assert_eq!(has(y.wrapping_sub(1), x, "╷│┐┌├┤┬┼"), has(y, x, "╵│┘└├┤┴┼"));
    }
}
