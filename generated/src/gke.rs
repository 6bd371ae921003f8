// Generated from specs/ by `cargo run -p codegen`. Do not edit.

pub use crate::kubernetes::Special;
/// All of one version of the API.
#[derive(Debug)]
pub struct Tables {
    pub resources: &'static [&'static Special<Handler>],
    pub data_sources: &'static [&'static Special<Query>],
    pub mappings: &'static [Mapping],
}
/// How one resource's attributes get to the API and back.
#[derive(Debug)]
pub struct Mapping {
    pub handler: Handler,
    /// Outer ones first.
    pub places: &'static [Place],
    /// In the order in which they are taken.
    pub routes: &'static [Route],
}
/// An attribute that is not simply the API's field.
#[derive(Debug)]
pub struct Place {
    /// A `*` stands for each item of a list or a map.
    pub pointer: &'static str,
    pub conversion: Conversion,
}
#[derive(Clone, Copy, Debug)]
pub enum Conversion {
    /// The API has it at this pointer.
    MovedTo(&'static str),
    /// The API shows it there, and takes it where the attribute is.
    ReadFrom(&'static str),
    /// The block stands for an object whose `enabled` is true.
    Switched,
    /// A create ignores it, and an update follows.
    AfterCreate,
    /// An update of an Autopilot cluster has it only if it changes.
    OnAutopilotIfChanged,
    /// No request has the entries or items whose key starts like these.
    WithoutKeys(&'static [&'static str]),
    Hook(Hook),
}
/// The code behind an attribute that takes more than moving.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hook {
    ClientCertificate,
    ClosedPort,
    DefaultPool,
    DefaultScopes,
    DiskDriver,
    EffectiveLabels,
    EffectiveTaints,
    InSeconds,
    InstanceGroups,
    LeastVersion,
    Membership,
    NetworkingMode,
    NewPodRange,
    NoChannel,
    NodeCount,
    NodeVersion,
    OpenEnd,
    OwnLabels,
    OwnTaints,
    OwnZone,
    PeeredRange,
    PrivateEndpoint,
    SecurityGroup,
    TerraformLabels,
    UpgradeEnd,
    UpgradeOption,
    UpgradeStrategy,
}
/// One call that changes some fields.
#[derive(Debug)]
pub struct Route {
    pub http_method: &'static str,
    /// Whether the URL is the node pool's, and not the cluster's.
    pub is_on_pool: bool,
    /// What follows the name in the URL.
    pub suffix: &'static str,
    pub sends: &'static [Sent],
    pub step: Option<Step>,
}
/// JSON pointers, from the object to the request.
#[derive(Debug)]
pub struct Sent {
    pub from: &'static str,
    pub to: &'static str,
    /// The JSON that clears it.
    pub empty: &'static str,
}
/// The code behind a resource.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Handler {
    Cluster,
    NodePool,
}
/// The code behind a data source.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Query {
    ClientConfig,
    Cluster,
    EngineVersions,
}
/// The code behind a call that takes more than copying.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    AddZones,
    AddedApis,
    AddedRanges,
    Disk,
    EmulatedVersion,
    Fleet,
    Image,
    Maintenance,
    MasterVersion,
    NodeVersion,
    PoolVersion,
    Pools,
    RemovedRanges,
    SwitchOff,
    SwitchOn,
    WorkloadIdentity,
}
