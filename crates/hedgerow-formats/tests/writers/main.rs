//! Models, masks, styles, books and batches, through the library. Other people's readers judge the
//! files themselves, in `outside-checks/`.

mod bodies;
mod books;
mod capsule;
mod films;
mod flood;
mod locks;
mod looks;
mod manuscripts;
mod masks;
mod models;
mod nets;
mod outlines;
mod space;
mod styles;

use hedgerow::{Mask, Maze, Recipe, Shape};
use hedgerow_formats::mask;

/// A maze from options such as "rows=5 shape=hex".
fn maze(options: &str) -> Maze {
    recipe(options).generate().unwrap()
}

fn named_values(options: &str) -> Vec<(&str, &str)> {
    options.split_whitespace().map(|pair| pair.split_once('=').unwrap()).collect()
}

/// As [`maze`], with options of masks too, and no seed but the one given.
fn shaped(options: &str) -> Maze {
    mask::recipe(named_values(options), |_| unreachable!()).unwrap().generate().unwrap()
}

fn recipe(options: &str) -> Recipe {
    named_values(options)
        .into_iter()
        .fold(Recipe::with_rows(1).seed(7), |recipe, (name, value)| recipe.set(name, value).unwrap())
}

/// Every shape with each of these options, plain and under a ragged mask, less what cannot combine.
fn every_kind(features: &[&str]) -> Vec<(String, Maze)> {
    let ragged = Mask::from_fn(9, 9, |x, y| (x * 7 + y * y * 3) % 5 != 0).unwrap();
    let mut kinds = Vec::new();
    for shape in Shape::ALL {
        for feature in
            features.iter().filter(|feature| *shape != Shape::Triangle || !feature.contains("weave"))
        {
            let options =
                format!("rows={} shape={shape} {feature}", if *shape == Shape::Circle { 6 } else { 9 });
            kinds.push((
                format!("{options} masked"),
                recipe(&options).mask(ragged.clone()).generate().unwrap(),
            ));
            kinds.push((options.clone(), maze(&options)));
        }
    }
    kinds
}
