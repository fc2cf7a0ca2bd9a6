//! Known mazes, written as other people write theirs. No answer may be wrong, and few may be refused.

use std::collections::VecDeque;

use hedgerow::{Algorithm, Recipe};
use hedgerow_formats::{Format, Style, read::Source, to_bytes};

use crate::pairs;

const CASES: u64 = 4000;

type Place = (u32, u32);

struct Dice(u64);

impl Dice {
    fn below(&mut self, count: usize) -> usize {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (self.0 >> 33) as usize % count
    }

    fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())].clone()
    }

    fn one_in(&mut self, count: usize) -> bool {
        self.below(count) == 0
    }
}

/// A text, and the ends and the number of steps that are right for it.
struct Case {
    text: String,
    ends: [Place; 2],
    steps: Option<usize>,
}

/// Whether each block is a wall, with an outer wall all round.
fn known_maze(dice: &mut Dice) -> Vec<Vec<bool>> {
    let recipe = Recipe::new(3 + dice.below(10) as u64, 3 + dice.below(14) as u64);
    let recipe = recipe.seed(dice.0).algorithm(dice.pick(Algorithm::ALL)).braid(dice.pick(&[0.0, 0.0, 0.5]));
    let text = to_bytes(&recipe.generate().unwrap(), Format::Blocks, &Style::default()).unwrap();
    text.trim_ascii()
        .split(|&byte| byte == b'\n')
        .map(|row| row.iter().map(|&block| block == b'#').collect())
        .collect()
}

fn distance(walls: &[Vec<bool>], [start, end]: [Place; 2]) -> Option<usize> {
    let (mut closed, mut waiting) = (walls.to_vec(), VecDeque::from([(start, 0)]));
    while let Some(((y, x), steps)) = waiting.pop_front() {
        let block = closed.get_mut(y as usize).and_then(|row| row.get_mut(x as usize));
        if block.is_some_and(|is_closed| !std::mem::replace(is_closed, true)) {
            if (y, x) == end {
                return Some(steps);
            }
            let beside = [(y.wrapping_sub(1), x), (y + 1, x), (y, x.wrapping_sub(1)), (y, x + 1)];
            waiting.extend(beside.map(|next| (next, steps + 1)));
        }
    }
    None
}

/// Two cells, as blocks. Now and then a passage is walled up, so that there may be no path.
fn two_cells(walls: &mut [Vec<bool>], dice: &mut Dice) -> [Place; 2] {
    let (rows, cols) = (walls.len() / 2, walls[0].len() / 2);
    if dice.one_in(8) {
        walls[2 * dice.below(rows) + 1][2 * dice.below(cols)] = true;
    }
    let first = dice.below(rows * cols);
    [first, (first + 1 + dice.below(rows * cols - 1)) % (rows * cols)]
        .map(|cell| (2 * (cell / cols) as u32 + 1, 2 * (cell % cols) as u32 + 1))
}

