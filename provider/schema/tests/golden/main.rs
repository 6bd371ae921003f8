//! The walkers on generated descriptors, without a server. Each entry of each YAML file here is a test.
//!
//! What an entry expects is written from the API's documented behaviour and the invariants. None is recorded from the
//! walkers' own output.

mod story;
mod verdict;
mod view;

use std::collections::BTreeMap;
use std::error::Error;
use std::fs;
use std::path::Path;
use std::process::ExitCode;

use libtest_mimic::{Arguments, Trial};
use serde::de::DeserializeOwned;

use self::story::Story;
use self::verdict::Verdict;

/// One test for each entry of each file in `folder`, named `file::its_title`.
fn trials<T: DeserializeOwned + Send + 'static>(
    folder: &str,
    run: fn(T) -> Result<(), String>,
) -> Result<Vec<Trial>, Box<dyn Error>> {
    let mut all = Vec::new();
    for file in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/golden").join(folder))? {
        let path = file?.path();
        let entries: BTreeMap<String, T> = serde_saphyr::from_str(&fs::read_to_string(&path)?)
            .map_err(|error| format!("{}: {error}", path.display()))?;
        let topic = path.file_stem().unwrap_or_default().display();
        all.extend(entries.into_iter().map(|(title, entry)| {
            Trial::test(format!("{topic}::{}", title.replace(' ', "_")), move || Ok(run(entry)?))
        }));
    }
    Ok(all)
}

fn main() -> Result<ExitCode, Box<dyn Error>> {
    let mut all = trials("stories", Story::play)?;
    all.extend(trials("verdicts", Verdict::check)?);
    Ok(libtest_mimic::run(&Arguments::from_args(), all).exit_code())
}
