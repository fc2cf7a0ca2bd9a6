//! Recursive division: a wall with one gap parts each room, until all are one cell wide.

use super::Carver;
use crate::{Result, random::scale, shape::Square};

/// An open rectangle, whose top left cell is `first`.
#[derive(Clone, Copy)]
struct Room {
    first: usize,
    width: usize,
    height: usize,
}

pub(super) fn carve(carver: &mut Carver<Square>) -> Result<()> {
    let (rows, cols) = (carver.topology.rows as usize, carver.topology.cols as usize);
    carver.open_all();
    let mut rooms = vec![Room { first: 0, width: cols, height: rows }; 8];
    let (mut waiting, mut built) = (usize::from(rows > 1 && cols > 1), 0);
    while waiting > 0 {
        waiting -= 1;
        let (Room { first, width, height }, draw) = (rooms[waiting], carver.random.draw());
        // A level wall parts a tall room, an upright wall a wide one, and a coin decides for a square.
        let is_level = 2 * height + (draw & 1) as usize > 2 * width;
        let either = |level: usize, upright: usize| std::hint::select_unpredictable(is_level, level, upright);
        let (across, along) = (width.max(height), width.min(height));
        let (cut, gap) = (1 + scale(draw, across - 1), scale(draw << 32, along));
        let beyond = first + cut * either(cols, 1);
        let (first_wall, stride) = (2 * (beyond - either(cols, 1)) + either(1, 0), 2 * either(1, cols));
        carver.close_line(along - 1, |nth| first_wall + (nth + usize::from(nth >= gap)) * stride);
        if rooms.len() < waiting + 2 {
            rooms.extend_from_within(..);
        }
        for (first, depth) in [(beyond, across - cut), (first, cut)] {
            rooms[waiting] = Room { first, width: either(width, depth), height: either(depth, height) };
            waiting += usize::from(depth > 1);
        }
        built += along - 1;
        carver.pulse(built)?;
    }
    Ok(())
}