fn blocks(dice: &mut Dice) -> Case {
    let mut walls = known_maze(dice);
    let mut ends = two_cells(&mut walls, dice);
    let (wall, floor) = dice.pick(&[
        ("#", " "),
        ("#", "."),
        ("#", "0"),
        ("█", " "),
        ("█", "░"),
        ("%", " "),
        ("@", "-"),
        ("*", " "),
        ("*", "0"),
        ("X", "O"),
        ("x", "*"),
        ("x", " "),
        ("W", "."),
        ("w", "c"),
        ("+", " "),
        ("=", "."),
        ("H", "_"),
        ("1", "0"),
        ("1", "0"),
        ("0", "1"),
        ("0", " "),
        ("2", "0"),
        ("1", " "),
        ("🌲", "⬜"),
        ("-1", "0"),
        ("255", "0"),
    ]);
    let mut marks = dice.pick(&[
        ["S", "E"],
        ["s", "g"],
        ["P", "."],
        ["A", "B"],
        ["e", "x"],
        ["2", "3"],
        ["o", "*"],
        ["@", "$"],
        ["m", "e"],
        ["8", "9"],
        ["200", "201"],
        ["S", "T"],
    ]);
    if marks.contains(&wall) || marks.contains(&floor) || marks[1] == "." && floor != " " {
        marks = ["S", "F"];
    }
    let mut notes = String::new();
    match dice.below(8) {
        0 | 1 => {
            ends = [(0, ends[0].1), (walls.len() as u32 - 1, ends[1].1)];
            ends.iter().for_each(|&(y, x)| walls[y as usize][x as usize] = false);
            marks = if dice.one_in(2) { [floor; 2] } else { marks };
        }
        2 if ("#█%@W1".contains(wall) || floor == "1") && floor != " " => {
            walls = walls[1..walls.len() - 1].iter().map(|row| row[1..row.len() - 1].to_vec()).collect();
            ends = ends.map(|(y, x)| (y - 1, x - 1));
        }
        3 => {
            let [(y, x), (to_y, to_x)] = ends;
            (marks, notes) = ([floor; 2], format!("start: x={x} y={y}\ngoal: row {to_y}, col {to_x}\n"));
        }
        4 if dice.one_in(4) => (marks, notes) = (["E", "S"], "E = entrada, S = salida\n\n".into()),
        5 if dice.one_in(4) => {
            // Two doors opposite each other do not make it wrap.
            let last = walls[0].len() - 1;
            [0, last].iter().for_each(|&x| walls[ends[0].0 as usize][x] = false);
        }
        _ => {}
    }
    let is_long = [wall, marks[0]].iter().any(|code| code.chars().count() > 1);
    let is_spaced =
        floor != " " && wall != "+" && (!is_long || [wall, floor, marks[0], marks[1]].concat().len() < 11);
    let separator = dice.pick(&["", "", "", " ", " ", ",", ", ", ";", "\t"][if is_long { 3 } else { 0 }..]);
    let separator = if separator == " " && !is_spaced { "," } else { separator };
    let symbol = |y: usize, x: usize| match ends.iter().position(|&end| end == (y as u32, x as u32)) {
        Some(end) => marks[end],
        None => [floor, wall][usize::from(walls[y][x])],
    };
    let grid: Vec<Vec<_>> =
        (0..walls.len()).map(|y| (0..walls[0].len()).map(|x| symbol(y, x)).collect()).collect();
    let rows = || grid.iter().map(|row| row.join(separator));
    let lists = || grid.iter().map(|row| format!("{row:?}")).collect::<Vec<_>>();
    let text = match dice.below(if notes.is_empty() { 14 } else { 7 }) {
        7 => serde_json::json!({"name": "level one", "size": [grid.len(), grid[0].len()], "maze": grid})
            .to_string(),
        8 => format!("{:#}", serde_json::json!({"level": {"id": 4, "rows": rows().collect::<Vec<_>>()}})),
        9 => format!("import sys\n\nMAZE = [{}]\n\nprint(solve(MAZE))\n", lists().join(",\n        ")),
        10 => format!(
            "const char *level[] = {{\n{}}};\n",
            rows().map(|row| format!("  \"{row}\",\n")).collect::<String>()
        ),
        11 if !separator.is_empty() && floor != " " => {
            let ruler: String = (0..grid[0].len()).map(|x| format!("{separator}{x}")).collect();
            rows().enumerate().fold(ruler + "\n", |text, (y, row)| format!("{text}{y}{separator}{row}\n"))
        }
        12 => format!("Level one\n{}\n", serde_json::json!({"maze": rows().collect::<Vec<_>>()})),
        13 => format!("level = {{'maze': [{}], 'seed': 4}}\n", lists().join(", ")),
        _ => notes + &framed(rows().map(|row| row + "\n").collect(), [grid.len(), grid[0].len()], dice),
    };
    Case { text, ends, steps: distance(&walls, ends) }
}

fn lines(dice: &mut Dice) -> Case {
    let mut walls = known_maze(dice);
    let ends = two_cells(&mut walls, dice);
    let (marks, wide) =
        (dice.pick(&[["S", "E"], ["A", "B"], ["p", "g"], ["@", "X"], ["2", "3"]]), 1 + dice.below(3));
    let [post, level, upright] =
        dice.pick(&[["+", "-", "|"], ["+", "=", "|"], ["o", "-", "|"], ["┼", "─", "│"]]);
    let block = |y: usize, x: usize| match (y % 2, x % 2, walls[y][x]) {
        (0, 0, _) => post.to_owned(),
        (0, _, true) => level.repeat(wide),
        (_, 0, true) => upright.to_owned(),
        (_, 0, false) => " ".to_owned(),
        _ => format!(
            "{:^wide$}",
            ends.iter().position(|&end| end == (y as u32, x as u32)).map_or("", |end| marks[end])
        ),
    };
    let text = (0..walls.len())
        .map(|y| (0..walls[0].len()).map(|x| block(y, x)).collect::<String>() + "\n")
        .collect();
    in_cells(framed(text, [walls.len() / 2, walls[0].len() / 2], dice), &walls, ends)
}

