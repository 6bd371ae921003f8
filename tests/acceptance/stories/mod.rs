//! Plays the stories of `tests/stories/table` with Terraform. One test is a topic, whose cases share a configuration.

mod batch;
mod configuration;
mod player;
mod report;

use anyhow::{Result, ensure};
use stories::{Case, Tier};
use tests::NODELESS;

use self::batch::Batch;
use crate::Test;
use crate::lab::Lab;

/// Narrows a topic to the cases whose `title [lifecycle]` has this text.
const FILTER: &str = "KEELSON_STORY";

pub fn all() -> Result<Vec<Test>> {
    let mut all = Vec::new();
    for topic in stories::topics(NODELESS)? {
        all.push(Test::new(format!("story::{}", topic.name), move |lab| play(lab, topic.cases)));
    }
    Ok(all)
}

fn play(lab: &Lab, mut cases: Vec<Case>) -> Result<()> {
    let filter = std::env::var(FILTER).unwrap_or_default();
    cases.retain(|case| case.story.tier != Tier::Fast && label(case).contains(&filter));
    ensure!(!cases.is_empty(), "no story of this topic needs a cluster and matches {FILTER}");

    let failures = Batch::start(lab.cluster()?, &cases)?.play()?;
    ensure!(failures.is_empty(), "{} of {} cases fail:\n{}", failures.len(), cases.len(), failures.join("\n"));
    Ok(())
}

fn label(case: &Case) -> String {
    format!("{} [{}]", case.title, case.lifecycle)
}
