//! One film or several side by side, with their names, counters and legend.

use super::{
    inks::{Inks, WALL},
    panel::Panel,
    scenery::Scenery,
    screen::{Area, Screen},
    text::Typeface,
};
use crate::film::{Film, Key};

/// What is written round the panels.
#[derive(Clone, Copy)]
pub(super) struct Labels<'a> {
    pub has_legend: bool,
    /// Whether each step lasts long enough for its caption to be read.
    pub has_captions: bool,
    /// A heading over a race.
    pub title: Option<&'a str>,
}

/// What a place for text holds. Numbers are those of panels, or of keys in the legend.
#[derive(Clone, Copy)]
enum Text {
    Title,
    Name(usize),
    Standing(usize),
    Counter,
    Key(usize),
    Caption,
}

pub(super) struct Show<'a> {
    pub panels: Vec<Panel>,
    pub size: [usize; 2],
    /// The first row below the panels.
    foot: usize,
    /// Each place for text, and what it says now.
    texts: Vec<(Text, Area, String)>,
    letters: Typeface,
    title: &'a str,
}

impl<'a> Show<'a> {
    /// `panel` is the size of each film's picture.
    pub fn new(films: Vec<Film>, panel: [usize; 2], labels: Labels<'a>) -> Self {
        let (count, is_race) = (films.len(), films.len() > 1);
        let across = if !is_race {
            1
        } else if 2 * panel[0] > 3 * panel[1] {
            2
        } else {
            4
        };
        let (line, panels) =
            ((across * panel[0] / 64).clamp(18, 120), films.into_iter().map(Panel::new).collect());
        let title = labels.title.unwrap_or_default();
        let mut show = Self {
            panels,
            size: panel,
            foot: panel[1],
            texts: Vec::new(),
            letters: Typeface::new(line),
            title,
        };
        let gap = line / 2;
        if is_race {
            let (slot, names) = (
                panel[0].max(if labels.has_legend { 11 * line } else { 8 * line }),
                1 + usize::from(labels.has_legend),
            );
            let (step, top) = (
                [slot + line, panel[1] + (names + 1) * line],
                gap + if title.is_empty() { 0 } else { 2 * line },
            );
            show.size = [across * step[0], top + count.div_ceil(across) * step[1] - gap];
            show.add(
                Text::Title,
                [gap..show.size[0] - gap, gap..gap + line * usize::from(!title.is_empty())],
            );
            for nth in 0..count {
                let [left, top] = [gap + nth % across * step[0], top + nth / across * step[1]];
                show.panels[nth].origin = [left, top + names * line];
                for (text, top) in
                    [Text::Name(nth), Text::Standing(nth)].into_iter().zip((top..).step_by(line)).take(names)
                {
                    show.add(text, [left..left + slot, top..top + line]);
                }
            }
            show.foot = show.size[1];
        } else if labels.has_legend {
            show.size[0] = panel[0]
                .max(if labels.has_captions { 20 } else { 15 } * line)
                .max(show.counter_width() + line);
            show.panels[0].is_numbered = labels.has_captions && show.panels[0].film.forest().is_some();
            show.panels[0].origin[0] = (show.size[0] - panel[0]) / 2;
        }
        if labels.has_legend {
            show.add_legend(labels.has_captions && !is_race);
        }
        show
    }

    fn add(&mut self, text: Text, area: Area) {
        self.texts.push((text, area, String::new()));
    }

