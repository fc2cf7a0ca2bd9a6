//! The environments under `hedgerow.gym`.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use hedgerow::{Progress, Seed};
use hedgerow_datasets::{Array, Bookmark, Environments as Mazes, Outcome as Step, Sampler, Setup};
use numpy::{Element, PyReadonlyArray1};
use pyo3::{intern, prelude::*, types::PyDict};

use crate::{
    arrays::{Object, integers, owned_integers, to_numpy},
    error::{Outcome, not_a_pickle, refuse},
    keywords::Keywords,
    maze::Maze,
    records::index,
    solved::filter,
    text::{Text, wrong_type},
    work::Work,
};

type Info<'py> = Bound<'py, PyDict>;

/// Agents in mazes, stepped together. Use them through `hedgerow.gym`.
#[pyclass(module = "hedgerow._native")]
pub struct Environments {
    /// Shared only with work that Ctrl-C has left to stop on another thread.
    mazes: Arc<Mutex<Mazes>>,
    work: Work,
}

#[pymethods]
impl Environments {
    #[new]
    #[pyo3(signature = (count, rows, cols = None, **options))]
    fn new(count: Text, rows: Text, cols: Option<Text>, options: Option<&Bound<PyDict>>) -> Outcome<Self> {
        let (mut keywords, mut setup) = (Keywords::new("MazeEnv", options)?, Setup::default());
        setup.view = keywords.parsed("view")?.unwrap_or_default();
        setup.reward = keywords.parsed("reward")?.unwrap_or_default();
        setup.radius = keywords.whole("radius")?;
        setup.scale = keywords.whole("scale")?;
        setup.max_steps = keywords.whole("max_steps")?;
        let filter = filter(&mut keywords)?;
        let sampler = Sampler::new(keywords.recipe(rows, cols, None)?).filter(filter);
        let (work, count) = (keywords.finish_with(Work::LONG)?, count.whole("num_envs")? as usize);
        let mazes = Python::attach(|py| Work::on(0).run(py, move |_| Mazes::new(&sampler, setup, count)))?;
        Ok(Self { mazes: Arc::new(mazes.into()), work })
    }

    #[getter]
    fn shape(&self) -> Vec<usize> {
        lock(&self.mazes).shape()
    }

    #[getter]
    fn most(&self) -> u8 {
        lock(&self.mazes).most()
    }

    #[getter]
    fn max_steps(&self) -> u64 {
        lock(&self.mazes).max_steps()
    }

    fn reset<'py>(
        &mut self,
        py: Python<'py>,
        seeds: Vec<Option<Object>>,
        chosen: Option<&Object>,
    ) -> Outcome<(Object<'py>, Info<'py>)> {
        let seeds = seeds.iter().map(|given| seed(given.as_ref())).collect::<PyResult<Vec<_>>>()?;
        let chosen = chosen.map(|chosen| owned_integers::<bool>("reset_mask", chosen, 0..=1)).transpose()?;
        if let Some(shape @ ([] | [_, _, ..])) = chosen.as_ref().map(|chosen| &chosen.shape[..]) {
            return refuse(format!("reset_mask must have one axis, not {}", shape.len()));
        }
        let chosen = chosen.map(|chosen| chosen.values);
        let all = lock(&self.mazes).outcomes().len();
        let episodes =
            chosen.as_ref().map_or(all, |chosen| chosen.iter().filter(|&&is_chosen| is_chosen).count());
        let views =
            self.run(py, episodes, move |mazes, progress| mazes.reset(&seeds, chosen.as_deref(), progress))?;
        Ok((to_numpy(py, views)?, infos(py, self.columns().hints)?))
    }

    fn step<'py>(
        &mut self,
        actions: &Object<'py>,
        restarts: bool,
    ) -> Outcome<(Object<'py>, Object<'py>, Object<'py>, Object<'py>, Info<'py>)> {
        let (py, actions) = (actions.py(), numbers_of(actions)?);
        let over = lock(&self.mazes).outcomes().iter().filter(|step| restarts & step.is_over()).count();
        let views = self.run(py, over, move |mazes, progress| mazes.step(&actions, restarts, progress))?;
        let Columns { rewards, terminated, truncated, hints } = self.columns();
        Ok((
            to_numpy(py, views)?,
            column(py, rewards)?,
            column(py, terminated)?,
            column(py, truncated)?,
            infos(py, hints)?,
        ))
    }

    fn reset_one<'py>(
        &mut self,
        py: Python<'py>,
        seed: Option<&Object>,
    ) -> Outcome<(Object<'py>, Info<'py>)> {
        let seeds = [self::seed(seed)?];
        let view = self.run(py, 0, move |mazes, progress| mazes.reset(&seeds, None, progress))?;
        let (view, .., info) = self.only(py, view)?;
        Ok((view, info))
    }

    fn step_one<'py>(&mut self, action: &Object<'py>) -> Outcome<(Object<'py>, f64, bool, bool, Info<'py>)> {
        let number = action.extract::<u8>().or_else(|_| -> Outcome<_> {
            let number =
                Text::integer(action).map_err(|_| wrong_type("an action must be one integer", action))?;
            Err(Mazes::bad_action(&*number).into())
        })?;
        let view = self.run(action.py(), 0, move |mazes, progress| mazes.step(&[number], false, progress))?;
        self.only(action.py(), view)
    }

    fn maze(&mut self, i: &Object) -> Outcome<Maze> {
        let nth = self.nth(i)?;
        self.run(i.py(), 1, move |mazes, progress| Ok(mazes.maze(nth, progress)?.into()))
    }

    fn picture<'py>(&self, i: &Object<'py>) -> Outcome<Object<'py>> {
        let nth = self.nth(i)?;
        let picture = lock(&self.mazes).picture(nth)?;
        to_numpy(i.py(), picture)
    }

    fn text(&self, i: &Object) -> Outcome<String> {
        let nth = self.nth(i)?;
        Ok(lock(&self.mazes).text(nth)?)
    }

    fn bookmarks(&self) -> PyResult<Vec<u8>> {
        postcard::to_stdvec(&lock(&self.mazes).bookmarks()).map_err(not_a_pickle)
    }

    fn resume(&mut self, py: Python, bookmarks: &[u8]) -> Outcome<()> {
        let bookmarks: Option<Vec<Bookmark>> = postcard::from_bytes(bookmarks).map_err(not_a_pickle)?;
        let Some(bookmarks) = bookmarks else { return Ok(()) };
        self.run(py, bookmarks.len(), move |mazes, progress| mazes.resume(&bookmarks, progress))
    }
}

