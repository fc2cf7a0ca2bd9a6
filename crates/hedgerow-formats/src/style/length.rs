//! Real lengths and paper sizes.

use std::{fmt, str::FromStr};

use hedgerow::{Error, options::Kind};

/// Millimetres in a typographic point.
pub(crate) const POINT: f64 = 25.4 / 72.0;
const UNITS: [(&str, f64); 5] = [("mm", 1.0), ("cm", 10.0), ("in", 25.4), ("pt", POINT), ("m", 1000.0)];

/// A real length, such as `12mm`, `0.5in` or `2m`. A bare number is in the format's own unit:
/// metres in a GLB, a mesh or Minecraft, and millimetres elsewhere.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Length {
    amount: f64,
    /// The unit, in millimetres.
    unit: Option<f64>,
}

impl FromStr for Length {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let expected = "a length from 0.001 to 10000 in mm, cm, m, in or pt, such as 12mm";
        Self::read(text).ok_or_else(|| Error::value("length", expected, text))
    }
}

impl fmt::Display for Length {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{}{}",
            self.amount,
            UNITS.iter().find(|unit| Some(unit.1) == self.unit).map_or("", |unit| unit.0)
        )
    }
}

hedgerow::parsed_value!(Length, Kind::Length);

impl Length {
    fn read(text: &str) -> Option<Self> {
        let text = text.trim().to_ascii_lowercase();
        let with_unit = UNITS.iter().find_map(|&(name, unit)| Some((text.strip_suffix(name)?, Some(unit))));
        let (number, unit) = with_unit.unwrap_or((&text, None));
        let amount = number.trim().parse().ok().filter(|amount| (0.001..=10_000.0).contains(amount))?;
        Some(Self { amount, unit })
    }

    /// The number, if it has no unit.
    #[cfg(feature = "pdf")]
    pub(crate) fn bare(self) -> Option<f64> {
        self.unit.is_none().then_some(self.amount)
    }

    /// In millimetres, which a bare number is taken to be.
    pub fn millimetres(self) -> f64 {
        self.amount * self.unit.unwrap_or(1.0)
    }

    /// In metres, which a bare number is taken to be.
    pub fn metres(self) -> f64 {
        self.unit.map_or(self.amount, |unit| self.amount * unit / 1000.0)
    }

    /// In points, with a bare number taken as millimetres.
    pub fn points(self) -> f64 {
        self.millimetres() / POINT
    }
}

/// The trim size of a page.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paper {
    /// The width in points.
    pub width: f64,
    /// The height in points.
    pub height: f64,
}

impl Paper {
    pub(crate) fn on_its_side(self) -> Self {
        Self { width: self.width.max(self.height), height: self.width.min(self.height) }
    }
}

impl Default for Paper {
    /// A4.
    fn default() -> Self {
        Self { width: 210.0 / POINT, height: 297.0 / POINT }
    }
}

impl FromStr for Paper {
    type Err = Error;

    /// `a3`, `a4`, `a5`, `letter`, `legal`, or a size such as `6x9in`; then perhaps `-landscape`.
    fn from_str(text: &str) -> Result<Self, Error> {
        let lower = text.trim().to_lowercase();
        if let Some(upright) = lower.strip_suffix("-landscape").filter(|rest| !rest.ends_with("-landscape")) {
            return upright.parse().map(Self::on_its_side);
        }
        let size = match lower.as_str() {
            "a3" => "297x420mm",
            "a4" => "210x297mm",
            "a5" => "148x210mm",
            "letter" => "8.5x11in",
            "legal" => "8.5x14in",
            size => size,
        };
        let paper = size.split_once(['x', '×']).and_then(|(width, height)| {
            let (width, height) = (Length::read(width)?, Length::read(height)?);
            let width = Length { unit: width.unit.or(Some(height.unit?)), ..width };
            // PDF's own limit is 200 inches.
            let fits = |side: f64| (144.0..=14_400.0).contains(&side).then_some(side);
            Some(Self { width: fits(width.points())?, height: fits(height.points())? })
        });
        let expected =
            "a3, a4, a5, letter, legal, or a size such as 6x9in or 170x240mm with sides of 2 to 200 in";
        paper.ok_or_else(|| match Error::value("paper", expected, text) {
            error if size.contains(['x', '×']) && size.ends_with(|last: char| last.is_ascii_digit()) => {
                error.remedy("end it with its unit, such as in or mm")
            }
            error => error,
        })
    }
}

impl fmt::Display for Paper {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}in", self.width / 72.0, self.height / 72.0)
    }
}

hedgerow::parsed_value!(Paper, Kind::Text);
