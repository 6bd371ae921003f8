//! The trait that every resource type implements, and what its methods take and give.
//!
//! An implementation deals with its objects alone. `calls.rs` wraps it in private state, timeouts and the blanking of
//! secrets.

use async_trait::async_trait;
use keelson_plugin::{IdentitySchema, ImportTarget, ListRequest, Listed, Outcome};
use keelson_schema::{Block, Diagnostic, Json, Origins, Path, Plan, Resource, Value};

use super::private::PrivateState;
use super::redaction::{Secrets, Vocabulary};
use super::timeouts::Timeout;

/// A provider that Terraform has configured.
pub trait ProviderSession: Send + Sync + 'static {
    /// What one of its types tells another about an object that a `moved` block hands over.
    type MovedObject;
    /// Whether a configured `id` is an error. The schemas allow one, as HashiCorp's do.
    const REFUSES_ID: bool;

    /// Tells the names in a configuration from the values that no message may quote.
    const VOCABULARY: &'static Vocabulary = &Vocabulary::NONE;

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
    type Private: PrivateState;

    /// A create or an update is called even if its plan has refused it, and must fail with [`Change::apply_errors`]. That
    /// lets it put into the state what is already its own.
    const IS_CALLED_WHEN_REFUSED: bool = false;

    /// Its name in Terraform, then any aliases.
    fn names(&self) -> &'static [&'static str];
    fn schema(&self) -> &'static Resource;

    /// Checks a configuration without a server.
    fn validate(&self, config: &Value) -> Vec<Diagnostic> {
        keelson_schema::validate(self.schema().block, config)
    }

    async fn plan(
        &self,
        session: &S,
        request: PlanRequest<'_, Self::Private>,
    ) -> Result<Draft<Self::Private>, Diagnostic>;

    /// Whatever was created must be in the outcome, even beside an error.
    async fn create(&self, session: &S, change: Change<'_, Self::Private>) -> Applied<Self::Private>;
    /// Refreshes a state. The new one is null if the object is gone.
    async fn read(
        &self,
        session: &S,
        current: &Stored<Self::Private>,
    ) -> Result<Outcome<Stored<Self::Private>>, Diagnostic>;
    async fn update(&self, session: &S, change: Change<'_, Self::Private>) -> Applied<Self::Private>;
    async fn delete(&self, session: &S, change: Change<'_, Self::Private>) -> Deleted;

    async fn import(&self, _session: &S, _target: &ImportTarget) -> Result<Stored<Self::Private>, Diagnostic> {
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
    fn generate_config(&self, _session: &S, state: Value) -> Value {
        keelson_schema::suggest(self.schema().block, &state)
    }

    /// Takes over the state that a `moved` block brings. `None` if it is of a type or a kind that cannot come here.
    fn move_state(&self, _source: Moved<'_, S, Self::Private>) -> Result<Option<Stored<Self::Private>>, Diagnostic> {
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

    /// The name that messages use.
    fn type_name(&self) -> &'static str {
        self.names().first().unwrap_or(&"")
    }
}

/// A resource as Terraform stores it. A null `state` means that there is no object.
#[derive(Clone, Default)]
pub struct Stored<P> {
    pub state: Value,
    pub private: P,
    /// Where it is null, [`Lifecycle::identity`] gives it.
    pub identity: Value,
}

/// What is to be planned. A null `prior` is a create, and a null `config` a destroy.
pub struct PlanRequest<'a, P: PrivateState> {
    pub prior: &'a Value,
    pub config: &'a Value,
    pub identity: &'a Value,
    /// The private state beside `prior` or, for the create of a replacement, that of the object which is to go.
    pub private: &'a P,
    /// For the create of a replacement, what the plan of the update left.
    pub pending: &'a P::Pending,
}

impl<P: PrivateState> Copy for PlanRequest<'_, P> {}

impl<P: PrivateState> Clone for PlanRequest<'_, P> {
    fn clone(&self) -> Self {
        *self
    }
}

/// A plan in the making.
#[derive(Default)]
pub struct Draft<P: PrivateState> {
    pub state: Value,
    /// Where each value of `state` came from, if a walker has planned it.
    pub origins: Option<Origins>,
    pub private: P,
    pub pending: P::Pending,
    /// The changes that force replacement.
    pub replace: Vec<Path>,
    /// The changes that the object cannot take, which a new one might. They warn in the plan and fail the apply.
    pub refusals: Vec<Diagnostic>,
    /// The errors with which the apply is to fail, of which the plan has warned.
    pub apply_errors: Vec<Diagnostic>,
    pub diagnostics: Vec<Diagnostic>,
}

impl<P: PrivateState> PlanRequest<'_, P> {
    /// Starts a draft with a null state, and the private state so far: a new object has none.
    pub fn draft(self) -> Draft<P> {
        let private = if self.prior.is_null() { P::default() } else { self.private.clone() };
        Draft { private, ..Draft::default() }
    }

    /// Plans a type whose descriptors say all there is to say. `origins` are those of the prior state.
    pub fn draft_by_descriptors(self, schema: &Resource, origins: impl Fn(&P) -> &Origins) -> Draft<P> {
        let mut draft = self.draft();
        if !self.config.is_null() {
            let mut plan = keelson_schema::plan(schema, self.config, self.prior, origins(&draft.private));
            plan.refuse_replacing_for_drift();
            draft.follow(plan);
        }
        draft
    }
}

