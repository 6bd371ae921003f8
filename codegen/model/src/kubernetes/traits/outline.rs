//! The places in a kind's type that its traits can name, and that the gate gives as evidence.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::NO_POD_TEMPLATE;
use crate::api::{Api, ApiShape, ApiType};
use crate::kubernetes::Kubernetes;
use crate::{Error, first_sentence};

const POD_SPEC: &str = "core.v1.PodSpec";
const CLAIM_SPEC: &str = "core.v1.PersistentVolumeClaimSpec";
/// The step of a pointer that stands for each member of a list or a map.
const EACH: &str = "/*";

/// What one kind's type contains. Places are JSON pointers, and none lies inside a PodSpec.
#[derive(Default)]
pub(super) struct Outline {
    /// The first sentence of the type's description.
    pub summary: String,
    /// The top-level keys.
    pub keys: Vec<String>,
    /// The keys of the status.
    pub status_keys: Vec<String>,
    /// The maps and lists that are not inside another.
    pub collections: Vec<String>,
    pub pod_specs: Vec<String>,
    pub claim_specs: Vec<String>,
    /// The properties that are named like a secret.
    pub likely_secrets: Vec<String>,
}

impl Outline {
    /// The values that `pod_template` can have: each single object whose `spec` is a PodSpec, then `none`.
    pub fn pod_template_choices(&self) -> Vec<String> {
        let mut choices = Vec::new();
        for pointer in &self.pod_specs {
            if let Some(template) = pointer.strip_suffix("/spec")
                && !template.contains(EACH)
            {
                choices.push(template.to_owned());
            }
        }
        choices.push(NO_POD_TEMPLATE.to_owned());
        choices
    }
}

/// Makes outlines, and parses each type only once.
pub(super) struct Outliner<'a> {
    api: &'a Kubernetes,
    parsed: BTreeMap<String, Rc<ApiType>>,
    /// The types being walked, outermost first. A type may contain itself.
    open: Vec<String>,
}

impl<'a> Outliner<'a> {
    pub fn new(api: &'a Kubernetes) -> Self {
        Outliner { api, parsed: BTreeMap::new(), open: Vec::new() }
    }

    /// The outline of a kind's type.
    pub fn outline(&mut self, type_name: &str) -> Result<Outline, Error> {
        let summary = first_sentence(&self.api_type(type_name)?.description).to_owned();
        let mut outline = Outline { summary, ..Outline::default() };
        self.walk_object(type_name, "", &mut outline)?;
        Ok(outline)
    }

    fn api_type(&mut self, name: &str) -> Result<Rc<ApiType>, Error> {
        if let Some(known) = self.parsed.get(name) {
            return Ok(Rc::clone(known));
        }
        let api_type = Rc::new(self.api.api_type(name)?);
        self.parsed.insert(name.to_owned(), Rc::clone(&api_type));
        Ok(api_type)
    }

    fn walk_object(&mut self, type_name: &str, pointer: &str, outline: &mut Outline) -> Result<(), Error> {
        self.open.push(type_name.to_owned());
        for property in &self.api_type(type_name)?.properties {
            match pointer {
                "" => outline.keys.push(property.name.clone()),
                "/status" => outline.status_keys.push(property.name.clone()),
                _ => {}
            }
            let inner = format!("{pointer}/{}", property.name);
            if property.is_named_like_a_secret() {
                outline.likely_secrets.push(inner.clone());
            }
            self.walk(&property.shape, inner, outline)?;
        }
        self.open.pop();
        Ok(())
    }

    fn walk(&mut self, shape: &ApiShape, pointer: String, outline: &mut Outline) -> Result<(), Error> {
        match shape {
            ApiShape::Object(name) if name == POD_SPEC => outline.pod_specs.push(pointer),
            ApiShape::Object(name) if name == CLAIM_SPEC => {
                self.walk_object(name, &pointer, outline)?;
                outline.claim_specs.push(pointer);
            }
            ApiShape::Object(name) if !self.open.contains(name) => self.walk_object(name, &pointer, outline)?,
            ApiShape::List(member) | ApiShape::Map(member) => {
                self.walk(member, format!("{pointer}{EACH}"), outline)?;
                if !pointer.contains(EACH) {
                    outline.collections.push(pointer);
                }
            }
            ApiShape::Object(_) | ApiShape::Scalar(_) => {}
        }
        Ok(())
    }
}
