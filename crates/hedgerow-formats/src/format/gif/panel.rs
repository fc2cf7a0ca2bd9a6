//! One film on the screen. Only the cells that a frame changes are painted again.

use hedgerow::{Action, Bits, Cell, EdgeKind};
use hedgerow_geometry::plane::{moved, outward};

use super::{
    inks::{Inks, WALL},
    scenery::{Layer, Scenery},
    screen::Screen,
    text::Typeface,
    zones::Zone,
};
use crate::film::{Film, Tint};

/// How one side of a cell is shown.
#[derive(Clone, Copy, PartialEq)]
struct Shown {
    layer: Layer,
    /// Whether no wall stands there.
    is_open: bool,
    /// Whether it is the wall that Kruskal has just kept.
    is_kept: bool,
}

pub(super) struct Panel {
    pub film: Film,
    /// Its top left on the screen.
    pub origin: [usize; 2],
    tints: Vec<u8>,
    sides: Vec<Shown>,
    posts: Vec<Layer>,
    /// The cells that are to be painted again.
    stale: Bits,
    /// Whether each cell shows its number, as Kruskal's captions need.
    pub is_numbered: bool,
    digits: Option<Typeface>,
}

impl Panel {
    pub fn new(film: Film) -> Self {
        let stale = Bits::new(film.maze().grid().cells());
        Self {
            film,
            origin: [0; 2],
            tints: Vec::new(),
            sides: Vec::new(),
            posts: Vec::new(),
            is_numbered: false,
            digits: None,
            stale,
        }
    }

    /// Moves on to `done` steps, and paints them. With `is_slow`, there is time to see a wall that is kept.
    pub fn show(
        &mut self,
        done: usize,
        is_slow: bool,
        scenery: &Scenery,
        inks: &mut Inks,
        screen: &mut Screen,
    ) {
        let (before, zones) = (self.film.done(), &scenery.zones);
        if self.film.is_over() {
            return;
        }
        self.film.seek(done);
        if self.film.is_over() {
            return screen.place(self.origin, &scenery.result(&self.film, inks), scenery.size[0]);
        }
        let (tints, mut touched) = (self.film.tints(), Bits::new(self.stale.len()));
        if self.tints.is_empty() {
            screen.place(self.origin, scenery.layer(Layer::Finished), scenery.size[0]);
            self.sides =
                vec![Shown { layer: Layer::Finished, is_open: false, is_kept: false }; zones.sides.len()];
            (self.tints, self.posts) =
                (vec![Tint::Floor as u8; tints.len()], vec![Layer::Finished; zones.post_count()]);
            touched = Bits::from_fn(touched.len(), |_| true);
        }
        for step in &self.film.steps()[before.saturating_sub(1)..self.film.done()] {
            if matches!(step.action, Action::Open | Action::Close) || is_slow && step.action == Action::Keep {
                [step.from, step.to].into_iter().for_each(|cell| touched.set(cell as usize));
                if self.film.has_link([step.from, step.to]) {
                    let sides = &zones.sides[zones.sides_of(step.from)];
                    sides
                        .iter()
                        .filter_map(|side| side.neighbour)
                        .for_each(|over| touched.set(over as usize));
                    [step.from, step.to].into_iter().for_each(|cell| self.stale.set(cell as usize));
                }
            }
        }
        self.update_walls(&touched, is_slow, scenery);
        let has_tunnels = !scenery.maze.parts().crossings.is_empty();
        for (cell, _) in (0..).zip(tints.iter().zip(&self.tints)).filter(|(_, (new, old))| new != old) {
            self.stale.set(cell as usize);
            if has_tunnels {
                let mouths =
                    zones.sides[zones.sides_of(cell)].iter().filter(|side| side.kind == EdgeKind::Tunnel);
                mouths.filter_map(|side| side.neighbour).for_each(|over| self.stale.set(over as usize));
            }
        }
        self.tints = tints;
        let stale = std::mem::replace(&mut self.stale, Bits::new(touched.len()));
        for cell in stale.ones().map(|cell| cell as Cell) {
            self.paint(cell, scenery, inks, screen);
            if scenery.maze.grid().is_joined() {
                self.paint_joins(cell, scenery, inks, screen);
            }
            if self.is_numbered {
                self.number(cell, scenery, inks, screen);
            }
        }
    }

