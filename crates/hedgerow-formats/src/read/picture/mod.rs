//! A source that is a picture. It is solved on its pixels, whatever its shape; if it is rectangular,
//! its cells can be recovered too.
//!
//! Each likely wall colour (`ink`) and each likely group of its strokes (`region`) is proposed, and
//! tested by what it encloses (`enclosure`). Only the clear winner (`choice`) is searched for `drawings`
//! and `marks`. An answer must then pass the `doubts`, and have no `rivals` for its ends.

mod bitmap;
mod canvas;
mod choice;
mod doubts;
mod drawings;
mod enclosure;
mod grid;
mod ink;
mod likeness;
mod lines;
mod marks;
mod measure;
mod middle;
mod region;
mod rivals;
mod solve;

use std::io::Cursor;

use hedgerow::Cell;
use image::{DynamicImage, GenericImage, ImageFormat, RgbImage};

use self::{
    bitmap::Bitmap,
    canvas::Canvas,
    choice::{Reading, Walls},
    drawings::Drawing,
    marks::Mark,
    measure::Widths,
    region::Region,
};
use super::{Answer, MAX_AREA, raster::Raster};
use crate::{Colour, Result, Theme, decode};

/// An SVG keeps its own pixels unless it is smaller than this.
const LEAST_SVG_SIDE: u32 = 200;
/// A row of a bitmap takes a word, however narrow it is.
const MAX_HEIGHT: u32 = 1 << 24;

#[derive(Clone, Debug)]
pub(super) struct Picture {
    /// The file, which is far smaller than its colours, to draw on later.
    file: Vec<u8>,
    /// Its height and width.
    size: [usize; 2],
    /// Each pixel of all that follows stands for a square of this many of the file's.
    scale: usize,
    region: Region,
    /// The colours that the region was read from.
    canvas: Canvas,
    /// The walls that are not of the ink's own colour, if there are any.
    faint: Option<Bitmap>,
    /// Whether the user has said what the walls are.
    is_told: bool,
    /// Whether it has so few colours that every pixel is as a program meant it.
    is_flat: bool,
    is_alone: bool,
    drawings: Vec<Drawing>,
    marks: [Mark; 2],
}

fn decoded(file: &[u8]) -> Result<DynamicImage> {
    decode::picture(file, MAX_AREA as u64, LEAST_SVG_SIDE)
}

/// The reading, and how many times the picture was shrunk for it.
fn at_best_scale(image: &RgbImage, is_flat: bool, walls: Walls) -> Result<((Reading, Canvas), usize)> {
    let spare = if is_flat { 1 } else { canvas::spare_scale(image) };
    let shrunk = |scale: usize, is_legible: fn(&Region) -> bool| {
        let fits = scale > 1 && image.width().min(image.height()) as usize >= 32 * scale;
        let chosen = fits.then(|| choice::choose(&canvas::shrunk(image, scale), walls))?.ok()?;
        let region = &chosen.0.region;
        (region.is_sound() && region.enclosure.pieces <= 3 && is_legible(region)).then_some((chosen, scale))
    };
    if let Some(chosen) = shrunk(spare, |region| region.widths.floor >= 6) {
        return Ok(chosen);
    }
    let whole = choice::choose(image, walls);
    // The grain of a hedge or a wall of bricks is lost in a smaller picture.
    let is_hedge = |it: &Region| {
        let Widths { wall, floor } = it.widths;
        floor >= 3
            && (floor.max(5)..=6 * floor).contains(&(2 * wall))
            && (it.is_flawless() || it.strokes <= 2)
    };
    let is_settled = is_flat || whole.as_ref().is_ok_and(|chosen| chosen.0.region.is_sound());
    (!is_settled).then(|| shrunk(4 * spare, is_hedge)).flatten().map_or(whole.map(|chosen| (chosen, 1)), Ok)
}

