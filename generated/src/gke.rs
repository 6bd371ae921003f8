// Generated from specs/ by `cargo run -p codegen`. Do not edit.

pub use crate::kubernetes::Special;
/// All of one version of the API.
#[derive(Debug)]
pub struct Tables {
    pub resources: &'static [&'static Special<Handler>],
    pub data_sources: &'static [&'static Special<Query>],
    /// Each resource's, in the order in which they are taken.
    pub routes: &'static [(Handler, &'static [Route])],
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
    AddedRanges,
    Disk,
    Fleet,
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
