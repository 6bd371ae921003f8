//! Regular expressions in Go's syntax, which is what configurations and CRDs are written for.

use regex::Regex;

/// Compiles a pattern in Go's syntax.
///
/// Go's syntax and Rust's differ in which characters stand for themselves, and in whether a class goes beyond ASCII.
pub fn go_regex(pattern: &str) -> Result<Regex, regex::Error> {
    let mut out = String::new();
    let mut rest = pattern;
    let mut class_start = None;
    while let Some(next) = rest.chars().next() {
        let in_class = class_start.is_some();
        let after = &rest[next.len_utf8()..];
        let through = |end: &str| rest.find(end).map(|at| at + end.len());
        let (text, length) = match (next, after.chars().next()) {
            ('\\', Some('Q')) => {
                let length = through(r"\E").unwrap_or(rest.len());
                (regex::escape(rest[2..length].trim_end_matches(r"\E")), length)
            }
            ('\\', Some('p' | 'P' | 'x'))
                if rest[2..].starts_with('{')
                    && let Some(length) = through("}") =>
            {
                (rest[..length].to_owned(), length)
            }
            ('\\', Some(letter)) => {
                let text = match letter {
                    '<' | '>' => letter.to_string(),
                    'b' | 'B' => format!(r"(?-u:\{letter})"),
                    _ => ascii_class(letter).map_or_else(|| format!(r"\{letter}"), str::to_owned),
                };
                // No range starts at a class.
                let has_hyphen = in_class && ascii_class(letter).is_some() && rest[2..].starts_with('-');
                if has_hyphen { (text + r"\-", 3) } else { (text, 1 + letter.len_utf8()) }
            }
            ('[', Some(':')) if in_class && let Some(length) = through(":]") => (rest[..length].to_owned(), length),
            ('[', first) if !in_class => {
                let opening = if first == Some('^') { "[^" } else { "[" };
                class_start = Some(out.len() + opening.len());
                (opening.to_owned(), opening.len())
            }
            (']', _) if class_start.is_some_and(|start| start < out.len()) => {
                class_start = None;
                ("]".to_owned(), 1)
            }
            ('[' | ']' | '&' | '~', _) if in_class => (format!(r"\{next}"), 1),
            ('-', _) if in_class && (out.ends_with('-') || class_start == Some(out.len())) => (r"\-".to_owned(), 1),
            ('{', _) if !in_class && !is_repetition(after) => (r"\{".to_owned(), 1),
            _ => (next.to_string(), next.len_utf8()),
        };
        out += &text;
        rest = &rest[length..];
    }
    Regex::new(&out)
}

fn ascii_class(letter: char) -> Option<&'static str> {
    Some(match letter {
        'd' => "[0-9]",
        'D' => "[^0-9]",
        'w' => "[0-9A-Za-z_]",
        'W' => "[^0-9A-Za-z_]",
        's' => r"[\t\n\f\r ]",
        'S' => r"[^\t\n\f\r ]",
        _ => return None,
    })
}

/// Tells whether `text`, which follows a `{`, is the rest of a repetition such as `{2,3}`.
fn is_repetition(text: &str) -> bool {
    let Some((bounds, _)) = text.split_once('}') else { return false };
    let (least, most) = bounds.split_once(',').unwrap_or((bounds, ""));
    !least.is_empty() && least.bytes().chain(most.bytes()).all(|byte| byte.is_ascii_digit())
}

/// The verdicts follow the syntax that Go's `regexp/syntax` documents.
#[test]
fn patterns_mean_what_they_mean_to_go() {
    let cases = [
        (r"^[\w-.]+$", "a-b.example", "a/b"),
        (r"^{.*}$", "{}", "[]"),
        (r"^a{2,3}b{,1}$", "aab{,1}", "aab"),
        (r"^[[a&&b]+$", "[&a", "c"),
        (r"^[]a-c]+[^]]$", "]bx", "]b]"),
        (r"^[+--]+$", "+,-", "."),
        (r"^\Qa.b\E\d$", "a.b1", "axb1"),
        (r"^\w\<$", "e<", "é<"),
        (r"^[[:alpha:]]\p{Greek}\x{41}$", "aβA", "1βA"),
    ];
    for (pattern, matching, other) in cases {
        let regex = go_regex(pattern).unwrap();
        assert!(regex.is_match(matching) && !regex.is_match(other), "{pattern} as {regex}");
    }
    assert!(["(", "[a", "a\\", "\\"].iter().all(|pattern| go_regex(pattern).is_err()));
}
