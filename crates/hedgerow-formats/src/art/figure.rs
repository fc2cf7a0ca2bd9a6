//! The table of built-in pictures. `pictures/LICENSE` credits their makers.

use hedgerow::{
    Result,
    options::{Choice, Kind, Spec, Value, choose},
};

#[cfg(feature = "images")]
macro_rules! svg {
    ($name:literal, $version:literal) => {
        include_str!(concat!("../../pictures/", $name, $version, ".svg"))
    };
}

/// Those before the semicolon are outlines too.
macro_rules! figures {
    ($($variant:ident $name:literal $label:literal,)+; $($other:ident $other_name:literal $other_label:literal,)+) => {
        hedgerow::choices! {
            /// A built-in picture.
            pub enum Figure for "picture" {
                $(#[doc = $label] $variant = $name, $label;)+
                $(#[doc = $other_label] $other = $other_name, $other_label;)+
            }
        }

        const OUTLINES: &[Choice] = Figure::CHOICES.split_at([$($name),+].len()).0;

        /// Each in colour, and in black lines.
        #[cfg(feature = "images")]
        const FILES: &[[&str; 2]] = &[
            $([svg!($name, ""), svg!($name, "-ink")],)+
            $([svg!($other_name, ""), svg!($other_name, "-ink")],)+
        ];
        #[cfg(feature = "images")]
        const SILHOUETTES: &[&str] = &[$(svg!($name, "-outline")),+];
    };
}

figures! {
    Rabbit "rabbit" "Rabbit",
    Bunny "bunny" "Bunny",
    Cat "cat" "Cat",
    Dog "dog" "Dog",
    Elephant "elephant" "Elephant",
    Turtle "turtle" "Turtle",
    Fish "fish" "Fish",
    Whale "whale" "Whale",
    Dolphin "dolphin" "Dolphin",
    Butterfly "butterfly" "Butterfly",
    Duck "duck" "Duck",
    Chick "chick" "Chick",
    Rooster "rooster" "Rooster",
    Dinosaur "dinosaur" "Dinosaur",
    TRex "t-rex" "T-rex",
    Snail "snail" "Snail",
    Pig "pig" "Pig",
    Unicorn "unicorn" "Unicorn",
    Teddy "teddy" "Teddy",
    Squirrel "squirrel" "Squirrel",
    Bat "bat" "Bat",
    Swan "swan" "Swan",
    Camel "camel" "Camel",
    Car "car" "Car",
    Truck "truck" "Truck",
    Tractor "tractor" "Tractor",
    Train "train" "Train",
    Plane "plane" "Plane",
    Rocket "rocket" "Rocket",
    Boat "boat" "Boat",
    Tree "tree" "Tree",
    Snowman "snowman" "Snowman",
    Pumpkin "pumpkin" "Pumpkin",
    Ghost "ghost" "Ghost",
    Leaf "leaf" "Leaf",
    Clover "clover" "Clover",
    Tulip "tulip" "Tulip",
    Mushroom "mushroom" "Mushroom",
    Sun "sun" "Sun",
    Egg "egg" "Egg",
    Bell "bell" "Bell",
    Moon "moon" "Moon",
    Heart "heart" "Heart",
    Star "star" "Star",
    Apple "apple" "Apple",
    House "house" "House",
    Castle "castle" "Castle",
    Crown "crown" "Crown",
    Carrot "carrot" "Carrot",
    Bone "bone" "Bone",
    ;
    Mouse "mouse" "Mouse",
    Bee "bee" "Bee",
    Penguin "penguin" "Penguin",
    Cheese "cheese" "Cheese",
    Honey "honey" "Honey",
    Flower "flower" "Flower",
    Planet "planet" "Planet",
    Island "island" "Island",
    Gift "gift" "Gift",
    Trophy "trophy" "Trophy",
}

/// A built-in shape for a maze. Each has a [`Figure`] of its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outline(pub(crate) Figure);

impl Value for Outline {
    type Plain = Self;
    const KIND: Kind = Kind::Choice(OUTLINES);

    fn parse(spec: &Spec, text: &str) -> Result<Self> {
        let nth = choose(spec.name, OUTLINES, text).map_err(|error| match text.contains('.') {
            true => error.remedy_with("for a picture of your own, use {}", &[("mask", text)]),
            false => error,
        })?;
        Ok(Self(Figure::ALL[nth]))
    }

    fn text(&self) -> Option<String> {
        Some(self.0.to_string())
    }
}

#[cfg(feature = "images")]
impl Figure {
    pub(crate) fn artwork(self, in_ink: bool) -> std::sync::Arc<super::Artwork> {
        use std::sync::Arc;

        use once_cell::race::OnceBox;
        static READ: [[OnceBox<Arc<super::Artwork>>; 2]; FILES.len()] =
            [const { [const { OnceBox::new() }; 2] }; FILES.len()];
        let (nth, version) = (self as usize, usize::from(in_ink));
        let read = || super::import::artwork(FILES[nth][version].as_bytes()).expect("the picture is sound");
        READ[nth][version].get_or_init(|| Box::new(read().into())).clone()
    }
}

#[cfg(feature = "images")]
impl Outline {
    pub(crate) fn silhouette(self) -> super::Artwork {
        super::import::artwork(SILHOUETTES[self.0 as usize].as_bytes()).expect("the picture is sound")
    }
}
