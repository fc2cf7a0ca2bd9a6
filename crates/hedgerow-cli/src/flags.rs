//! The library's tables of options as flags. The library checks their values.

use std::{ffi::OsStr, marker::PhantomData};

use clap::{
    Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches, ValueHint,
    builder::{PossibleValue, TypedValueParser},
};
use hedgerow::options::{Choice, Kind, Spec, Table};
use hedgerow_formats::Format;

/// The options that a command takes as flags.
pub trait Offer {
    fn specs() -> impl Iterator<Item = &'static Spec>;
}

/// The names and values of those that were given.
pub struct Flags<O>(pub Vec<(&'static str, String)>, PhantomData<O>);

impl<O> Flags<O> {
    pub fn table<T: Table>(&self) -> hedgerow::Result<T> {
        T::take(&mut self.0.clone())
    }
}

impl<O: Offer> Args for Flags<O> {
    fn augment_args(command: Command) -> Command {
        // One flag serves an option that is in two tables.
        let is_new = |flag: &Arg| command.get_arguments().all(|arg| arg.get_id() != flag.get_id());
        let flags: Vec<_> = O::specs().map(flag).filter(is_new).collect();
        command.args(flags)
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl<O: Offer> FromArgMatches for Flags<O> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let given =
            O::specs().filter_map(|spec| Some((spec.name, matches.get_one::<String>(&id(spec))?.clone())));
        Ok(Self(given.collect(), PhantomData))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|flags| *self = flags)
    }
}

/// The options that are given by their place, and not by a flag.
pub const SIZES: [&str; 2] = ["rows", "cols"];

/// A switch that is on by default has a flag that turns it off.
pub fn id(spec: &Spec) -> String {
    format!("{}{}", if spec.default == "true" { "no-" } else { "" }, spec.name.replace('_', "-"))
}

fn flag(spec: &Spec) -> Arg {
    let (id, help) = (id(spec), spec.help.trim_end_matches('.'));
    let help = match (spec.kind, spec.default) {
        (Kind::Switch, "true") => format!("Leaves out {}{}", help[..1].to_lowercase(), &help[1..]),
        (_, "" | "false") => help.into(),
        (_, default) => format!("{help} [default: {default}]"),
    };
    let arg = Arg::new(&id).help(help).value_parser(AnyText(spec.kind.choices()));
    if let Some(place) = SIZES.iter().position(|&size| size == spec.name) {
        let arg = arg.index(place + 1).value_name(id.to_uppercase()).help_heading(None);
        let arg = arg.allow_negative_numbers(true);
        // A contest has a usual size.
        let rows =
            |arg: Arg| arg.required_unless_present("contest").default_value_if("contest", "true", "16");
        return if place == 0 { rows(arg) } else { arg };
    }
    let arg = arg
        .long(&id)
        .aliases(id.contains("colour").then(|| id.replace("colour", "color")))
        .help_heading(spec.group);
    let number = |name: &'static str| arg.clone().value_name(name).allow_negative_numbers(true);
    let signed = |name: &'static str| arg.clone().value_name(name).allow_hyphen_values(true);
    match spec.kind {
        Kind::Switch => {
            arg.action(ArgAction::Set).num_args(0).default_missing_value((spec.default != "true").to_string())
        }
        Kind::SwitchOrChoice(_) => {
            arg.value_name("NAME").num_args(0..=1).require_equals(true).default_missing_value("true")
        }
        Kind::Choice([first, ..]) if first.name.parse::<u32>().is_ok() => number("N"),
        Kind::Choice(_) => number("NAME"),
        Kind::Whole => number("N"),
        Kind::Number | Kind::Share => number("F"),
        Kind::Seed => number("S"),
        Kind::Position => signed("P"),
        Kind::Window => signed("TOP,LEFT,ROWS,COLS"),
        Kind::Range => signed("MIN-MAX"),
        Kind::Widths => signed("P,W"),
        Kind::Length => signed("LENGTH"),
        Kind::Symbols => signed("CHARS"),
        Kind::Colour => arg.value_name("COLOUR"),
        Kind::Image([_, ..]) => arg.value_name("FILE|NAME").value_hint(ValueHint::FilePath),
        Kind::Picture | Kind::Image([]) | Kind::Font => {
            arg.value_name("FILE").value_hint(ValueHint::FilePath)
        }
        Kind::Prose => signed("TEXT"),
        Kind::Text => number("TEXT"),
    }
}

/// An option in a message, as it would be typed.
pub fn word(name: &str, value: &str) -> String {
    match (name, value.parse::<Format>()) {
        ("format", Ok(format)) => format!("-o maze.{}", format.extension()),
        ("output", _) => format!("-o {value}"),
        _ if SIZES.contains(&name) => name.into(),
        _ if value.is_empty() => format!("--{}", name.replace('_', "-")),
        _ => format!("--{} {}", name.replace('_', "-"), shell_words::quote(value)),
    }
}

/// Takes any text, and gives clap the choices for help and completions.
#[derive(Clone)]
pub struct AnyText(pub &'static [Choice]);

impl TypedValueParser for AnyText {
    type Value = String;

    fn parse_ref(&self, command: &Command, arg: Option<&Arg>, value: &OsStr) -> Result<String, clap::Error> {
        clap::builder::StringValueParser::new().parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        (!self.0.is_empty())
            .then(|| Box::new(self.0.iter().map(|choice| PossibleValue::new(choice.name))) as _)
    }
}
