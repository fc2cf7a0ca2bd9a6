//! Hedgerow as a C library. `hedgerow.h` and the end of `Hedgerow.cs` are generated from its functions.
//!
//! Options cross as text, so that the library checks them and words their errors. Every use of the
//! caller's pointers is in `pointers`, and every function that can fail is defined by `functions!`.

#[macro_use]
mod table;

#[cfg(test)]
mod c_interface;
mod files;
mod handles;
mod make;
mod maze;
mod model;
mod pointers;
mod status;
