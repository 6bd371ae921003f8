//! `cargo bench`: the commands that users wait for, beside the peers on one control plane. It prints a Markdown table.

mod contestant;
mod far;
mod growth;
mod inputs;
mod measure;
mod workload;

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result};
use clap::{Parser, ValueEnum};
use packaging::{Platform, Profile};
use tests::{Alteration, Cluster, Release};

use self::contestant::Contestant;
use self::far::Far;
use self::measure::{Cost, measure};
use self::workload::{Entrant, Step, Workload};

#[derive(Parser)]
struct Arguments {
    /// All of them, if none is named.
    workloads: Vec<Workload>,
    /// The commands to time beside the create [default: all].
    #[arg(long, value_delimiter = ',')]
    steps: Vec<Step>,
    /// Multiplies the number of objects.
    #[arg(long, default_value_t = 1)]
    scale: u32,
    /// Leaves out the peers and the floor.
    #[arg(long)]
    alone: bool,
    /// How often a command that changes nothing is run, for its median.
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

/// One run of the benchmark.
struct Bench<'a> {
    arguments: &'a Arguments,
    binary: &'a Path,
    cluster: &'a Cluster,
    far: Option<Far<'a>>,
}

/// A line of the table: what each run of each step has cost.
struct Row {
    contestant: Contestant,
    costs: BTreeMap<Step, Vec<Cost>>,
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
    let bench = Bench { arguments: &arguments, binary: &binary, cluster: &cluster, far };
    bench.print_head();
    let workloads = if arguments.workloads.is_empty() { Workload::value_variants() } else { &arguments.workloads };
    for workload in workloads.iter().filter(|workload| !(arguments.far && workload.is_googles())) {
        for row in bench.compare(*workload)? {
            bench.print_row(*workload, &row);
        }
    }
    Ok(())
}

impl Bench<'_> {
    fn steps(&self) -> impl Iterator<Item = Step> {
        let chosen = &self.arguments.steps;
        let all = Step::value_variants().iter().copied();
        all.filter(|step| *step == Step::Create || chosen.is_empty() || chosen.contains(step))
    }

    fn compare(&self, workload: Workload) -> Result<Vec<Row>> {
        let Arguments { scale, alone, rounds, .. } = *self.arguments;
        let mut rows = Vec::new();
        for entrant in workload.entrants().iter().take(if alone { 1 } else { usize::MAX }) {
            let objects = workload.objects() * scale;
            let mut contestant = Contestant::new(workload, *entrant, objects, self.binary, self.cluster)?;
            if let Some(far) = &self.far {
                far.connect(&mut contestant.workspace)?;
            }
            rows.push(Row { contestant, costs: BTreeMap::new() });
        }

        for step in self.steps() {
            if step == Step::Plan
                && let [ours, floor, ..] = &rows[..]
                && floor.contestant.entrant == Entrant::Floor
            {
                ours.contestant.hand_over(&floor.contestant)?;
            }
            // In turns, so that whatever else the machine does falls on all alike.
            for round in 0..rounds {
                for Row { contestant, costs } in &mut rows {
                    if round < workload.runs(contestant.entrant, step, rounds) {
                        let cost = self.measure(contestant, step);
                        let cost =
                            cost.with_context(|| format!("{step:?} of {workload:?}, {:?}", contestant.entrant))?;
                        costs.entry(step).or_default().push(cost);
                    }
                }
            }
        }
        Ok(rows)
    }

    fn measure(&self, contestant: &Contestant, step: Step) -> Result<Cost> {
        let command = contestant.prepare(step)?;
        let phrase = &contestant.proof(step);
        match &self.far {
            Some(far) => far.measure(command, phrase),
            None => measure(command, phrase),
        }
    }

    fn print_head(&self) {
        let mut titles: Vec<_> = self.steps().map(|step| format!("{step:?}")).collect();
        let of_plan: &[&str] =
            if self.far.is_some() { &["kB"] } else { &["Terraform's CPU", "Provider's CPU", "Peak, MiB"] };
        titles.extend(of_plan.iter().map(|title| (*title).to_owned()));
        println!("| Workload | Provider | {} |", titles.join(" | "));
        println!("| --- | --- |{}", " --: |".repeat(titles.len()));
    }

    fn print_row(&self, workload: Workload, Row { contestant, costs }: &Row) {
        let median = |step| costs.get(&step).map(|all| Cost::median(all));
        let time = |cost: Cost| match self.far {
            Some(_) => format!("{:.2} ({})", cost.wall, cost.requests),
            None => format!("{:.2}", cost.wall),
        };
        let mut cells: Vec<_> = self.steps().map(|step| median(step).map(time).unwrap_or_default()).collect();

        match (median(Step::Plan), &self.far) {
            (None, _) => {}
            (Some(plan), Some(_)) => cells.push(format!("{:.0}", plan.kilobytes)),
            (Some(Cost { terraform_cpu, provider_cpu, provider_mib, .. }), None) => {
                cells.push(format!("{terraform_cpu:.2} | {provider_cpu:.2} | {provider_mib:.0}"));
            }
        }
        let objects = workload.objects() * self.arguments.scale;
        println!("| {workload:?} ({objects}) | {:?} | {} |", contestant.entrant, cells.join(" | "));
    }
}
