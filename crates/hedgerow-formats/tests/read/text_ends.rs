//! Which symbols, gaps and stated positions are taken for the ends of a text.

use crate::symbols::route;
use crate::{pairs, refusal, solve};

#[test]
fn two_symbols_that_occur_once_come_before_gaps_and_one_does_not() {
    assert_eq!(route("# ###\n#k q#\n### #\n", &[]), (vec![(1, 1), (1, 3)], Some(2)));
    assert_eq!(route("#####\n#S k \n#####\n", &[]), (vec![(1, 1), (1, 4)], Some(3)));
    assert!(refusal("#####\n#S T \n#####\n", &[]).contains("'T' could mark an end"));
    assert_eq!(route("#####\n S k#\n#####\n", &[]), (vec![(1, 1), (1, 3)], Some(2)));
}

#[test]
fn symbols_that_might_be_ends_are_named_and_can_be_chosen() {
    let text = "#######\n#q k j#\n#######\n";
    assert!(refusal(text, &[]).starts_with("in: 'j', 'k', 'q' could mark an end: the start and the end are"));
    assert!(refusal(text, &[]).contains("pass marks AB"));
    assert_eq!(route(text, &[("marks", "jq")]), (vec![(1, 5), (1, 1)], Some(4)));
    assert_eq!(route("1,1,1,1,1\n1,10,20,30,1\n1,1,1,1,1\n", &[("marks", "30,20")]).0, [(1, 3), (1, 2)]);
    assert!(refusal(text, &[("marks", "qz")]).contains("marks must be two symbols"));
}

#[test]
fn a_letter_that_is_everywhere_is_no_mark() {
    assert_eq!(route("WWWWWWW\nWSPPPPW\nWWWWWPW\nWEPPPPW\nWWWWWWW\n", &[]), (vec![(1, 1), (3, 1)], Some(10)));
}