fn hexadecimal(dice: &mut Dice) -> Case {
    let mut walls = known_maze(dice);
    let ends @ [(y, x), (to_y, to_x)] = two_cells(&mut walls, dice);
    let digit = |y: usize, x: usize| {
        let sides = [walls[y][x - 1], walls[y + 1][x], walls[y][x + 1], walls[y - 1][x]];
        format!("{:X}", sides.iter().fold(0, |bits, &is_wall| 2 * bits + u8::from(is_wall)))
    };
    let row = |y: usize| (1..walls[0].len()).step_by(2).map(|x| digit(y, x)).collect::<String>() + "\n";
    let rows: String = (1..walls.len()).step_by(2).map(row).collect();
    let path: String = (0..dice.below(30)).map(|_| dice.pick(&['N', 'E', 'S', 'W'])).collect();
    let text = format!("{rows}\n{},{}\n{},{}\n{path}\n", x / 2, y / 2, to_x / 2, to_y / 2);
    in_cells(if dice.one_in(4) { text.to_lowercase() } else { text }, &walls, ends)
}

fn in_cells(text: String, walls: &[Vec<bool>], ends: [Place; 2]) -> Case {
    Case {
        text,
        ends: ends.map(|(y, x)| (y / 2, x / 2)),
        steps: distance(walls, ends).map(|steps| steps / 2),
    }
}

/// With a header and a footer, and saved in some editor's way.
fn framed(text: String, [rows, cols]: [usize; 2], dice: &mut Dice) -> String {
    let header = dice.pick(&[
        String::new(),
        String::new(),
        "0\n".into(),
        format!("{rows}\n{cols}\n"),
        format!("{rows} {cols}\n"),
        format!("{cols},{rows}\n"),
        format!("{rows}x{cols}\n\n"),
        format!("WIDTH={cols}\nHEIGHT={rows}\nSEED=42\n"),
        format!("# {rows} x {cols}\n#\n"),
        "Level 3: the cellar\n===================\n".into(),
        "// drawn on Tuesday\n\n".into(),
        "[maze]\nname = first\n".into(),
    ]);
    let footer = dice.pick(&[
        "",
        "",
        "",
        "\n",
        "0 0\n",
        "-----\nanswer: 2\nchecked: yes\n-----\n",
        "\nFind the way out.\n",
        "END\n",
        "time 0.25 s\n",
    ]);
    let indent = dice.pick(&["", "", "", "  ", "\t"]);
    let (ending, is_trimmed) = (dice.pick(&["\n", "\n", "\r\n"]), dice.one_in(2));
    let each = |line: &str| format!("{indent}{}{ending}", if is_trimmed { line.trim_end() } else { line });
    [&header, &text, footer].concat().lines().map(each).collect()
}

#[test]
fn no_spoiled_text_is_misread_and_nearly_all_are_answered() {
    let (mut wrong, mut refused) = (Vec::new(), Vec::new());
    for seed in 0..CASES {
        let mut dice = Dice(seed.wrapping_mul(0x9e37_79b9_7f4a_7c15));
        let Case { text, ends, steps } =
            dice.pick(&[blocks, blocks, blocks, blocks, lines, hexadecimal])(&mut dice);
        match Source::read("", text.as_bytes(), Default::default()).and_then(|source| source.solve()) {
            Ok(answer) if pairs(answer.ends()) == ends && answer.steps() == steps => {}
            Ok(answer) => wrong.push(format!("{text}\n{answer}\nand not {steps:?} between {ends:?}\n")),
            Err(error) => refused.push(format!("{text}\n{error}\n")),
        }
    }
    for cases in [&mut wrong, &mut refused] {
        cases.sort_by_key(String::len);
    }
    let shortest = |cases: &[String]| cases[..cases.len().min(12)].join("\n");
    println!("{} refused, such as:\n{}", refused.len(), shortest(&refused));
    assert!(wrong.is_empty(), "{} wrong, such as:\n{}", wrong.len(), shortest(&wrong));
    assert!(20 * refused.len() as u64 <= CASES);
}
