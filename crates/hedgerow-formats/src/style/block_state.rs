//! A Minecraft block, by its name in commands.

use std::{fmt, str::FromStr};

use hedgerow::{Error, Result, options::Kind};

/// A Minecraft block as commands name it, such as `stone`, `oak_log[axis=x]` or `create:brass_block`.
///
/// Only the form of the name is checked, since each version and mod has blocks of its own.
///
/// ```
/// let hedge: hedgerow_formats::BlockState = "Oak Leaves".parse()?;
/// assert_eq!(hedge.to_string(), "minecraft:oak_leaves[persistent=true]");
/// # Ok::<(), hedgerow::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BlockState(String);

impl BlockState {
    fn read(text: &str) -> Option<Self> {
        const MOST_LETTERS: usize = 256;
        let text = text.trim().to_ascii_lowercase();
        let (id, list) = match text.split_once('[') {
            Some((id, rest)) => (id.trim_end(), rest.strip_suffix(']')?),
            None => (&*text, ""),
        };
        let id = id.replace(' ', "_");
        let (namespace, name) = id.split_once(':').unwrap_or(("minecraft", &id));
        let mut properties: Vec<_> = list.split_terminator(',').map(str::trim).collect();
        let is_property =
            |pair: &&str| pair.split_once('=').is_some_and(|(key, value)| is_word(key) && is_word(value));
        // A number is a block's id from before Minecraft 1.13, which a schematic cannot hold.
        let is_name = name.split('/').all(is_word) && name.contains(char::is_alphabetic);
        if !(text.len() <= MOST_LETTERS
            && is_word(namespace)
            && is_name
            && properties.iter().all(is_property))
        {
            return None;
        }
        // Leaves with no log near them would decay.
        if namespace == "minecraft" && name.ends_with("_leaves") && !list.contains("persistent=") {
            properties.push("persistent=true");
        }
        Some(Self(match properties[..] {
            [] => format!("{namespace}:{name}"),
            _ => format!("{namespace}:{name}[{}]", properties.join(",")),
        }))
    }
}

fn is_word(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|letter| letter.is_ascii_alphanumeric() || b"_-.".contains(&letter))
}

impl FromStr for BlockState {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let expected = "one Minecraft block, such as stone_bricks or oak_log[axis=x]";
        Self::read(text).ok_or_else(|| Error::value("block", expected, text))
    }
}

impl fmt::Display for BlockState {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

hedgerow::parsed_value!(BlockState, Kind::Text);
