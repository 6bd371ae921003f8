//! What sets clusters and node pools apart. All else in their lifecycle is the same.

use keelson_plugin::IdentityAttribute;
use keelson_schema::{Block, Diagnostic, Json, Origins, Plan, Value};

use crate::google::client::Name;
use crate::google::config::Settings;

/// A plan in the making, with what it is made from.
pub struct Proposal<'a> {
    pub config: &'a Value,
    pub prior: &'a Value,
    /// Where each value of `prior` came from.
    pub origins: &'a Origins,
    pub plan: Plan,
    pub diagnostics: Vec<Diagnostic>,
}

/// One kind of GKE object.
pub trait Kind: Send + Sync {
    /// Reads an id, or a short form of one.
    fn parse_name(&self, id: &str, settings: &Settings) -> Result<Name, Diagnostic>;
    /// The name that the attributes give.
    fn configured_name(&self, state: &Value, settings: &Settings) -> Result<Name, Diagnostic>;
    /// The path to which a create is sent.
    fn collection(&self, name: &Name) -> String;
    /// The pools in an unpacked object.
    fn pools<'a>(&self, object: &'a Json) -> &'a [Json];
    /// Gives a name to each pool that has none.
    fn name_pools(&self, planned: &mut Value);

    /// The `config` block of its list resource.
    fn list_schema(&self) -> &'static Block;
    /// The objects of this kind that a live cluster is or has, each with its name. `includes_generated` asks for those too
    /// that GKE makes by itself.
    fn within(&self, cluster: Name, live: Json, includes_generated: bool) -> Vec<(Name, Json)>;
    /// The attributes that make up its identity.
    fn identity_attributes(&self) -> &'static [IdentityAttribute];

    /// Whether `live` has taken the place of the object in `state`.
    fn is_another(&self, live: &Json, state: &Value) -> bool;
    /// Whether [`Kind::is_another`] is certain.
    fn has_uid(&self) -> bool;
    /// Whether the object may come to run although its create has failed or timed out.
    fn may_run_after_failure(&self) -> bool;

    /// Whether `state` forbids a delete in some way other than its `deletion_policy`. If so, what lifts that.
    fn protection(&self, _state: &Value) -> Option<&'static str> {
        None
    }

    /// Reads into a configuration and its origins what follows from the state.
    fn complete(&self, _settings: &Settings, _prior: &Value, _config: &mut Value, _origins: &mut Origins) {}

    /// Adds to the walker's plan, or refuses it.
    fn review(&self, _settings: &Settings, _proposal: &mut Proposal) -> Result<(), Diagnostic> {
        Ok(())
    }

    /// Adds to an imported state what only its name says.
    fn finish_import(&self, _name: &Name, _state: &mut Value) {}

    /// The name of the object in a state.
    fn stored_name(&self, state: &Value, settings: &Settings) -> Result<Name, Diagnostic> {
        // Early releases of HashiCorp's provider wrote other ids.
        match state.get("id").as_str().filter(|id| id.starts_with("projects/")) {
            Some(id) => self.parse_name(id, settings),
            None => self.configured_name(state, settings),
        }
    }

    /// Fails if the object is protected. The state decides, so lifting the protection takes an apply of its own.
    fn check_deletable(&self, state: &Value) -> Result<(), Diagnostic> {
        let remedy = match state.get("deletion_policy").as_str() {
            Some("PREVENT") => Some("deletion_policy = \"DELETE\""),
            Some("ABANDON") => None,
            _ => self.protection(state),
        };
        let Some(remedy) = remedy else { return Ok(()) };

        let summary = format!("{:?} is protected from deletion", state.get("name").as_str().unwrap_or_default());
        let detail = format!("To destroy or replace it, first apply {remedy} with nothing else changed.");
        Err(Diagnostic::error(summary, detail))
    }
}
