//! Grids of blocks as text: a character, or a field, for each block.

use super::{
    body::second_maze,
    ends::{self, Ends},
    line::Line,
    stated::Stated,
    symbols::{Symbol, Symbols},
    walls,
};
use crate::{
    Result,
    read::{Options, block_map::BlockMap, raster::Raster},
};

/// The blocks, a clause that names the walls, and the ends. `strokes` are known to be walls.
pub(super) fn read(
    symbols: &Symbols,
    strokes: &[Symbol],
    notes: &[Line],
    options: &Options,
) -> Result<(BlockMap, String, Ends)> {
    check_rows(symbols)?;
    let (walls, doubt) = walls::choose(symbols, strokes, options)?;
    let open: Vec<_> = symbols.present.iter().copied().filter(|symbol| !walls.contains(symbol)).collect();
    // A digit in another script would pass for floor.
    let is_odd_digit = |&symbol: &Symbol| symbol > 127 && symbols.character(symbol).is_numeric();
    if let Some(&odd) =
        open.iter().find(|odd| is_odd_digit(odd) && options.walls.is_none() && symbols.count(b'1') > 0)
    {
        let fault = symbols.rows[symbols.places(&[odd])[0] as usize / symbols.width]
            .0
            .fault(format!("{} is not a digit or a mark", symbols.listed(&[odd])));
        return Err(fault.remedy_with(
            "pass {} if it is open",
            &[("walls", symbols.name(walls.first().map_or(b'1', |&wall| wall)))],
        ));
    }
    let mut map = BlockMap::new(symbols.raster(&walls), Default::default())?;
    check_is_one(&map.raster, symbols)?;
    let (grid, clues) = (map.raster.grid()?, map.clues());
    let mut ends =
        ends::marked(symbols, &open, options.marks.as_deref(), |marks| Ok(clues.has_ends(grid, marks)))?;
    let size = [map.raster.height, map.raster.width];
    Stated::among(notes, size).settle(&mut ends, size, |at| !map.raster.walls[at], &clues.gaps);
    map.has_doors &= !ends.is_unclear;
    let how = if walls.is_empty() { "no walls".into() } else { format!("wall {}", symbols.listed(&walls)) };
    Ok((BlockMap { doubt, ..map.with_marks(ends.marks.clone()) }, format!("blocks; {how}"), ends))
}

/// Spaces at the end of a row may have been trimmed, but nothing else may be missing.
fn check_rows(symbols: &Symbols) -> Result<()> {
    let (rows, count) = (&symbols.rows, |some: &str| symbols.total(|c| some.contains(c)));
    let blocks = |y: usize| &symbols.grid[y * symbols.width..][..rows[y].1];
    let (width, spaced) = (rows[0].1, (0..rows.len()).find(|&y| blocks(y).contains(&b' ')));
    if let Some(y) = spaced.filter(|_| count("0").min(count("1")) > count(" ") && count("#") == 0) {
        return Err(rows[y].0.fault("a block is missing from this row of digits"));
    }
    // A web page shows each run of spaces as one.
    let is_squeezed = |y: &usize| rows[*y].1 < width && blocks(*y).contains(&b' ');
    if let Some(y) = (0..rows.len()).find(is_squeezed)
        && (0..rows.len()).filter(is_squeezed).count() > 2.max(rows.len() / 4)
        && !(0..rows.len()).any(|y| blocks(y).windows(2).any(|pair| pair == b"  "))
        && rows[rows.len() - 1].1 + 1 >= width
    {
        return Err(rows[y].0.fault("this row and others are short, as if runs of spaces had been made one"));
    }
    let may_be_trimmed = spaced.is_some()
        || symbols.present.iter().filter(|&&s| s != b' ' && symbols.count(s) > 1).count() < 2;
    let is_boxed = rows[rows.len() - 1].1 == width
        && 2 * rows.iter().filter(|row| row.1 == width).count() > rows.len()
        && !blocks(0).starts_with(b" ")
        && !blocks(0).windows(2).any(|pair| pair == b"  ");
    match rows.iter().find(|row| if may_be_trimmed { is_boxed && row.1 > width } else { row.1 != width }) {
        Some((line, odd)) => {
            Err(line.fault(format!("this row has {odd} blocks, the rows above have {width}")))
        }
        None => Ok(()),
    }
}

/// An error where blank lines part one outer wall from another, or part the rows evenly.
fn check_is_one(raster: &Raster, Symbols { rows, .. }: &Symbols) -> Result<()> {
    let is_parted = |y: usize| rows[y].0.number > rows[y - 1].0.number + 1;
    let is_wall = |y: usize| {
        raster.walls[y * raster.width..][..raster.width].iter().filter(|&&wall| !wall).count() <= 1
    };
    let begins = |&y: &usize| {
        is_parted(y) && !is_parted(y - 1) && (is_wall(y - 1) && is_wall(y) || rows.len().is_multiple_of(y))
    };
    match (3..rows.len().saturating_sub(2)).find(begins) {
        Some(y) => Err(second_maze(&rows[y].0)),
        None => Ok(()),
    }
}
