//! What the safeguards need to know about a type that stands for a whole object.

use async_trait::async_trait;
use keelson_schema::{Diagnostic, Json, Origins, Path, Value, expand, flatten, locate, validate};

use super::private::ObjectPrivate;
use crate::common::json::{members, text};
use crate::common::{Lifecycle, Stored};
use crate::kubernetes::client::Cluster;
use crate::kubernetes::object::{Reference, SchemaCursor, Target};
use crate::kubernetes::session::Session;

/// The new object of a replacement, as it would be sent.
pub struct Successor {
    /// In the version that is served, or else the last that was tried.
    pub reference: Reference,
    /// `None` if the cluster serves the kind in no version that will do.
    pub target: Option<Target>,
    pub body: Json,
}

/// A type each of whose resources is one object. The defaults are for one whose attributes are the object's fields.
#[async_trait]
pub trait WholeObject: Lifecycle<Session, Private: ObjectPrivate> {
    /// Gives the object that a state stands for.
    fn reference(&self, state: &Value) -> Result<Reference, Diagnostic>;
    /// Gives the object that a configuration asks for. Its name is empty if that is not known.
    fn configured_reference(&self, config: &Value) -> Option<Reference>;
    /// Gives what a create would send for `config`, without what is unknown.
    fn configured_object(&self, config: &Value) -> Json;
    /// Gives the field manager that the resource writes as.
    fn manager(&self, state: &Value) -> String;

    /// Gives the object, as far as `state` has it.
    fn stored_object(&self, state: &Value) -> Json {
        expand(self.schema().block, state, &Origins::default()).into()
    }

    /// Gives what the create that left `state` has sent.
    fn sent_object(&self, state: &Value, private: &Self::Private) -> Json;

    /// Gives the configuration that would describe `live`, spelt like `config`.
    fn describe(&self, live: &Json, _config: &Value) -> Value {
        flatten(self.schema().block, members(live))
    }

    fn uid<'a>(&self, state: &'a Value) -> Option<&'a str> {
        state.at(&["metadata", "uid"]).as_text()
    }

    /// Ties an unconfirmed state to the object that its create has made after all.
    fn confirm(&self, state: &mut Value, live: &Json) {
        state.set_at(&["metadata", "uid"], text(&live["metadata"]["uid"]).into());
    }

    /// Tells whether an update is planned to end with another object under the same name.
    fn plans_new_uid(&self, _prior: &Value, planned: &Value) -> bool {
        *planned.at(&["metadata", "uid"]) == Value::Unknown
    }

    /// Notes the uid of the object that a failed update has made again.
    fn note_new_uid(&self, stored: &mut Stored<Self::Private>, uid: String) {
        stored.state.set_at(&["metadata", "uid"], Value::String(uid));
    }

    /// Notes that a failed update may have had some effect, for the next refresh to show.
    fn note_doubt(&self, stored: &mut Stored<Self::Private>) {
        stored.private.object_mut().is_in_doubt = true;
    }

    /// Tells whether the create of a replacement is an ordinary one, which a dry run can try.
    fn can_try_successor(&self) -> bool {
        true
    }

    /// Fits a new object to what the cluster serves. `None` if the cluster cannot say.
    async fn successor(&self, cluster: &Cluster, reference: Reference, config: &Value) -> Option<Successor> {
        let target = reference.served(cluster).await.ok()?;
        let mut body = self.configured_object(config);
        if let Some(target) = &target {
            let schema = target.schema(cluster).await;
            SchemaCursor::of(target, &schema).normalize(&mut body);
        }
        Some(Successor { reference, target, body })
    }

    /// Gives the place in the configuration of a field that the server names, or as near to it as can be told.
    fn locate(&self, field: &str) -> Path {
        locate(self.schema().block, field)
    }

    /// Gives what the API's spec has to say about a configuration.
    fn check_against_spec(&self, config: &Value) -> Vec<Diagnostic> {
        validate(self.schema().block, config)
    }

    /// Gives an error for each value of `config` that a create's `answer` lacks, if the create would be refused for that.
    fn dropped_by_create(&self, _config: &Value, _sent: &Json, _answer: &Json) -> Vec<Diagnostic> {
        Vec::new()
    }
}
