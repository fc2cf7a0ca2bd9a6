//! Which wall tile suits which neighbours, and where each tile is in the tileset.

use once_cell::race::OnceBox;

/// The walls round a tile: a bit for each neighbour, clockwise from the one above.
pub(super) type Neighbours = u8;

/// The bits of the four neighbours that share a side.
pub(super) const SIDES: Neighbours = 0b0101_0101;
/// The step to each neighbour, as x and y.
pub(super) const STEPS: [[i32; 2]; 8] =
    [[0, -1], [1, -1], [1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1]];

pub(super) const COLUMNS: usize = 12;
pub(super) const ROWS: usize = 5;
/// The tiles of the last row, in order. The walls take the four rows above.
pub(super) const EXTRAS: [&str; 6] = ["floor", "path", "start", "end", "key", "door"];
pub(super) const FLOOR: usize = 4 * COLUMNS;
pub(super) const PATH: usize = FLOOR + 1;

/// Godot's "3×3 minimal" template, with three by three characters for a tile. Its first four columns are
/// also the usual layout of 16 tiles.
const TEMPLATE: [&[u8; 3 * COLUMNS]; 12] = [
    b"............##........##....#.......",
    b".#..#######.############.##########.",
    b".#..#..#..#..#..####..#..##########.",
    b".#..#..#..#..#..####..#..##.##...##.",
    b".#..#######..##########..#####...###",
    b".#..#..#..#..##########..####....##.",
    b".#..#..#..#..##########..#######.##.",
    b".#..#######..##########.###########.",
    b".............#..####..#..#####.####.",
    b".............#..####..#..##########.",
    b".#..#######.############.##########.",
    b"............##........##.......#....",
];

/// The neighbours that a tile is drawn for, if it is a wall.
pub(super) fn neighbours_of(tile: usize) -> Option<Neighbours> {
    let is_wall = |[dx, dy]: [i32; 2]| {
        let [x, y] =
            [(tile % COLUMNS, dx), (tile / COLUMNS, dy)].map(|(at, step)| 3 * at + (1 + step) as usize);
        TEMPLATE[y][x] == b'#'
    };
    (tile < FLOOR && is_wall([0, 0])).then(|| (0..8).map(|bit| u8::from(is_wall(STEPS[bit])) << bit).sum())
}

/// Each wall tile, and the neighbours that it is drawn for.
pub(super) fn walls() -> impl Iterator<Item = (usize, Neighbours)> {
    (0..FLOOR).filter_map(|tile| Some((tile, neighbours_of(tile)?)))
}

/// The wall tile for any neighbours. A corner shows only between two sides that are walls, which leaves 47.
pub(super) fn tile_for(neighbours: Neighbours) -> usize {
    static TILES: OnceBox<[u8; 256]> = OnceBox::new();
    let tiles = TILES.get_or_init(|| {
        let mut tiles = Box::new([0; 256]);
        walls().for_each(|(tile, neighbours)| tiles[usize::from(neighbours)] = tile as u8);
        tiles
    });
    let sides = neighbours & SIDES;
    tiles[usize::from(sides | neighbours & sides.rotate_left(1) & sides.rotate_right(1))].into()
}
