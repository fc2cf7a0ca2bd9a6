//! Colours, and the colour of each part of a picture.

use std::fmt;

use hedgerow::options::{Kind, Spec, Value};

/// An sRGB colour that is opaque or, as a background, wholly transparent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Colour {
    /// Red, green and blue.
    pub rgb: [u8; 3],
    /// Whether nothing is painted.
    pub is_transparent: bool,
}

impl Colour {
    /// No colour.
    pub const TRANSPARENT: Self = Self { rgb: [255; 3], is_transparent: true };

    /// The colour `0xRRGGBB`.
    pub const fn hex(value: u32) -> Self {
        let [_, red, green, blue] = value.to_be_bytes();
        Self { rgb: [red, green, blue], is_transparent: false }
    }

    /// Reads an opaque CSS colour as the value of `option`. The `#` of a hex colour may be left out.
    ///
    /// ```
    /// use hedgerow_geometry::Colour;
    /// for text in ["RebeccaPurple", "#639", "663399", "rgb(102 51 153)", "hsl(270, 50%, 40%)"] {
    ///     assert_eq!(Colour::parse("background", text)?, Colour::hex(0x663399));
    /// }
    /// assert!(Colour::parse("background", "#66339980").is_err());
    /// # Ok::<(), hedgerow::Error>(())
    /// ```
    pub fn parse(option: &'static str, text: &str) -> Result<Self, hedgerow::Error> {
        match csscolorparser::parse(text).map(|colour| colour.to_rgba8()) {
            Ok([red, green, blue, 255]) => Ok(Self { rgb: [red, green, blue], is_transparent: false }),
            _ => Err(hedgerow::Error::value(
                option,
                "an opaque CSS colour such as #1b5e20, #f80 or navy",
                text,
            )),
        }
    }

    /// The colour `share` of the way to `other`.
    pub fn towards(self, other: Self, share: f64) -> Self {
        let mix = |nth: usize| f64::from(self.rgb[nth]) * (1.0 - share) + f64::from(other.rgb[nth]) * share;
        Self { rgb: [0, 1, 2].map(|nth| mix(nth).round() as u8), is_transparent: false }
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.rgb;
        if self.is_transparent { f.write_str("none") } else { write!(f, "#{red:02x}{green:02x}{blue:02x}") }
    }
}

impl Value for Colour {
    type Plain = Self;
    const KIND: Kind = Kind::Colour;

    fn parse(spec: &Spec, text: &str) -> hedgerow::Result<Self> {
        Self::parse(spec.name, text)
    }

    fn text(&self) -> Option<String> {
        Some(self.to_string())
    }
}

/// The colour of each part of a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Palette {
    /// Behind everything, and a model's floor.
    pub background: Colour,
    /// Walls, stairs and text.
    pub wall: Colour,
    /// The path.
    pub path: Colour,
    /// The start's mark.
    pub start: Colour,
    /// The end's mark.
    pub end: Colour,
    /// A heat map's colours, from near to far.
    pub heat: [Colour; 4],
}

impl Palette {
    /// The heat map's colour at `share` of the greatest distance.
    pub fn heat_at(&self, share: f64) -> Colour {
        let along = share.clamp(0.0, 1.0) * 3.0;
        let stop = (along as usize).min(2);
        self.heat[stop].towards(self.heat[stop + 1], along - stop as f64)
    }
}
