//! The blocks and the literal strings of an HCL or JSON file, in one shape.

use std::path::{Path, PathBuf};

use hcl::{Body, Expression, ObjectKey, Structure};
use keelson_schema::Json;
use keelson_yaml::read_text;

#[derive(Debug, thiserror::Error)]
#[error("cannot read {file}: {cause}")]
pub struct Unreadable {
    file: PathBuf,
    cause: String,
}

impl Unreadable {
    pub fn new(file: &Path, cause: impl ToString) -> Unreadable {
        Unreadable { file: file.to_owned(), cause: cause.to_string() }
    }
}

/// As in HCL's JSON syntax, each label of a block is a level of its own.
#[derive(Debug, PartialEq)]
pub enum Outline {
    /// A string, with any `${…}` as it is written.
    Text(String),
    /// The first name of a reference.
    Reference(String),
    List(Vec<Outline>),
    /// Entries in the file's order. A name may come twice.
    Map(Vec<(String, Outline)>),
    Other,
}

impl Outline {
    pub fn read(file: &Path) -> Result<Outline, Unreadable> {
        let text = read_text(file).map_err(|error| Unreadable::new(file, error))?;
        if file.extension().is_some_and(|extension| extension == "json") {
            return serde_json::from_str(&text).map(Outline::of_json).map_err(|error| Unreadable::new(file, error));
        }
        hcl::parse(&text).map(Outline::of_body).map_err(|error| match error {
            // The parser's whole message quotes the line, which may hold a secret.
            hcl::Error::Parse(error) => {
                Unreadable::new(file, format!("line {}: {}", error.location().line(), error.message()))
            }
            other => Unreadable::new(file, other),
        })
    }

    /// Puts `inner` under each of these names in turn.
    pub fn labelled(labels: Vec<String>, inner: Outline) -> Outline {
        labels.into_iter().rfold(inner, |inner, label| Outline::Map(vec![(label, inner)]))
    }

    fn of_json(json: Json) -> Outline {
        match json {
            Json::String(text) => Outline::Text(text),
            Json::Array(items) => Outline::List(items.into_iter().map(Outline::of_json).collect()),
            Json::Object(map) => {
                let entries = map.into_iter().filter(|(name, _)| name != "//");
                Outline::Map(entries.map(|(name, value)| (name, Outline::of_json(value))).collect())
            }
            _ => Outline::Other,
        }
    }

    fn of_body(body: Body) -> Outline {
        let entry = |structure| match structure {
            Structure::Attribute(attribute) => (attribute.key.into_inner(), Outline::of_expression(attribute.expr)),
            Structure::Block(block) => {
                let labels = block.labels.into_iter().map(hcl::BlockLabel::into_inner).collect();
                (block.identifier.into_inner(), Outline::labelled(labels, Outline::of_body(block.body)))
            }
        };
        Outline::Map(body.into_iter().map(entry).collect())
    }

    fn of_expression(expression: Expression) -> Outline {
        let entry = |(key, value)| match key {
            ObjectKey::Identifier(name) => Some((name.into_inner(), Outline::of_expression(value))),
            ObjectKey::Expression(Expression::String(name)) => Some((name, Outline::of_expression(value))),
            _ => None,
        };
        match expression {
            Expression::String(text) => Outline::Text(text),
            Expression::TemplateExpr(template) => Outline::Text(template.to_string()),
            Expression::Number(number) => Outline::Text(number.to_string()),
            Expression::Variable(name) => Outline::Reference(name.to_string()),
            Expression::Traversal(traversal) => Outline::of_expression(traversal.expr),
            Expression::Array(items) => Outline::List(items.into_iter().map(Outline::of_expression).collect()),
            Expression::Object(object) => Outline::Map(object.into_iter().filter_map(entry).collect()),
            _ => Outline::Other,
        }
    }

    /// Lists the entries of a map, or of each map in a list.
    pub fn entries(&self) -> Vec<(&str, &Outline)> {
        match self {
            Outline::Map(entries) => entries.iter().map(|(name, value)| (name.as_str(), value)).collect(),
            Outline::List(items) => items.iter().flat_map(Outline::entries).collect(),
            Outline::Text(_) | Outline::Reference(_) | Outline::Other => Vec::new(),
        }
    }

    /// Lists every value of this name, with a list's items in the list's place.
    pub fn all(&self, name: &str) -> impl Iterator<Item = &Outline> {
        self.entries().into_iter().filter(move |(own, _)| *own == name).flat_map(|(_, value)| value.items())
    }

    /// Gives a list's items, or else the value itself.
    pub fn items(&self) -> &[Outline] {
        if let Outline::List(items) = self { items } else { std::slice::from_ref(self) }
    }

    pub fn texts(&self, name: &str) -> impl Iterator<Item = &str> {
        self.all(name).filter_map(Outline::as_text)
    }

    pub fn as_text(&self) -> Option<&str> {
        if let Outline::Text(text) | Outline::Reference(text) = self { Some(text) } else { None }
    }
}
