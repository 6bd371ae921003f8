//! The trait that every resource type implements, and what its methods take and give.
//!
//! An implementation deals with its objects alone. `calls.rs` wraps it in private state, timeouts and the blanking of
//! secrets.

use async_trait::async_trait;
use keelson_plugin::{IdentitySchema, ImportTarget, ListRequest, Listed, Outcome};
use keelson_schema::{Block, Diagnostic, Json, Origins, Path, Plan, Resource, Value, conform};

use super::private::{Pending, Private};
use super::secrets::Secrets;
use super::timeouts::Timeout;

/// A provider that Terraform has configured.
pub trait ProviderSession: Send + Sync + 'static {
    /// What one of its types tells another about an object that a `moved` block hands over.
    type MovedObject;
    /// Whether a configured `id` is an error. The schemas allow one, as HashiCorp's do.
    const REFUSES_ID: bool;

    /// Whether the provider block depends on a value that is known only after apply.
    fn is_unknown(&self) -> bool;
    /// Ends every wait.
    fn stop(&self);
    /// Notes that Terraform is applying, so that a plan from here on is shown to nobody.
    fn begin_apply(&self) {}
}

/// One resource type.
#[async_trait]
pub trait Lifecycle<S: ProviderSession>: Send + Sync {
    /// Its name in Terraform, then any aliases.
    fn names(&self) -> &'static [&'static str];
    fn schema(&self) -> &'static Resource;

    /// Checks a configuration without a server.
    fn validate(&self, config: &Value) -> Vec<Diagnostic> {
        keelson_schema::validate(self.schema().block, config)
    }

    async fn plan(&self, _session: &S, request: PlanRequest<'_>) -> Result<Draft, Diagnostic> {
        Ok(request.draft_by_descriptors(self.schema()))
    }

    /// Whatever was created must be in the outcome, even beside an error.
    async fn create(&self, session: &S, change: Change<'_>) -> Applied;
    /// Refreshes a state. The new one is null if the object is gone.
    async fn read(&self, session: &S, current: &Stored) -> Result<Outcome<Stored>, Diagnostic>;
    async fn update(&self, session: &S, change: Change<'_>) -> Applied;
    async fn delete(&self, session: &S, change: Change<'_>) -> Deleted;

    async fn import(&self, _session: &S, _target: &ImportTarget) -> Result<Stored, Diagnostic> {
        Err(Diagnostic::error(
            "This type cannot be imported",
            "It does not stand for a whole object. Apply it instead.",
        ))
    }

    /// The `config` block of the type's list resource. Without one, `terraform query` cannot find its objects.
    fn list_schema(&self) -> Option<&'static Block> {
        None
    }

    /// Finds objects, as an import would show them. It may stop once it has more than the limit.
    async fn list(&self, _session: &S, _request: &ListRequest) -> Result<Outcome<Vec<Listed>>, Diagnostic> {
        Ok(Outcome::default())
    }

    /// The configuration that `-generate-config-out` writes for an imported state.
    fn generate_config(&self, state: Value) -> Value {
        keelson_schema::suggest(self.schema().block, &state)
    }

    /// Takes over the state that a `moved` block brings. `None` if it is of a type or a kind that cannot come here.
    fn move_state(&self, _source: Moved<'_, S>) -> Result<Option<Stored>, Diagnostic> {
        Ok(None)
    }

    /// Describes the object in `state` to the type that it moves to. `None` if it cannot move to another.
    fn hand_over(&self, _state: &Value) -> Result<Option<S::MovedObject>, Diagnostic> {
        Ok(None)
    }

    /// Finishes the upgrade of a stored state that already has the shape of today's schema.
    fn upgrade_state(&self, _session: &S, state: Value) -> Value {
        state
    }

    fn identity_schema(&self) -> Option<IdentitySchema> {
        None
    }

    /// The identity of the object in `state`. Null if the type has none.
    fn identity(&self, _state: &Value) -> Value {
        Value::Null
    }

    /// Adds the values in `state` that no message may quote.
    fn add_secrets(&self, state: &Value, secrets: &mut Secrets) {
        secrets.add_attributes(self.schema().block, state);
    }

    /// The private state in the form that HashiCorp's provider can read for this type.
    fn encode_private(&self, private: &Private) -> Vec<u8> {
        private.encode()
    }

    /// The name that messages use.
    fn type_name(&self) -> &'static str {
        self.names().first().unwrap_or(&"")
    }
}

