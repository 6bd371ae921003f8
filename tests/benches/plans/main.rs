//! `cargo bench`: an apply and empty plans, beside the peers on one control plane. It prints a Markdown table.

mod far;
mod growth;
mod measure;

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use clap::{Parser, ValueEnum};
use packaging::{Platform, Profile};
use tests::gke::Gke;
use tests::{Alteration, Cluster, Release, Workspace, tools};

use self::far::Far;
use self::measure::{Cost, measure};

const DEPLOYMENT: &str = include_str!("bundle.yaml");

#[derive(Parser)]
struct Arguments {
    /// All of them, if none is named.
    workloads: Vec<Workload>,
    /// Multiplies the number of objects.
    #[arg(long, default_value_t = 1)]
    scale: u32,
    /// Leaves out the peers and the floor.
    #[arg(long)]
    alone: bool,
    /// How many plans each median is of.
    #[arg(long, default_value_t = 5)]
    rounds: u32,
    /// Measures large inputs at two sizes instead.
    #[arg(long)]
    growth: bool,
    /// Puts the cluster 50 ms and 10 Mbit/s away, and counts requests and bytes. It leaves out Google's workloads.
    #[arg(long)]
    far: bool,
    /// Cargo passes this.
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
enum Workload {
    One,
    Configmaps,
    Deployments,
    /// Services, each with a Deployment, a Service, an Ingress, its settings and its permissions.
    Application,
    Manifests,
    /// The same Deployments as one `kubernetes_bundle`.
    Bundle,
    Gke,
    /// Pub/Sub topics, which Keelson forwards to HashiCorp's binary.
    Forwarded,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Entrant {
    Keelson,
    /// Keelson's schema, state and answers, with every answer given at once.
    Floor,
    /// Keelson as hashicorp/google, in front of HashiCorp's binary.
    InFront,
    HashiCorp,
    Kubectl,
}

impl Workload {
    fn objects(self) -> u32 {
        match self {
            Workload::One => 1,
            Workload::Gke => 10,
            Workload::Configmaps
            | Workload::Deployments
            | Workload::Application
            | Workload::Manifests
            | Workload::Bundle
            | Workload::Forwarded => 200,
        }
    }

    fn is_googles(self) -> bool {
        matches!(self, Workload::Gke | Workload::Forwarded)
    }

