//! Finds and parses the fixtures. The missing-test report and the acceptance tests both start here, so that
//! what one counts the other runs.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use hcl::{Attribute, Block, Body, Expression, Identifier, ObjectKey};
use keelson_model::Resource;

use crate::Error;
use crate::output::files_below;

pub(crate) const DIRECTORY: &str = "tests/fixtures";
pub(crate) const STEPS: [&str; 2] = ["create.tf", "update.tf"];
/// The start of the name of a fixture that `probe` has written.
pub(crate) const PROBED: &str = "probed-";

pub struct Fixture {
    pub name: String,
    /// The configurations to apply, in order.
    pub steps: Vec<Step>,
}

pub struct Step {
    pub path: PathBuf,
    pub text: String,
    pub body: Body,
    /// The same, with the place of each part in `text`.
    pub syntax: hcl::edit::structure::Body,
}

/// A `resource`, `data`, `ephemeral` or `action` block.
pub struct Declaration<'a> {
    pub type_name: &'a str,
    pub name: &'a str,
    pub body: &'a Body,
}

pub fn load(root: &Path) -> Result<Vec<Fixture>, Error> {
    load_from(root, DIRECTORY)
}

/// `directory` is two levels below `root`.
pub(crate) fn load_from(root: &Path, directory: &str) -> Result<Vec<Fixture>, Error> {
    let mut names = BTreeSet::new();
    for path in files_below(root, Path::new(directory))? {
        let parts: Vec<_> = path.iter().skip(2).map(|part| part.to_string_lossy()).collect();
        match &parts[..] {
            [name, step] if STEPS.contains(&step.as_ref()) => {
                names.insert(name.to_string());
            }
            _ if path.extension().is_some_and(|extension| extension == "tf") => {
                return Err(Error::StrayFixture { path });
            }
            _ => {}
        }
    }
    let fixture = |name: String| {
        let steps = STEPS.iter().map(|step| Step::read(root, Path::new(directory).join(&name).join(step)));
        Ok(Fixture { steps: steps.collect::<Result<_, Error>>()?, name })
    };
    names.into_iter().map(fixture).collect()
}

impl Step {
    fn read(root: &Path, path: PathBuf) -> Result<Step, Error> {
        let text = std::fs::read_to_string(root.join(&path)).map_err(Error::file("read", &path))?;
        Step::parse(path, &text)
    }

    pub fn parse(path: PathBuf, text: &str) -> Result<Step, Error> {
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        match hcl::edit::parser::parse_body(&text) {
            Ok(syntax) => Ok(Step { path, body: syntax.clone().into(), syntax, text }),
            Err(error) => {
                Err(Error::Fixture { path, line: error.location().line(), problem: error.message().to_owned() })
            }
        }
    }

    pub fn declarations<'a>(&'a self, keyword: &'a str) -> impl Iterator<Item = Declaration<'a>> {
        self.body.blocks().filter(move |block| block.identifier() == keyword).filter_map(|block| match block.labels() {
            [type_name, name] => {
                Some(Declaration { type_name: type_name.as_str(), name: name.as_str(), body: block.body() })
            }
            _ => None,
        })
    }
}

/// The bodies of the blocks that have this name.
pub fn nested<'a>(body: &'a Body, name: &'a str) -> impl Iterator<Item = &'a Body> {
    body.blocks().filter(move |block| block.identifier() == name).map(hcl::Block::body)
}

/// The name and content of a nested block, whether it is written out or `dynamic`.
pub fn content(block: &Block) -> Option<(&str, &Body)> {
    match (block.identifier(), block.labels()) {
        ("dynamic", [name]) => {
            Some((name.as_str(), block.body().blocks().find(|inner| inner.identifier() == "content")?.body()))
        }
        (name, _) => Some((name, block.body())),
    }
}

/// The objects written out in a nested attribute's value, each as if it were a block.
pub fn objects(expression: &Expression) -> Vec<Body> {
    let attribute = |(key, value): (&ObjectKey, &Expression)| {
        Attribute::new(Identifier::sanitized(key.to_string().trim_matches('"')), value.clone())
    };
    match expression {
        Expression::Object(object) => vec![object.iter().map(attribute).collect()],
        Expression::Array(items) => items.iter().flat_map(objects).collect(),
        _ => Vec::new(),
    }
}

impl Fixture {
    pub fn declares<Endpoint>(&self, resource: &Resource<Endpoint>) -> bool {
        let mut all = self.steps.iter().flat_map(|step| step.declarations(resource.mode.keyword()));
        all.any(|declaration| resource.names().any(|name| name == declaration.type_name))
    }
}
