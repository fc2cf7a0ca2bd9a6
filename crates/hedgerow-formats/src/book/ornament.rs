//! What pages and covers are decorated with.

use hedgerow::{Algorithm, Cell, Point, Recipe, Shape, Solver};

use super::chapter::Drawing;
use crate::{
    Colour, Corners, Error, Image, Result, Style,
    format::pdf::{Area, Fit, Page},
};

/// The width of a row of stars, in their heights.
pub(super) const STARS_WIDTH: f64 = 5.6;

/// The ink, `share` of the way to the page's colour.
pub(super) fn faint(style: &Style, share: f64) -> Colour {
    style.palette().wall.towards(style.palette().background, share)
}

/// Five stars `size` high from a point on their middle line, of which the first `full` are dark.
pub(super) fn stars(page: &mut Page, full: usize, [left, middle]: Point, size: f64, style: &Style) {
    for nth in 0..5 {
        let centre = [left + size * (0.5 + 1.15 * nth as f64), middle + 0.04 * size];
        page.star(centre, 5, [0.55 * size, 0.25 * size], faint(style, if nth < full { 0.0 } else { 0.8 }));
    }
}

/// A short, thick rule in the middle of an area's top.
pub(super) fn dash(page: &mut Page, area: Area, width: f64, colour: Colour) {
    let dash = Area::round([area.middle()[0], area.top], [width, (width / 22.0).max(1.5)]);
    page.card(dash, width, colour);
}

fn walls_alone(is_round: bool, colour: Colour) -> Style {
    let corners = is_round.then_some(Corners::Round);
    Style { wall_colour: Some(colour), marks: false, corners, ..Style::default() }
}

/// Fills an area with the walls of a larger maze, whose cells are `pitch` points across.
pub(super) fn pattern(
    page: &mut Page,
    area: Area,
    pitch: f64,
    is_round: bool,
    shape: Shape,
    colour: Colour,
) -> Result<()> {
    let wall = (pitch * if is_round { 0.26 } else { 0.16 }).max(1.0);
    let style = walls_alone(is_round, colour).set("wall_width", &format!("{wall}pt"))?;
    let [across, down] = [area.width, area.height].map(|side| side / pitch + 4.0);
    let recipe = match shape {
        Shape::Circle => Recipe::with_rows((across.hypot(down) / 2.0) as u64),
        Shape::Triangle => Recipe::new(down as u64, 2 * across as u64),
        _ => Recipe::new((1.2 * down) as u64, (1.2 * across) as u64),
    };
    let maze = recipe.shape(shape).algorithm(Algorithm::Backtracker).seed(1).generate()?;
    let fit = Fit::new(
        maze.footprint(),
        Area::round(area.middle(), maze.grid().size().map(|cells| (cells + 2.0) * pitch)),
        &style,
    )?;
    page.clipped(area, |page| page.maze(&maze, &[], &style, &fit))
}

/// Fills an area with a picture, and cuts off what sticks out.
pub(super) fn fill_with(page: &mut Page, area: Area, picture: &Image) -> Result<()> {
    let aspect = picture.aspect()?;
    let width = area.width.max(area.height * aspect);
    page.clipped(area, |page| page.image(picture, Area::round(area.middle(), [width, width / aspect])))
}

impl Drawing {
    pub fn path(&self) -> Result<Vec<Cell>> {
        let path = self.maze.search(self.style.solve.unwrap_or(Solver::Bfs)).path;
        path.ok_or_else(|| {
            Error::unsupported("it has no path from a start to an end, so no solution to print")
        })
    }

    /// A heat map would give the way away.
    pub fn draw_puzzle(&self, page: &mut Page, fit: &Fit) -> Result<()> {
        page.maze(&self.maze, &[], &Style { heat: false, ..self.style.clone() }, fit)
    }

    /// In ink, a small solution is easiest to follow in black between grey walls.
    pub fn draw_solution(&self, page: &mut Page, fit: &Fit) -> Result<()> {
        let mut style = self.style.clone();
        if style.is_ink() && style.wall_colour.or(style.path_colour).is_none() && !style.heat {
            (style.wall_colour, style.path_colour) = (Some(faint(&style, 0.6)), Some(style.palette().wall));
        }
        page.maze(&self.maze, &self.path()?, &style, fit)
    }

    /// Its place as a decoration, in which walls that were given a width for a whole page are in proportion.
    pub fn fit_small(&self, area: Area) -> Result<Fit> {
        Fit::new(self.maze.footprint(), area, &Style { wall_width: None, ..self.style.clone() })
    }
}
