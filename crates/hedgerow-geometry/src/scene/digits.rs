//! Numbers drawn as lines, so that they need no font.

use hedgerow::Point;

use super::Pen;
use crate::plane::moved;

/// Each digit as one line through the points of a grid 4 wide and 8 high: x and y by turns.
const DIGITS: [&str; 10] = [
    "103042463818060210",
    "112028",
    "0110304143070848",
    "01103041423414344547381807",
    "38300646",
    "400004133344473808",
    "3010020718384744331304",
    "004018",
    "1403011030414334140507183847453414",
    "1838464130100104153544",
];

/// A number of up to three digits, about a third of `unit` high.
pub(super) fn number(pen: &mut Pen, number: usize, centre: Point, unit: f64) {
    let digits = number.to_string();
    let (step, pitch) = match digits.len() {
        1 => ([0.046, 0.04], 0.0),
        2 => ([0.032, 0.035], 0.23),
        _ => ([0.022, 0.032], 0.17),
    };
    for (nth, digit) in digits.bytes().enumerate() {
        let aside = pitch * (nth as f64 - (digits.len() - 1) as f64 / 2.0);
        let point = |&[x, y]: &[u8; 2]| {
            let [x, y] = [f64::from(x - b'0') - 2.0, f64::from(y - b'0') - 4.0];
            moved(centre, [aside + x * step[0], y * step[1]], unit)
        };
        pen.polyline(DIGITS[usize::from(digit - b'0')].as_bytes().as_chunks().0.iter().map(point));
    }
}
