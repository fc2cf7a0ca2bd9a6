//! The path through a picture, on its pixels.

use hedgerow::{Cell, Position};

use super::{
    Picture,
    bitmap::{Bitmap, Piece, apart, nearest},
    doubts::{SLIGHT, leaks, unclear_ends},
    marks::CENTRE,
    middle,
    region::Region,
};
use crate::{
    Colour, Error, Result,
    read::{
        Answer, Options,
        marked::{Clues, Marks, search},
        raster::Area,
    },
};

/// Narrower corridors have no middle to keep to, and get a shortest path.
const LEAST_WIDE: usize = 3;

/// Where the search begins or ends for a place that the user gives.
struct Footing {
    /// In the file's pixels.
    end: [usize; 2],
    /// The region's pixels from there to the floor, if it is outside the maze.
    lead: Vec<[usize; 2]>,
    note: String,
}

impl Picture {
    fn number(&self, [y, x]: [usize; 2]) -> Cell {
        (y * self.region.walls.width + x) as Cell
    }

    fn place(&self, number: Cell) -> [usize; 2] {
        [number as usize / self.region.walls.width, number as usize % self.region.walls.width]
    }

    /// The floor that is nearest to a place in the maze, or else the nearest gap.
    pub(super) fn brought_in(&self, floor: &Bitmap, at: [usize; 2]) -> Option<[usize; 2]> {
        let Region { enclosure, widths, .. } = &self.region;
        let beside = || nearest(floor.within(Area::at(at).outset(widths.pitch())), at);
        enclosure
            .inside
            .get(at)
            .then(beside)
            .flatten()
            .or_else(|| nearest(enclosure.gaps.iter().copied(), at))
    }

