//! [`hedgerow`] mazes for machine learning: arrays, solved batches, tokens, questions and environments.
//!
//! ```
//! use hedgerow_datasets::{Sampler, Split};
//! let sampler = Sampler::new(hedgerow::Recipe::new(16, 16).seed(7)).random_ends().split(Split::Train);
//! let batch = sampler.batch(0, 1000, None)?;
//! assert_eq!(batch.connection_lists()?.shape, [1000, 2, 16, 16]);
//! assert!(batch.score(3, batch.path(3).iter().copied().map(Some)).shortest);
//! # Ok::<(), hedgerow::Error>(())
//! ```

mod array;
mod batch;
mod board;
mod environment;
mod filter;
pub mod from_arrays;
mod moves;
mod obstacles;
mod purpose;
mod questions;
mod sampler;
mod solved;
pub mod to_arrays;
mod tokenizer;
mod tokens;
mod vocabulary;

pub use array::{Array, ArrayView};
pub use batch::Batch;
pub use environment::{Bookmark, Environments, Outcome, Reward, Setup, View};
pub use filter::{Filter, Split};
pub use moves::Move;
pub use obstacles::{ObstacleSampler, Obstacles};
pub use questions::{Fault, Prediction, Question, Questions, Score, Unit, Verdict, each_text};
pub use sampler::Sampler;
pub use solved::Solved;
pub use tokenizer::Tokenizer;
pub use tokens::{Padding, TokenLayout};
pub use vocabulary::Vocabulary;
