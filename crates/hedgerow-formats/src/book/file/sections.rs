//! From a manuscript's sections to their mazes. All are checked before any maze is made.

use std::collections::{HashMap, HashSet};

use hedgerow::{
    Grid, Maze, Progress, Recipe, Seed,
    options::{Table, Value},
};

use super::{Manuscript, Origin, Place};
use crate::{
    Error, Font, Image, Result, Style,
    book::{
        chapter::{Chapter, Drawing, Matter},
        list::{Room, stored},
        options::{Layout, Section},
        series::series,
        slots,
        volume::{Book, ReadFile, check_count},
    },
    mask::{MaskOptions, Masks, Picture},
};

/// The mazes of a section that has been checked.
enum Wanted {
    Recipes(Vec<Recipe>),
    Stored(Vec<Maze>),
}

/// Reads each file, and makes each mask, once.
struct Planner<'a> {
    book: &'a Book,
    read: ReadFile<'a>,
    images: HashMap<String, Image>,
    fonts: HashMap<String, Font>,
    masks: Vec<(MaskOptions, Masks)>,
}

impl Manuscript {
    pub(in crate::book) fn matter<'a>(
        &'a self,
        book: &'a Book,
        seed: Seed,
        read: ReadFile,
        progress: Progress,
    ) -> Result<Matter<'a>> {
        self.check_keys()?;
        let mut planner =
            Planner { book, read, images: HashMap::new(), fonts: HashMap::new(), masks: Vec::new() };
        let (mut chapters, mut plans, mut count) = (Vec::new(), Vec::new(), 0);
        for nth in 0..self.sections.len() {
            let origin = self.origin(Place::Section, nth);
            let (chapter, styles, wanted) = planner.section(origin, count, seed.nth(nth as u64))?;
            count = chapter.drawings.end;
            chapters.push(chapter);
            plans.push((styles, wanted));
        }
        if count == 0 {
            let error =
                Error::unreadable("the book has no mazes").remedy("add a [[section]] with a count and rows");
            return Err(if self.name.is_empty() { error } else { error.in_file(&self.name) });
        }
        let emblem = planner.emblem(self.origin(Place::Cover, 0), seed)?;
        let (mut drawings, mut seen) = (Vec::new(), HashSet::new());
        for (chapter, (styles, wanted)) in chapters.iter().zip(plans) {
            let so_far = |done: u64, _| progress(chapter.drawings.start as u64 + done, count as u64);
            let mazes = match wanted {
                Wanted::Recipes(recipes) => {
                    series(&recipes, &mut seen, &so_far).map_err(|error| chapter.blame(error))?
                }
                Wanted::Stored(mazes) => mazes,
            };
            drawings.extend(mazes.into_iter().zip(styles).map(|(maze, style)| Drawing::new(maze, style)));
        }
        Ok(Matter { book, chapters, drawings, emblem, manuscript: Some(self) })
    }
}

