//! [`hedgerow`] mazes for machine learning: arrays, solved batches, tokens and a scorer.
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
pub mod from_arrays;
mod sampler;
mod score;
pub mod to_arrays;
mod tokenizer;
mod tokens;
mod vocabulary;

pub use array::Array;
pub use batch::Batch;
pub use sampler::{Sampler, Split};
pub use score::Score;
pub use tokenizer::Tokenizer;
pub use tokens::{Padding, TokenLayout};
pub use vocabulary::Vocabulary;
