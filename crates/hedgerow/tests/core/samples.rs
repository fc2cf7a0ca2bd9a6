//! The mask and the recipes that several files of tests use.

use hedgerow::{Algorithm, Mask, Recipe, Shape};
use proptest::prelude::*;

/// A ring with a dot in it and a bar beside it: three pieces.
pub fn pieces() -> Mask {
    let distance = |x: usize, y: usize| x.abs_diff(20).pow(2) + y.abs_diff(20).pow(2);
    Mask::from_fn(56, 41, |x, y| (150..400).contains(&distance(x, y)) || distance(x, y) < 25 || x > 46)
        .unwrap()
}

pub fn any_recipe() -> impl Strategy<Value = Recipe> {
    let kind = (prop::sample::select(Shape::ALL), prop::sample::select(Algorithm::ALL), any::<u64>());
    let share = || prop::sample::select(&[0.0, 0.0, 0.3, 1.0][..]);
    let options = (1..4u64, 0..2u64, share(), share(), prop::bool::weighted(0.2));
    (1..13u64, 1..13u64, kind, options)
        .prop_map(|(rows, cols, (shape, algorithm, seed), (levels, rooms, weave, braid, masked))| {
            let recipe = if shape == Shape::Circle {
                Recipe::with_rows(rows.div_ceil(2))
            } else {
                Recipe::new(rows, cols)
            };
            let recipe = recipe.shape(shape).algorithm(algorithm).seed(seed).levels(levels).rooms(rooms);
            (if masked { recipe.mask(pieces()) } else { recipe }).weave(weave).braid(braid)
        })
        .prop_filter("refused", |recipe| recipe.generate().is_ok())
}
