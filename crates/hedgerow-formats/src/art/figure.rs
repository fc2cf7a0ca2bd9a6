//! The table of built-in pictures. They are Microsoft's Fluent Emoji; see `pictures/LICENSE`.

use hedgerow::{
    Result,
    options::{Choice, Kind, Spec, Value, choose},
};

macro_rules! figures {
    ($($variant:ident $name:literal $label:literal,)+) => {
        hedgerow::choices! {
            /// A built-in picture.
            pub enum Figure for "picture" {
                $(#[doc = $label] $variant = $name, $label;)+
            }
        }

        /// Each in colour, and in black lines.
        #[cfg(feature = "images")]
        const FILES: &[[&str; 2]] = &[$([
            include_str!(concat!("../../pictures/", $name, ".svg")),
            include_str!(concat!("../../pictures/", $name, "-ink.svg")),
        ]),+];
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
    // The silhouettes of the rest say too little to be outlines.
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

const OUTLINES: &[Choice] = Figure::CHOICES.split_at(Figure::Mouse as usize).0;

/// A built-in picture whose silhouette is the shape of a maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outline(pub(crate) Figure);

impl Value for Outline {
    type Plain = Self;
    const KIND: Kind = Kind::Choice(OUTLINES);

    fn parse(spec: &Spec, text: &str) -> Result<Self> {
        choose(spec.name, OUTLINES, text).map(|nth| Self(Figure::ALL[nth]))
    }

    fn text(&self) -> Option<String> {
        Some(self.0.to_string())
    }
}

#[cfg(feature = "images")]
impl Figure {
    pub(crate) fn artwork(self, in_ink: bool) -> std::sync::Arc<super::Artwork> {
        use std::sync::{Arc, OnceLock};
        static READ: [[OnceLock<Arc<super::Artwork>>; 2]; FILES.len()] =
            [const { [const { OnceLock::new() }; 2] }; FILES.len()];
        let (nth, version) = (self as usize, usize::from(in_ink));
        let read = || super::import::artwork(FILES[nth][version].as_bytes()).expect("the picture is sound");
        READ[nth][version].get_or_init(|| read().into()).clone()
    }
}
