//! The manual page: the help of every command, as one page of roff.

use clap::{Arg, Command};
use roff::{Roff, bold, italic, roman};

/// An option that several commands share is described once, and after that only named.
pub fn page(program: Command) -> String {
    let mut program = program.disable_help_subcommand(true);
    program.build();
    let (name, mut page, mut described) = (program.get_name(), Roff::new(), Vec::new());
    let release = format!("{name} {}", program.get_version().unwrap_or_default());
    page.control("TH", [&name.to_uppercase(), "1", "\"\"", &release]).control("nh", []).control("ad", ["l"]);
    page.control("SH", ["NAME"]).text([roman(format!("{name} - {}", about(&program)))]);

    page.control("SH", ["SYNOPSIS"]).control("nf", []);
    for command in [&program].into_iter().chain(program.get_subcommands()) {
        page.text([roman(usage(command))]);
    }
    page.control("fi", []).control("SH", ["OPTIONS"]);
    options(&mut page, &program, &mut described);
    page.control("SH", ["EXAMPLES"]);
    examples(&mut page, &program);

    for command in program.get_subcommands() {
        page.control("SH", [format!("{name} {}", command.get_name()).to_uppercase().as_str()]);
        page.text([roman(about(command))]);
        examples(&mut page, command);
        options(&mut page, command, &mut described);
    }
    page.render()
}

fn about(command: &Command) -> String {
    command.get_about().map(ToString::to_string).unwrap_or_default()
}

fn usage(command: &Command) -> String {
    let usage = command.clone().render_usage().to_string();
    usage.trim_start_matches("Usage: ").lines().take(1).collect()
}

fn help(arg: &Arg) -> String {
    arg.get_help().map(ToString::to_string).unwrap_or_default()
}

fn options(page: &mut Roff, command: &Command, described: &mut Vec<(String, String)>) {
    let entry = |arg: &Arg| (arg.to_string(), help(arg));
    let (known, mut new): (Vec<_>, Vec<_>) =
        command.get_arguments().partition(|arg| !arg.is_positional() && described.contains(&entry(arg)));
    described.extend(new.iter().map(|arg| entry(arg)));

    let headings: Vec<_> = [None].into_iter().chain(new.iter().map(|arg| arg.get_help_heading())).collect();
    new.sort_by_key(|arg| headings.iter().position(|&heading| heading == arg.get_help_heading()));
    for group in new.chunk_by(|a, b| a.get_help_heading() == b.get_help_heading()) {
        if let Some(heading) = group[0].get_help_heading() {
            page.control("SS", [heading]);
        }
        group.iter().for_each(|arg| describe(page, arg));
    }
    let flags = known.iter().filter_map(|arg| arg.get_long());
    let flags: Vec<_> = flags.flat_map(|long| [roman(", "), bold(format!("--{long}"))]).skip(1).collect();
    if !flags.is_empty() {
        page.control("SS", ["As above"]).text(flags);
    }
}

fn describe(page: &mut Roff, arg: &Arg) {
    let (typed, long) = (arg.to_string(), arg.get_long().map(|long| format!("--{long}")).unwrap_or_default());
    let short = arg.get_short().map(|short| format!("-{short}, ")).unwrap_or_default();
    let value = typed.trim_start_matches(&long).replace(['<', '>'], "");
    page.control("TP", []).text([bold(short), bold(long), italic(value)]).text([roman(help(arg))]);
    let choices = arg.get_possible_values();
    if !choices.is_empty() {
        let names: Vec<_> = choices.iter().map(|choice| choice.get_name()).collect();
        page.control("br", []).text([roman(format!("Names: {}", names.join(", ")))]);
    }
}

/// Indented lines keep their layout, and the others are filled.
fn examples(page: &mut Roff, command: &Command) {
    let text = command.get_after_help().map(ToString::to_string).unwrap_or_default();
    for paragraph in text.split("\n\n") {
        page.control("PP", []);
        for line in paragraph.lines() {
            page.control(if line.starts_with(' ') { "nf" } else { "fi" }, []).text([roman(line)]);
        }
    }
    page.control("fi", []);
}
