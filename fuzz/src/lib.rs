//! The targets stand beside the test that replays their inputs.

#[path = "../../provider/tests/fuzzed/targets.rs"]
pub mod targets;
