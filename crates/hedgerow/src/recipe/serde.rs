//! A recipe as a map of its options, such as `{"rows": 20, "shape": "hex", "braid": 0.5}`.

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};

use crate::{Recipe, options::Table};

/// Values are written as text, which holds any seed exactly. A mask is an error.
impl Serialize for Recipe {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.has_mask() {
            return Err(ser::Error::custom("a recipe with a mask cannot be stored; store its maze"));
        }
        serializer.collect_map(self.given())
    }
}

/// A value may be text, a number or a list of numbers.
impl<'de> Deserialize<'de> for Recipe {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let options = BTreeMap::<String, Text>::deserialize(deserializer)?;
        Self::of_pairs(options.into_iter().map(|(name, value)| (name, value.0))).map_err(de::Error::custom)
    }
}

struct Text(String);

impl<'de> Deserialize<'de> for Text {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(untagged, expecting = "an option must be text, a number or a list of numbers")]
        enum Typed {
            Text(String),
            Whole(u64),
            Number(f64),
            Numbers(Vec<u32>),
        }
        // Binary formats do not say what type a value has.
        if !deserializer.is_human_readable() {
            return String::deserialize(deserializer).map(Self);
        }
        Ok(Self(match Typed::deserialize(deserializer)? {
            Typed::Text(text) => text,
            Typed::Whole(number) => number.to_string(),
            Typed::Number(number) => number.to_string(),
            Typed::Numbers(numbers) => numbers.iter().map(u32::to_string).collect::<Vec<_>>().join(","),
        }))
    }
}