    pub fn solve(&self, options: &Options) -> Result<Answer> {
        let (grid, floor) = (self.grid()?, self.region.floor());
        let Region { enclosure, widths, walls, area, .. } = &self.region;
        let cell = |[y, x]: [usize; 2]| (y * self.size[1] + x) as Cell;
        let [start, end] = [("start", options.start), ("end", options.end)]
            .map(|(name, at)| at.map(|at| self.footing(&floor, name, at)).transpose());
        let given = [start?, end?];
        self.check_is_maze(given.iter().all(Option::is_some))?;
        self.check_outer_wall()?;
        let entries = given
            .each_ref()
            .map(|it| it.as_ref().map(|it| it.lead.last().map_or(it.end, |&gap| self.in_file(gap))));
        let marks = self.marks.each_ref().map(|mark| {
            mark.places
                .iter()
                .filter_map(|&at| self.brought_in(&floor, at))
                .map(|at| cell(self.in_file(at)))
                .collect()
        });
        // Two gaps among many holes in the outer wall are not clearly the ends.
        let holes = enclosure.leaks.iter().filter(|_| enclosure.mouths > 2 && enclosure.share < 0.9);
        let mut gaps: Vec<_> =
            enclosure.gaps.iter().chain(holes).map(|&gap| cell(self.in_file(gap))).collect();
        if gaps.len() <= 2 && (self.region.is_torn() || !enclosure.is_sound()) {
            // They are as likely the mouths of hollows, or walls that were missed.
            gaps.clear();
        }
        let clues = Clues { marks, gaps, reach: (3 * widths.pitch() * self.scale / 2) as u32 };
        let ends: Marks = clues
            .require(grid, entries.map(|at| at.map(cell)), "pixels")
            .map_err(|unclear| self.three_ends(&clues).filter(|_| entries == [None; 2]).unwrap_or(unclear))
            .or_else(|unclear| self.check_is_flat(None).and(Err(unclear)))?
            .map(|cells| cells.into_iter().map(|at| self.number(self.in_region(self.pixel(at)))).collect());
        if given.iter().flatten().any(|it| !it.lead.is_empty()) && ends[0] == ends[1] {
            return Err(Error::outside(
                "both ends are outside the same gap, so the way between them is not through the maze",
            ));
        }

        // The path keeps off clip art, unless an end is marked or given there. A gap under it may be a wall.
        let is_at_end = |cover: &&Piece| {
            let area = cover.area.outset(widths.floor / 2);
            let placed = (0..2).filter(|&nth| given[nth].is_some() || !clues.marks[nth].is_empty());
            placed.flat_map(|nth| &ends[nth]).map(|&end| self.place(end)).any(|[y, x]| area.contains(y, x))
        };
        let covers: Vec<_> = self.covers().filter(|cover| !is_at_end(cover)).collect();
        let hidden = walls.with_only(covers.iter().copied()).grown(3 + widths.floor / 12);
        if ends.iter().flatten().any(|&end| hidden.get(self.place(end))) {
            return Err(self.hidden_by(covers[0]));
        }
        let blocked = floor.inverse().or(&hidden).to_raster();
        let (mut search, pair) = search(&blocked.to_maze()?, &ends, options.method);
        let is_gap = [0, 1].map(|nth| given[nth].is_none() && clues.marks[nth].is_empty());
        self.check_ends(pair.map(|end| self.place(end)), is_gap, given.iter().any(Option::is_some))?;
        let mut notes = [0, 1]
            .map(|nth| match (&given[nth], &self.marks[nth]) {
                (Some(footing), _) => footing.note.clone(),
                (_, mark) => format!(
                    "the {} is {}",
                    ["start", "end"][nth],
                    if clues.marks[nth].is_empty() { "a gap" } else { mark.name }
                ),
            })
            .to_vec();
        // A wall follower passes by an end in the middle of a corridor, and gets its chance on the middle line.
        let is_blocked = search.path.is_none()
            && (!search.gave_up || blocked.to_maze()?.search_nearest(&ends[0], &ends[1]).path.is_none());
        if is_blocked {
            // In a shaped maze, what looks like a second gap may be the mouth of a notch in its outline.
            let is_notched = || {
                let is_sparse = 4 * enclosure.inside.count() < area.short() * area.long();
                let is_slight = !self.is_flat && self.region.likeness.length < SLIGHT;
                is_sparse
                    || is_slight
                    || enclosure.second < 30.0 * widths.pitch() as f32 && self.marked_maze(None).is_err()
            };
            let others =
                self.drawings.iter().map(|it| &it.patch).filter(|it| !self.is_told && !is_at_end(it));
            if let Some(cover) = covers.iter().copied().chain(self.covers()).chain(others).next() {
                return Err(self.hidden_by(cover));
            }
            self.check_is_blocked(&floor, pair)?;
            // Where one end is marked, the other's mark may have been missed.
            let is_marked = self.marks.iter().any(|mark| !mark.places.is_empty() && mark.name != CENTRE);
            if is_marked || enclosure.gaps.len() > 1 && is_notched() {
                let marked = Clues { marks: clues.marks.clone(), ..Clues::default() };
                if marked.candidates(grid, entries.map(|at| at.map(cell))).iter().any(Vec::is_empty) {
                    return Err(unclear_ends(
                        "no path leads to the gap in the outer wall, which may not be an end",
                    ));
                }
            }
        } else if widths.floor >= LEAST_WIDE {
            let (path, uses_crack) =
                middle::search(&hidden.or(walls).to_raster(), &blocked, pair, *widths, options.method)?;
            // The crack may be where a small drawing lies on a wall.
            let small = self.drawings.iter().filter(|it| it.is_motley && !self.is_told).map(|it| &it.patch);
            if uses_crack && let Some(cover) = covers.iter().copied().chain(small).find(|it| !is_at_end(it)) {
                return Err(self.hidden_by(cover));
            }
            search.gave_up = path.is_none();
            notes.extend(
                (uses_crack && path.is_some())
                    .then(|| "the only way is through a crack far narrower than the corridors".into()),
            );
            if let Some(path) = &path {
                let path = Vec::from_iter(path.iter().map(|&at| self.place(at)));
                self.check_path(&path)?;
                let are_gaps = given.iter().all(Option::is_none) && clues.marks.iter().all(Vec::is_empty);
                if are_gaps && pair.iter().any(|&gap| self.is_false_gap(self.place(gap))) {
                    return Err(unclear_ends("the gaps are not in the outer wall, and may not be the ends"));
                }
                if are_gaps && self.joins_halves_of_gap(&path) {
                    return Err(unclear_ends(
                        "the two gaps in the outer wall may be one, with a drawing in it",
                    ));
                }
            }
            search.path = path;
        }
        let ends =
            [0, 1].map(|nth| given[nth].as_ref().map_or(self.in_file(self.place(pair[nth])), |it| it.end));
        search.path = search.path.map(|path| {
            let [first, last] = given.each_ref().map(|it| it.iter().flat_map(|it| it.lead.iter().copied()));
            let turns = first
                .chain(path.iter().map(|&at| self.place(at)))
                .chain(last.rev())
                .map(|at| self.in_file(at));
            joined(ends[0], turns.chain([ends[1]]), self.scale).into_iter().map(cell).collect()
        });
        search.visited *= self.scale.pow(2);
        let places = floor.count() * self.scale.pow(2);
        Ok(Answer {
            search,
            grid,
            ends: ends.map(cell),
            unit: "pixels",
            places,
            read_as: Some(notes.join("; ")),
        })
    }

    /// A lone mark may be decoration where there are two gaps, so it must not settle an end unseen.
    fn three_ends(&self, Clues { marks, gaps, .. }: &Clues) -> Option<Error> {
        let (&[first, second], &mark) = (gaps.as_slice().try_into().ok()?, marks.iter().flatten().next()?);
        let [first, second, mark] =
            [first, second, mark].map(|cell| self.pixel(cell)).map(|[y, x]| format!("{y},{x}"));
        Some(unclear_ends(&format!(
            "the ends may be the gaps at {first} and {second}, or the mark at {mark}"
        )))
    }

