//! Grids of blocks as text: a character, or a field, for each block.

use super::{
    ends::Ends,
    floor::close_outside,
    line::Line,
    stated::Stated,
    symbols::{Symbol, Symbols},
    walls,
};
use crate::{
    Error, Result,
    read::{
        Options,
        block_map::BlockMap,
        source::{Kind, Reading},
    },
};

/// `strokes` are known to be walls.
pub(super) fn read(
    symbols: &Symbols,
    strokes: &[Symbol],
    notes: &[Line],
    options: &Options,
) -> Result<Reading> {
    check_is_one(symbols)?;
    check_rows(symbols)?;
    let stated = Stated::among(notes, [symbols.rows.len(), symbols.width]);
    let (walls, doubt) = walls::choose(symbols, strokes, &stated, options)?;
    let open = symbols.having(|symbol| !walls.contains(&symbol));
    // A digit in another script would pass for floor.
    let is_odd =
        |symbol: Symbol| symbol > 127 && symbols.character(symbol).is_numeric() && symbols.count(b'1') > 0;
    if let Some(&odd) = open.iter().find(|&&symbol| is_odd(symbol) && options.walls.is_none()) {
        let line = symbols.rows[symbols.places(&[odd])[0] as usize / symbols.width].0;
        let fault = line.fault(format!("{} is not a digit or a mark", symbols.listed(&[odd])));
        return Err(fault.remedy_with(
            "pass {} if it is open",
            &[("walls", symbols.name(*walls.first().unwrap_or(&b'1')))],
        ));
    }
    let mut map = BlockMap::new(symbols.raster(&walls), Default::default())?;
    let (grid, clues) = (map.raster.grid()?, map.clues());
    let mut ends = Ends::marked(symbols, &open, notes, options, |marks| Ok(clues.has_ends(grid, marks)))?;
    stated.settle(&mut ends, |at| !map.raster.walls[at], &clues.gaps);
    close_outside(symbols, &mut map.raster, &ends.marks);
    let map = BlockMap { doubt, has_doors: !ends.is_unclear, ..map.with_marks(ends.marks.clone()) };
    let how = if walls.is_empty() { "no walls".into() } else { format!("wall {}", symbols.listed(&walls)) };
    Ok(ends.with(Kind::Blocks(map), format!("blocks; {how}")))
}

/// Spaces at the end of a row may have been trimmed, but nothing else may be missing.
fn check_rows(symbols: &Symbols) -> Result<()> {
    let (rows, count) = (&symbols.rows, |symbol| symbols.count(symbol));
    let all = || {
        symbols.grid.chunks(symbols.width).zip(rows).map(|(blocks, (line, width))| (line, &blocks[..*width]))
    };
    let (width, last) = (rows[0].1, rows[rows.len() - 1].1);
    let spaced = || all().filter(|row| count(b' ') > 0 && row.1.contains(&b' '));
    let squeezed = || spaced().filter(|row| row.1.len() < symbols.width);
    let has_run = |blocks: &[Symbol]| blocks.windows(2).any(|pair| pair == b"  ");
    if rows.len() == 1 && width > 24 {
        return Err(Error::unreadable("it has only one row").remedy("put each row on a line of its own"));
    } else if let Some((line, _)) =
        all().find(|row| count(b'"') > 1 && count(b',') > 0 && row.1.contains(&b'"'))
    {
        let fault = line.fault("the quotes and commas on this line seem to be a program's");
        return Err(fault.remedy("put each row on a line of its own, with a character for each block"));
    } else if let Some((line, _)) =
        spaced().next().filter(|_| count(b'0').min(count(b'1')) > count(b' ') && count(b'#') == 0)
    {
        return Err(line.fault("a block is missing from this row of digits"));
    } else if let Some((line, _)) = squeezed().next()
        && squeezed().count() > 2.max(rows.len() / 4)
        && !all().any(|row| has_run(row.1))
        && last + 1 >= width
    {
        // A web page shows each run of spaces as one.
        return Err(line.fault("this row and others are short, as if runs of spaces had been made one"));
    }
    let may_be_trimmed = spaced().next().is_some() || symbols.having(|s| s != b' ' && count(s) > 1).len() < 2;
    let is_even = last == width && 2 * rows.iter().filter(|row| row.1 == width).count() > rows.len();
    let is_boxed = is_even && symbols.grid[0] != b' ' && !has_run(&symbols.grid[..width]);
    let odd = rows.iter().find(|row| if may_be_trimmed { is_boxed && row.1 > width } else { row.1 != width });
    odd.map_or(Ok(()), |(line, odd)| {
        Err(line.fault(format!("this row has {odd} blocks, the rows above have {width}")))
    })
}

/// An error where blank lines part one outer wall from another, or part the rows evenly.
fn check_is_one(symbols @ Symbols { rows, .. }: &Symbols) -> Result<()> {
    let is_wall = |y: usize| {
        let row = &symbols.grid[y * symbols.width..][..rows[y].1];
        row.iter().take(2).any(|wall| *wall != b' ' && row.iter().filter(|&block| block != wall).count() <= 1)
    };
    let begins = |&y: &usize| {
        symbols.is_parted(y)
            && !symbols.is_parted(y - 1)
            && (is_wall(y - 1) && is_wall(y) || rows.len().is_multiple_of(y))
    };
    (3..rows.len().saturating_sub(2)).find(begins).map_or(Ok(()), |y| Err(rows[y].0.second_maze()))
}
