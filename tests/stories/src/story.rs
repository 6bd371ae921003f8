//! A story as it is written in `table/`. In any text, `$NS` stands for a namespace of the story's own, and `$MEBIBYTE`
//! for that many letters.

use std::collections::BTreeMap;
use std::fmt;

use serde::Deserialize;
use serde_json::Value as Json;

use crate::Expectation;

/// What happens to one object, and what must then hold.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Story {
    /// The source at the start. A namespaced object is put into `$NS`.
    pub object: Json,
    #[serde(default)]
    pub tier: Tier,
    /// `kubectl apply` has made the object, and the first step imports or adopts it.
    #[serde(default)]
    pub exists: bool,
    /// The parts of the source that a patch sets, as JSON pointers. kubectl makes the rest. With none, no patch is tried.
    #[serde(default)]
    pub patched: Vec<String>,
    /// A bundle's `delete_data`.
    #[serde(default)]
    pub delete_data: bool,
    /// The server answers every request about claims with 403.
    #[serde(default)]
    pub may_not_list_claims: bool,
    /// A destroy that must succeed is added, unless the last step is a destroy or fails its plan.
    pub steps: Vec<Step>,
}

/// Which runners play a story.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tier {
    /// Only the one with no cluster.
    Fast,
    /// Only the one with Terraform and a control plane.
    #[default]
    Slow,
    /// The plan is decided from the state alone, and it takes a server to see what the apply does.
    Both,
}

/// One plan and its apply. If the apply succeeds, the next plan must be empty.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Step {
    /// A script of what others do before the plan. It has the verbs of the scenarios, `$OBJECT` for kubectl's name of the
    /// object, and `$CA` for a certificate in base64.
    pub others: Option<String>,
    /// Values to put into the source, by JSON pointer. A pointer that ends in `/-` appends to a list.
    pub set: BTreeMap<String, Json>,
    /// Pointers to take out of the source.
    pub remove: Vec<String>,
    pub replace: Option<Replacement>,
    pub destroy: bool,
    /// The apply waits for the object: for its rollout or, if it is a custom resource, for `Ready`.
    pub waits: bool,
    /// A script of what others do during the apply.
    pub meanwhile: Option<String>,
    pub expect: Expectation,
    /// The lifecycles of which something else is expected.
    pub but: Vec<Difference>,
}

/// How the user asks for an unchanged resource to be replaced.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Replacement {
    /// `-replace`.
    Flag,
    /// `replace_triggered_by`.
    Trigger,
}

/// An expectation that takes the place of the step's own, as a whole.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Difference {
    #[serde(rename = "in")]
    pub lifecycles: Vec<Lifecycle>,
    pub because: String,
    pub expect: Expectation,
}

/// A way of writing an object.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Lifecycle {
    /// The typed resource of a built-in kind.
    Typed,
    /// The typed resource of a kind in `definitions.yaml`.
    Custom,
    Manifest,
    /// A bundle from `paths`.
    Bundle,
    /// A bundle from `content`, whose state has none of the object's values.
    Hidden,
    Patch,
}

impl fmt::Display for Lifecycle {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Lifecycle::Typed => "typed",
            Lifecycle::Custom => "custom",
            Lifecycle::Manifest => "manifest",
            Lifecycle::Bundle => "bundle",
            Lifecycle::Hidden => "hidden",
            Lifecycle::Patch => "patch",
        })
    }
}