    fn entrants(self) -> &'static [Entrant] {
        use Entrant::*;
        match self {
            Workload::Gke => &[Keelson, InFront, HashiCorp],
            Workload::Forwarded => &[InFront, HashiCorp],
            Workload::Bundle => &[Keelson, Kubectl],
            Workload::Manifests => &[Keelson, Floor, HashiCorp, Kubectl],
            Workload::One | Workload::Configmaps | Workload::Deployments | Workload::Application => {
                &[Keelson, Floor, HashiCorp]
            }
        }
    }
}

fn main() -> Result<()> {
    if keelson_plugin::started_by_terraform() {
        return Alteration::Idle.serve();
    }
    let arguments = Arguments::parse();
    let named = std::env::var_os("KEELSON_BINARY").map(|_| tests::provider_binary().map(Path::to_owned));
    let binary = named.unwrap_or_else(|| packaging::build(Profile::Release(Platform::own()?)))?;
    let cluster = Cluster::start(Release::Current)?;
    if arguments.growth {
        return growth::print_table(&binary, &cluster, arguments.rounds);
    }
    let far = arguments.far.then(|| Far::new(&cluster)).transpose()?;
    let figures = if arguments.far { "Requests | kB" } else { "Provider's CPU, s | Provider's peak, MiB" };
    println!("| Workload | Provider | Apply, s | Plan, s | {figures} |");
    println!("| --- | --- | --: | --: | --: | --: |");
    let workloads = if arguments.workloads.is_empty() { Workload::value_variants() } else { &arguments.workloads };
    for workload in workloads.iter().filter(|workload| !(arguments.far && workload.is_googles())) {
        compare(*workload, &arguments, &binary, &cluster, far.as_ref())?;
    }
    Ok(())
}

fn compare(
    workload: Workload,
    arguments: &Arguments,
    binary: &Path,
    cluster: &Cluster,
    far: Option<&Far>,
) -> Result<()> {
    let measure = |workspace: &Workspace, command: &[&str]| match far {
        Some(far) => far.measure(workspace, command),
        None => measure(workspace, command),
    };
    let objects = workload.objects() * arguments.scale;
    let mut runs: Vec<(Entrant, Workspace, String, Vec<Cost>)> = Vec::new();
    for entrant in workload.entrants().iter().copied().take(if arguments.alone { 1 } else { usize::MAX }) {
        let mut workspace = prepare(workload, entrant, objects, binary, cluster)?;
        far.map(|far| far.connect(&mut workspace)).transpose()?;
        let applied = match entrant {
            Entrant::Floor => String::new(),
            _ => format!("{:.2}", measure(&workspace, &["apply", "-auto-approve"])?.wall),
        };
        runs.push((entrant, workspace, applied, Vec::new()));
    }
    if let [(_, ours, ..), (Entrant::Floor, floor, ..), ..] = &runs[..] {
        hand_over(ours, floor)?;
    }
    // In turns, so that whatever else the machine does falls on all alike.
    for _ in 0..arguments.rounds {
        for (_, workspace, _, plans) in &mut runs {
            plans.push(measure(workspace, &["plan", "-detailed-exitcode"])?);
        }
    }
    for (entrant, _, applied, plans) in runs {
        let Cost { wall, provider_cpu, provider_mib, requests, kilobytes } = Cost::median(&plans);
        let figures = match far {
            Some(_) => format!("{requests} | {kilobytes:.0}"),
            None => format!("{provider_cpu:.2} | {provider_mib:.0}"),
        };
        println!("| {workload:?} ({objects}) | {entrant:?} | {applied} | {wall:.2} | {figures} |");
    }
    Ok(())
}

/// Gives the floor our state, and what a refresh makes of it now that the controllers have had their time.
fn hand_over(ours: &Workspace, floor: &Workspace) -> Result<()> {
    let applied = ours.state_text()?;
    ours.terraform("apply -refresh-only -auto-approve")?.succeeded()?;
    floor.write_file(Alteration::REFRESHED, &ours.state_text()?)?;
    [ours, floor].into_iter().try_for_each(|workspace| workspace.write_file("terraform.tfstate", &applied))
}

fn prepare(workload: Workload, entrant: Entrant, objects: u32, binary: &Path, cluster: &Cluster) -> Result<Workspace> {
    let mut workspace = match entrant {
        _ if workload.is_googles() => initialized_for_google(entrant, binary)?,
        Entrant::Keelson | Entrant::InFront => Workspace::serving(&["kubernetes"], binary)?,
        Entrant::Floor => Workspace::serving(&["kubernetes"], &std::env::current_exe()?)?,
        Entrant::HashiCorp => {
            Workspace::serving(&["kubernetes"], &tools::INCUMBENT.program("terraform-provider-kubernetes")?)?
        }
        Entrant::Kubectl => {
            Workspace::serving(&["kubectl"], &tools::KUBECTL_PROVIDER.program("terraform-provider-kubectl")?)?
        }
    };
    // Go's garbage collection is as users have it.
    workspace.environment.retain(|name, _| !name.starts_with("GO"));
    workspace.environment.insert("KUBE_CONFIG_PATH", cluster.file("kubeconfig").into());
    if workload.is_googles() {
        workspace.environment.extend(Gke::start()?.environment().into_iter().map(|(name, value)| (name, value.into())));
    }
    let file = if entrant == Entrant::Kubectl { "kubectl".to_owned() } else { format!("{workload:?}").to_lowercase() };
    let owner = if entrant == Entrant::Floor { Entrant::Keelson } else { entrant };
    let name = format!("{owner:?}-{workload:?}").to_lowercase();
    if workload == Workload::Bundle {
        let each = |index| DEPLOYMENT.replace("NAME", &name).replace("INDEX", &format!("{index}"));
        workspace.write_file("objects.yaml", &(0..objects).map(each).collect::<String>())?;
    }
    let variables =
        format!("variable \"name\" {{ default = {name:?} }}\nvariable \"objects\" {{ default = {objects} }}\n");
    workspace.write(
        &(variables + &fs::read_to_string(tests::repository().join(format!("tests/benches/plans/{file}.tf")))?),
    )?;
    Ok(workspace)
}

/// With a real `init`: Terraform then checks the package's checksum in every command, and ours holds two binaries.
fn initialized_for_google(entrant: Entrant, binary: &Path) -> Result<Workspace> {
    let (workspace, theirs) = (Workspace::serving(&[], binary)?, tools::GOOGLE.program("terraform-provider-google")?);
    let (source, mirror) = match entrant {
        Entrant::HashiCorp => ("hashicorp", theirs.ancestors().nth(6).context("it is in no mirror")?.to_owned()),
        Entrant::InFront => ("hashicorp", workspace.path("mirror")),
        _ => ("terraform.local/keelson", workspace.path("mirror")),
    };
    if entrant != Entrant::HashiCorp {
        workspace.install_in_front(binary, &theirs)?;
    }
    let required =
        format!("terraform {{\nrequired_providers {{\ngoogle = {{ source = \"{source}/google\" }}\n}}\n}}\n");
    workspace.write_file("versions.tf", &required)?;
    workspace.run(&workspace.program, &["init", &format!("-plugin-dir={}", mirror.display())])?.succeeded()?;
    Ok(workspace)
}
