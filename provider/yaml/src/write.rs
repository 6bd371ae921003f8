//! Writes YAML byte for byte as kubectl and HashiCorp's provider do.
//!
//! Users keep the result in ConfigMaps and hash it into annotations, so another layout would restart their pods.

use std::sync::LazyLock;

use keelson_schema::Json;
use regex::Regex;

use crate::constant_regex;
use crate::scalar::is_text;

const WIDTH: usize = 80;

/// Numbers in base 60, and dates. kubectl reads them as text, but quotes them for other readers.
static TIME: LazyLock<Regex> = LazyLock::new(|| {
    constant_regex(
        r"(?x)^([-+]?[0-9][0-9_]*(:[0-5]?[0-9])+(\.[0-9_]*)?
        |[0-9]{4}-[0-9]{1,2}-[0-9]{1,2}([Tt][0-9:.]+(Z|[-+][0-9:]+)|\ [0-9:.]+)?)$",
    )
});

/// Writes one document, which ends in a line break.
pub fn write(document: &Json) -> String {
    let mut out = String::new();
    node(&mut out, document, 0);
    if out.ends_with('\n') { out } else { out + "\n" }
}

/// Writes a value, starting where `out` ends. Further lines are indented by `indent`.
fn node(out: &mut String, json: &Json, indent: usize) {
    match json {
        Json::Object(map) if !map.is_empty() => {
            let mut entries: Vec<_> = map.iter().collect();
            entries.sort_by_cached_key(|(key, _)| natural_order(key));
            for (position, (key, value)) in entries.into_iter().enumerate() {
                if position > 0 {
                    new_line(out, indent);
                }
                string(out, key, None);
                out.push(':');
                let inner = if value.is_array() { indent } else { indent + 2 };
                let has_members = value.as_object().is_some_and(|map| !map.is_empty()) || value.get(0).is_some();
                if has_members {
                    new_line(out, inner)
                } else {
                    out.push(' ')
                }
                node(out, value, inner);
            }
        }
        Json::Array(items) if !items.is_empty() => {
            for (position, item) in items.iter().enumerate() {
                if position > 0 {
                    new_line(out, indent);
                }
                out.push_str("- ");
                node(out, item, indent + 2);
            }
        }
        Json::String(text) => string(out, text, Some(indent)),
        other => out.push_str(&other.to_string()),
    }
}

fn new_line(out: &mut String, indent: usize) {
    if !out.ends_with('\n') {
        out.push('\n');
    }
    out.push_str(&" ".repeat(indent));
}

/// Gives the rank of a key. Numbers go by their value, and letters come last.
fn natural_order(key: &str) -> Vec<(bool, u128, usize, char)> {
    let letters: Vec<_> = key.chars().collect();
    let rank = |run: &[char]| match run.iter().collect::<String>().parse() {
        Ok(number) => (false, number, run.len(), '0'),
        Err(_) => (run[0].is_alphabetic(), 0, 0, run[0]),
    };
    letters.chunk_by(|left, right| left.is_ascii_digit() && right.is_ascii_digit()).map(rank).collect()
}

/// Writes a string. A key has no `indent`, and stays on one line.
fn string(out: &mut String, text: &str, indent: Option<usize>) {
    let is_special =
        |c: char| (c.is_control() && c != '\n') || matches!(c, '\u{2028}' | '\u{2029}' | '\u{feff}' | '\u{fffe}'..);
    let is_literal = text.contains('\n') && !text.contains(" \n") && !text.ends_with(' ') && !text.contains(is_special);
    if is_literal && let Some(indent) = indent {
        return literal(out, text, indent);
    }

    let is_merge_key = indent.is_none() && text == "<<";
    let is_typed = !is_text(text) || is_merge_key || TIME.is_match(text);
    if text.contains(is_special) || text.contains('\n') || is_typed {
        let escape = |c: char| match c {
            '"' | '\\' => format!("\\{c}"),
            '\n' | '\r' | '\t' => c.escape_default().to_string(),
            '\u{1b}' => r"\e".to_owned(),
            ..='\u{ff}' if is_special(c) => format!("\\x{:02X}", u32::from(c)),
            ..='\u{ffff}' if is_special(c) => format!("\\u{:04X}", u32::from(c)),
            _ if is_special(c) => format!("\\U{:08X}", u32::from(c)),
            _ => c.to_string(),
        };
        return folded(out, "\"", &text.chars().map(escape).collect::<String>(), indent);
    }

    let spaced = format!("{text} ");
    let looks_like_syntax = text.starts_with(|c| " #,[]{}&*!|>'\"%@`".contains(c))
        || ["- ", "? ", "---", "..."].iter().any(|start| spaced.starts_with(start))
        || spaced.contains(": ")
        || text.contains(" #")
        || text.ends_with(' ');
    if looks_like_syntax { folded(out, "'", &text.replace('\'', "''"), indent) } else { folded(out, "", text, indent) }
}

fn literal(out: &mut String, text: &str, indent: usize) {
    let chomping = if !text.ends_with('\n') {
        "-"
    } else if text == "\n" || text.ends_with("\n\n") {
        "+"
    } else {
        ""
    };
    out.push_str(&format!("|{}{chomping}\n", if text.starts_with([' ', '\n']) { "2" } else { "" }));
    for line in text.split_inclusive('\n') {
        out.push_str(&" ".repeat(if line == "\n" { 0 } else { indent }));
        out.push_str(line);
    }
}

/// Breaks the line at the first lone space past the width.
fn folded(out: &mut String, quote: &str, text: &str, indent: Option<usize>) {
    out.push_str(quote);
    let mut column = out.chars().rev().take_while(|c| *c != '\n').count();
    for (position, character) in text.char_indices() {
        let before = &text[..position];
        let after = &text[position + character.len_utf8()..];
        let is_inner_space = character == ' ' && !before.is_empty() && !after.is_empty() && !before.ends_with(' ');
        let may_break = is_inner_space && column > WIDTH && (quote == "\"" || !after.starts_with(' '));

        if may_break && let Some(indent) = indent {
            new_line(out, indent);
            column = indent;
            if after.starts_with(' ') {
                out.push('\\');
                column += 1;
            }
        } else {
            out.push(character);
            column += 1;
        }
    }
    out.push_str(quote);
}
