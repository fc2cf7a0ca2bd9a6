//! Where the title and each level go. Offsets are whole cells, which keeps walls on whole pixels.

use hedgerow::{Grid, Point};

use super::Verb;
use crate::plane::Rect;

/// What surrounds the maze, in cells.
pub struct Framing<'a> {
    pub wall: f64,
    pub margin: f64,
    /// More room round each level: left and above, then right and below.
    pub room: [Point; 2],
    pub title: Option<&'a str>,
    /// The least height of the text over each level.
    pub label: f64,
    /// The width over the height that the levels together should come near.
    pub aspect: f64,
}

impl Default for Framing<'_> {
    fn default() -> Self {
        Self { wall: 0.0, margin: 1.0, room: [[0.0; 2]; 2], title: None, label: 0.6, aspect: 1.7 }
    }
}

/// A line of bold text.
#[derive(Clone)]
pub struct Label {
    pub text: String,
    /// The middle of its baseline.
    pub at: Point,
    pub size: f64,
    /// The most that it may be wide.
    pub room: f64,
    pub is_title: bool,
}

/// A line of text as its outlines.
#[derive(Clone)]
pub struct Letters {
    /// It lies between these.
    pub heights: [f64; 2],
    pub verbs: Vec<Verb>,
}

#[derive(Clone)]
pub struct Layout {
    pub size: Point,
    pub margin: f64,
    title: Option<Label>,
    grid: Grid,
    room: [Point; 2],
    label: f64,
    first: Point,
    /// From one level to the next across, and to the next down.
    step: Point,
    across: u32,
}

impl Layout {
    pub fn new(grid: Grid, framing: &Framing) -> Self {
        let (margin, room, levels) = (framing.margin, framing.room, grid.levels());
        let [width, height] = [0, 1].map(|axis| room[0][axis] + grid.size()[axis] + room[1][axis]);
        let label = (width / 28.0).max(framing.label);
        let (slot, head) = match levels {
            1 => (width, 0.0),
            _ => {
                (width.max(label * ems(&level_name(levels - 2, levels))), (1.2 * label + 0.9 * margin).ceil())
            }
        };
        let step = [(slot + margin).ceil() + 1.0, (height + margin).ceil() + head];
        let extent = |across: u32| {
            [
                f64::from(across - 1) * step[0] + slot,
                f64::from(levels.div_ceil(across) - 1) * step[1] + head + height,
            ]
        };
        let reach = |across: &u32| extent(*across)[0].max(extent(*across)[1] * framing.aspect);
        let across = (1..=levels).min_by(|a, b| reach(a).total_cmp(&reach(b))).unwrap_or(1);
        let body = extent(across);

        let title = framing.title.map(|text| (text, (body[0] / ems(text)).min(body[0] / 16.0).max(1.0)));
        let (wide, top) =
            title.map_or((body[0], 0.0), |(text, size)| (body[0].max(size * ems(text)), (1.6 * size).ceil()));
        let edge = margin + framing.wall / 2.0;
        let size = [wide + 2.0 * edge, top + body[1] + 2.0 * edge];
        let first = [
            edge + ((wide - body[0] + slot - width) / 2.0).floor() + room[0][0],
            edge + top + head + room[0][1],
        ];
        let title = title.map(|(text, height)| Label {
            text: text.to_owned(),
            at: [size[0] / 2.0, margin + 0.9 * height],
            size: height,
            room: wide,
            is_title: true,
        });
        Self { size, margin, title, grid, room, label, first, step, across }
    }

    /// The top left of a level.
    pub fn origin(&self, level: u32) -> Point {
        let place = [level % self.across, level / self.across];
        [0, 1].map(|axis| self.first[axis] + f64::from(place[axis]) * self.step[axis])
    }

    /// All that a level may draw on, from its top left.
    pub(super) fn bounds(&self) -> Rect {
        let ([before, after], size, margin) = (self.room, self.grid.size(), self.margin - 0.3);
        [before.map(|room| -room - margin), [0, 1].map(|axis| size[axis] + after[axis] + margin)]
    }

    /// The same with its top left at `corner` of a page of this size.
    pub fn on_page(self, size: Point, corner: Point) -> Self {
        Self { size, first: [0, 1].map(|axis| self.first[axis] + corner[axis]), ..self }
    }

    /// The title, then the name of each level if there are several.
    pub fn labels(&self) -> impl Iterator<Item = Label> + '_ {
        let levels = self.grid.levels();
        let names = (0..levels).filter(move |_| levels > 1).map(move |level| {
            let [left, top] = self.origin(level);
            let at = [
                left + self.grid.size()[0] / 2.0,
                top - self.room[0][1] - 0.8 * self.margin - 0.2 * self.label,
            ];
            Label {
                text: level_name(level, levels),
                at,
                size: self.label,
                room: self.step[0],
                is_title: false,
            }
        });
        self.title.clone().into_iter().chain(names)
    }
}

/// With the key to the stairs' marks.
fn level_name(level: u32, levels: u32) -> String {
    let (up, down) =
        (if level + 1 < levels { " · ▲ up" } else { "" }, if level > 0 { " · ▼ down" } else { "" });
    format!("Level {}{up}{down}", level + 1)
}

/// A generous guess at the width of bold text, since an SVG's viewer picks the font.
fn ems(text: &str) -> f64 {
    let width = |letter: char| match letter {
        ' ' | '·' | 'i' | 'l' | '.' | ',' => 0.4,
        'M' | 'W' | 'm' | 'w' | '@' | '%' => 1.1,
        'a'..='z' | '0'..='9' => 0.72,
        ' '..='~' | '▲' | '▼' => 0.86,
        _ => 1.1,
    };
    text.chars().map(width).sum()
}
