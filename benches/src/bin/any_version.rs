//! Prints the seconds for one maze. `make bench` builds this file against the earlier commit too, so it
//! uses only what both have.
//!
//! usage: any_version make|batch COUNT SIDE [OPTION VALUE]...

use std::{hint::black_box, time::Instant};

use hedgerow::Recipe;
use hedgerow_datasets::Sampler;

const LEAST_MOVES: u64 = 56;

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [count, side] = [1, 2].map(|nth| arguments[nth].parse::<u64>().expect("a number"));
    let set = |recipe: Recipe, pair: &[String]| recipe.set(&pair[0], &pair[1]).expect("an option");
    let recipe = arguments[3..].chunks(2).fold(Recipe::new(side, side), set);
    let start = Instant::now();
    if arguments[0] == "batch" {
        let sampler = Sampler::new(recipe.seed(1u64)).random_ends().min_length(LEAST_MOVES);
        black_box(sampler.batch(0, count as usize, &|_, _| true).expect("a batch"));
    } else {
        (0..count).for_each(|seed| drop(black_box(recipe.clone().seed(seed).generate().expect("a maze"))));
    }
    println!("{}", start.elapsed().as_secs_f64() / count as f64);
}
