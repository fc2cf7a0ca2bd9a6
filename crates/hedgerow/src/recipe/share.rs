//! The values of a recipe's options that are fractions.

use crate::{
    Error, Result,
    options::{Kind, Spec, Value},
};

/// A share from 0 to 1, kept in millionths so that no float decides a wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Share {
    millionths: u32,
    /// The bits of a number that is no share. It is kept for the check, so that setters can chain.
    refused: Option<u64>,
}

impl From<f64> for Share {
    fn from(value: f64) -> Self {
        let millionths = (value * f64::from(Self::WHOLE)).round() as u32;
        let fits = value == 0.0 || millionths > 0 && value <= 1.0;
        Self { millionths, refused: (!fits).then_some(value.to_bits()) }
    }
}

impl Value for Share {
    type Plain = Self;
    const KIND: Kind = Kind::Share;

    fn parse(spec: &Spec, text: &str) -> Result<Self> {
        let share = Self::from(decimal(text).unwrap_or(f64::NAN));
        share.check_as(spec, |_| text.into()).map(|()| share)
    }

    fn text(&self) -> Option<String> {
        let digits = format!("{}.{:06}", self.millionths / Self::WHOLE, self.millionths % Self::WHOLE);
        Some(digits.trim_end_matches('0').trim_end_matches('.').into())
    }

    fn check(&self, spec: &Spec) -> Result<()> {
        self.check_as(spec, quoted)
    }
}

/// As `text.parse()`, to 15 digits. The standard parser's tables are 13 kB for a web page to load.
fn decimal(text: &str) -> Option<f64> {
    const MOST_DIGITS: usize = 30;
    let (number, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let (whole, fraction) = number.split_once('.').unwrap_or((number, ""));
    let fraction = Some(fraction).filter(|digits| digits.bytes().all(|digit| digit.is_ascii_digit()))?;
    let fraction = &fraction[..fraction.len().min(MOST_DIGITS)];
    let digits = [whole, fraction].concat().parse::<i128>().ok()? as f64;
    let exponent = i32::from(exponent.parse::<i16>().ok()?) - fraction.len() as i32;
    let scale: f64 = (0..exponent.abs()).map(|_| 10.0).product();
    Some(if exponent < 0 { digits / scale } else { digits * scale })
}

/// A web page gives shares only as text, and would load 7 kB of code to print a float.
fn quoted(value: f64) -> String {
    if cfg!(feature = "compact") { "this number".into() } else { value.to_string() }
}

impl Share {
    pub(crate) const ZERO: Self = Self { millionths: 0, refused: None };
    const WHOLE: u32 = 1_000_000;

    fn check_as(self, spec: &Spec, quote: impl Fn(f64) -> String) -> Result<()> {
        match self.refused.map(f64::from_bits) {
            None => Ok(()),
            Some(tiny @ 0.0..=1.0) => {
                Err(Error::value(spec.name, "0, or a share from 0.000001 to 1", quote(tiny)))
            }
            Some(other) => Err(Error::value(spec.name, "a share from 0 to 1", quote(other))),
        }
    }

    pub(crate) fn is_zero(self) -> bool {
        self == Self::ZERO
    }

    /// This share of `count`, rounded up, so that a small share is never without effect.
    pub(crate) fn of(self, count: usize) -> usize {
        (count as u64 * u64::from(self.millionths)).div_ceil(Self::WHOLE.into()) as usize
    }

    /// Whether a random draw falls within the share.
    pub(crate) fn covers(self, draw: u64) -> bool {
        crate::random::scale(draw, Self::WHOLE as usize) < self.millionths as usize
    }
}

/// A share with a sign.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Bias {
    runs_down: bool,
    strength: Share,
}

impl Bias {
    pub(crate) const NONE: Self = Self { runs_down: false, strength: Share::ZERO };
    const EXPECTED: &str = "from -1 to 1, in millionths";

    /// A wall's weight below 2^32, from a random one. Walls against the grain are heavier.
    pub(crate) fn weigh(self, weight: u64, runs_across: bool) -> u64 {
        let against = (u64::from(self.strength.millionths) << 31) / u64::from(Share::WHOLE);
        weight / 2 + if runs_across == self.runs_down { against } else { 0 }
    }
}

impl From<f64> for Bias {
    fn from(value: f64) -> Self {
        Self { runs_down: value < 0.0, strength: value.abs().into() }
    }
}

impl Value for Bias {
    type Plain = Self;
    const KIND: Kind = Kind::Number;

    fn parse(spec: &Spec, text: &str) -> Result<Self> {
        let bias = decimal(text).map(Self::from).filter(|bias| bias.strength.refused.is_none());
        bias.ok_or_else(|| Error::value(spec.name, Self::EXPECTED, text))
    }

    fn text(&self) -> Option<String> {
        Some(format!("{}{}", if self.runs_down { "-" } else { "" }, self.strength.text()?))
    }

    fn check(&self, spec: &Spec) -> Result<()> {
        let signed = |bits| f64::from_bits(bits) * if self.runs_down { -1.0 } else { 1.0 };
        self.strength
            .refused
            .map_or(Ok(()), |bits| Err(Error::value(spec.name, Self::EXPECTED, quoted(signed(bits)))))
    }
}

#[cfg(test)]
mod tests {
    use super::{Share, decimal};

    #[test]
    fn decimals_are_read_as_the_standard_parser_reads_them() {
        let forms =
            "0 1 -1 +.5 -.5 5. 1e-7 2.5E-1 0.01e+2 007 . - e 1e 1e1.5 .-5 1.2.3 0x1 1_0 0.5é".split(' ');
        let ties = (0..3000).map(|nth| format!("0.{:06}5", 333 * nth));
        for text in forms.map(String::from).chain(ties).chain([String::new()]) {
            assert_eq!(decimal(&text), text.parse().ok(), "{text}");
        }
        for long in [(0.1 + 0.2).to_string(), format!("0.{}", "6".repeat(80))] {
            assert_eq!(decimal(&long).map(Share::from), long.parse::<f64>().ok().map(Share::from));
        }
    }
}