    /// The outer half of a wall on a join lies in no cell's zones.
    fn paint_joins(&self, cell: Cell, scenery: &Scenery, inks: &Inks, screen: &mut Screen) {
        let (pixels, wash) = (scenery.pixels, inks.wash(Tint::Floor as u8));
        let sides = scenery.maze.outline(cell).into_iter().zip(scenery.zones.sides_of(cell));
        for (edge, nth) in sides.filter(|(edge, _)| edge.across.is_some()) {
            let outside = moved(edge.to, outward(&edge), pixels.widths.wall / 2.0);
            let [a, b] = [edge.from, outside].map(|at| {
                moved(pixels.layout.origin(0), at, 1.0).map(|part| (part * pixels.pitch + 0.499) as usize)
            });
            let [cols, rows] = [0, 1].map(|axis| a[axis].min(b[axis])..a[axis].max(b[axis]));
            let (layer, [left, top]) = (scenery.layer(self.sides[nth].layer), self.origin);
            for (y, x) in rows.clone().flat_map(|y| cols.clone().map(move |x| (y, x))) {
                screen.pixels[(top + y) * screen.size[0] + left + x] =
                    wash[usize::from(layer[y * scenery.size[0] + x])];
            }
            screen.touch([left + cols.start..left + cols.end, top + rows.start..top + rows.end]);
        }
    }

    fn number(&mut self, cell: Cell, scenery: &Scenery, inks: &Inks, screen: &mut Screen) {
        const LEAST_LINE: usize = 10;
        let (pixels, grid) = (scenery.pixels, scenery.maze.grid());
        let line =
            (pixels.widths.passage * pixels.pitch * if grid.cells() > 100 { 0.6 } else { 0.75 }) as usize;
        if line < LEAST_LINE || !scenery.maze.parts().contains(cell) {
            return;
        }
        let (digits, text) = (self.digits.get_or_insert_with(|| Typeface::new(line)), cell.to_string());
        let (centre, size) = (
            moved(pixels.layout.origin(grid.split(cell).0), grid.centre(cell), 1.0),
            [digits.width(&text), line],
        );
        let area = [0, 1].map(|axis| {
            let first =
                self.origin[axis] + ((centre[axis] * pixels.pitch) as usize).saturating_sub(size[axis] / 2);
            first..(first + size[axis]).min(screen.size[axis])
        });
        let wash = inks.wash(self.tints[cell as usize]);
        digits.overlay(screen, area.clone(), &text, |cover| wash[usize::from(inks.shade(cover))]);
        screen.touch(area);
    }