impl Picture {
    pub fn read(file: &[u8], walls: Option<&str>) -> Result<Self> {
        let (walls, image) = (Walls::parse(walls)?, canvas::opaque(decoded(file)?));
        if image.height() > MAX_HEIGHT {
            return Err(crate::Error::too_large(format!(
                "a picture may be at most {MAX_HEIGHT} pixels high"
            )));
        }
        let is_flat = canvas::is_flat(&image);
        let (mut chosen, mut scale) = at_best_scale(&image, is_flat, walls)?;
        let survey = |(Reading { region, .. }, canvas): &(Reading, Canvas)| {
            let drawings = drawings::find(canvas, region);
            (marks::find(canvas, region, &drawings), drawings)
        };
        let (mut marks, mut drawings) = survey(&chosen);
        if walls == Walls::Unknown && marks::stand_in_walls(&marks, &chosen.0.region) {
            (chosen, scale) = at_best_scale(&image, is_flat, Walls::Light(!chosen.0.region.ink.is_light))?;
            (marks, drawings) = survey(&chosen);
            if marks::stand_in_walls(&marks, &chosen.0.region) || marks.iter().any(|it| it.places.is_empty())
            {
                return Err(choice::either_tone());
            }
        }
        let (Reading { region, faint, is_alone, .. }, is_told) = (chosen.0, walls != Walls::Unknown);
        let size = [image.height(), image.width()].map(|side| side as usize);
        Ok(Self {
            file: file.to_vec(),
            size,
            scale,
            region,
            canvas: chosen.1,
            faint,
            is_told,
            is_flat,
            is_alone,
            drawings,
            marks,
        })
    }

    /// What was taken for the maze: clauses parted by semicolons, to follow "read as".
    pub fn read_as(&self) -> String {
        let Region { ink, area, widths, .. } = &self.region;
        let [top, left, bottom, right] =
            [area.rows.start, area.cols.start, area.rows.end, area.cols.end].map(|at| at * self.scale);
        let ([height, width], tone) = (self.size, ink.tone());
        format!(
            "a picture {height} pixels high and {width} wide; {tone} walls from {top},{left} to {},{}; corridors {} wide",
            bottom - 1,
            right - 1,
            widths.floor * self.scale
        )
    }

    /// The file's pixel in the middle of one of the region's.
    fn in_file(&self, at: [usize; 2]) -> [usize; 2] {
        at.map(|at| at * self.scale + self.scale / 2)
    }

    fn in_region(&self, [y, x]: [usize; 2]) -> [usize; 2] {
        let Bitmap { height, width, .. } = self.region.walls;
        [(y / self.scale).min(height - 1), (x / self.scale).min(width - 1)]
    }

    fn pixel(&self, cell: Cell) -> [usize; 2] {
        [cell as usize / self.size[1], cell as usize % self.size[1]]
    }

    pub fn grid(&self) -> Result<hedgerow::Grid> {
        hedgerow::Grid::new(hedgerow::Shape::Square, self.size[0] as u64, self.size[1] as u64, 1)
    }

    /// A block for each of the file's pixels.
    pub fn raster(&self) -> Raster {
        Raster::from_fn(self.size[0], self.size[1], |y, x| self.region.walls.get(self.in_region([y, x])))
    }

    /// A PNG of the picture with a line along the path that covers no wall.
    pub fn draw(&self, answer: &Answer) -> Result<Vec<u8>> {
        let (image, ink) = (decoded(&self.file)?, &self.region.ink);
        let mut image: DynamicImage =
            if image.has_alpha() { image.into_rgba8().into() } else { image.into_rgb8().into() };
        // Blue, unless the walls or the floor are.
        let has_blue =
            [ink.wall, ink.floor].iter().any(|&[red, green, blue]| blue > red + 80.0 && blue > green);
        let Colour { rgb: [red, green, blue], .. } =
            if has_blue { Theme::Night } else { Theme::Classic }.palette().path;
        let (radius, path) = (self.region.widths.floor * self.scale / 8, answer.cells());
        for (&at, &before) in path.iter().zip(path.iter().take(1).chain(path)) {
            // Only the brush's leading edge is new.
            let [rows, cols] = [0, 1].map(|axis| {
                let (here, before) = (self.pixel(at)[axis], self.pixel(before)[axis]);
                let (low, high) = (here.saturating_sub(radius), (here + radius).min(self.size[axis] - 1));
                (if here > before { high } else { low })..=(if here < before { low } else { high })
            });
            for [y, x] in rows.flat_map(|y| cols.clone().map(move |x| [y, x])) {
                if !self.region.walls.get(self.in_region([y, x])) {
                    image.put_pixel(x as u32, y as u32, [red, green, blue, 255].into());
                }
            }
        }
        let mut png = Cursor::new(Vec::new());
        image.write_to(&mut png, ImageFormat::Png).map_err(std::io::Error::other)?;
        Ok(png.into_inner())
    }
}
