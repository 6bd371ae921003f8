//! Reads a path. Beyond kubectl's syntax, it takes `["a.b"]`, and names with `$`, `@` or a comma in them.

use std::cmp::Ordering::{self, Equal, Greater, Less};
use std::str::FromStr;

use keelson_schema::Json;

use super::{Comparison, JsonPath, Operand, Selector};

/// Far more than any object's depth calls for.
const LONGEST: usize = 1024;
/// Each operator comes before those that it starts with.
const OPERATORS: [(&str, &[Ordering]); 6] = [
    ("==", &[Equal]),
    ("!=", &[Less, Greater]),
    ("<=", &[Less, Equal]),
    (">=", &[Greater, Equal]),
    ("<", &[Less]),
    (">", &[Greater]),
];

impl FromStr for JsonPath {
    /// What is wrong with the text.
    type Err = String;

    fn from_str(text: &str) -> Result<JsonPath, String> {
        if text.len() > LONGEST {
            return Err(format!("it is longer than {LONGEST} bytes"));
        }

        let text = text.trim();
        let bare = text.strip_prefix('{').and_then(|rest| rest.strip_suffix('}')).unwrap_or(text).trim();
        let below_root = bare.strip_prefix(['$', '@']).filter(|rest| rest.starts_with(['.', '['])).unwrap_or(bare);
        let dot = if below_root.starts_with(['.', '[']) { "" } else { "." };
        let mut parser = Parser { rest: &format!("{dot}{below_root}"), is_in_filter: false };
        let path = parser.path()?;
        if parser.rest.is_empty() { Ok(path) } else { Err(parser.expected("`.` or `[`")) }
    }
}

struct Parser<'a> {
    rest: &'a str,
    is_in_filter: bool,
}

impl<'a> Parser<'a> {
    fn path(&mut self) -> Result<JsonPath, String> {
        let mut selectors = Vec::new();
        loop {
            if self.take("..") {
                selectors.push(Selector::Descendants);
                if !self.rest.starts_with('[') {
                    selectors.push(self.name()?);
                }
            } else if self.take(".") {
                selectors.push(self.name()?);
            } else if !self.is_in_filter && self.take("[?(") {
                selectors.push(self.filter()?);
            } else if self.take("[") {
                selectors.push(self.subscripts()?);
            } else {
                return Ok(JsonPath(selectors));
            }
        }
    }

    fn name(&mut self) -> Result<Selector, String> {
        let ends = if self.is_in_filter { ".[]{}\"' ()=!<>&|" } else { ".[]{}\"' " };
        match self.until(ends) {
            "*" => Ok(Selector::Wildcard),
            name if name.is_empty() || name.contains('*') => Err(self.expected("a name")),
            name => Ok(Selector::Child(unescaped(name))),
        }
    }

    /// Reads what follows a `[`.
    fn subscripts(&mut self) -> Result<Selector, String> {
        let mut paths = Vec::new();
        loop {
            self.rest = self.rest.trim_start();
            paths.extend(self.subscript()?);
            self.rest = self.rest.trim_start();
            if !self.take(",") {
                self.expect("]")?;
                return Ok(Selector::Union(paths));
            }
        }
    }

    fn subscript(&mut self) -> Result<Vec<JsonPath>, String> {
        let child = |name: &str| JsonPath(vec![Selector::Child(unescaped(name))]);
        let is_single_quoted = self.rest.starts_with('\'');
        if let Some(key) = self.quoted()? {
            // To kubectl, a dot in single quotes still parts two names. People mean one key by it as often.
            let mut names = Parser { rest: &format!(".{key}"), is_in_filter: true };
            let dotted = names.path().ok().filter(|path| is_single_quoted && names.rest.is_empty() && path.0.len() > 1);
            return Ok([child(key)].into_iter().chain(dotted).collect());
        }

        let malformed = self.expected("an index, a slice, `*` or a key in quotes");
        let number =
            |text: &str| if text.is_empty() { Ok(None) } else { text.parse::<i64>().map(Some).map_err(|_| &malformed) };
        let selector = match self.until("], ").split(':').collect::<Vec<_>>()[..] {
            ["*"] => Selector::Wildcard,
            [index] => Selector::Child(number(index)?.ok_or(&malformed)?.to_string()),
            [start, end, ref step @ ..] if step.len() <= 1 => {
                let step = number(step.first().unwrap_or(&""))?.unwrap_or(1);
                let step =
                    usize::try_from(step).ok().filter(|step| *step > 0).ok_or("a slice's step must be above 0")?;
                Selector::Slice { start: number(start)?, end: number(end)?, step }
            }
            _ => return Err(malformed),
        };
        Ok(vec![JsonPath(vec![selector])])
    }

    /// Reads what follows a `[?(`.
    fn filter(&mut self) -> Result<Selector, String> {
        self.is_in_filter = true;
        self.rest = self.rest.trim_start();
        self.expect("@")?;
        let path = self.path()?;
        self.rest = self.rest.trim_start();

        let mut comparison = None;
        if let Some((_, passing)) = OPERATORS.into_iter().find(|(operator, _)| self.take(operator)) {
            self.rest = self.rest.trim_start();
            comparison = Some(Comparison { passing, operand: self.operand()? });
            self.rest = self.rest.trim_start();
        }
        self.expect(")]")?;
        self.is_in_filter = false;
        Ok(Selector::Filter(path, comparison))
    }

    fn operand(&mut self) -> Result<Operand, String> {
        if self.take("@") {
            return self.path().map(Operand::Path);
        }
        if let Some(text) = self.quoted()? {
            return Ok(Operand::Literal(unescaped(text).into()));
        }

        let malformed = self.expected("text in quotes, a number, true, false or `@`");
        let literal = self.until(") ").parse::<Json>().ok().filter(|it| it.is_number() || it.is_boolean());
        literal.map(Operand::Literal).ok_or(malformed)
    }

    /// Reads text in either kind of quotes, if that comes next. Its escapes stay.
    fn quoted(&mut self) -> Result<Option<&'a str>, String> {
        let Some(quote) = ["\"", "'"].into_iter().find(|quote| self.take(quote)) else { return Ok(None) };
        let text = self.until(quote);
        self.expect(quote).map(|()| Some(text))
    }

    /// Reads up to the first of `ends` that has no backslash before it.
    fn until(&mut self, ends: &str) -> &'a str {
        let mut is_escaped = false;
        let end = self.rest.find(|c| {
            let is_end = !is_escaped && ends.contains(c);
            is_escaped = !is_escaped && c == '\\';
            is_end
        });
        let (text, rest) = self.rest.split_at(end.unwrap_or(self.rest.len()));
        self.rest = rest;
        text
    }

    fn take(&mut self, start: &str) -> bool {
        self.rest.strip_prefix(start).map(|rest| self.rest = rest).is_some()
    }

    fn expect(&mut self, start: &str) -> Result<(), String> {
        if self.take(start) { Ok(()) } else { Err(self.expected(&format!("`{start}`"))) }
    }

    fn expected(&self, what: &str) -> String {
        let place = if self.rest.is_empty() { "the end".to_owned() } else { format!("`{}`", self.rest) };
        format!("expected {what} at {place}")
    }
}

fn unescaped(text: &str) -> String {
    text.replace('\\', "")
}