#[test]
fn positions_in_a_header_are_the_ends_only_if_they_can_be_read_one_way() {
    let maze = "# #####\n#   # #\n# # # #\n# #   #\n##### #\n";
    assert_eq!(route(&format!("5 7\n4 5\n0 1\n{maze}"), &[]), (vec![(4, 5), (0, 1)], Some(8)));
    assert_eq!(route(&format!("7 5 2 1 6 5\n{maze}"), &[]), (vec![(0, 1), (4, 5)], Some(8)));
    assert!(
        refusal(format!("5 7\n1 3\n3 1\n{maze}"), &[]).contains("1,3 and 3,1 can be read in several ways")
    );
    let json = format!(r#"{{"start": {{"x": 3.0, "y": 1}}, "goal": {{"y": 3, "x": 1}}, "map": {maze:?}}}"#);
    assert_eq!(route(&format!("```json\n{json}\n```\n"), &[]), (vec![(1, 3), (3, 1)], Some(4)));
}

#[test]
fn of_several_letters_for_an_end_the_one_that_occurs_once_is_taken() {
    assert_eq!(route("#########\n#PSG PGE#\n#########\n", &[]), (vec![(1, 2), (1, 7)], Some(5)));
}

#[test]
fn letters_that_rival_one_another_are_no_marks() {
    assert!(refusal("#######\n#S G E#\n#######\n", &[]).starts_with("in: 'E', 'G' could mark an end"));
    assert!(
        refusal("###########\n#a b c d e#\n#f g h i s#\n###########\n", &[]).contains("could mark an end")
    );
    assert_eq!(route("#####\n#G E#\n#####\n", &[]).0, [(1, 3), (1, 1)]);
}

#[test]
fn a_ghost_is_no_goal() {
    let text = "%%%%%%%%\n%P..G.o%\n%%%%%%%%\n";
    assert!(refusal(text, &[]).contains("'G' could mark an end"));
    assert_eq!(route(text, &[("marks", "PG")]).1, Some(3));
    assert_eq!(route("%%%%%%%%\n%P  G .%\n%%%%%%%%\n", &[]).1, Some(5));
    assert_eq!(route("######\n#P  G#\n######\n", &[]).1, Some(3));
}

#[test]
fn an_entry_is_x_and_y_among_hexadecimal_digits_and_other_labels_get_a_choice() {
    let rows = "d553\n9556\nc553\nd556\n\n";
    assert_eq!(route(&format!("{rows}Entry: 1,0\nExit: 0,3\n"), &[]), (vec![(0, 1), (3, 0)], Some(14)));
    assert!(
        refusal(format!("{rows}start: 1,0\ngoal: 0,3\n"), &[])
            .ends_with("several ways; pass start 1,0 and end 0,3, or start 0,1 and end 3,0")
    );
}

#[test]
fn a_side_that_is_mostly_open_is_no_gap() {
    assert!(refusal("##.###\n#.#..#\n#.#.##\n##....\n", &[]).contains("no gaps"));
}

#[test]
fn one_symbol_and_one_gap_are_the_ends() {
    assert_eq!(route("# ###\n#  2#\n#####\n", &[]).0, [(0, 1), (1, 3)]);
    assert_eq!(route("# ###\n#  m#\n#####\n", &[]).0, [(1, 3), (0, 1)]);
}

#[test]
fn stated_ends_that_are_on_the_floor_of_one_reading_pick_it() {
    assert_eq!(
        route("start: 0 0\ngoal: 3 3\n1100\n0110\n0011\n0001\n", &[]),
        (vec![(0, 0), (3, 3)], Some(6))
    );
}

#[test]
fn a_pair_that_is_stated_twice_is_not_the_ends() {
    assert_eq!(route("1 1\n1 1\n# #####\n#     #\n##### #\n", &[]), (vec![(0, 1), (2, 5)], Some(6)));
}

#[test]
fn an_f_among_several_lone_letters_is_not_taken_for_the_end() {
    let text = "#######\n#C F S#\n# ###A#\n#######\n";
    assert!(refusal(text, &[]).contains("'A', 'C', 'F' could mark an end"));
    assert_eq!(route(text, &[("marks", "CS")]), (vec![(1, 1), (1, 5)], Some(4)));
}

#[test]
fn x_is_the_start_beside_y_or_a_capital() {
    for text in ["#####\n#y x#\n#####\n", "#####\n#X x#\n#####\n"] {
        assert_eq!(route(text, &[]).0, [(1, 3), (1, 1)]);
    }
}

#[test]
fn ends_that_may_be_the_other_way_round_are_asked_for() {
    let doors = "#E#####\n#   # #\n# #   #\n#####S#\n";
    let corners = "1111111\n1300101\n1010021\n1111111\n";
    let inicio = "#S###\n#  I#\n#####\n";
    for (text, marks, start, steps) in [
        (doors, "ES", (0, 1), 7),
        (corners, "32", (1, 1), 5),
        (inicio, "IS", (1, 3), 3),
        ("E..#.\n#..S.\n..#..\n", "ES", (0, 0), 4),
        ("#####\nE   #\n#  S#\n#####\n", "ES", (1, 0), 4),
        ("#####\n#D  #\n#  S#\n#####\n", "DS", (1, 1), 3),
        ("o-o-o-o\n|3    |\no o-o o\n|    2|\no-o-o-o\n", "32", (0, 0), 3),
        ("Laberinto 2\n#####\n#S E#\n#####\n", "ES", (1, 3), 2),
    ] {
        assert!(refusal(text, &[]).ends_with(&format!("or marks {marks}")), "{text}");
        let (ends, found) = route(text, &[("marks", marks)]);
        assert_eq!((ends[0], found), (start, Some(steps)));
    }
    assert_eq!(route("#S#####\n#   # #\n# #   #\n#####E#\n", &[]).0, [(0, 1), (3, 5)]);
    assert_eq!(route("#####E#\n#   # #\n# #   #\n#S#####\n", &[]).0, [(3, 1), (0, 5)]);
    assert_eq!(route(&doors.replace('E', "G"), &[]).0, [(3, 5), (0, 1)]);
}

#[test]
fn a_lone_e_at_the_top_may_be_the_entrance() {
    let text = "#E###\n#   #\n### #\n";
    assert!(refusal(text, &[]).starts_with("in: 'E' could mark an end"));
    assert_eq!(route(text, &[("start", "2,3")]).0, [(2, 3), (0, 1)]);
    assert_eq!(route("# ###\n#   #\n###E#\n", &[]).0, [(0, 1), (2, 3)]);
    assert_eq!(route("#e###\n#  m#\n#####\n", &[]).0, [(1, 3), (0, 1)]);
}

#[test]
fn signs_with_no_custom_are_the_ends_only_if_a_way_joins_them() {
    assert_eq!(route("#####\n(   )\n#####\n", &[]).1, Some(4));
    assert!(refusal("#####\n( # )\n#####\n", &[]).contains("could mark an end"));
}

#[test]
fn the_answer_says_when_the_ends_are_a_contests() {
    let text = "o---o---o---o\n|           |\no   o---o   o\n|   |       |\no   o---o---o\n|           |\no---o---o---o\n";
    let answer = solve(text, &[]);
    assert_eq!(pairs(answer.ends()), [(2, 0), (1, 1)]);
    assert!(answer.read_as().unwrap().ends_with("from the bottom left to the centre"));
}

#[test]
fn a_legend_names_the_marks() {
    let maze = "#######\n#S k E#\n#######\n";
    for legend in [
        "E = entrada, S = saída",
        "Entrée: E\nSortie: S",
        "start 'E', goal 'S', key 'k'\nE - start\nS - exit",
    ] {
        assert_eq!(route(&format!("{legend}\n{maze}"), &[]).0, [(1, 5), (1, 1)], "{legend}");
    }
    assert_eq!(route(&format!("{maze}start: k\nexit: S\n"), &[]).0, [(1, 3), (1, 1)]);
}

#[test]
fn an_a_starts_and_signs_with_no_custom_are_not_guessed_against_their_places() {
    assert_eq!(route("# ###\n#  A#\n#####\n", &[]).0, [(1, 3), (0, 1)]);
    assert_eq!(route("#####\n#a d#\n#####\n", &[]).0, [(1, 3), (1, 1)]);
    assert!(refusal("######\n#X   #\n# ? ##\n######\n", &[]).contains("which of '?', 'X' is the start"));
    assert!(refusal("<.#.\n....\n#..>\n", &[]).contains("which of '>', '<' is the start"));
}

#[test]
fn several_stated_starts_are_not_chosen_between() {
    let text =
        "player start: row 1, col 1\nghost start: row 1, col 3\nexit: row 1, col 4\n######\n#    #\n######\n";
    assert!(refusal(text, &[]).contains("has several starts"));
}