    /// The counter and the keys flow in lines under the panels, each with room for its longest text.
    fn add_legend(&mut self, has_captions: bool) {
        let (line, gap, counter) = (self.letters.line, self.letters.line / 2, self.counter_width());
        let (cols, film, total) = (gap..self.size[0] - gap, &self.panels[0].film, self.total());
        let mut items = vec![(Text::Counter, 0, counter)];
        for (nth, key) in self.keys().into_iter().enumerate() {
            let longest = Key { count: key.count.map(|_| film.maze().cell_count()), ..key };
            items.push((
                Text::Key(nth),
                swatches_width(&longest, line),
                self.letters.width(&in_words(&longest)),
            ));
        }
        let (mut left, mut top) = (cols.start, self.foot + gap / 2);
        for (text, swatches, width) in items {
            if left > cols.start && left + swatches + width > cols.end {
                (left, top) = (cols.start, top + line);
            }
            self.add(text, [left + swatches..(left + swatches + width).min(cols.end), top..top + line]);
            left += swatches + width + line;
        }
        top += line;
        if has_captions {
            let mut film = self.panels[0].film.clone();
            let lines = (0..=total + 1).map(|done| {
                film.seek(done);
                self.letters.wrap(&film.caption(), cols.len()).len()
            });
            let height = line * lines.fold(2, usize::max);
            self.add(Text::Caption, [cols, top + gap..top + gap + height]);
            top += gap + height;
        }
        self.size[1] = top + gap / 2;
    }

    /// The steps of the longest film.
    pub fn total(&self) -> usize {
        self.panels.iter().map(|panel| panel.film.steps().len()).max().unwrap_or(0)
    }

    fn keys(&self) -> Vec<Key> {
        if self.panels.len() > 1 { Key::of_race() } else { self.panels[0].film.legend() }
    }

    fn counter_width(&mut self) -> usize {
        let longest = [self.counter(self.total()), self.counter(self.total() + 1)];
        longest.iter().map(|text| self.letters.width(text)).max().unwrap_or(0)
    }

    fn counter(&self, done: usize) -> String {
        let (film, total) = (&self.panels[0].film, self.total());
        match film.search() {
            _ if self.panels.len() > 1 => format!("Step {} of {total}", done.min(total)),
            _ if done <= total => format!("{}: step {done} of {total}", film.name()),
            Some(search) => match search.steps() {
                Some(steps) => format!("{}: a path of {steps}", film.name()),
                None => format!("{}: {}", film.name(), search.verdict()),
            },
            None => format!("{}: done", film.name()),
        }
    }

    /// Paints every film after `done` steps. One that has fewer shows its result.
    pub fn paint(
        &mut self,
        done: usize,
        is_slow: bool,
        scenery: &Scenery,
        inks: &mut Inks,
        screen: &mut Screen,
    ) {
        self.panels.iter_mut().for_each(|panel| panel.show(done, is_slow, scenery, inks, screen));
    }

    /// Brings the counters and the legend up to date.
    pub fn label(&mut self, done: usize, inks: &Inks, screen: &mut Screen) {
        let (keys, counter, line) = (self.keys(), self.counter(done), self.letters.line);
        for (text, area, shown) in &mut self.texts {
            let new = match *text {
                Text::Title => self.title.into(),
                Text::Name(nth) => self.panels[nth].film.name().into(),
                Text::Standing(nth) => self.panels[nth].film.standing(),
                Text::Counter => counter.clone(),
                Text::Key(nth) => in_words(&keys[nth]),
                Text::Caption => self.panels[0].film.caption(),
            };
            if let (Text::Key(nth), true) = (*text, shown.is_empty()) {
                let (side, left) = (2 * line / 3, area[0].start - swatches_width(&keys[nth], line));
                let top = area[1].start + (line - side) / 2;
                for (&tint, left) in keys[nth].tints.iter().zip((left..).step_by(side - 1)) {
                    screen.fill([left..left + side, top..top + side], WALL);
                    screen.fill([left + 1..left + side - 1, top + 1..top + side - 1], inks.of_tint(tint));
                }
            }
            if new != *shown {
                self.letters.write(screen, inks, area.clone(), &new);
                *shown = new;
            }
        }
    }
}

fn swatches_width(key: &Key, line: usize) -> usize {
    key.tints.len() * (2 * line / 3) + line / 4
}

/// The count comes last, so that nothing moves as it grows.
fn in_words(key: &Key) -> String {
    key.count.map_or(key.label.into(), |count| format!("{}: {count}", key.label))
}
