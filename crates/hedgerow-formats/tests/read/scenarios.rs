//! Moving AI maps and scenarios, against a plain search of every block.

use std::{cmp::Reverse, collections::BinaryHeap, f64::consts::SQRT_2, fmt::Write};

use proptest::{prelude::*, test_runner::RngSeed};

use crate::{refusal, solve, source};

fn map_text(walls: &[Vec<bool>]) -> String {
    let row =
        |row: &Vec<bool>| row.iter().map(|&wall| if wall { '@' } else { '.' }).collect::<String>() + "\n";
    format!(
        "type octile\nheight {}\nwidth {}\nmap\n{}",
        walls.len(),
        walls[0].len(),
        walls.iter().map(row).collect::<String>()
    )
}

fn dijkstra(walls: &[Vec<bool>], from: (i32, i32)) -> Vec<Vec<Option<f64>>> {
    let is_open = |y: i32, x: i32| walls.get(y as usize).and_then(|row| row.get(x as usize)) == Some(&false);
    let mut lengths = vec![vec![None; walls[0].len()]; walls.len()];
    let mut waiting = BinaryHeap::from([Reverse((0f64.to_bits(), from))]);
    while let Some(Reverse((bits, (y, x)))) = waiting.pop() {
        if is_open(y, x) && lengths[y as usize][x as usize].is_none() {
            lengths[y as usize][x as usize] = Some(f64::from_bits(bits));
            for (dy, dx) in (0..9)
                .map(|nth| (nth / 3 - 1, nth % 3 - 1))
                .filter(|(dy, dx)| is_open(y + dy, x) && is_open(y, x + dx))
            {
                let length = f64::from_bits(bits) + if dy * dx == 0 { 1.0 } else { SQRT_2 };
                waiting.push(Reverse((length.to_bits(), (y + dy, x + dx))));
            }
        }
    }
    lengths
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 60, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn lengths_equal_those_of_a_plain_search(
        mut walls in (1..50usize, 1..50usize, 0.01..0.45f64)
            .prop_flat_map(|(height, width, share)| prop::collection::vec(prop::collection::vec(prop::bool::weighted(share), width), height)),
        picks: [(usize, usize); 2],
    ) {
        let (height, width) = (walls.len(), walls[0].len());
        walls[0][0] = false;
        let (mut scenarios, mut expected) = ("version 1\n".to_owned(), Vec::new());
        for (y, x) in picks.map(|(y, x)| (y % height, x % width)) {
            for (nth, length) in dijkstra(&walls, (y as i32, x as i32)).concat().into_iter().enumerate() {
                writeln!(scenarios, "0\tmy map.map\t{width}\t{height}\t{x}\t{y}\t{}\t{}\t0", nth % width, nth / width).unwrap();
                expected.push(length);
            }
        }
        let found = source(map_text(&walls), &[]).scenarios("", scenarios.as_bytes()).unwrap().lengths;
        prop_assert_eq!(found.len(), expected.len());
        for (found, expected) in found.into_iter().zip(expected) {
            prop_assert!((found.unwrap_or(-1.0) - expected.unwrap_or(-1.0)).abs() < 1e-6, "{found:?} is not {expected:?}");
        }
    }
}

const MAP: &str = "type octile\nheight 2\nwidth 3\nmap\n.T.\nGS.\n";

#[test]
fn swamp_is_ground_and_trees_are_walls() {
    assert_eq!(solve(MAP, &[("start", "0,0"), ("end", "0,2")]).steps(), Some(4));
    assert_eq!(solve(MAP, &[("start", "0,0"), ("end", "0,2"), ("walls", "S")]).steps(), Some(2));
}

#[test]
fn water_is_crossed_from_water_alone() {
    let map = "type octile\nheight 3\nwidth 3\nmap\n.WW\n.WW\n...\n";
    let steps = |start, end| solve(map, &[("start", start), ("end", end)]).steps();
    assert_eq!(
        [steps("0,1", "1,2"), steps("0,0", "2,2"), steps("0,0", "0,1"), steps("0,1", "0,0")],
        [Some(2), Some(4), None, None]
    );
    let scenarios = "version 1\n0 m 3 3 1 0 2 1 0\n0 m 3 3 0 0 2 2 0\n0 m 3 3 0 0 1 0 0\n";
    let lengths = source(map, &[]).scenarios("", scenarios.as_bytes()).unwrap().lengths;
    assert_eq!(
        lengths.iter().map(|length| length.map(|length| (length * 100.0) as u32)).collect::<Vec<_>>(),
        [Some(141), Some(400), None]
    );
}

#[test]
fn a_faulty_map_is_refused_with_its_line() {
    assert_eq!(refusal(MAP.replace("GS.", "GS"), &[]), "in:6: this row has 2 blocks, and the header says 3");
    assert_eq!(refusal(MAP.replace("GS.\n", ""), &[]), "in: the map has 1 rows, and the header says 2");
    assert!(refusal(MAP.replace('T', "?"), &[]).starts_with("in:5: '?' is neither"));
    assert!(refusal(MAP.replace("height 2", "height 4000000000"), &[]).contains("past the limit"));
}

#[test]
fn a_faulty_scenario_is_refused_with_its_line() {
    let fault = |line: &str| {
        source(MAP, &[]).scenarios("s", format!("version 1\n{line}\n").as_bytes()).unwrap_err().to_string()
    };
    assert_eq!(fault("0 m 3 2 3 0 0 0 1"), "s:2: x 3, y 0 is outside the map");
    assert!(fault("0 m 2 3 0 0 0 0 1").starts_with("s:2: this scenario is for a map 2 wide and 3 high"));
    assert!(fault("0 m 3 2 0 0").starts_with("s:2: a scenario must be"));
}
