//! What programs, mails and tables put round the rows of a maze.

use memchr::{memchr, memchr3, memmem, memrchr3};

use super::line::{Line, has, is_spacing, lines};

/// The text with a line for each row, if it has a program's list of lists or of strings on one line.
pub(super) fn unfolded(text: &str) -> Option<String> {
    let head = &text[..text.char_indices().nth(1 << 12).map_or(text.len(), |(at, _)| at)];
    let nested = ["[[]]", "{{}}", "(())", "[\"\"]", "['']"].into_iter().find_map(|signs| {
        let (first, open, close, last) = (&signs[..2], &signs[1..2], &signs[2..3], &signs[2..]);
        let (before, list) = text.split_at(head.find(first)? + 1);
        let (row, rest) = list[1..].split_once(close)?;
        let gap = rest.split_once(open).filter(|(gap, _)| gap.trim_matches([',', ' ']).is_empty())?.0;
        // Several lists of strings are rows of words.
        let is_row =
            if open == close { row.len() > 2 && !has(list, first) } else { row.contains([',', ' ']) };
        let rows = || {
            list.replace(&format!("{close}{gap}{open}"), &format!("{close}\n{open}"))
                .replace(last, &format!("{close}\n"))
        };
        (is_row && !row.contains('\n')).then(|| format!("{before}\n{}", rows()))
    });
    // MATLAB parts the rows with semicolons.
    nested.or_else(|| {
        let row = head.split_once('[')?.1.split_once("; ")?.0;
        (row.contains(' ') && !row.contains(['\n', ']'])).then(|| text.replace("; ", "\n"))
    })
}

/// The text with commas for its bars and without its rules, if it is a table with a block in each field.
pub(super) fn untabled(text: &str) -> Option<String> {
    let all = || lines(text).map(|line| line.text.trim());
    let is_rule = |line: &str| line.contains("--") && line.chars().all(|c| "+-|:".contains(c));
    let bars = all().take(20).find(|line| line.starts_with('|'))?.matches('|').count();
    let is_row = |line: &str| {
        line.matches('|').count() == bars
            && line.split('|').all(|field| field.trim().chars().nth(1).is_none())
    };
    let mut table = all().filter(|line| line.starts_with(['|', '+']) && !is_rule(line));
    let is_table = bars > 3
        && table.all(is_row)
        && all().any(|line| is_row(line) && line.contains(['#', '1', 'X', '█']));
    // In quotes, a blank field at the end of a row is not taken for padding.
    let quoted = |field| if str::trim(field).is_empty() { "\" \"" } else { field };
    let plain = |line| str::trim_matches(line, '|').split('|').map(quoted).collect::<Vec<_>>().join(",");
    is_table
        .then(|| all().map(|line| if is_rule(line) { String::new() } else { plain(line) } + "\n").collect())
}

/// The sign of a quotation, a comment or a list that stands before every row, if there is one.
pub(super) fn prefix<'a>(rows: &[Line<'a>]) -> Option<&'a str> {
    // A comment may close on a line of its own.
    let rows = || rows.iter().map(|row| row.text.trim()).filter(|row| !["", "/*", "/**", "*/"].contains(row));
    let first = rows().next()?.split_whitespace().next()?;
    let is_sure = [">", ">>", ">>>", "//", "///", "//!"].contains(&first);
    if !is_sure && !["#", "*", "%", ";", "-", "--"].contains(&first)
        || !rows().all(|row| row.split_whitespace().next() == Some(first))
    {
        return None;
    }
    // The sign may be a wall too, with a corridor beside it or spaces between all blocks.
    let rests = || rows().map(|row| row.get(first.len() + 1..).unwrap_or(""));
    let is_dense = rests().any(|rest| rest.contains(&first.repeat(2)));
    let doors = rests().filter(|rest| rest.is_empty() || rest.starts_with(' ')).count();
    let is_foreign = rows().count() > 2 && rests().flat_map(|rest| rest.matches(first)).nth(1).is_none();
    (is_sure || is_foreign || is_dense && 8 * doors <= rows().count() + 1).then_some(first)
}

/// A line without a comment, or an arrow and its words, at its end. After digits, `#` begins one too.
pub(super) fn without_note(line: &str) -> &str {
    let has_word = |note: &str| note.split(|c: char| !c.is_lowercase()).any(|word| word.len() > 2);
    let comment = line.starts_with(['0', '1']).then(|| line.split_once(" #")).flatten();
    let notes = [" //", " <-", " ←"]
        .into_iter()
        .filter(|sign| has(line, sign))
        .filter_map(|sign| line.split_once(sign));
    let mut parts = notes
        .filter(|parts| parts.1.contains(char::is_alphanumeric))
        .chain(comment.filter(|parts| has_word(parts.1)));
    parts.next().map(|parts| parts.0).filter(|row| !row.trim().is_empty()).unwrap_or(line)
}

/// What is within the brackets or quotes, if the line is a row in a program's list.
pub(super) fn unwrapped(line: &str) -> &str {
    let is_tail = |tail: &str| {
        let rest = tail.trim_start_matches(|c| is_spacing(c) || "]})+\\".contains(c));
        rest.is_empty() || rest.starts_with("//") || rest.starts_with("# ")
    };
    let close = memchr3(b']', b'}', b')', line.as_bytes()).filter(|&close| is_tail(&line[close..]));
    let list = close.and_then(|to| Some(&line[memrchr3(b'[', b'{', b'(', &line.as_bytes()[..to])? + 1..to]));
    let text = list.filter(|list| list.trim().contains([',', ' '])).unwrap_or(line);
    // The first string of a list may follow its key.
    let text = ["\": [\"", "': ['"]
        .iter()
        .find_map(|key| Some(&text[memmem::find(text.as_bytes(), key.as_bytes())? + 3..]))
        .unwrap_or(text);
    let quoted = ['"', '\''].into_iter().find_map(|quote| {
        let (head, rest) = memchr(quote as u8, text.as_bytes()).map(|at| (&text[..at], &text[at + 1..]))?;
        let (row, tail) = rest.split_once(quote)?;
        let is_head = head.trim().is_empty() || head.trim_end().ends_with(['[', '{', '(', '=', '+']);
        // Some draw a maze's lower corners as apostrophes.
        (is_head && is_tail(tail) && (quote == '"' || !row.starts_with("--"))).then_some(row)
    });
    // A list or a string of many lines may open on its first row, and close on its last.
    let value = text.starts_with(char::is_alphabetic).then(|| text.split_once(" = ")).flatten();
    let opened = ["\"\"\"", "'''", "`", "["].iter().find_map(|open| value?.1.strip_prefix(open));
    let closed = ["\"\"\"", "'''", "`;", "];"].iter().find_map(|close| text.trim_end().strip_suffix(close));
    opened.or(closed).or(quoted).unwrap_or(text).trim_end_matches("\\n")
}
