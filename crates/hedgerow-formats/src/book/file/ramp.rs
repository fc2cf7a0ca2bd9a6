//! The value that a key has for each maze of its section.

use hedgerow::{
    Difficulty, Error, Result,
    options::{Kind, Spec},
};

/// The values of a list take turns, and a ramp such as `8..14` goes evenly from one end to the other.
pub(super) fn value(spec: &Spec, values: &[String], nth: usize, count: usize) -> Result<String> {
    let value = values.get(nth % values.len().max(1)).map_or("", String::as_str);
    let is_level = spec.name == "difficulty";
    let Some((from, to)) = value.split_once("..").filter(|_| takes_ramp(spec)) else {
        return Ok(value.into());
    };
    let end = |text: &'_ str| -> Option<(f64, String)> {
        if is_level {
            return Some((text.trim().parse::<Difficulty>().ok()?.level().into(), String::new()));
        }
        let number =
            text.trim().trim_end_matches(|letter: char| letter.is_ascii_alphabetic() || letter == '%');
        Some((number.trim().parse().ok()?, text.trim()[number.len()..].into()))
    };
    let is_whole = is_level || spec.kind == Kind::Whole || spec.name == "length";
    let ends = end(from).zip(end(to)).filter(|((from, first), (to, unit))| {
        (first.is_empty() || first == unit) && !(is_whole && from.fract() + to.fract() != 0.0)
    });
    let Some(((from, _), (to, unit))) = ends else {
        let example = if is_level { "2..7 or easy..hard" } else { "8..14" };
        return Err(Error::value(
            spec.name,
            format!("a ramp between two of its values, such as {example}"),
            value,
        ));
    };
    let steps = (to - from).abs() + 1.0;
    let share = nth as f64 / (count - 1).max(1) as f64;
    let number = match is_whole {
        // Each number is used equally often, the two ends too.
        true if steps <= count as f64 => {
            from + (nth as f64 * steps / count as f64).floor().copysign(to - from)
        }
        true => (from + share * (to - from)).round(),
        false => ((from + share * (to - from)) * 1000.0).round() / 1000.0,
    };
    Ok(format!("{number}{unit}"))
}

fn takes_ramp(spec: &Spec) -> bool {
    spec.name == "difficulty" || matches!(spec.kind, Kind::Whole | Kind::Number | Kind::Share | Kind::Length)
}

/// Says how a ramp is written, where a refused value looks like a try at one.
pub(super) fn advise(error: Error, spec: &Spec, value: &str) -> Error {
    match [" to ", "-", "–", ":"].iter().find_map(|joint| value.split_once(joint)) {
        Some((from, to)) if takes_ramp(spec) && !from.is_empty() => {
            error.remedy(format!("a ramp is written \"{}..{}\"", from.trim(), to.trim()))
        }
        _ => error,
    }
}

#[cfg(test)]
mod tests {
    use hedgerow::{Recipe, options::Table};

    fn all(option: &str, values: &[&str], count: usize) -> String {
        let values: Vec<String> = values.iter().map(|&value| value.into()).collect();
        let value = |nth| super::value(Recipe::spec(option).unwrap(), &values, nth, count).unwrap();
        (0..count).map(value).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn a_ramp_reaches_both_ends_evenly_and_a_list_takes_turns() {
        assert_eq!(all("rows", &["8..10"], 6), "8 8 9 9 10 10");
        assert_eq!(all("rows", &["10 .. 8"], 4), "10 10 9 8");
        assert_eq!(all("rows", &["10..40"], 4), "10 20 30 40");
        assert_eq!(all("rows", &["10..40"], 1), "10");
        assert_eq!(all("difficulty", &["easy..hard"], 3), "2 5 8");
        assert_eq!(all("braid", &["0..0.3"], 4), "0 0.1 0.2 0.3");
        assert_eq!(all("length", &["20..45%"], 3), "20% 33% 45%");
        assert_eq!(all("shape", &["hex", "square"], 3), "hex square hex");
        assert_eq!(all("seed", &["1..3"], 2), "1..3 1..3");
    }
}
