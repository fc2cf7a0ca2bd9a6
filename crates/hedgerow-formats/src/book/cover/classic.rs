//! A dark, quiet front: a large title over a maze in the accent's colour.

use super::{Jacket, SAFE, Scheme};
use crate::{
    Colour, Result, Style,
    book::{chapter::Drawing, kdp::BLEED, ornament::dash},
    format::pdf::{Align, Area, Text},
};

pub(super) const SCHEME: Scheme =
    Scheme { ground: Colour::hex(0x10233f), accent: Colour::hex(0xf0b94a), is_round: false, front };

fn front(jacket: &mut Jacket) -> Result<()> {
    let (unit, safe, layout) = (jacket.unit(), jacket.front.grown(-SAFE), &jacket.matter.book.layout);
    let (ink, accent, ground) = (jacket.legible_on(jacket.ground), jacket.accent, jacket.ground);
    let title = Text::heading(jacket.font, "title", jacket.title())
        .tight()
        .fit(17.5 * unit, [0.94 * safe.width, 0.245 * safe.height])?;
    let subtitle = jacket.matter.subtitle();
    let subtitle = Text::heading(jacket.text_font, "subtitle", &subtitle)
        .fit(3.7 * unit, [0.86 * safe.width, 9.0 * unit])?;
    let mut area = safe.trimmed(2.0 * unit, 0.0);
    let foot = safe.trimmed(safe.height - 7.0 * unit, 0.0);
    if jacket.cover.cover_picture.is_some() {
        let whole = jacket.front.grown(BLEED).narrowed(BLEED, 0.0);
        let height = area.top - whole.top + title.height + subtitle.height + 9.0 * unit;
        jacket.page.card(Area { height, ..whole }, 0.0, ground);
        if layout.author.is_some() {
            jacket.page.card(whole.trimmed(foot.top - whole.top - unit, 0.0), 0.0, ground);
        }
    }
    jacket.page.ink = ink;
    area = jacket.page.block(&title, area, Align::Middle).trimmed(2.2 * unit, 0.0);
    dash(&mut jacket.page, area, 14.0 * unit, accent);
    jacket.page.ink = accent;
    area = jacket.page.block(&subtitle, area.trimmed(3.0 * unit, 0.0), Align::Middle);
    area = area.trimmed(3.0 * unit, if layout.author.is_some() { 9.0 * unit } else { 0.0 });

    if let Some((Drawing { maze, style }, mut fit)) = jacket.emblem(16, area)? {
        let colours = Style {
            wall_colour: Some(accent),
            path_colour: Some(ink),
            start_colour: Some(ink),
            end_colour: Some(ink),
            ..style
        };
        let drawing = Drawing { maze, style: colours };
        fit.widths.wall *= 1.5;
        fit.widths.path *= 0.75;
        let spread = (1.5 * unit).max(fit.pitch);
        jacket.page.silhouette(&drawing.maze, &drawing.style, &fit, spread + 0.45 * unit, accent);
        jacket.page.silhouette(
            &drawing.maze,
            &drawing.style,
            &fit,
            spread,
            ground.towards(jacket.deep, 0.6 * f64::from(ink != jacket.deep)),
        );
        jacket.page.maze(&drawing.maze, &drawing.path().unwrap_or_default(), &drawing.style, &fit)?;
    }
    if let Some(badge) = &jacket.cover.badge {
        let (radius, on_accent) = (9.5 * unit, jacket.legible_on(accent));
        let centre = [safe.right() - radius, area.foot() - radius];
        for (gap, colour) in [(-0.8, ground), (0.0, accent), (0.7, on_accent), (0.9, accent)] {
            jacket.page.disc(centre, radius - gap * unit, colour);
        }
        jacket.centred(
            Text::heading(jacket.font, "badge", badge),
            4.4 * unit,
            Area::round(centre, [1.4 * radius, 1.1 * radius]),
            on_accent,
        )?;
    }
    layout.author.iter().try_for_each(|author| {
        jacket.centred(Text::heading(jacket.font, "author", author), 4.4 * unit, foot, ink)
    })
}
