//! Parses a CLI configuration. That is HCL 1 or JSON, which a parser of today's HCL refuses for its quoted names.

use super::outline::Outline;

/// Far deeper than any such file, and shallow enough for the stack.
const MAX_DEPTH: usize = 32;

type Parsed<T> = Result<T, &'static str>;

/// Parses a whole file. An error names the line, and quotes nothing: the file may hold tokens.
pub fn parse(text: &str) -> Result<Outline, String> {
    let mut parser = Parser { rest: text };
    parser.file().map_err(|problem| {
        let read = text.strip_suffix(parser.rest).unwrap_or(text);
        format!("line {}: {problem}", read.matches('\n').count() + 1)
    })
}

struct Parser<'a> {
    rest: &'a str,
}

impl Parser<'_> {
    fn file(&mut self) -> Parsed<Outline> {
        let whole = if self.peek()? == Some('{') { self.value(0)? } else { self.entries(0)? };
        if self.peek()?.is_none() { Ok(whole) } else { Err("expected the end of the file") }
    }

    /// Skips to the next character that is neither space, a comma nor in a comment.
    fn peek(&mut self) -> Parsed<Option<char>> {
        loop {
            self.rest = self.rest.trim_start_matches(|letter: char| letter.is_whitespace() || letter == ',');
            if self.rest.starts_with('#') || self.rest.starts_with("//") {
                self.rest = self.rest.split_once('\n').map_or("", |(_, after)| after);
            } else if let Some(inside) = self.rest.strip_prefix("/*") {
                self.rest = inside.split_once("*/").ok_or("this comment never ends")?.1;
            } else {
                return Ok(self.rest.chars().next());
            }
        }
    }

    fn take(&mut self, sign: char) -> Parsed<bool> {
        self.peek()?;
        let Some(after) = self.rest.strip_prefix(sign) else { return Ok(false) };
        self.rest = after;
        Ok(true)
    }

    fn entries(&mut self, depth: usize) -> Parsed<Outline> {
        let mut entries = Vec::new();
        while !matches!(self.peek()?, None | Some('}')) {
            let name = self.word()?;
            let mut labels = Vec::new();
            while !self.take('=')? && !self.take(':')? && self.peek()? != Some('{') {
                labels.push(self.word()?);
            }
            let value = self.value(depth + 1 + labels.len())?;
            entries.push((name, Outline::labelled(labels, value)));
        }
        Ok(Outline::Map(entries))
    }

    fn value(&mut self, depth: usize) -> Parsed<Outline> {
        if depth > MAX_DEPTH {
            return Err("this is nested too deeply");
        }
        if self.take('{')? {
            let entries = self.entries(depth)?;
            return if self.take('}')? { Ok(entries) } else { Err("expected `}`") };
        }
        if self.take('[')? {
            let mut items = Vec::new();
            while !self.take(']')? {
                items.push(self.value(depth + 1)?);
            }
            return Ok(Outline::List(items));
        }
        if let Some((marker, lines)) = self.rest.strip_prefix("<<").and_then(|rest| rest.split_once('\n')) {
            let marker = marker.trim_start_matches('-').trim();
            let text: String = lines.split_inclusive('\n').take_while(|line| line.trim() != marker).collect();
            self.rest = lines[text.len()..].trim_start().strip_prefix(marker).ok_or("this heredoc never ends")?;
            return Ok(Outline::Text(text));
        }
        self.word().map(Outline::Text)
    }

    /// Reads a string, a name or a number.
    fn word(&mut self) -> Parsed<String> {
        if self.peek()? == Some('"') {
            let mut strings = serde_json::Deserializer::from_str(self.rest).into_iter::<String>();
            let text = strings.next().and_then(Result::ok).ok_or("this string never ends, or has a wrong escape")?;
            self.rest = &self.rest[strings.byte_offset()..];
            return Ok(text);
        }
        let end = self.rest.find(|letter: char| !letter.is_alphanumeric() && !"_-.+".contains(letter));
        let (word, after) = self.rest.split_at(end.unwrap_or(self.rest.len()));
        self.rest = after;
        if word.is_empty() { Err("expected a name or a value") } else { Ok(word.to_owned()) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_syntaxes_give_one_outline() {
        let json = r##"{"a": {"b": {"x/y": "C:\\d", "list": ["1", "}"], "text": "# line\n"}}}"##;
        let hcl = "# {\r\na \"b\" { /* } */\r\n \"x/y\" = \"C:\\\\d\" // ]\r\n list = [1, \"}\",]\n text = <<-E\n# line\n E\n}";
        assert_eq!(parse(hcl), parse(json));
        assert!(parse(json).is_ok());
    }

    #[test]
    fn a_mistake_has_its_line_and_no_cut_panics() {
        assert_eq!(
            parse("a {\n token = \"secret\n}").unwrap_err(),
            "line 2: this string never ends, or has a wrong escape"
        );
        assert_eq!(parse("a {\n b = 1\n").unwrap_err(), "line 3: expected `}`");
        assert_eq!(parse(&"a {".repeat(10_000)).unwrap_err(), "line 1: this is nested too deeply");
        let whole = "é \"l\" { b = [\"é\", <<E\né\nE\n] /* é */ }";
        for (cut, _) in whole.char_indices().skip(1) {
            assert!(parse(&whole[..cut]).is_err(), "{cut}");
        }
        assert!(parse(whole).is_ok());
    }
}
