//! How the provider's cost grows with its input, when an apply changes every item in it.

use std::fs;
use std::path::Path;

use anyhow::Result;
use tests::{Cluster, Workspace};

use crate::measure::{Cost, measure};

/// The configurations beside this file, each with its smaller number of items.
const OBJECTS: [(&str, u32); 5] =
    [("keys", 1000), ("ports", 300), ("subjects", 300), ("resources", 100), ("documents", 1000)];

pub fn print_table(binary: &Path, cluster: &Cluster, rounds: u32) -> Result<()> {
    println!("| Every item changed | CPU, s | At ten times | Peak, MiB | At ten times |");
    println!("| --- | --: | --: | --: | --: |");
    for (object, items) in OBJECTS {
        let [small, large] = [items, 10 * items].map(|items| change_all(binary, cluster, object, items, rounds));
        let (small, large) = (small?, large?);
        println!(
            "| {items} {object} | {:.2} | {:.2} | {:.0} | {:.0} |",
            small.provider_cpu, large.provider_cpu, small.provider_mib, large.provider_mib
        );
    }
    Ok(())
}

fn change_all(binary: &Path, cluster: &Cluster, object: &str, items: u32, rounds: u32) -> Result<Cost> {
    let mut workspace = Workspace::serving(&["kubernetes"], binary)?;
    workspace.environment.insert("KUBE_CONFIG_PATH", cluster.file("kubeconfig").into());
    // Terraform's `range` stops at 1,024.
    let head = format!(
        "variable \"edition\" {{}}\nvariable \"name\" {{ default = \"{object}-{items}\" }}\nlocals {{ ids = {:?} }}\n",
        (0..items).collect::<Vec<_>>()
    );
    let file = tests::repository().join(format!("tests/benches/plans/growth/{object}.tf"));
    workspace.write(&(head + &fs::read_to_string(file)?))?;
    let apply = |edition| {
        measure(workspace.command(&workspace.program, &["apply", "-auto-approve", "-var", edition]), "Apply complete")
    };
    apply("edition=a")?;
    let editions = ["edition=b", "edition=a"].into_iter().cycle().take(rounds as usize);
    Ok(Cost::median(&editions.map(apply).collect::<Result<Vec<_>>>()?))
}
