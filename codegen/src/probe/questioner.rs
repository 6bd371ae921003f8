//! Asks the server about the drafts of one resource.

use std::collections::{BTreeMap, BTreeSet};

use http::Method;
use keelson_model::{Shape, Wire};
use keelson_schema::{Json, Value};
use serde_json::json;

use super::draft::{Draft, NAME};
use super::layout::{Layout, parent};
use crate::Error;
use crate::server::{Refusal, Server};

/// What the server has shown of the values of each field, by its block's id and its name.
pub type Observations = BTreeMap<(String, String), Observed>;

#[derive(Default)]
pub struct Observed {
    /// What it has answered where nothing was sent.
    pub unsent: BTreeSet<Value>,
    pub accepted: BTreeSet<Value>,
}

/// One thing that the server has against a draft.
#[derive(Clone)]
pub struct Objection {
    /// The field that it is about. Empty if the server does not say.
    pub path: String,
    pub message: String,
}

/// Empty if the server takes the draft, and answers with all its values.
pub type Objections = Vec<Objection>;

pub struct Questioner<'a> {
    pub layout: Layout<'a>,
    server: &'a Server,
    pub observations: Observations,
    answered: BTreeMap<Draft, Objections>,
}

impl<'a> Questioner<'a> {
    pub fn new(layout: Layout<'a>, server: &'a Server) -> Self {
        Questioner { layout, server, observations: Observations::new(), answered: BTreeMap::new() }
    }

    /// Creates the draft's object in a dry run.
    pub fn try_create(&mut self, draft: &Draft) -> Result<Objections, Error> {
        if let Some(objections) = self.answered.get(draft) {
            return Ok(objections.clone());
        }
        let url = format!("{}?dryRun=All", self.collection(draft));
        let answer = self.server.send(Method::POST, &url, &draft.object(self.layout))?;
        let objections = self.objections(draft, &answer);
        if let Ok(object) = &answer
            && objections.is_empty()
        {
            self.note_unsent(draft, object);
            self.note_accepted(draft);
        }
        self.answered.insert(draft.clone(), objections.clone());
        Ok(objections)
    }

    /// Tells whether the server would create an object with the values of an update. It finds a name taken only after it
    /// has validated the object.
    pub fn is_valid(&mut self, draft: &Draft) -> Result<bool, Error> {
        let is_valid = self.try_create(draft)?.iter().all(|objection| objection.message.ends_with("already exists"));
        if is_valid {
            self.note_accepted(draft);
        }
        Ok(is_valid)
    }

    /// Stores the draft's object. Gives the refusal, if any.
    pub fn create(&self, draft: &Draft) -> Result<Option<Refusal>, Error> {
        Ok(self.server.send(Method::POST, &self.collection(draft), &draft.object(self.layout))?.err())
    }

    /// Takes the stored object to `wanted` with a JSON patch, in a dry run.
    pub fn try_patch(&self, wanted: &Draft, operations: &[Json]) -> Result<Objections, Error> {
        let url = format!("{}?dryRun=All", self.item(wanted));
        Ok(self.objections(wanted, &self.server.send(Method::PATCH, &url, &operations.into())?))
    }

    /// Deletes the stored object at once, so that it has no effect on what is asked next.
    pub fn delete(&self, draft: &Draft) -> Result<(), Error> {
        let options = json!({ "gracePeriodSeconds": 0, "propagationPolicy": "Background" });
        let release = json!([{ "op": "add", "path": "/metadata/finalizers", "value": [] }]);
        // Each is refused once the object is gone.
        self.server.send(Method::DELETE, &self.item(draft), &options).map(drop)?;
        self.server.send(Method::PATCH, &self.item(draft), &release).map(drop)
    }

    fn collection(&self, draft: &Draft) -> String {
        let endpoint = self.layout.endpoint;
        let root = if endpoint.group().is_empty() { "api" } else { "apis" };
        let namespace = draft.0.get("metadata.namespace").and_then(Value::as_str).unwrap_or("default");
        let scope = if endpoint.namespaced { format!("/namespaces/{namespace}") } else { String::new() };
        format!("/{root}/{}{scope}/{}", self.layout.api_version, endpoint.plural)
    }

    fn item(&self, draft: &Draft) -> String {
        format!("{}/{}", self.collection(draft), draft.0.get(NAME).and_then(Value::as_str).unwrap_or_default())
    }

    fn objections(&self, draft: &Draft, answer: &Result<Json, Refusal>) -> Objections {
        match answer {
            Ok(object) => {
                let lacking = draft.lacking_in(self.layout, object).map(|path| Objection {
                    path: path.to_owned(),
                    message: "the server drops or changes the value. Its feature gate may be off".to_owned(),
                });
                Vec::from_iter(lacking)
            }
            Err(refusal) if refusal.causes.is_empty() => {
                vec![Objection { path: String::new(), message: refusal.message.clone() }]
            }
            Err(refusal) => {
                let objection = |(field, message): &(String, String)| Objection {
                    path: self.layout.path_named(field),
                    message: format!("{field}: {message}"),
                };
                let mut all: Vec<_> = refusal.causes.iter().map(objection).collect();
                // The server finds some in the order of a hash map.
                all.sort_by(|one, other| one.message.cmp(&other.message));
                all
            }
        }
    }

    fn note_accepted(&mut self, draft: &Draft) {
        for (path, value) in &draft.0 {
            if let (Some(block), Some(field)) = (self.layout.block_id(parent(path)), self.layout.field(path)) {
                let observed = self.observations.entry((block.to_owned(), field.name.clone())).or_default();
                observed.accepted.insert(value.clone());
            }
        }
    }

    fn note_unsent(&mut self, draft: &Draft, answer: &Json) {
        let layout = self.layout;
        for block in draft.0.keys().map(String::as_str).chain([""]) {
            let Some(id) = layout.block_id(block) else { continue };
            for (path, field) in layout.children(block) {
                let (Shape::Scalar(scalar), Wire::Key(_), false) = (&field.shape, &field.wire, draft.has(&path)) else {
                    continue;
                };
                let found = layout.pointer(&path).and_then(|pointer| answer.pointer(&pointer));
                let mut value = found.map(|found| scalar.flatten(found)).unwrap_or_default();
                if value.is_null() && field.only_when.is_some() {
                    continue;
                }
                // It may be a copy of another field.
                if value.as_text().is_some() && draft.0.values().any(|own| *own == value) && field.default.is_none() {
                    value = Value::Unknown;
                }
                self.observations.entry((id.to_owned(), field.name.clone())).or_default().unsent.insert(value);
            }
        }
    }
}
