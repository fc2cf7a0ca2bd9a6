//! A call's keywords, shared out among the library's tables of options.

use std::{collections::HashMap, path::PathBuf, str::FromStr};

use hedgerow::{
    Mask, Recipe,
    options::{Kind, Spec, Table},
};
use hedgerow_formats::{
    Style,
    mask::{MaskOptions, Masks, Picture},
    read::read_file,
};
use hedgerow_jobs::OutputPlan;
use pyo3::{
    exceptions::PyTypeError,
    prelude::*,
    pybacked::PyBackedBytes,
    types::{PyBool, PyDict, PyList, PyString, PyTuple},
};

use crate::{
    arrays::{Object, owned_integers},
    error::{Outcome, refuse},
    text::{Text, seed},
    work::Work,
};

/// The keywords of one call. Each part takes its own, and `finish` refuses what is left.
pub struct Keywords<'py> {
    function: &'static str,
    given: Vec<(String, Object<'py>)>,
    word_font: Option<Object<'py>>,
}

impl<'py> Keywords<'py> {
    pub fn new(function: &'static str, options: Option<&Bound<'py, PyDict>>) -> PyResult<Self> {
        let named = options.into_iter().flatten().map(|(name, value)| Ok((name.extract()?, value)));
        let mut keywords = Self { function, given: named.collect::<PyResult<_>>()?, word_font: None };
        let has = |is_wanted: fn(&str) -> bool| {
            keywords.given.iter().any(|(name, value)| is_wanted(name) && !value.is_none())
        };
        // A font sets a word, and is the style's too where that has text.
        let has_text = function == "book" || has(|name| name == "title");
        if has(MaskOptions::is_word) {
            keywords.word_font = keywords.take("font");
            keywords
                .given
                .extend(keywords.word_font.clone().filter(|_| has_text).map(|font| ("font".into(), font)));
        }
        Ok(keywords)
    }

    /// `None` is the same as leaving an option out.
    fn take_if(&mut self, is_wanted: impl Fn(&str, &Object) -> bool) -> Option<Object<'py>> {
        let at = self.given.iter().position(|(name, value)| is_wanted(name, value))?;
        Some(self.given.remove(at).1).filter(|value| !value.is_none())
    }

    pub fn take(&mut self, option: &str) -> Option<Object<'py>> {
        self.take_if(|name, _| name == option)
    }

    pub fn text(&mut self, option: &str) -> PyResult<Option<Text>> {
        self.take(option).map(|value| text_of(option, &value)).transpose()
    }

    pub fn whole(&mut self, option: &'static str) -> Outcome<Option<u64>> {
        self.text(option)?.map(|number| number.whole(option)).transpose()
    }

    pub fn parsed<T: FromStr<Err = hedgerow::Error>>(&mut self, option: &str) -> Outcome<Option<T>> {
        Ok(self.text(option)?.map(|text| text.parse()).transpose()?)
    }

    /// Sets those of `specs` that were given. Symbols are never a bool, which leaves `marks=False` to the style.
    pub fn set<T: Table>(&mut self, mut onto: T, specs: impl Iterator<Item = &'static Spec>) -> Outcome<T> {
        for spec in specs {
            let suits = |value: &Object| spec.kind != Kind::Symbols || !value.is_instance_of::<PyBool>();
            if let Some(value) = self.take_if(|name, value| spec.is_named(name) && suits(value)) {
                onto = onto.with(spec.name, &value_of(spec, &value)?)?;
            }
        }
        Ok(onto)
    }

    pub fn table<T: Table>(&mut self) -> Outcome<T> {
        self.set(T::default(), T::specs())
    }

    /// With a plan, a mask's file may not be one of its outputs.
    pub fn recipe(&mut self, rows: Text, cols: Option<Text>, plan: Option<&OutputPlan>) -> Outcome<Recipe> {
        let recipe = Recipe::default().set("rows", &rows)?.seed(&*seed(self.take("seed").as_ref())?);
        let recipe = cols.into_iter().try_fold(recipe, |recipe, cols| recipe.set("cols", &cols))?;
        let recipe = self.set(recipe, Recipe::specs())?;
        Ok(self.masks(plan)?.onto(recipe))
    }

    /// Where to write, from a path or a list of them. With a count, it is the plan of a batch.
    pub fn plan(&mut self, paths: &Object, style: Style, count: Option<&str>) -> Outcome<OutputPlan> {
        let is_list = paths.is_instance_of::<PyList>() || paths.is_instance_of::<PyTuple>();
        let paths: Vec<PathBuf> = if is_list { paths.extract()? } else { vec![paths.extract()?] };
        let paths: Vec<_> = paths.into_iter().map(Some).collect();
        let format = self.parsed("format")?;
        Ok(match count {
            Some(count) => OutputPlan::numbered(&paths, format, style, count),
            None => OutputPlan::new(&paths, format, style),
        }?)
    }

    /// As `finish`, for a call that takes `threads`.
    pub fn finish_with(mut self, work: Work) -> Outcome<Work> {
        let threads = self.text("threads")?;
        self.finish()?;
        work.threads(threads)
    }

    pub fn finish(self) -> PyResult<()> {
        let unknown = |(name, _): &(String, _)| {
            Err(PyTypeError::new_err(format!(
                "{}() got an unexpected keyword argument '{name}'",
                self.function
            )))
        };
        self.given.first().map_or(Ok(()), unknown)
    }

    fn masks(&mut self, plan: Option<&OutputPlan>) -> Outcome<Masks> {
        let Some(py) = self.given.first().map(|(_, value)| value.py()) else { return Ok(Masks::default()) };
        let (mut options, mut held) = (MaskOptions::default(), HashMap::new());
        for spec in MaskOptions::specs().filter(|spec| spec.kind == Kind::Picture) {
            let Some(picture) = self.take(spec.name) else { continue };
            let (name, picture) = match (file_bytes(&picture)?, picture.extract::<PathBuf>()) {
                (Some(bytes), _) => (String::new(), Ok(Picture::File(bytes))),
                (_, Ok(path)) => (path.display().to_string(), Err(path)),
                _ => (String::new(), Ok(Picture::Mask(mask_of_array(&picture)?))),
            };
            options = options.with(spec.name, &name)?;
            held.insert(spec.name, picture);
        }
        if let Some((spec, font)) = MaskOptions::spec("font").zip(self.word_font.take()) {
            options = options.with(spec.name, &value_of(spec, &font)?)?;
        }
        let options = self.set(options, MaskOptions::specs().filter(|spec| spec.kind != Kind::Font))?;
        if options == MaskOptions::default() {
            return Ok(Masks::default());
        }
        let plan = plan.cloned();
        let read = move |path: PathBuf| {
            plan.as_ref().map_or_else(|| read_file(&path), |plan| plan.read(&path)).map(Picture::File)
        };
        Work::LONG.run(py, move |_| {
            options
                .make(|option, name| held.remove(option).unwrap_or_else(|| Err(name.into())).or_else(&read))
        })
    }
}

