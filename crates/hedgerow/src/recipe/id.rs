//! Maze ids: a recipe as one short word, such as `h1-20x40-7-hex-b05-` and four check letters.

use std::fmt::Write;

use super::InId;
use crate::{
    Error, Recipe, Result,
    options::{Kind, Row, Table},
    random::hash_bytes,
};

const VERSION: &str = "h1";

impl Recipe {
    /// The id of this recipe. It has none until the seed is set and the maze's own recipe has
    /// settled any choice of `ends`; with a mask it never has one.
    ///
    /// ```
    /// let id = hedgerow::Recipe::new(20, 40).seed(7).id().unwrap();
    /// assert!(id.starts_with("h1-20x40-7-"));
    /// ```
    pub fn id(&self) -> Option<String> {
        if self.has_mask() {
            return None;
        }
        let [rows, cols, _] = self.check().ok()?;
        let mut id = String::with_capacity(48);
        write!(id, "{VERSION}-{rows}x{cols}-{}", self.seed?.0).ok()?;
        for row in self.given_rows() {
            let value =
                || Some((row.get)(self)?.replace('.', "").replace([',', '-'], "_").replace('%', "pc"));
            match row.rules.in_id {
                InId::Head => {}
                InId::Word => id += &format!("-{}", value()?),
                InId::Name => id += &format!("-{}", row.spec.name),
                InId::Letter(letter) => id += &format!("-{letter}{}", value()?),
                InId::Settled => return None,
            }
        }
        let check = check_letters(&id);
        id.push('-');
        id.extend(check);
        Some(id)
    }

    /// Whether text begins as an id of any version does, and so should be read as one.
    pub fn looks_like_id(text: &str) -> bool {
        let version = text.trim().strip_prefix(['h', 'H']).and_then(|rest| rest.split_once('-'));
        version.is_some_and(|(number, _)| number.parse::<u8>().is_ok()) && !text.contains(['.', '/', '\\'])
    }

    /// The recipe that an id names, in any letter case.
    ///
    /// # Errors
    /// If the id is damaged, or from a later version of Hedgerow.
    pub fn from_id(id: &str) -> Result<Self> {
        let fault = |cause: &str| Error::unreadable(format!("{id:?} is not a valid maze id: {cause}"));
        let text = id.trim().to_ascii_lowercase();
        if !Self::looks_like_id(&text) {
            return Err(fault("an id begins with h1-"));
        }
        let (body, check) = text.rsplit_once('-').unwrap_or_default();
        if !check.chars().eq(check_letters(body)) {
            return Err(fault("it is cut short or mistyped"));
        }
        let mut fields = body.split('-');
        if fields.next() != Some(VERSION) {
            return Err(fault("it is from a later version of Hedgerow"));
        }
        parse(fields).ok_or_else(|| fault("it has a part that this version does not know"))
    }
}

fn parse<'a>(mut fields: impl Iterator<Item = &'a str>) -> Option<Recipe> {
    let (rows, cols) = fields.next()?.split_once('x')?;
    let recipe =
        Recipe::new(rows.parse().ok()?, cols.parse().ok()?).seed(fields.next()?.parse::<u64>().ok()?);
    // Words come first, since one may begin with an option's letter.
    let (words, others) =
        Recipe::ROWS.iter().partition::<Vec<_>, _>(|row| matches!(row.rules.in_id, InId::Word | InId::Name));
    fields.try_fold(recipe, |recipe, field| {
        let set = |row: &&Row<Recipe>| recipe.clone().set(row.spec.name, &value_in(field, row)?).ok();
        words.iter().chain(&others).find_map(set)
    })
}

/// The text of an option's value, if the field can be that option's.
fn value_in(field: &str, row: &Row<Recipe>) -> Option<String> {
    let value = match row.rules.in_id {
        InId::Word => field,
        InId::Name => Some("true").filter(|_| field == row.spec.name)?,
        InId::Letter(letter) => field.strip_prefix(letter)?,
        InId::Head | InId::Settled => return None,
    };
    Some(match row.spec.kind {
        Kind::Share | Kind::Number => {
            let (sign, digits) = value.strip_prefix('_').map_or(("", value), |digits| ("-", digits));
            format!("{sign}{}.{}", digits.get(..1)?, digits.get(1..)?)
        }
        Kind::Length => value.replace("pc", "%"),
        Kind::Choice(_) => value.replace('_', "-"),
        _ => value.replace('_', ","),
    })
}

impl std::str::FromStr for Recipe {
    type Err = Error;

    fn from_str(id: &str) -> Result<Self> {
        Self::from_id(id)
    }
}

/// Four characters of a hash of the rest, so that a slip of the hand is caught.
fn check_letters(body: &str) -> [char; 4] {
    const LETTERS: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
    let hash = hash_bytes(body.as_bytes());
    std::array::from_fn(|nth| char::from(LETTERS[(hash >> (5 * nth)) as usize % 32]))
}
