//! Step 1: cuts a line into words, numbers, tags and symbols.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind<'a> {
    Word(&'a str),
    Number(i64),
    /// What is between `<` and `>`.
    Tag(&'a str),
    /// The name of one of LaTeX's commands.
    Command(&'a str),
    Symbol(char),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Piece<'a> {
    pub kind: Kind<'a>,
    /// Whether it follows the piece before with no space.
    pub is_glued: bool,
}

/// Larger numbers are cut to this, which is outside any grid and overflows no sum.
const LARGEST: i64 = 1 << 32;

pub(super) fn pieces(line: &str) -> Vec<Piece<'_>> {
    let (mut pieces, mut rest) = (Vec::<Piece>::new(), line);
    loop {
        // After an arrow, U+FE0F only asks for it in colour.
        let text = rest.trim_start_matches(|letter: char| letter.is_whitespace() || letter == '\u{fe0f}');
        if let Some(after) = text.strip_prefix("&nbsp;").or_else(|| after_struck_out(text)) {
            rest = after;
            continue;
        }
        let Some(first) = text.chars().next() else { return pieces };
        let after = &text[first.len_utf8()..];
        let may_be_signed =
            matches!(pieces.last().map(|piece| piece.kind), Some(Kind::Symbol('(' | '[' | ',')));
        let digits = |text| leading(text, |letter| letter.is_ascii_digit());
        let number = |digits: &str| digits.parse().unwrap_or(LARGEST).min(LARGEST);
        let (kind, length) = match first {
            '0'..='9' => (Kind::Number(number(digits(text))), digits(text).len()),
            '-' if may_be_signed && !digits(after).is_empty() => {
                (Kind::Number(-number(digits(after))), 1 + digits(after).len())
            }
            // A line's end that is still escaped, as in JSON.
            '\\' if after.strip_prefix('n').is_some_and(|rest| !rest.starts_with(char::is_lowercase)) => {
                (Kind::Symbol(';'), 2)
            }
            '\\' => {
                let name = leading(after, |letter| letter.is_ascii_alphabetic());
                (Kind::Command(name), 1 + name.len())
            }
            '<' => tag(after).map_or((Kind::Symbol('<'), 1), |name| (Kind::Tag(name), name.len() + 2)),
            _ if first.is_alphabetic() => (Kind::Word(word(text)), word(text).len()),
            _ => (Kind::Symbol(first), first.len_utf8()),
        };
        pieces.push(Piece { kind, is_glued: text.len() == rest.len() && !pieces.is_empty() });
        rest = &text[length..];
    }
}

/// What follows `~~RRD~~`.
fn after_struck_out(text: &str) -> Option<&str> {
    Some(text.strip_prefix("~~")?.split_once("~~")?.1)
}

fn leading(text: &str, belongs: impl Fn(char) -> bool) -> &str {
    &text[..text.find(|letter| !belongs(letter)).unwrap_or(text.len())]
}

/// With its apostrophe, or "I'd" would hold a move.
fn word(text: &str) -> &str {
    let stem = leading(text, char::is_alphabetic);
    let ending =
        text[stem.len()..].strip_prefix(['\'', '’']).map(|rest| (rest, leading(rest, char::is_alphabetic)));
    match ending {
        Some((rest, ending)) if !ending.is_empty() => &text[..text.len() - rest.len() + ending.len()],
        _ => stem,
    }
}

/// `<vv>` is four arrows, and `<RRDD>` four letters.
fn tag(text: &str) -> Option<&str> {
    let name = leading(text, |letter| letter.is_ascii_alphanumeric() || "/_|".contains(letter));
    (text[name.len()..].starts_with('>') && name.contains(|letter| !"vVUDLR".contains(letter)))
        .then_some(name)
}

/// Whether a line is part of a redrawn maze, whose marks and arrows are no answer.
pub(super) fn is_drawing(line: &str) -> bool {
    let has_walls =
        line.matches(['#', '█', '│']).nth(1).is_some() || line.trim_start().starts_with(['|', '+']);
    let is_heading =
        line.trim_start().trim_start_matches('#').starts_with(' ') && !line.trim_end().ends_with('#');
    let is_heading = is_heading && line.trim_start().starts_with('#');
    has_walls
        && !is_heading
        && line.chars().all(|letter| !letter.is_alphanumeric() || "SEGXxov".contains(letter))
}