/// A font or a picture may also be a path, or a file in memory.
fn value_of(spec: &Spec, value: &Object) -> PyResult<String> {
    if matches!(spec.kind, Kind::Image(_) | Kind::Font) {
        if let Some(file) = file_bytes(value)? {
            return Ok(hedgerow_formats::inline(&file));
        } else if let Ok(path) = value.extract::<PathBuf>() {
            return Ok(path.display().to_string());
        }
    }
    text_of(spec.name, value).map(|text| text.to_string())
}

fn text_of(option: &str, value: &Object) -> PyResult<Text> {
    Text::of(value).map_err(|error| match error.is_instance_of::<PyTypeError>(value.py()) {
        true => PyTypeError::new_err(format!("{option}: {}", error.value(value.py()))),
        false => error,
    })
}

/// The contents of a file that is not named: bytes, an open file, or an image that can give itself as a PNG, as
/// Pillow's do.
pub fn file_bytes(given: &Object) -> PyResult<Option<Vec<u8>>> {
    let bytes = if given.hasattr("_repr_png_")? {
        png_of(given)?
    } else if given.hasattr("read")? && !given.hasattr("__fspath__")? {
        let contents = given.call_method0("read")?;
        if contents.is_instance_of::<PyString>() { contents.call_method0("encode")? } else { contents }
    } else {
        given.clone()
    };
    Ok(bytes.extract::<PyBackedBytes>().ok().map(|bytes| bytes.to_vec()))
}

/// Pillow gives `None` for a mode that PNG lacks, such as CMYK.
fn png_of<'py>(image: &Object<'py>) -> PyResult<Object<'py>> {
    let png = image.call_method0("_repr_png_")?;
    match image.getattr_opt("convert")? {
        Some(convert) if png.is_none() => convert.call1(("RGBA",))?.call_method0("_repr_png_"),
        _ => Ok(png),
    }
}

/// The array is true inside.
fn mask_of_array(given: &Object) -> Outcome<Mask> {
    let array = owned_integers::<u8>("a mask", given, 0..=1)?;
    let [height, width] = array.shape[..] else {
        return refuse(format!("a mask must have two axes, not {}", array.shape.len()));
    };
    Work::on(height * width)
        .run(given.py(), move |_| Mask::from_fn(width, height, |x, y| array.values[y * width + x] == 1))
}
