//! What a provider has to answer, in our own types.

use keelson_schema::{Block, Diagnostic, Json, Path, Resource, Value};
use tokio::sync::mpsc::UnboundedSender;

/// A resource as Terraform stores it. A null `state` means that there is no object.
#[derive(Clone, Debug, Default)]
pub struct Instance {
    pub state: Value,
    pub private: Vec<u8>,
    pub identity: Value,
}

/// A result that stands even if its diagnostics hold errors.
#[derive(Debug, Default)]
pub struct Outcome<T> {
    pub value: T,
    pub diagnostics: Vec<Diagnostic>,
}

#[derive(Debug, Default)]
pub struct Planned {
    pub instance: Instance,
    pub replace: Vec<Path>,
}

#[derive(Debug)]
pub struct IdentitySchema {
    pub version: i64,
    pub attributes: Vec<IdentityAttribute>,
}

/// A string that helps identify an object.
#[derive(Clone, Copy, Debug)]
pub struct IdentityAttribute {
    pub name: &'static str,
    pub required: bool,
    pub description: &'static str,
}

#[derive(Debug)]
pub enum ImportTarget {
    Id(String),
    Identity(Value),
}

/// State that a `moved` block brings from another resource type.
#[derive(Debug)]
pub struct MovedState {
    pub type_name: String,
    pub state: Json,
    pub private: Vec<u8>,
}

/// What a `list` block asks for.
#[derive(Debug)]
pub struct ListRequest {
    pub config: Value,
    /// Whether each object's state is wanted, as it is for generating configuration.
    pub includes_state: bool,
    /// Terraform takes no more objects than this.
    pub limit: usize,
}

/// An object that a list has found.
#[derive(Debug)]
pub struct Listed {
    pub display_name: String,
    pub identity: Value,
    /// Null unless it was asked for.
    pub state: Value,
}

/// What a type does with its configuration.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Role {
    Declares,
    /// A data source fills in whatever its configuration leaves out.
    Reads,
}

/// A function of one argument. Its error is about that argument.
#[derive(Debug)]
pub struct Function {
    pub name: &'static str,
    pub summary: &'static str,
    pub parameter: &'static str,
    pub takes: FunctionType,
    pub gives: FunctionType,
    pub call: fn(&Value) -> Result<Value, String>,
}

#[derive(Clone, Copy, Debug)]
pub enum FunctionType {
    String,
    Dynamic,
}

/// Where an action tells of its progress. Terraform prints each line as it comes.
#[derive(Clone)]
pub struct Reporter(pub(crate) UnboundedSender<String>);

impl Reporter {
    /// Drops the line if Terraform has hung up.
    pub fn report(&self, line: String) {
        let _ = self.0.send(line);
    }
}

tokio::task_local! {
    pub(crate) static PROVIDER_META: Value;
}

/// Gives the `provider_meta` block of the module that the current call is about. Terraform sends it with a plan, an
/// apply and a read, so it is null in any other call.
pub fn provider_meta() -> Value {
    PROVIDER_META.try_with(Value::clone).unwrap_or_default()
}

/// Values arrive normalized. Any call may be the first that a process gets.
pub trait Provider: Send + Sync + 'static {
    /// A handle on one resource type.
    type Resource: Copy + Send + Sync + 'static;
    type DataSource: Copy + Send + Sync + 'static;
    type Ephemeral: Copy + Send + Sync + 'static;
    type Action: Copy + Send + Sync + 'static;

    /// Whether the state after an apply shows the object as it is, even where the plan knew otherwise.
    const APPLY_MAY_DEVIATE: bool = false;

    fn config_schema(&self) -> &'static Block;
    fn resources(&self) -> impl Iterator<Item = (&'static str, Self::Resource)>;
    fn schema(&self, resource: Self::Resource) -> &'static Resource;
    fn identity_schema(&self, resource: Self::Resource) -> Option<IdentitySchema>;
    /// The `config` block of the type's list resource, if it has one.
    fn list_schema(&self, resource: Self::Resource) -> Option<&'static Block>;

    fn data_sources(&self) -> impl Iterator<Item = (&'static str, Self::DataSource, &'static Resource)>;
    fn ephemerals(&self) -> impl Iterator<Item = (&'static str, Self::Ephemeral, &'static Resource, Role)>;
    fn actions(&self) -> impl Iterator<Item = (&'static str, Self::Action, &'static Block)>;
    fn functions(&self) -> &'static [Function];

    /// The schema of a module's [`provider_meta`] block, if it may have one.
    fn meta_schema(&self) -> Option<&'static Block> {
        None
    }

    /// What went wrong in making the schemas.
    fn schema_diagnostics(&self) -> Vec<Diagnostic> {
        Vec::new()
    }

    /// Takes stored state that already has the shape of today's schema.
    fn upgrade_state(&self, _resource: Self::Resource, state: Value) -> Value {
        state
    }

    /// Gives the configuration to generate for an imported state.
    fn generate_config(&self, resource: Self::Resource, state: Value) -> Value;

    fn validate_config(&self, config: &Value) -> Vec<Diagnostic>;
    fn configure(&self, config: &Value) -> Vec<Diagnostic>;
    /// Tells whether the provider block depends on a value that is known only after apply.
    fn is_unknown(&self) -> bool;
    /// Ends every wait.
    fn stop(&self);

    fn validate(&self, resource: Self::Resource, config: &Value) -> Vec<Diagnostic>;
    fn move_state(&self, resource: Self::Resource, source: MovedState) -> Result<Instance, Diagnostic>;
    fn read(&self, resource: Self::Resource, current: Instance) -> impl Future<Output = Outcome<Instance>> + Send;
    fn read_data(&self, source: Self::DataSource, config: Value) -> impl Future<Output = Outcome<Value>> + Send;
    fn validate_ephemeral(&self, ephemeral: Self::Ephemeral, config: &Value) -> Vec<Diagnostic>;
    /// Gives an ephemeral resource's result. There is nothing to close.
    fn open(&self, ephemeral: Self::Ephemeral, config: Value) -> impl Future<Output = Outcome<Value>> + Send;
    fn validate_action(&self, action: Self::Action, config: &Value) -> Vec<Diagnostic>;
    fn invoke(
        &self,
        action: Self::Action,
        config: Value,
        reporter: Reporter,
    ) -> impl Future<Output = Vec<Diagnostic>> + Send;
    fn list(&self, resource: Self::Resource, request: ListRequest)
    -> impl Future<Output = Outcome<Vec<Listed>>> + Send;
    fn import(
        &self,
        resource: Self::Resource,
        target: ImportTarget,
    ) -> impl Future<Output = Result<Instance, Diagnostic>> + Send;
    fn plan(
        &self,
        resource: Self::Resource,
        prior: Instance,
        config: Value,
    ) -> impl Future<Output = Outcome<Planned>> + Send;
    /// Returns what exists afterwards, whether or not the change succeeded.
    fn apply(
        &self,
        resource: Self::Resource,
        prior: Value,
        planned: Instance,
        config: Value,
    ) -> impl Future<Output = Outcome<Instance>> + Send;
}

impl<T> Outcome<T> {
    pub fn of(value: T) -> Self {
        Outcome { value, diagnostics: Vec::new() }
    }

    pub fn failed(value: T, error: Diagnostic) -> Self {
        Outcome { value, diagnostics: vec![error] }
    }
}
