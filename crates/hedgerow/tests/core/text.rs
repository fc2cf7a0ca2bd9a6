//! Mazes drawn in lines.

use hedgerow::{Block, BlockGrid, Doors, Recipe, Solver, TextStyle};

/// The drawing, worked out one block at a time.
fn block_by_block(blocks: &BlockGrid) -> String {
    let mut lines = vec![Vec::new(); blocks.height()];
    lines.iter_mut().enumerate().for_each(|(y, line)| blocks.line(y, line));
    let stands = |y: usize, x: usize| lines.get(y).and_then(|line| line.get(x)) == Some(&Block::Wall);
    let mut text = String::new();
    for (y, line) in lines.iter().enumerate() {
        for (x, block) in line.iter().enumerate() {
            let arms = [(y.wrapping_sub(1), x), (y + 1, x), (y, x.wrapping_sub(1)), (y, x + 1)];
            let arms = arms.iter().rev().fold(0, |arms, &(y, x)| 2 * arms + usize::from(stands(y, x)));
            let glyph = match (block, y % 2, x % 2) {
                (Block::Wall, 0, 0) => " ╵╷│╴┘┐┤╶└┌├─┴┬┼".chars().nth(arms).unwrap(),
                (Block::Wall, 0, _) => '─',
                (Block::Wall, ..) => '│',
                (Block::Path, ..) => '•',
                (Block::Start, ..) => 'S',
                (Block::End, ..) => 'E',
                _ => ' ',
            };
            let beside = Some(if glyph == '─' { glyph } else { ' ' }).filter(|_| x % 2 == 1);
            text.extend(beside.into_iter().chain([glyph]).chain(beside));
        }
        text.push('\n');
    }
    text
}

/// Lines are drawn 256 cells at a time, and more quickly where those have no mark.
#[test]
fn box_drawing_shows_each_block_with_and_without_marks() {
    for cols in [6, 7, 255, 256, 257, 258, 777] {
        let maze = Recipe::new(9, cols).rooms(2).seed(cols).generate().unwrap();
        for path in [Vec::new(), maze.search(Solver::Bfs).path.unwrap()] {
            let (blocks, mut text) = (BlockGrid::new(&maze, &path, Doors::Open).unwrap(), Vec::new());
            TextStyle::Unicode.render(&blocks, 0..blocks.height(), &mut text);
            assert_eq!(String::from_utf8(text).unwrap(), block_by_block(&blocks));
        }
    }
}
