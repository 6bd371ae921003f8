//! Starts the control plane, prints the path of its kubeconfig, and runs until its standard input is closed.

use std::io;

use anyhow::Result;
use tests::{Cluster, Release};

fn main() -> Result<()> {
    let cluster = Cluster::start(Release::Current)?;
    println!("{}", cluster.file("kubeconfig").display());
    io::copy(&mut io::stdin(), &mut io::sink())?;
    Ok(())
}