/// A resource as Terraform stores it. A null `state` means that there is no object.
#[derive(Clone, Default)]
pub struct Stored {
    pub state: Value,
    pub private: Private,
    /// Where it is null, [`Lifecycle::identity`] gives it.
    pub identity: Value,
}

/// What is to be planned. A null `prior` is a create, and a null `config` a destroy.
#[derive(Clone, Copy)]
pub struct PlanRequest<'a> {
    pub prior: &'a Value,
    pub config: &'a Value,
    pub identity: &'a Value,
    /// That of the prior state or, for the create of a replacement, of the object that is to go.
    pub private: &'a Private,
    /// For the create of a replacement, what the plan of the update left.
    pub pending: &'a Pending,
}

/// A plan in the making.
#[derive(Default)]
pub struct Draft {
    pub state: Value,
    pub private: Private,
    /// The changes that force replacement.
    pub replace: Vec<Path>,
    /// The changes that the object cannot take, which a new one might. They warn in the plan and fail the apply.
    pub refusals: Vec<Diagnostic>,
    pub diagnostics: Vec<Diagnostic>,
}

impl PlanRequest<'_> {
    /// A draft with a null state, and the private state to start from: a new object has none.
    pub fn draft(self) -> Draft {
        Draft {
            private: if self.prior.is_null() { Private::default() } else { self.private.clone() },
            ..Draft::default()
        }
    }

    /// The plan of a type whose descriptors say all there is to say.
    pub fn draft_by_descriptors(self, schema: &Resource) -> Draft {
        let mut draft = self.draft();
        if !self.config.is_null() {
            let mut plan = keelson_schema::plan(schema, self.config, self.prior, &draft.private.origins);
            plan.refuse_replacing_for_drift();
            draft.follow(plan);
        }
        draft
    }
}

impl Draft {
    /// Takes over what the walker has planned.
    pub fn follow(&mut self, plan: Plan) {
        (self.state, self.replace, self.refusals) = (plan.state, plan.replace, plan.refusals);
        self.private.planned = Some(plan.origins);
    }
}

/// What an apply is to do. `prior` is null for a create, and `planned` for a delete.
#[derive(Clone, Copy)]
pub struct Change<'a> {
    pub prior: &'a Value,
    pub planned: &'a Value,
    /// Only this holds write-only values.
    pub config: &'a Value,
    /// Those of `planned`.
    pub origins: &'a Origins,
    /// That of `prior`.
    pub private: &'a Private,
    /// What the plan left for this call.
    pub pending: &'a Pending,
    pub timeout: Timeout,
}

/// The errors of a change that leaves the state as it was.
pub struct Failure(pub Vec<Diagnostic>);

impl From<Diagnostic> for Failure {
    fn from(error: Diagnostic) -> Failure {
        Failure(vec![error])
    }
}

/// The result of a create or an update.
pub type Applied = Result<Outcome<Stored>, Failure>;
/// The result of a delete, with its warnings.
pub type Deleted = Result<Vec<Diagnostic>, Failure>;

/// The state that a `moved` block brings.
pub struct Moved<'a, S: ProviderSession> {
    pub type_name: &'a str,
    pub state: &'a Json,
    pub private: Private,
    /// The type of that name, if this provider has one.
    pub origin: Option<&'a dyn Lifecycle<S>>,
}

impl<S: ProviderSession> Moved<'_, S> {
    /// The object as its own type describes it.
    pub fn object(&self) -> Result<Option<S::MovedObject>, Diagnostic> {
        self.origin.map_or(Ok(None), |origin| origin.hand_over(&conform(origin.schema().block, self.state)))
    }
}
