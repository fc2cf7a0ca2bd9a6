//! Where a picture starts and ends: marks, gaps, and places that are given.

use hedgerow::{Recipe, Shape};
use hedgerow_formats::{Format, Style, to_bytes};
use image::ImageFormat::{Jpeg, Png};

use crate::pictures::{GREEN, RED, assert_follows, fill, made};
use crate::{
    ends, maze,
    painter::{BLACK, Pen, WHITE, encode, stroke},
    pairs, refusal, solve, walls,
};

#[test]
fn green_and_red_marks_are_the_ends_inside_or_beside_the_gaps() {
    let (mut turned, pen) = (made(), Pen::default());
    turned.set_ends(Some((8, 11).into()), Some((0, 0).into())).unwrap();
    for (has_doors, [green, red]) in [(false, [[11.5, 8.5], [0.5, 0.5]]), (true, [[11.5, 9.8], [0.5, -0.8]])]
    {
        let mut picture = Pen { has_doors, ..pen }.draw(&made());
        pen.dot(&mut picture, green, GREEN);
        pen.dot(&mut picture, red, RED);
        for format in [Png, Jpeg] {
            let file = encode(&picture, format);
            assert_eq!((walls(&maze(&file)), ends(&maze(&file))), (walls(&turned), ends(&turned)));
            let [start, end] = solve(&file, &[]).ends();
            assert!(start.row > 200 && end.row < 60, "{start} {end}");
        }
    }
}

#[test]
fn ends_given_outside_lead_in_by_the_gaps() {
    let pen = Pen::default();
    let answer = solve(
        encode(&pen.draw(&made()), Png),
        &[("start", "5,50"), ("end", "260,285"), ("method", "tremaux")],
    );
    assert_eq!(pairs(answer.path().take(1).chain(answer.path().last())), [(5, 50), (260, 285)]);
    assert_follows(&answer, &made(), &pen);
}

#[test]
fn an_end_on_a_wall_moves_to_the_floor_and_one_far_from_a_gap_is_refused() {
    let file = encode(&Pen::default().draw(&made()), Png);
    let answer = solve(&file, &[("start", "50,40")]);
    assert!(
        (41..48).contains(&answer.ends()[0].col) && answer.read_as().unwrap().contains("is moved to 50,")
    );
    assert!(refusal(&file, &[("start", "225,30")]).contains("no gap near it leads in"));
}

#[test]
fn a_stretch_of_path_is_not_the_end_whose_mark_is_of_the_walls_colour() {
    let made = Recipe::new(1, 3).seed(1).generate().unwrap();
    let options = [("cell", "7"), ("wall", "1"), ("wall-colour", "red"), ("solve", "bfs")];
    let style = options.iter().fold(Style::default(), |style, (name, value)| style.set(name, value).unwrap());
    assert_eq!(ends(&maze(to_bytes(&made, Format::Png, &style).unwrap())), ends(&made));
}

#[test]
fn clip_art_in_the_walls_ink_is_no_part_of_the_gap_that_it_touches() {
    let pen = Pen { margin: 90.0, ..Pen::default() };
    let mut picture = pen.draw(&made());
    for at in [[0.5, -1.55], [11.5, 10.55]].map(|at| pen.place(at)) {
        stroke(&mut picture, [at; 2], 3.1 * pen.pitch, BLACK);
        stroke(&mut picture, [at; 2], 2.8 * pen.pitch, WHITE);
    }
    let answer = solve(encode(&picture, Png), &[]);
    assert_follows(&answer, &made(), &pen);
    assert!(answer.path().all(|at| (85..290).contains(&at.row)), "{answer}");
}

#[test]
fn a_round_maze_ends_in_its_centre_though_a_red_mark_is_outside_its_gap() {
    let (made, pen) = (Recipe::with_rows(6).shape(Shape::Circle).seed(1).generate().unwrap(), Pen::default());
    let (mut picture, [x, y]) = (pen.draw(&made), made.grid().centre(made.start().unwrap()));
    pen.dot(&mut picture, [x, y - 1.5], RED);
    assert_follows(&solve(encode(&picture, Png), &[]), &made, &pen);
}

#[test]
fn many_red_things_between_two_gaps_are_no_end_and_one_is_named() {
    let (pen, places) = (Pen::default(), [[5.5, 4.5], [8.5, 2.5], [3.5, 6.5], [7.5, 6.5]]);
    let mut picture = pen.draw(&made());
    pen.dot(&mut picture, places[0], RED);
    let message = refusal(encode(&picture, Png), &[]);
    assert!(message.contains("or the mark at 13") && message.contains("and end ROW,COL"), "{message}");
    places.into_iter().for_each(|at| pen.dot(&mut picture, at, RED));
    assert_follows(&solve(encode(&picture, Png), &[]), &made(), &pen);
}

#[test]
fn a_bold_letter_is_not_the_square_that_starts() {
    let pen = Pen { pitch: 40.0, has_doors: false, ..Pen::default() };
    let mut picture = pen.draw(&made());
    for ([y, x], slits) in [([50, 50], [-6.0, 6.0]), ([370, 490], [6.0, 6.0])] {
        fill(&mut picture, [y, x], 20, BLACK);
        for (down, aside) in [6.0, 14.0].into_iter().zip(slits) {
            let [x, y] = [f64::from(x) + 10.0, f64::from(y) + down];
            let width = if slits[0] < 0.0 { 5.0 } else { 3.0 };
            stroke(&mut picture, [[x - aside / 2.0, y], [x + 2.0 * aside, y]], width, WHITE);
        }
    }
    assert_eq!(ends(&maze(encode(&picture, Png))), ends(&made()));
}
