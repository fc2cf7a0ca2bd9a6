use hedgerow::random::Stream;

use super::{Route, read};
use crate::{Move, moves::Spot};

const ENDS: [Spot; 2] = [[0, 0], [2, 3]];

/// Each `=== MOVES` is followed by replies, between lines of `--`. They are model-written and model-labelled.
const REPLIES: &str = include_str!("replies.txt");

fn letters(route: Route) -> String {
    match route {
        Route::Moves(moves) => {
            moves.iter().map(|&(way, count)| way.letter().to_string().repeat(count as usize)).collect()
        }
        Route::Spots(spots) => {
            let letter = |pair: &[Spot]| match Move::between(pair[0], pair[1]) {
                Some((way, 1)) => way.letter(),
                _ => '!',
            };
            (spots[0] != ENDS[0]).then_some('!').into_iter().chain(spots.windows(2).map(letter)).collect()
        }
    }
}

#[test]
fn each_reply_reads_as_its_label() {
    let mut misread = Vec::new();
    for (label, replies) in REPLIES.split("=== ").filter_map(|group| group.split_once('\n')) {
        for reply in replies.split("\n--\n") {
            let found = read(reply, ENDS).map(letters);
            if found.as_deref().unwrap_or("unreadable") != label {
                misread.push(format!("{reply:?} gives {found:?}, not {label}"));
            }
        }
    }
    assert!(misread.is_empty(), "{}", misread.join("\n"));
}

#[test]
fn any_mixture_of_the_replies_gets_a_route_or_a_reason() {
    let (letters, mut random) = (REPLIES.chars().collect::<Vec<_>>(), Stream::new(1));
    let mut mixture = || {
        let scraps = (0..6).flat_map(|_| &letters[random.below(letters.len() - 12)..][..random.below(12)]);
        scraps.collect::<String>()
    };
    let read = (0..5000).filter(|_| read(&mixture(), ENDS).is_ok()).count();
    assert!((500..4500).contains(&read), "{read}");
}
