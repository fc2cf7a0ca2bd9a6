//! `hedgerow._native`: converts Python's values, and leaves all else to the Rust libraries.

mod arrays;
mod batch;
mod book;
mod environments;
mod error;
mod files;
mod keywords;
mod make;
mod marking;
mod maze;
mod obstacles;
mod records;
mod score;
mod sets;
mod solved;
mod source;
mod text;
mod work;
mod world;

use pyo3::prelude::*;

#[pymodule(gil_used = true)]
mod _native {
    use std::ffi::OsString;

    use hedgerow::{Algorithm, Shape, Solver};
    use hedgerow_formats::{Format, Theme};
    use pyo3::{prelude::*, types::PyTuple};

    #[pymodule_export]
    use crate::{
        batch::{Batch, batch},
        book::{book, book_from},
        environments::Environments,
        files::{write, write_many},
        make::{from_blocks, from_connection_list, from_edges, from_pixels, generate, spanning_tree, steps},
        marking::{check, check_many, compare},
        maze::Maze,
        obstacles::{Obstacles, obstacles},
        sets::DisjointSets,
        solved::Solved,
        source::{draw, load, solve, solve_scenarios},
        world::{World, window},
    };

    /// Run the command line, which takes over the process, and return its exit status.
    #[pyfunction]
    fn _run_command(py: Python, arguments: Vec<OsString>) -> u8 {
        py.detach(|| hedgerow_cli::run(arguments))
    }

    #[pymodule_init]
    fn add_constants(module: &Bound<PyModule>) -> PyResult<()> {
        crate::work::set_up_libraries();
        let choices = [
            ("ALGORITHMS", Algorithm::NAMES),
            ("FORMATS", Format::NAMES),
            ("METHODS", Solver::NAMES),
            ("SHAPES", Shape::NAMES),
            ("THEMES", Theme::NAMES),
        ];
        for (name, names) in choices {
            module.add(name, PyTuple::new(module.py(), names)?)?;
        }
        module.add("__version__", env!("CARGO_PKG_VERSION"))
    }
}
