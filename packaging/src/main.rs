//! `cargo archives`.

use std::path::PathBuf;

use anyhow::Result;
use clap::Parser;
use packaging::{Profile, build, write_archives};

/// Builds the provider for this platform, and writes its release archives, checksums and manifests.
#[derive(Parser)]
#[command(name = "cargo archives", bin_name = "cargo archives")]
struct Arguments {
    #[arg(long, default_value = "target/dist")]
    out: PathBuf,
}

fn main() -> Result<()> {
    let directory = Arguments::parse().out;
    write_archives(&build(Profile::Release)?, &directory)?.iter().for_each(|file| println!("{}", file.display()));
    Ok(())
}