impl<P: PrivateState> Draft<P> {
    /// Takes over what the walker has planned.
    pub fn follow(&mut self, plan: Plan) {
        self.state = plan.state;
        self.origins = Some(plan.origins);
        self.replace = plan.replace;
        self.refusals = plan.refusals;
    }

    /// Makes the apply fail with `error`, and warns of that in the words of `outlook`. Terraform plans the update even
    /// when it is to replace or destroy the object, and an error in the plan would stop both.
    pub fn fail_apply(&mut self, error: Diagnostic, outlook: &str) {
        let detail = format!("{}\n\n{outlook}", error.detail);
        self.diagnostics.push(Diagnostic { detail, ..error.clone() }.into_warning());
        self.apply_errors.push(error);
    }
}

/// What an apply is to do. `prior` is null for a create, and `planned` for a delete.
pub struct Change<'a, P: PrivateState> {
    pub prior: &'a Value,
    pub planned: &'a Value,
    /// Only this holds write-only values.
    pub config: &'a Value,
    /// Where each value of `planned` came from.
    pub origins: &'a Origins,
    /// The private state beside `prior`.
    pub private: &'a P,
    /// What the plan left for this call.
    pub pending: &'a P::Pending,
    /// The errors with which the plan has said that the change fails. For the delete of a replacement, those of the create.
    pub apply_errors: &'a [Diagnostic],
    pub timeout: Timeout,
}

impl<P: PrivateState> Copy for Change<'_, P> {}

impl<P: PrivateState> Clone for Change<'_, P> {
    fn clone(&self) -> Self {
        *self
    }
}

/// The errors of a change that leaves the state as it was.
pub struct Failure(pub Vec<Diagnostic>);

impl From<Diagnostic> for Failure {
    fn from(error: Diagnostic) -> Failure {
        Failure(vec![error])
    }
}

/// The result of a create or an update.
pub type Applied<P> = Result<Outcome<Stored<P>>, Failure>;

/// The result of a delete, with its warnings.
pub type Deleted = Result<Vec<Diagnostic>, Failure>;

/// The state that a `moved` block brings.
pub struct Moved<'a, S: ProviderSession, P> {
    pub type_name: &'a str,
    pub state: &'a Json,
    /// The other type's private state, as far as this type has the same keys.
    pub private: P,
    /// The object as the other type describes it, if this provider has that type.
    pub object: Result<Option<S::MovedObject>, Diagnostic>,
}
