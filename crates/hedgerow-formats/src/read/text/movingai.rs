//! Reading Moving AI maps: a header, then a character for each block.

use super::line::{Line, lines};
use crate::{
    Error, Result,
    read::{
        Options,
        block_map::BlockMap,
        check_area,
        raster::Raster,
        source::{Kind, Reading},
    },
};

/// Out of bounds (twice), trees, and water, which is a wall to whoever is on land.
const WALLS: &str = "@OTW";
/// Ground (twice) and swamp.
const GROUND: &str = ".GS";

fn field<'a>(line: &Line<'a>, name: &str) -> Option<&'a str> {
    let (key, value) = line.text.trim().split_once(char::is_whitespace)?;
    key.eq_ignore_ascii_case(name).then_some(value.trim())
}

/// The line `map`, if the text has a map's header.
pub(super) fn header_end(text: &str) -> Option<Line<'_>> {
    let end = lines(text).take(20).find(|line| line.text.trim().eq_ignore_ascii_case("map"))?;
    lines(text)
        .take(end.number)
        .find_map(|line| field(&line, "height").or(field(&line, "type")))
        .and(Some(end))
}

pub(super) fn read(text: &str, header_end: Line, options: &Options) -> Result<Reading> {
    options.refuse_marks()?;
    let size = |name: &str| {
        let found = lines(text).take(header_end.number).find_map(|line| Some((line, field(&line, name)?)));
        let (line, value) = found.ok_or_else(|| header_end.fault(format!("the header gives no {name}")))?;
        let size = value.parse::<usize>().ok().filter(|&size| size > 0);
        size.ok_or_else(|| line.fault(format!("the {name} must be a whole number above 0")))
    };
    let (height, width) = (size("height")?, size("width")?);
    check_area(height, width, "blocks")?;
    let rows = || lines(text).skip(header_end.number).filter(|line| !line.is_blank());
    let is_in = |some: &str, byte: u8| some.bytes().fold(false, |is, one| is | (byte == one));
    let mut walls = Vec::new();
    for line in rows() {
        let (row, before) = (line.text.trim(), walls.len());
        if let Some(named) = &options.walls {
            walls.extend(row.chars().map(|c| named.contains(c)));
        } else if row.bytes().fold(true, |so_far, byte| so_far & (is_in(WALLS, byte) | is_in(GROUND, byte))) {
            walls.extend(row.bytes().map(|byte| is_in(WALLS, byte)));
        } else if let Some(odd) = row.chars().find(|&c| !WALLS.contains(c) && !GROUND.contains(c)) {
            let fault = line.fault(format!("{odd:?} is neither ground ({GROUND}) nor wall ({WALLS})"));
            return Err(fault.remedy_with("pass {}", &[("walls", "CHARS")]));
        }
        let count = walls.len() - before;
        if count != width {
            return Err(line.fault(format!("this row has {count} blocks, and the header says {width}")));
        }
    }
    let count = walls.len() / width;
    if count != height {
        return Err(Error::unreadable(format!("the map has {count} rows, and the header says {height}")));
    }
    let has_water = options.walls.is_none() && rows().any(|line| line.text.contains('W'));
    let land = || rows().flat_map(|line| line.text.trim().bytes()).map(|byte| byte != b'W').collect();
    let (raster, water) =
        (Raster { width, height, walls }, has_water.then(|| Raster { width, height, walls: land() }));
    let map = if has_water { BlockMap::of(raster) } else { BlockMap::new(raster, Default::default())? };
    let how = has_water.then(|| "a Moving AI map, whose water is open only from water".into());
    let kind = Kind::Blocks(BlockMap { water, is_edge_a_wall: true, ..map });
    Ok(Reading { clauses: how.into_iter().collect(), ..kind.into() })
}
