//! How large a maze comes out in a part of a page, and whether that can be printed.

use hedgerow::{Footprint, Point};
use hedgerow_geometry::scene::{Framing, Layout, Widths};

use super::Area;
use crate::{Error, Length, Result, Style, style::POINT};

/// In points: the finest that print-on-demand services promise to reproduce.
pub(super) const LEAST_LINE: f64 = 0.75;
pub(crate) const LEAST_TEXT: f64 = 7.0;
/// Room for the path, with some white on either side.
const LEAST_PASSAGE: f64 = 2.0;

/// Round a maze, so that its arrows stay visible however fine it is.
const ARROW_ROOM: f64 = 12.0;

#[derive(Clone)]
pub(crate) struct Fit {
    pub layout: Layout,
    pub widths: Widths,
    /// Points to a cell.
    pub pitch: f64,
    /// The scene's top left on the page.
    pub corner: Point,
}

impl Fit {
    /// As large as the area allows, and centred in it.
    pub fn new(maze: Footprint, area: Area, style: &Style) -> Result<Self> {
        Self::reduced(maze, area, style, 0.0)
    }

    /// As a copy of the same maze at `full_pitch`: where it is smaller, a fixed wall width shrinks with it.
    pub fn reduced(maze: Footprint, area: Area, style: &Style, full_pitch: f64) -> Result<Self> {
        let Footprint { grid, has_crossings, .. } = maze;
        let mut framing = Framing { aspect: area.width / area.height, ..style.framing(maze) };
        let scale = |layout: &Layout| (area.width / layout.size[0]).min(area.height / layout.size[1]);
        framing.margin = (ARROW_ROOM / scale(&Layout::new(grid, &framing))).max(1.0);
        // The levels' names take more cells as the cells shrink, which shrinks them again.
        let (mut layout, mut names_fit) = (Layout::new(grid, &framing), grid.levels() == 1);
        for _ in 0..8 {
            names_fit = names_fit || framing.label * scale(&layout) >= LEAST_TEXT;
            if !names_fit {
                framing.label = 1.15 * LEAST_TEXT / scale(&layout);
                layout = Layout::new(grid, &framing);
            }
        }
        let pitch = scale(&layout);
        let (weight, most) = if style.is_bold() { (1.9, 8.0) } else { (1.0, 3.5) };
        let usual = (weight * pitch * if has_crossings { 0.06 } else { 0.1 }).clamp(LEAST_LINE, most);
        let shrunk = |wall: f64| (wall * pitch / full_pitch).max(LEAST_LINE).min(wall);
        let mut widths = Widths::new(
            grid.shape(),
            has_crossings,
            style.wall_width.map(Length::points).map_or(usual, shrunk) / pitch,
        );
        // A grey path must be bolder than a coloured one to stand out.
        widths.path = (0.5 * widths.passage).min(6.0 / pitch).max(1.2 * LEAST_LINE / pitch);
        let passage = if pitch > 0.0 { widths.passage * pitch } else { 0.0 };
        if passage < LEAST_PASSAGE || !names_fit {
            let way_out = if style.wall_width.is_some() {
                "thinner walls, fewer cells or larger paper"
            } else {
                "fewer cells or larger paper"
            };
            let [width, least] = [passage, LEAST_PASSAGE].map(|points| points * POINT);
            let (cause, way_out) = match names_fit {
                true => (
                    format!(
                        "is too fine to print at this size: its passages would be {width:.2} mm wide, and the least is {least:.2} mm"
                    ),
                    way_out,
                ),
                false => ("leaves no room for the levels' names".into(), "fewer levels or larger paper"),
            };
            return Err(Error::unsupported(format!("{grid} {cause}"))
                .about("paper")
                .remedy(format!("use {way_out}")));
        }
        let corner = [
            area.left + (area.width - layout.size[0] * pitch) / 2.0,
            area.top + (area.height - layout.size[1] * pitch) / 2.0,
        ];
        Ok(Self { layout, widths, pitch, corner })
    }

    /// What the maze takes of the page, with its arrows and pictures.
    pub fn area(&self) -> Area {
        let ([left, top], [width, height]) = (self.corner, self.layout.size.map(|side| side * self.pitch));
        Area { left, top, width, height }
    }

    /// The maze's width on the page, without the margin that its arrows use.
    pub fn width(&self) -> f64 {
        (self.layout.size[0] - 2.0 * self.layout.margin) * self.pitch
    }
}