impl Planner<'_> {
    /// `first` is the number of mazes before it.
    fn section<'a>(
        &mut self,
        origin: Origin<'a>,
        first: usize,
        seed: Seed,
    ) -> Result<(Chapter<'a>, Vec<Style>, Wanted)> {
        let mut section = origin.set(Section::default(), 0, 1)?;
        let mut layout = origin.set(self.book.layout.clone(), 0, 1)?;
        section.picture =
            self.image("picture", section.picture.take()).map_err(|error| origin.blame(error))?;
        layout.text_font =
            self.font("text_font", layout.text_font.take()).map_err(|error| origin.blame(error))?;
        let count = count(origin, &section).map_err(|error| origin.blame(error))?;
        check_count((first + count).max(1)).map_err(|error| origin.blame(error))?;
        let style = self.style(origin, 0, count)?;
        let chapter =
            Chapter { section, layout, style, drawings: first..first + count, origin: Some(origin) };
        chapter.check(self.book).map_err(|error| origin.blame(error))?;

        let (mut styles, mut recipes, mut mazes) = (Vec::new(), Vec::<Recipe>::new(), Vec::new());
        let book = self.book;
        for nth in 0..count {
            let style = self.style(origin, nth, count)?;
            let room = |maze| slots::check(book, &chapter.layout, &style, maze);
            if let Some(name) = origin.set(Section::default(), nth, count)?.maze {
                let maze = stored(&name, self.read, &room, &|_, _| true).map_err(|error| error.about("maze"));
                mazes.push(maze.map_err(|error| origin.blame(error))?);
            } else {
                let recipe = self.recipe(origin, &style, seed, nth, count)?;
                let is_open = origin.keys.find("cols").is_none() && !recipe.has_mask() && !recipe.is_window();
                let checked = || {
                    // A recipe that needs its usual columns, as a contest does, keeps them.
                    let filled = is_open.then(|| filling(recipe.clone(), &style, &room).ok()).flatten();
                    let recipe = filled.unwrap_or(recipe);
                    let is_new = recipes.last() != Some(&recipe);
                    room(if is_new { recipe.check_every_seed()? } else { recipe.grid()?.into() })
                        .map(|_| recipe)
                };
                recipes.push(checked().map_err(|error| origin.blame(error))?);
            }
            styles.push(style);
        }
        Ok((chapter, styles, if mazes.is_empty() { Wanted::Recipes(recipes) } else { Wanted::Stored(mazes) }))
    }

    fn emblem(&mut self, origin: Origin, seed: Seed) -> Result<Option<Drawing>> {
        let style = self.style(origin, 0, 1)?;
        if origin.keys.find("rows").is_none() {
            let stray = origin
                .keys
                .iter()
                .find_map(|(key, _)| Recipe::spec(key).or(MaskOptions::spec(key)).or(Style::spec(key)));
            return stray.map_or(Ok(None), |spec| Err(origin.blame(needs_rows(spec.name))));
        }
        let recipe = self.recipe(origin, &style, seed, 0, 1)?;
        let maze = recipe
            .grid()
            .and_then(|grid| slots::check(self.book, &Layout::default(), &style, grid.into()))
            .and_then(|_| recipe.generate());
        Ok(Some(Drawing::new(maze.map_err(|error| origin.blame(error))?, style)))
    }

    fn style(&mut self, origin: Origin, nth: usize, count: usize) -> Result<Style> {
        let mut style = origin.set(self.book.style.clone(), nth, count)?;
        let mut load = || {
            style.font = self.font("font", style.font.take())?;
            style.start_image = self.image("start_image", style.start_image.take())?;
            style.end_image = self.image("end_image", style.end_image.take())?;
            Ok(())
        };
        load().map_err(|error| origin.blame(error)).map(|()| style)
    }

    fn recipe(
        &mut self,
        origin: Origin,
        style: &Style,
        seed: Seed,
        nth: usize,
        count: usize,
    ) -> Result<Recipe> {
        let recipe = origin.set(Recipe::default().seed(seed), nth, count)?;
        let mut options = origin.set(MaskOptions::default(), nth, count)?;
        options.font =
            style.font.clone().filter(|_| options.word.is_some() || options.solution_word.is_some());
        let known = self.masks.iter().position(|(known, _)| *known == options);
        if known.is_none() {
            let masks = options.make(|_, name| (self.read)(name).map(Picture::File));
            self.masks.push((options, masks.map_err(|error| origin.blame(error))?));
        }
        Ok(self.masks[known.unwrap_or(self.masks.len() - 1)].1.clone().onto(recipe))
    }

    fn image(&mut self, option: &'static str, image: Option<Image>) -> Result<Option<Image>> {
        once(&mut self.images, image, |image| image.load(self.read)).map_err(|error| error.about(option))
    }

    fn font(&mut self, option: &'static str, font: Option<Font>) -> Result<Option<Font>> {
        once(&mut self.fonts, font, |font| font.load(self.read)).map_err(|error| error.about(option))
    }
}

/// A value that has a name is loaded the first time that the name is seen.
fn once<T: Value + Clone>(
    known: &mut HashMap<String, T>,
    value: Option<T>,
    load: impl FnOnce(T) -> Result<T>,
) -> Result<Option<T>> {
    let (Some(name), Some(value)) = (value.text(), value.clone()) else { return Ok(value) };
    if !known.contains_key(&name) {
        known.insert(name.clone(), load(value)?);
    }
    Ok(known.get(&name).cloned())
}

/// The number of a section's mazes, which is zero for an inserted page.
fn count(origin: Origin, section: &Section) -> Result<usize> {
    let mut of_recipe = origin
        .keys
        .iter()
        .filter_map(|(key, _)| Recipe::spec(key).or(MaskOptions::spec(key)))
        .filter(|spec| spec.name != "font");
    let longest = origin.keys.iter().map(|(_, values)| values.len()).max().unwrap_or(1);
    match (&section.maze, of_recipe.next(), origin.keys.find("rows")) {
        (Some(_), Some(spec), _) => {
            Err(Error::unsupported("has no effect on a maze that is made already").said_of(spec.name, ""))
        }
        (Some(_), ..) | (_, _, Some(_)) => Ok(section.count.unwrap_or(longest)),
        (_, Some(spec), _) => Err(needs_rows(spec.name)),
        _ if section.count.is_some() => Err(needs_rows("count")),
        _ => Ok(0),
    }
}

fn needs_rows(option: &'static str) -> Error {
    Error::unsupported("is for mazes, which need a size")
        .said_of(option, "")
        .remedy_with("add {}", &[("rows", "")])
}

/// With as many columns as fill the room.
fn filling(mut recipe: Recipe, style: &Style, room: Room) -> Result<Recipe> {
    let grid = recipe.grid()?;
    let width = |cols| Grid::new(grid.shape(), grid.rows().into(), cols, 1).map(|grid| grid.size()[0]);
    if grid.levels() > 1 || grid.face_side().is_some() || !grid.shape().has_columns() {
        return Ok(recipe);
    }
    let column = (width(5)? - width(3)?) / 2.0;
    // Arrows and pictures take room that depends on the size, so a second try comes nearer.
    for _ in 0..2 {
        let grid = recipe.grid()?;
        let (area, mut fit) = room(grid.into())?;
        if style.start_image.is_some() || style.end_image.is_some() {
            // Pictures stand outside the doors, and only a maze has those.
            let plain = Recipe::new(grid.rows().into(), grid.cols().into()).shape(grid.shape()).seed(0);
            fit = room(plain.generate()?.footprint())?.1;
        }
        let spare = fit.layout.size[1] * area.width / area.height - fit.layout.size[0];
        recipe =
            recipe.set("cols", &(f64::from(grid.cols()) + spare / column).round().max(3.0).to_string())?;
    }
    Ok(recipe)
}