    fn update_walls(&mut self, touched: &Bits, is_slow: bool, scenery: &Scenery) {
        let (maze, zones, mut posts) = (scenery.maze, &scenery.zones, Vec::new());
        let kept = self.film.last_step().filter(|step| is_slow && step.action == Action::Keep);
        for cell in touched.ones().map(|cell| cell as Cell) {
            for nth in zones.sides_of(cell) {
                let side = &zones.sides[nth];
                let Some(next) = side.neighbour else { continue };
                let is_open =
                    maze.grid().wall_between(cell, next).is_some_and(|wall| self.film.open().get(wall));
                let is_tunnelled =
                    |over| maze.crossing_at(over).is_some_and(|over| self.film.has_link(over.tunnel));
                let layer = match side.kind {
                    EdgeKind::Tunnel if is_tunnelled(next) => Layer::Finished,
                    EdgeKind::Bridge if is_tunnelled(cell) => Layer::Finished,
                    EdgeKind::Wall if !is_open => Layer::Finished,
                    EdgeKind::Passage if is_open => Layer::Finished,
                    _ if is_open => Layer::Open,
                    _ => Layer::Closed,
                };
                let is_kept =
                    kept.is_some_and(|step| [[cell, next], [next, cell]].contains(&[step.from, step.to]));
                let shown = Shown { layer, is_open, is_kept };
                if std::mem::replace(&mut self.sides[nth], shown) != shown {
                    self.stale.set(cell as usize);
                    posts.push(side.post);
                }
            }
        }
        // Each wall at a post begins there as the side of one cell, but for one on the outside.
        for post in posts {
            let walls = || zones.round(post).map(|(_, side)| self.sides[side]);
            let layer = match walls().all(|wall| wall.layer == Layer::Finished) {
                true => Layer::Finished,
                false if walls().all(|wall| wall.is_open) => Layer::Open,
                false => Layer::Closed,
            };
            if std::mem::replace(&mut self.posts[post as usize], layer) != layer {
                zones.round(post).for_each(|(cell, _)| self.stale.set(cell as usize));
            }
        }
    }

    fn paint(&self, cell: Cell, scenery: &Scenery, inks: &Inks, screen: &mut Screen) {
        let Some((stamp, [left, top])) = scenery.zones.stamp(cell) else { return };
        let (first, own) = (scenery.zones.sides_of(cell).start, inks.wash(self.tints[cell as usize]));
        let (finished, stairs) = (scenery.layer(Layer::Finished), scenery.layer(Layer::Stairs));
        let floor = scenery.maze.grid().floor_cells() as Cell;
        let has_stairs = !scenery.maze.parts().stairs.is_empty()
            && [cell.wrapping_sub(floor), cell + floor]
                .into_iter()
                .any(|other| self.film.has_link([cell, other]));
        let [x, y] = [self.origin[0] + left, self.origin[1] + top];
        for span in &stamp.spans {
            let nth = first + usize::from(span.side);
            let (side, shown) = (&scenery.zones.sides[nth], self.sides[nth]);
            let is_finished = shown.layer == Layer::Finished;
            let (layer, wash) = match (span.zone, side.kind, side.neighbour) {
                (Zone::Floor, ..) => (shown.layer, own),
                (Zone::Post, ..) => (self.posts[side.post as usize], own),
                (Zone::Corridor, EdgeKind::Bridge, Some(mouth)) if is_finished => {
                    (shown.layer, inks.wash(self.tints[mouth as usize]))
                }
                (Zone::Corridor, kind, _) if shown.is_open || is_finished && kind != EdgeKind::Wall => {
                    (shown.layer, own)
                }
                // A scene shades no gap round a cell that is closed on all sides.
                (_, _, Some(_)) if shown.layer == Layer::Closed => {
                    (shown.layer, inks.wash(Tint::Unjoined as u8))
                }
                _ => (shown.layer, inks.wash(Tint::Floor as u8)),
            };
            let ([from, to], down) = (span.cols.map(usize::from), usize::from(span.y));
            let within = (top + down) * scenery.size[0] + left;
            let (source, target) = (within + from..within + to, (y + down) * screen.size[0] + x);
            let pixels = &mut screen.pixels[target + from..target + to];
            for (pixel, &ink) in pixels.iter_mut().zip(&scenery.layer(layer)[source.clone()]) {
                *pixel = wash[usize::from(ink)];
            }
            if shown.is_kept && span.zone != Zone::Post {
                pixels
                    .iter_mut()
                    .filter(|pixel| **pixel == WALL)
                    .for_each(|pixel| *pixel = inks.of_tint(Tint::Latest as u8));
            }
            if has_stairs {
                let marks = pixels.iter_mut().zip(source).filter(|&(_, at)| stairs[at] != finished[at]);
                marks.for_each(|(pixel, at)| *pixel = wash[usize::from(stairs[at])]);
            }
        }
        screen.touch([x..x + stamp.size[0], y..y + stamp.size[1]]);
    }
}
