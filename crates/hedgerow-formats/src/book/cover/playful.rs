//! A bright front: dancing letters over a maze that is cut out like a sticker, among the book's pictures.

use hedgerow::{Point, options::Value};
use hedgerow_geometry::plane::{moved, turned};

use super::{Jacket, SAFE, Scheme, WHITE};
use crate::{
    Colour, Image, Result, Style,
    book::chapter::Drawing,
    format::pdf::{Align, Area, Block, Text},
};

pub(super) const SCHEME: Scheme =
    Scheme { ground: Colour::hex(0x14a5e6), accent: Colour::hex(0xffd230), is_round: true, front };

const RED: Colour = Colour::hex(0xf23f5d);
/// The title's letters take these by turns, after the accent.
const LETTERS: [Colour; 4] =
    [Colour::hex(0xff5c7a), Colour::hex(0x7ddc3f), Colour::hex(0xff9626), Colour::hex(0xc58bff)];

fn front(jacket: &mut Jacket) -> Result<()> {
    let (unit, safe, layout) = (jacket.unit(), jacket.front.grown(-SAFE), &jacket.matter.book.layout);
    let title = Text::heading(jacket.font, "title", jacket.title())
        .tight()
        .fit(24.0 * unit, [safe.width - 6.0 * unit, 0.29 * safe.height])?;
    let subtitle = jacket.matter.subtitle();
    let subtitle =
        Text::heading(jacket.font, "subtitle", &subtitle).fit(3.8 * unit, [0.9 * safe.width, 9.0 * unit])?;
    let head = safe.trimmed(2.0 * unit, 0.0);
    let ribbon = [subtitle.width + 7.0 * unit, subtitle.height + 3.2 * unit];
    let ribbon =
        Area::round([safe.middle()[0], head.top + title.height + 1.2 * unit + ribbon[1] / 2.0], ribbon);
    let foot = if layout.author.is_some() { 8.5 * unit } else { unit };
    let stage = safe.trimmed(ribbon.foot() - safe.top + 2.0 * unit, foot);

    if let Some((Drawing { maze, style }, fit)) = jacket.emblem(7, stage.narrowed(5.0 * unit, 5.0 * unit))? {
        let drawing = Drawing {
            maze,
            style: Style { wall_colour: Some(jacket.deep), path_colour: Some(RED), ..style },
        };
        sun(jacket, stage);
        friends(jacket, stage, &drawing)?;
        let spread = 1.5 * unit;
        jacket.page.silhouette(&drawing.maze, &drawing.style, &fit, spread + 0.5 * unit, LETTERS[2]);
        jacket.page.silhouette(&drawing.maze, &drawing.style, &fit, spread, WHITE);
        jacket.page.maze(&drawing.maze, &drawing.path().unwrap_or_default(), &drawing.style, &fit)?;
    }
    dance(jacket, &title, head)?;
    label(jacket, &subtitle, ribbon, RED);
    if let Some(badge) = &jacket.cover.badge {
        let (radius, on_accent) = (10.5 * unit, jacket.legible_on(jacket.accent));
        let centre = [safe.right() - radius, stage.top + radius];
        jacket.page.star(centre, 14, [radius + 0.7 * unit, 0.84 * radius + 0.6 * unit], jacket.deep);
        jacket.page.star(centre, 14, [radius, 0.84 * radius], jacket.accent);
        let badge =
            Text::heading(jacket.font, "badge", badge).fit(5.4 * unit, [1.25 * radius, 1.1 * radius])?;
        jacket.page.turned(centre, 10.0, |page| {
            page.ink = on_accent;
            page.block(&badge, Area::round(centre, [badge.width, badge.height]), Align::Middle);
            Ok(())
        })?;
    }
    if let Some(author) = &layout.author {
        let author =
            Text::heading(jacket.font, "author", author).fit(3.8 * unit, [0.8 * safe.width, 4.5 * unit])?;
        let size = [author.width + 6.0 * unit, author.height + 2.4 * unit];
        label(
            jacket,
            &author,
            Area::round([safe.middle()[0], safe.foot() - size[1] / 2.0], size),
            jacket.deep,
        );
    }
    Ok(())
}

