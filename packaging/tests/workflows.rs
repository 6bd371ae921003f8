//! What the workflows have to agree on with the workspace.

use std::fs;
use std::path::Path;

use anyhow::Result;

#[test]
fn every_workflow_pins_the_rust_version_of_the_workspace() -> Result<()> {
    let wanted = format!("RUSTUP_TOOLCHAIN: \"{}\"", env!("CARGO_PKG_RUST_VERSION"));
    for entry in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("../.github/workflows"))? {
        let file = entry?.path();
        let text = fs::read_to_string(&file)?;
        let pins: Vec<_> = text.lines().map(str::trim).filter(|line| line.starts_with("RUSTUP_TOOLCHAIN:")).collect();
        assert_eq!(pins, [&wanted], "in {}", file.display());
    }
    Ok(())
}
