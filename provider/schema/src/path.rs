//! A place in a resource or an API object, and the three ways to spell one: users', servers' and JSON pointers.

use std::fmt;

use jsonptr::{Pointer, PointerBuf, Token};

/// The steps from the top of a value to a place in it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Path(pub Vec<Step>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    Attribute(String),
    Key(String),
    Index(usize),
}

impl Path {
    pub fn root(name: &str) -> Path {
        Path::default().attribute(name)
    }

    pub fn attribute(&self, name: &str) -> Path {
        self.then(Step::Attribute(name.to_owned()))
    }

    pub fn key(&self, key: &str) -> Path {
        self.then(Step::Key(key.to_owned()))
    }

    pub fn index(&self, index: usize) -> Path {
        self.then(Step::Index(index))
    }

    /// Reads a path as users write it, such as `spec.ports[0]` or `metadata.labels["a.b"]`.
    pub fn parse(text: &str) -> Option<Path> {
        let mut steps = Vec::new();
        let dotted = format!(".{}", text.trim());
        let mut rest = dotted.as_str();
        while !rest.is_empty() {
            let (step, after) = if let Some(quoted) = rest.strip_prefix("[\"") {
                quoted.split_once("\"]").map(|(key, after)| (Step::Key(key.to_owned()), after))?
            } else if let Some(subscript) = rest.strip_prefix('[') {
                let (index, after) = subscript.split_once(']')?;
                (Step::Index(index.parse().ok()?), after)
            } else {
                let (name, after) = split_name(rest.strip_prefix('.')?);
                if name.is_empty() || name.contains([']', '"', '*', ' ']) {
                    return None;
                }
                (Step::Attribute(name.to_owned()), after)
            };
            steps.push(step);
            rest = after;
        }
        Some(Path(steps))
    }

    /// Reads as much as it can of a path in a server's message, which leaves keys unquoted: `limits[cpu]`.
    pub fn of_server_field(text: &str) -> Path {
        let mut steps = Vec::new();
        let mut rest = text;
        while !rest.is_empty() {
            let (step, after) = match rest.strip_prefix('[').map(|inner| inner.split_once(']')) {
                Some(Some((key, after))) => {
                    (key.parse().map_or_else(|_| Step::Key(key.to_owned()), Step::Index), after)
                }
                Some(None) => break,
                None => {
                    let (name, after) = split_name(rest);
                    (Step::Attribute(name.to_owned()), after)
                }
            };
            steps.push(step);
            rest = after.trim_start_matches('.');
        }
        Path(steps)
    }

    /// Gives the path that a JSON pointer stands for.
    pub fn of_pointer(pointer: &str) -> Path {
        let step = |token: Token| match token.decoded() {
            index if let Ok(index) = index.parse() => Step::Index(index),
            name if name.chars().all(|c| c.is_alphanumeric() || "-_".contains(c)) => Step::Attribute(name.into()),
            key => Step::Key(key.into()),
        };
        Path(Pointer::parse(pointer).into_iter().flat_map(Pointer::tokens).map(step).collect())
    }

    /// Gives the JSON pointer to the same place.
    pub fn pointer(&self) -> String {
        let tokens = self.0.iter().map(|step| match step {
            Step::Attribute(name) | Step::Key(name) => Token::from(name),
            Step::Index(index) => Token::from(*index),
        });
        PointerBuf::from_tokens(tokens).to_string()
    }

    fn then(&self, step: Step) -> Path {
        Path(self.0.iter().cloned().chain([step]).collect())
    }
}

fn split_name(text: &str) -> (&str, &str) {
    text.split_at(text.find(['.', '[']).unwrap_or(text.len()))
}

impl fmt::Display for Path {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (position, step) in self.0.iter().enumerate() {
            match step {
                Step::Attribute(name) if position == 0 => write!(out, "{name}")?,
                Step::Attribute(name) => write!(out, ".{name}")?,
                Step::Key(key) => write!(out, "[{key:?}]")?,
                Step::Index(index) => write!(out, "[{index}]")?,
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The pointer is escaped as RFC 6901 says.
    #[test]
    fn a_path_survives_as_a_pointer() {
        let text = r#"spec.items[0].labels["a.b/c~"]"#;
        let pointer = "/spec/items/0/labels/a.b~1c~0";
        assert_eq!(Path::parse(text).unwrap().pointer(), pointer);
        assert_eq!(Path::of_pointer(pointer).to_string(), text);
    }

    #[test]
    fn malformed_paths_are_refused() {
        assert_eq!(["", "a..b", "a[", "a[x]", "a[*]", "a[\"b", "a[0]b"].map(Path::parse), [const { None }; 7]);
    }

    #[test]
    fn a_servers_key_may_have_dots() {
        let path = Path::of_server_field("spec.containers[1].limits[example.com/gpu]");
        assert_eq!(path.to_string(), r#"spec.containers[1].limits["example.com/gpu"]"#);
    }
}