/// White words on a coloured strip with a white edge.
fn label(jacket: &mut Jacket, words: &Block, strip: Area, colour: Colour) {
    let unit = jacket.unit();
    jacket.page.card(strip.grown(0.5 * unit), 4.5 * unit, WHITE);
    jacket.page.card(strip, 4.0 * unit, colour);
    jacket.page.ink = WHITE;
    jacket.page.block(words, Area::round(strip.middle(), [words.width, words.height]), Align::Middle);
}

/// A disc with rays, behind the maze.
fn sun(jacket: &mut Jacket, stage: Area) {
    let (centre, radius) = (stage.middle(), (0.48 * stage.width).min(0.52 * stage.height));
    jacket.page.star(centre, 24, [1.08 * radius, 0.95 * radius], jacket.accent.towards(LETTERS[2], 0.55));
    jacket.page.disc(centre, 0.93 * radius, jacket.accent);
    for ray in 0..12 {
        let tip = |side: f64| {
            moved(centre, turned([1.0, 0.0], (30.0 * f64::from(ray) + side).to_radians()), 0.93 * radius)
        };
        jacket
            .page
            .polygon(&[centre, tip(0.0), tip(5.0), tip(10.0), tip(15.0)], jacket.accent.towards(WHITE, 0.35));
    }
}

/// Pictures from the book at the stage's corners, or stars if it has none.
fn friends(jacket: &mut Jacket, stage: Area, emblem: &Drawing) -> Result<()> {
    let (matter, side) = (jacket.matter, 17.0 * jacket.unit());
    let mut pictures: Vec<&Image> = Vec::new();
    let of_openers = matter
        .chapters
        .iter()
        .filter(|chapter| !chapter.drawings.is_empty())
        .flat_map(|chapter| &chapter.section.picture);
    for picture in of_openers.chain(matter.drawings.iter().flat_map(|drawing| &drawing.style.start_image)) {
        // Only a built-in picture has a name by now, and is sure to have no background.
        let is_new = !pictures.contains(&picture) && emblem.style.start_image.as_ref() != Some(picture);
        pictures.extend(Some(picture).filter(|_| is_new && picture.text().is_some() && pictures.len() < 4));
    }
    let inner = stage.grown(-side / 2.0);
    let corners: [(Point, f64); 4] = [
        ([inner.left, inner.foot()], -8.0),
        ([inner.right(), inner.foot()], 9.0),
        ([inner.left, inner.top], -12.0),
        ([inner.right(), inner.top], 10.0),
    ];
    for (nth, &(centre, tilt)) in
        corners.iter().take(4 - usize::from(jacket.cover.badge.is_some())).enumerate()
    {
        jacket.page.turned(centre, tilt, |page| match pictures.get(nth) {
            Some(picture) => page.image(picture, Area::round(centre, [side; 2])),
            None => {
                page.star(centre, 5, [0.42 * side, 0.24 * side], WHITE);
                page.star(centre, 5, [0.34 * side, 0.19 * side], LETTERS[nth]);
                Ok(())
            }
        })?;
    }
    Ok(())
}

/// Each letter in its own colour and at its own tilt, with a dark edge within a white one.
fn dance(jacket: &mut Jacket, title: &Block, area: Area) -> Result<()> {
    let (size, deep) = (title.size, jacket.deep);
    let colours: Vec<_> = [jacket.accent].into_iter().chain(LETTERS).collect();
    let letters = title.rows.iter().flat_map(|row| {
        row.letters()
            .map(move |(letter, off)| (letter, [area.middle()[0] + off * size, area.top + row.baseline]))
    });
    let letters: Vec<_> = letters.collect();
    // Each layer goes under all the letters, so that no edge covers a neighbour.
    for (edge, drop, colour) in
        [(0.125, 0.03, WHITE), (0.125, 0.0, WHITE), (0.065, 0.03, deep), (0.065, 0.0, deep), (0.0, 0.0, deep)]
    {
        for (nth, (letter, [x, y])) in letters.iter().enumerate() {
            let at = [*x, y + size * (drop + [0.012, -0.018, 0.0][nth % 3])];
            jacket.page.turned([at[0], at[1] - 0.35 * size], [-3.5, 2.5, -1.5, 3.5][nth % 4], |page| {
                page.ink = colours[nth % colours.len()];
                match edge > 0.0 {
                    true => page.halo(letter, size, at, edge * size, colour),
                    false => page.text(letter, size, at, Align::Middle),
                }
                Ok(())
            })?;
        }
    }
    Ok(())
}