    fn footing(&self, floor: &Bitmap, name: &'static str, given: Position) -> Result<Footing> {
        let fault = |fault: &str| Error::outside(format!("the {name}, {given}, is {fault}")).about(name);
        let (end, [height, width]) = ([given.row as usize, given.col as usize], self.size);
        if given.level.is_some_and(|level| level > 0) || end[0] >= height || end[1] >= width {
            return Err(fault(&format!(
                "outside the picture, whose last pixel is {},{}",
                height - 1,
                width - 1
            )));
        }
        let (at, Region { walls, enclosure, widths, .. }) = (self.in_region(end), &self.region);
        if floor.get(at) {
            return Ok(Footing { end, lead: Vec::new(), note: format!("the {name} is as given") });
        }
        if walls.get(at) {
            let beside =
                nearest(enclosure.core.within(Area::at(at).outset(widths.pitch().min(2 * widths.floor))), at);
            let end @ [y, x] = self.in_file(beside.ok_or_else(|| {
                fault("deep in a wall").remedy_with(
                    "give ROW,COL in pixels from 0, or say with {} what is a wall",
                    &[("walls", "")],
                )
            })?);
            return Ok(Footing {
                end,
                lead: Vec::new(),
                note: format!("the {name} was given on a wall, and is moved to {y},{x}"),
            });
        }
        let gaps: Vec<_> = enclosure.gaps.iter().map(|&gap| self.number(gap)).collect();
        let outside = enclosure.core.shrunk(1).and(&enclosure.inside.shrunk(widths.pitch())).or(walls);
        let lead = outside.to_raster().to_maze()?.search_nearest(&[self.number(at)], &gaps).path;
        let lead: Vec<_> = lead.iter().flatten().map(|&at| self.place(at)).collect();
        // A longer lead would be a path round the outside.
        let to_wall = nearest(walls.within(self.region.area.clone()), at).map_or(0.0, |wall| apart(wall, at));
        match lead.last() {
            Some(&gap) if apart(gap, at) <= 2.0 * to_wall + 3.0 * widths.pitch() as f32 => {
                let [y, x] = self.in_file(gap);
                Ok(Footing {
                    end,
                    lead,
                    note: format!("the {name} is outside, and is led to the gap at {y},{x}"),
                })
            }
            _ => Err(fault("outside the maze, and no gap near it leads in")),
        }
    }

    /// An error unless "no path" is beyond doubt.
    fn check_is_blocked(&self, floor: &Bitmap, pair: [Cell; 2]) -> Result<()> {
        let Region { walls, enclosure, widths, .. } = &self.region;
        if !self.is_told {
            let slivers = walls.opened((widths.wall / 4).min(1)).grown(1).inverse().and(walls);
            let doubtful = &self.faint.iter().fold(slivers, Bitmap::or);
            let open =
                doubtful.grown(widths.crack()).and(&enclosure.inside).without(walls).or(doubtful).or(floor);
            let ends = pair.map(|end| vec![end]);
            if search(&open.inverse().to_raster().to_maze()?, &ends, None).0.path.is_some() {
                let colour =
                    Colour { rgb: self.region.ink.wall.map(|channel| channel as u8), is_transparent: false };
                let error = Error::unreadable("only a fainter line blocks the way").about("walls");
                return Err(error.remedy_with(
                    "pass {} if it is a wall, or {} if not",
                    &[("walls", "dark"), ("walls", &colour.to_string())],
                ));
            }
        }
        self.check_is_flat(Some(pair.map(|end| self.place(end))))?;
        if let Some(blot) = self.blot_near(pair.map(|end| self.place(end))) {
            return Err(self.hidden_by(&blot));
        }
        if self.is_leaky() { Err(leaks()) } else { Ok(()) }
    }
}

/// A pixel at a time from `start` through each of `turns`, which are squares of `scale` pixels.
fn joined(start: [usize; 2], turns: impl Iterator<Item = [usize; 2]>, scale: usize) -> Vec<[usize; 2]> {
    let mut path = vec![start];
    for turn in turns {
        let mut at = path[path.len() - 1];
        while let Some(axis) = (0..2).find(|&axis| at[axis] != turn[axis]) {
            at[axis] = if at[axis] < turn[axis] { at[axis] + 1 } else { at[axis] - 1 };
            // An end that is off the middle of its square would be passed twice.
            match scale > 1 && path.len() > 1 && path[path.len() - 2] == at {
                true => drop(path.pop()),
                false => path.push(at),
            }
        }
    }
    path
}
