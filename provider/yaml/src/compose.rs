//! Makes trees of libyaml's events. kubectl's parser is a port of the same library, so both take the same syntax.

use std::collections::{BTreeMap, HashMap};
use std::panic::{AssertUnwindSafe, catch_unwind};

use libyaml_safer::{Event, EventData, Parser, ScalarStyle};

use super::budget::{Budget, Size};
use super::scalar::Scalar;
use super::tree::{Node, Tree};
use super::{Problem, Unreadable};

const MERGE_TAG: &str = "tag:yaml.org,2002:merge";

pub fn documents(text: &str) -> Result<Vec<Tree>, Unreadable> {
    // kubectl cuts a file into whole lines at each `---`, and reads each part as a file of its own.
    let mut text = text.replace("\n\u{feff}", "\n").replace("\n---#", "\n--- #");
    if !text.ends_with('\n') {
        text.push('\n');
    }

    let mut parser = Parser::new();
    parser.set_input(text.as_bytes());
    let mut composer = Composer { text: &text, parser, line: 1, budget: Budget::default(), anchors: HashMap::new() };
    let mut all = Vec::new();
    loop {
        match composer.next()? {
            EventData::StreamEnd => return Ok(all),
            EventData::StreamStart { .. } | EventData::DocumentStart { .. } => {}
            EventData::DocumentEnd { .. } => composer.anchors.clear(),
            start => all.push(composer.value(start, 0)?),
        }
    }
}

struct Composer<'a> {
    text: &'a str,
    parser: Parser<&'a [u8]>,
    /// The line of the last event.
    line: u64,
    budget: Budget,
    anchors: HashMap<String, (Tree, Size)>,
}

impl Composer<'_> {
    fn next(&mut self) -> Result<EventData, Unreadable> {
        // The library panics at a tag that a comma follows.
        let parsed = catch_unwind(AssertUnwindSafe(|| self.parser.parse()));
        let parsed = parsed.map_err(|_| self.refusal(Problem::TagWithoutValue))?;
        let Event { data, start_mark, .. } = parsed.map_err(|error| self.syntax(&error))?;
        self.line = start_mark.line + 1;
        Ok(data)
    }

    fn syntax(&self, error: &libyaml_safer::Error) -> Unreadable {
        let start = error.context().zip(error.context_mark()).filter(|(context, _)| !context.is_empty());
        let context = start.map(|(context, mark)| format!(" {context} that starts at line {}", mark.line + 1));

        // The part of the parser that checks characters reads ahead, and gives no line.
        let is_refused = |c: char| (c.is_control() && !"\t\r\u{85}".contains(c)) || "\u{fffe}\u{ffff}".contains(c);
        let line = match error.kind() {
            libyaml_safer::ErrorKind::Reader => {
                self.text.lines().position(|line| line.contains(is_refused)).map(|at| at as u64)
            }
            _ => error.problem_mark().map(|mark| mark.line),
        };
        let problem = Problem::Syntax(format!("{}{}", error.problem(), context.unwrap_or_default()));
        Unreadable { line: line.map_or(self.line, |line| line + 1), problem }
    }

    fn refusal(&self, problem: Problem) -> Unreadable {
        Unreadable { line: self.line, problem }
    }

    /// Reads the value that begins with `start`, inside `depth` lists and maps.
    fn value(&mut self, start: EventData, depth: usize) -> Result<Tree, Unreadable> {
        let line = self.line;
        let before = self.budget.spent;
        let (anchor, node) = match start {
            EventData::Alias { anchor } => return self.alias(&anchor, depth),
            EventData::Scalar { anchor, tag, value, style, .. } => {
                let value = self.scalar(value, style, tag)?.into_value();
                (anchor, Node::Scalar(value.map_err(|problem| self.refusal(problem))?))
            }
            EventData::SequenceStart { anchor, .. } => (anchor, Node::List(self.list(depth + 1)?)),
            EventData::MappingStart { anchor, .. } => (anchor, Node::Map(self.map(depth + 1)?)),
            _ => return Err(self.refusal(Problem::MissingValue)),
        };

        let tree = Tree { line, node };
        if let Some(name) = anchor {
            let after = self.budget.spent;
            let size = Size { values: after.values - before.values, bytes: after.bytes - before.bytes };
            self.anchors.insert(name, (tree.clone(), size));
        }
        Ok(tree)
    }

    fn alias(&mut self, name: &str, depth: usize) -> Result<Tree, Unreadable> {
        let Some((tree, size)) = self.anchors.get(name) else {
            return Err(self.refusal(Problem::UnknownAlias));
        };
        self.budget.spend_on_alias(*size, depth + tree.depth()).map_err(|problem| self.refusal(problem))?;
        Ok(tree.clone())
    }

    fn scalar(&mut self, text: String, style: ScalarStyle, tag: Option<String>) -> Result<Scalar, Unreadable> {
        let spent = self.budget.spend(text.len(), 0);
        let read = spent.and_then(|()| Scalar::read(text, style == ScalarStyle::Plain, tag.as_deref()));
        read.map_err(|problem| self.refusal(problem))
    }

    fn list(&mut self, depth: usize) -> Result<Vec<Tree>, Unreadable> {
        self.budget.spend(0, depth).map_err(|problem| self.refusal(problem))?;
        let mut items = Vec::new();
        loop {
            match self.next()? {
                EventData::SequenceEnd => return Ok(items),
                start => items.push(self.value(start, depth)?),
            }
        }
    }

    /// Reads a map. Of two entries with one key the later wins, whether it is written out or merged in.
    fn map(&mut self, depth: usize) -> Result<BTreeMap<String, Tree>, Unreadable> {
        self.budget.spend(0, depth).map_err(|problem| self.refusal(problem))?;
        let mut entries = BTreeMap::new();
        loop {
            let key = match self.next()? {
                EventData::MappingEnd => return Ok(entries),
                start if is_merge(&start) => None,
                start => Some(self.key(start, depth)?),
            };
            let value = self.next().and_then(|start| self.value(start, depth))?;
            match (key, value.node) {
                (Some(key), node) => {
                    entries.insert(key, Tree { node, ..value });
                }
                (None, Node::List(all)) => {
                    for each in all.into_iter().rev() {
                        self.merge(&mut entries, each.node)?;
                    }
                }
                (None, one) => self.merge(&mut entries, one)?,
            }
        }
    }

    fn merge(&self, entries: &mut BTreeMap<String, Tree>, source: Node) -> Result<(), Unreadable> {
        let Node::Map(more) = source else { return Err(self.refusal(Problem::WrongMerge)) };
        entries.extend(more);
        Ok(())
    }

    fn key(&mut self, start: EventData, depth: usize) -> Result<String, Unreadable> {
        let scalar = match start {
            EventData::Scalar { anchor: None, tag, value, style, .. } => self.scalar(value, style, tag)?,
            other => match self.value(other, depth)?.node {
                Node::Scalar(value) => value.into(),
                _ => return Err(self.refusal(Problem::CollectionKey)),
            },
        };
        scalar.into_key().map_err(|problem| self.refusal(problem))
    }
}

fn is_merge(event: &EventData) -> bool {
    let EventData::Scalar { value, tag, plain_implicit, .. } = event else { return false };
    value == "<<" && (*plain_implicit || tag.as_deref() == Some(MERGE_TAG))
}
