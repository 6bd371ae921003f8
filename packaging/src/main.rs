//! `cargo archives`.

use std::path::PathBuf;

use anyhow::Result;
use clap::Parser;
use packaging::{Platform, Profile, build, complete, third_party_licences, write_archives};

/// Builds the provider and writes its archives. Then it writes the manifests, the checksums and a network mirror's
/// index, for all the archives in the directory.
#[derive(Parser)]
#[command(name = "cargo archives", bin_name = "cargo archives")]
struct Arguments {
    #[arg(long, value_name = "DIR", default_value = "target/dist")]
    out: PathBuf,
    /// Another platform than this machine's needs its Rust target and a C compiler.
    #[arg(long)]
    platform: Option<Platform>,
    /// Build nothing, and take the archives that are there.
    #[arg(long, conflicts_with = "platform")]
    no_build: bool,
    /// Sign the checksums with this GnuPG key, as the registries require.
    #[arg(long, value_name = "KEY")]
    sign: Option<String>,
}

fn main() -> Result<()> {
    let Arguments { out, platform, no_build, sign } = Arguments::parse();
    if !no_build {
        let platform = platform.map_or_else(Platform::own, Ok)?;
        let licences = third_party_licences(platform)?;
        write_archives(&build(Profile::Release(platform))?, platform, &licences, &out)?;
    }

    for file in complete(&out, sign.as_deref())? {
        println!("{}", file.display());
    }
    Ok(())
}