impl Environments {
    fn nth(&self, i: &Object) -> Outcome<usize> {
        let count = lock(&self.mazes).outcomes().len();
        index(i, count, true, "environments")
    }

    /// Making an array may run Python's code, so the values are taken out from under the lock first.
    fn columns(&self) -> Columns {
        let split = |step: &Step| {
            let Step { reward, terminated, truncated, best_action, distance } = *step;
            (reward, terminated, truncated, i64::from(best_action), i64::from(distance))
        };
        let (rewards, terminated, truncated, best_actions, distances) =
            lock(&self.mazes).outcomes().iter().map(split).collect();
        Columns { rewards, terminated, truncated, hints: [best_actions, distances] }
    }

    /// Runs work that begins about this many episodes.
    fn run<T: Send + 'static>(
        &mut self,
        py: Python,
        episodes: usize,
        work: impl FnOnce(&mut Mazes, Progress) -> hedgerow::Result<T> + Send + 'static,
    ) -> Outcome<T> {
        let (mazes, cells) = (self.mazes.clone(), lock(&self.mazes).work(episodes));
        self.work.again_on(cells).run(py, move |progress| work(&mut lock(&mazes), progress))
    }

    fn only<'py>(
        &self,
        py: Python<'py>,
        mut view: Array<u8>,
    ) -> Outcome<(Object<'py>, f64, bool, bool, Info<'py>)> {
        let (step, info) = (lock(&self.mazes).outcomes()[0], PyDict::new(py));
        view.shape.remove(0);
        info.set_item(intern!(py, "best_action"), step.best_action)?;
        info.set_item(intern!(py, "distance"), step.distance)?;
        Ok((to_numpy(py, view)?, step.reward, step.terminated, step.truncated, info))
    }
}

fn lock(mazes: &Mutex<Mazes>) -> MutexGuard<'_, Mazes> {
    mazes.lock().unwrap_or_else(PoisonError::into_inner)
}

fn seed(given: Option<&Object>) -> PyResult<Option<Seed>> {
    given.map(|seed| Ok(Seed::from(&*Text::integer(seed)?))).transpose()
}

fn numbers_of(actions: &Object) -> Outcome<Vec<u8>> {
    // Asking numpy to convert and check them would take longer than the step.
    let plain = actions.extract::<PyReadonlyArray1<i64>>().ok();
    let converted;
    let numbers = match plain.as_ref().and_then(|plain| plain.as_slice().ok()) {
        Some(numbers) => numbers,
        None => {
            converted = integers::<i64>("actions", actions, i64::MIN..=i64::MAX)?;
            if converted.as_array().ndim() != 1 {
                let shape = converted.getattr("shape")?;
                return refuse(format!(
                    "actions must have one axis, with an action for each environment, not the shape {shape}"
                ));
            }
            converted.as_slice().map_err(PyErr::from)?
        }
    };
    if numbers.iter().fold(0, |bits, number| bits | number) & !3 != 0 {
        return Err(Mazes::bad_action(numbers.iter().find(|&&number| number & !3 != 0).unwrap_or(&0)).into());
    }
    Ok(numbers.iter().map(|&number| number as u8).collect())
}

/// The outcomes of all agents, a field at a time.
struct Columns {
    rewards: Vec<f64>,
    terminated: Vec<bool>,
    truncated: Vec<bool>,
    /// The best actions and the distances.
    hints: [Vec<i64>; 2],
}

fn column<T: Element>(py: Python, values: Vec<T>) -> Outcome<Object> {
    to_numpy(py, Array { shape: vec![values.len()], values })
}

/// Each key has a mask, as in Gymnasium's own vector environments.
fn infos(py: Python, [best_actions, distances]: [Vec<i64>; 2]) -> Outcome<Info> {
    let (info, count) = (PyDict::new(py), distances.len());
    info.set_item(intern!(py, "best_action"), column(py, best_actions)?)?;
    info.set_item(intern!(py, "_best_action"), column(py, vec![true; count])?)?;
    info.set_item(intern!(py, "distance"), column(py, distances)?)?;
    info.set_item(intern!(py, "_distance"), column(py, vec![true; count])?)?;
    Ok(info)
}
