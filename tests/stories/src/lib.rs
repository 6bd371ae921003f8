//! Reads the stories in `table/`, and renders each for every way of writing its object.
//!
//! Two runners play them: `provider/tests/stories` with no cluster, and `tests/acceptance/stories` with Terraform and a
//! control plane. `story.rs` documents the keys of a story.

mod case;
mod expectation;
mod render;
mod story;
mod table;

pub use case::{Case, Round};
pub use expectation::{Action, Expectation, ObjectOutcome, Said};
pub use render::{Rendered, render};
pub use story::{Lifecycle, Replacement, Step, Story, Tier};
pub use table::{Topic, definitions, topics};
