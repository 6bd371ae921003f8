//! Finds a small draft that has a given field, and that the server takes.

use std::collections::BTreeMap;

use keelson_model::Wire;
use keelson_schema::{Scalar, Unset, Value};

use super::draft::Draft;
use super::layout::{Layout, parent, way};
use super::mend::{Mended, mend};
use super::questioner::Questioner;
use super::values::{candidates, proves};
use crate::Error;

pub struct Finder {
    least: Draft,
    found: BTreeMap<String, Mended>,
}

impl Finder {
    /// `least` is a draft that the server takes.
    pub fn new(least: Draft) -> Finder {
        Finder { least, found: BTreeMap::new() }
    }

    pub fn draft_with(&mut self, questioner: &mut Questioner, path: &str) -> Result<Mended, Error> {
        if path.is_empty() {
            return Ok(Ok(self.least.clone()));
        }
        if let Some(found) = self.found.get(path) {
            return Ok(found.clone());
        }
        let layout = questioner.layout;
        let value = match first_value(layout, path) {
            Ok(value) => value,
            Err(why) => return Ok(Err(why.to_owned())),
        };

        // The draft of the block around it may have chosen another member of a one-of.
        let mut mended = Err(String::new());
        for start in self.draft_with(questioner, parent(path))?.into_iter().chain([self.least.clone()]) {
            mended = mend(questioner, start.with(layout, path, value.clone()), path)?;
            if mended.is_ok() {
                break;
            }
        }
        self.found.insert(path.to_owned(), mended.clone());
        Ok(mended)
    }
}

/// Gives the value to start from, which is null for a block, or else why the field is left to a person.
fn first_value(layout: Layout, path: &str) -> Result<Value, &'static str> {
    let field = layout.field(path).ok_or("the resource has no such field")?;
    let is_shared_metadata =
        |path: &&str| parent(path) == "metadata" && layout.field(path).is_some_and(|it| it.unset == Unset::Shared);
    if way(path).any(|each| is_shared_metadata(&each)) || field.name == "finalizers" {
        return Err("it decides when the object is deleted, which a dry run does not show");
    }
    if path == "metadata.generate_name" {
        return Err("the probe names its objects itself");
    }
    let is_timeout = field.wire == Wire::Local && field.scalar().is_none_or(|scalar| scalar == Scalar::Duration);
    if (layout.pointer(path).is_none() && !is_timeout) || field.hook.is_some() {
        return Err("the provider's code handles it, so the server cannot tell what it takes");
    }
    if field.nested().is_some() {
        return Ok(Value::Null);
    }
    candidates(field, &[]).into_iter().find(|value| proves(field, value)).ok_or("no value of its form is known")
}
