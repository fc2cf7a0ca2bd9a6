//! The one palette of all frames.

use crate::{Colour, Palette, film::Tint};

/// A pixel that stays as it was. The commonest inks have the lowest numbers, which compress best.
pub(super) const UNCHANGED: u8 = 0;
pub(super) const WALL: u8 = 1;
/// The steps from a tint to the wall's colour, for smooth edges.
const SHADES: usize = 4;

pub(super) struct Inks {
    colours: Vec<[u8; 3]>,
    /// For each tint, its inks from pure to the wall's.
    ramps: Vec<[u8; SHADES + 1]>,
    /// For each tint, what each ink of a picture that has no tints becomes on a cell of that tint.
    washes: Vec<[u8; 256]>,
}

impl Inks {
    pub fn new(palette: &Palette) -> Self {
        let tints = Tint::colours(palette.background, palette.wall);
        let (mut colours, mut ramps) = (vec![palette.wall.rgb; 2], vec![[WALL; SHADES + 1]; tints.len()]);
        let pure = (0..tints.len()).map(|tint| (tint, 0));
        for (tint, shade) in
            pure.chain((0..tints.len()).flat_map(|tint| (1..SHADES).map(move |shade| (tint, shade))))
        {
            ramps[tint][shade] = colours.len() as u8;
            colours.push(tints[tint].towards(palette.wall, shade as f64 / SHADES as f64).rgb);
            // The marks come straight after the shades of lettering.
            if (tint, shade) == (0, SHADES - 1) {
                colours.extend([palette.path, palette.start, palette.end].map(|mark| mark.rgb));
            }
        }
        let wash = |ramp: &[u8; SHADES + 1]| {
            std::array::from_fn(|ink| {
                ramps[0].iter().position(|&plain| plain == ink as u8).map_or(ink as u8, |shade| ramp[shade])
            })
        };
        Self { colours, washes: ramps.iter().map(wash).collect(), ramps }
    }

    pub fn of_tint(&self, tint: u8) -> u8 {
        self.ramps[usize::from(tint)][0]
    }

    pub fn wash(&self, tint: u8) -> &[u8; 256] {
        &self.washes[usize::from(tint)]
    }

    /// The background with this much of the wall's colour on it, out of 255.
    pub fn shade(&self, cover: u8) -> u8 {
        self.ramps[0][(usize::from(cover) * SHADES + 127) / 255]
    }

    pub fn table(&self) -> Vec<u8> {
        self.colours.concat()
    }

    /// The inks of a picture's pixels. While there is room, a colour that is like none becomes a new one.
    pub fn indexed(&mut self, rgba: &[u8], has_tints: bool) -> Vec<u8> {
        // A picture has few colours, so a small cache saves nearly every search. No pixel is all zero.
        let (mut known, mut last) = (vec![(0, 0); 1 << 12], (0, 0));
        let index = |pixel: &[u8; 4]| {
            let key = u32::from_le_bytes(*pixel);
            if key != last.0 {
                let slot = &mut known[(key.wrapping_mul(0x9e37_79b1) >> 20) as usize];
                if slot.0 != key {
                    *slot = (key, self.ink_for([pixel[0], pixel[1], pixel[2]], has_tints));
                }
                last = *slot;
            }
            last.1
        };
        rgba.as_chunks::<4>().0.iter().map(index).collect()
    }

    fn ink_for(&mut self, rgb: [u8; 3], has_tints: bool) -> u8 {
        let apart =
            |a: [u8; 3], b: [u8; 3]| (0..3).map(|nth| u32::from(a[nth].abs_diff(b[nth])).pow(2)).sum::<u32>();
        let [floor, wall] = [self.of_tint(0), WALL]
            .map(|ink| Colour { rgb: self.colours[usize::from(ink)], is_transparent: false });
        let share =
            (f64::from(apart(floor.rgb, rgb)) / f64::from(apart(floor.rgb, wall.rgb).max(1))).sqrt().min(1.0);
        let (error, nearest) = self
            .colours
            .iter()
            .zip(0..=255)
            .skip(1)
            .map(|(&ink, nth)| (apart(ink, rgb), nth))
            .min()
            .unwrap_or_default();
        // A wall's edge must be a shade of the floor, so that a tint can take the floor's place.
        if apart(floor.towards(wall, share).rgb, rgb) < 20 && !(has_tints && error == 0) {
            self.shade((255.0 * share) as u8)
        } else if error > if has_tints { 3000 } else { 500 } && self.colours.len() < 256 {
            self.colours.push(rgb);
            (self.colours.len() - 1) as u8
        } else {
            nearest
        }
    }
}
