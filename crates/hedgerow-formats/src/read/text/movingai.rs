//! Reading Moving AI maps: a header, then a character for each block.

use crate::{
    Error, Result,
    read::{
        block_map::BlockMap,
        check_area,
        raster::Raster,
        text::line::{Line, lines},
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
pub(crate) fn header_end(text: &str) -> Option<Line<'_>> {
    let head: Vec<_> = lines(text).take(20).collect();
    let end = *head.iter().find(|line| line.text.trim().eq_ignore_ascii_case("map"))?;
    head[..end.number]
        .iter()
        .any(|line| field(line, "height").or(field(line, "type")).is_some())
        .then_some(end)
}

pub(crate) fn read(text: &str, header_end: Line, named: Option<&str>) -> Result<BlockMap> {
    let size = |name: &str| {
        let found = lines(text).take(header_end.number).find_map(|line| Some((line, field(&line, name)?)));
        let (line, value) = found.ok_or_else(|| header_end.fault(format!("the header gives no {name}")))?;
        let size = value.parse::<usize>().ok().filter(|&size| size > 0);
        size.ok_or_else(|| line.fault(format!("the {name} must be a whole number above 0")))
    };
    let (height, width) = (size("height")?, size("width")?);
    check_area(height, width, "blocks")?;
    let rows = || lines(text).skip(header_end.number).filter(|line| !line.is_blank());
    let is_known =
        |byte: u8| WALLS.bytes().chain(GROUND.bytes()).fold(false, |is, known| is | (byte == known));
    let mut walls = Vec::new();
    for line in rows() {
        let (row, before) = (line.text.trim(), walls.len());
        if let Some(named) = named {
            walls.extend(row.chars().map(|c| named.contains(c)));
        } else if row.bytes().fold(true, |so_far, byte| so_far & is_known(byte)) {
            walls.extend(row.bytes().map(|byte| WALLS.bytes().fold(false, |is, wall| is | (byte == wall))));
        } else {
            let odd = row.chars().find(|&c| !c.is_ascii() || !is_known(c as u8)).unwrap_or_default();
            let fault = line.fault(format!("{odd:?} is neither ground ({GROUND}) nor wall ({WALLS})"));
            return Err(fault.remedy_with("pass {}", &[("walls", "CHARS")]));
        }
        if walls.len() - before != width {
            return Err(line.fault(format!(
                "this row has {} blocks, and the header says {width}",
                walls.len() - before
            )));
        }
    }
    if walls.len() != height * width {
        return Err(Error::unreadable(format!(
            "the map has {} rows, and the header says {height}",
            walls.len() / width
        )));
    }
    let water = (named.is_none() && rows().any(|line| line.text.contains('W'))).then(|| Raster {
        width,
        height,
        walls: rows().flat_map(|line| line.text.trim().bytes()).map(|byte| byte != b'W').collect(),
    });
    let raster = Raster { width, height, walls };
    Ok(if water.is_some() {
        BlockMap { water, ..BlockMap::of(raster) }
    } else {
        BlockMap::new(raster, Default::default())?
    })
}
