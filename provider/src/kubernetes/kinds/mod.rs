//! What is true of particular kinds and takes code. No other module names a kind.
//!
//! Overrides declare each kind's traits, which `Reference::traits` looks up, and name the rules and the readiness checks
//! that apply to it. These work on JSON, so they hold however an object is written.

pub mod cron_job;
pub mod definition;
pub mod generated_objects;
pub mod job;
pub mod namespace;
pub mod readiness;
pub mod rollout;
pub mod rules;
pub mod secret;
pub mod server_values;
pub mod service;
pub mod stateful_set;
pub mod typed;
pub mod volume;
pub mod well_known;
