//! Times one command, and samples the providers that it starts.

use std::collections::BTreeMap;
use std::fs::{self, read_to_string};
use std::process::Command;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use tempfile::NamedTempFile;

const SAMPLE_PERIOD: Duration = Duration::from_millis(5);
/// The unit of CPU time in `/proc`.
const TICK_SECONDS: f64 = 0.01;

#[derive(Clone, Copy, Default)]
pub struct Cost {
    pub wall: f64,
    pub terraform_cpu: f64,
    /// With the programs that the provider starts.
    pub provider_cpu: f64,
    pub provider_mib: f64,
    /// These two are counted only for a far cluster.
    pub requests: f64,
    pub kilobytes: f64,
}

impl Cost {
    /// Of each figure by itself.
    pub fn median(all: &[Cost]) -> Cost {
        let median = |figure: fn(&Cost) -> f64| {
            let mut figures: Vec<_> = all.iter().map(figure).collect();
            figures.sort_by(f64::total_cmp);
            figures.get(figures.len() / 2).copied().unwrap_or_default()
        };
        Cost {
            wall: median(|it| it.wall),
            terraform_cpu: median(|it| it.terraform_cpu),
            provider_cpu: median(|it| it.provider_cpu),
            provider_mib: median(|it| it.provider_mib),
            requests: median(|it| it.requests),
            kilobytes: median(|it| it.kilobytes),
        }
    }
}

/// What has been seen of one process.
#[derive(Clone, Copy)]
struct Sample {
    is_terraform: bool,
    cpu: f64,
    peak_mib: f64,
}

/// Gives what a command costs. It must succeed, and print `phrase`.
pub fn measure(mut command: Command, phrase: &str) -> Result<Cost> {
    let output = NamedTempFile::new()?;
    let started = Instant::now();
    let mut process = command.stdout(output.reopen()?).spawn()?;
    let id = process.id();
    let has_ended = AtomicBool::new(false);
    let mut cost = Cost::default();

    let (status, wall) = std::thread::scope(|threads| {
        threads.spawn(|| cost = sample_until(&has_ended, id));
        let ended = (process.wait(), started.elapsed().as_secs_f64());
        has_ended.store(true, Ordering::Relaxed);
        ended
    });
    ensure!(status?.success(), "{:?} failed", command.get_args());
    ensure!(read_to_string(output.path())?.contains(phrase), "{:?} did not print {phrase:?}", command.get_args());
    Ok(Cost { wall, ..cost })
}

/// Gives the CPU and the memory of a process and its descendants.
fn sample_until(has_ended: &AtomicBool, parent: u32) -> Cost {
    let mut cost = Cost::default();
    let mut cpu_by_process = BTreeMap::new();
    while !has_ended.load(Ordering::Relaxed) {
        if let Some(own) = sample(parent).filter(|own| own.is_terraform) {
            cost.terraform_cpu = own.cpu;
        }
        let mut together = 0.0;
        for child in descendants(parent) {
            // Until a child has started its program, it is a copy of Terraform.
            if let Some(seen) = sample(child).filter(|seen| !seen.is_terraform) {
                cpu_by_process.insert(child, seen.cpu);
                together += seen.peak_mib;
            }
        }
        cost.provider_mib = cost.provider_mib.max(together);
        std::thread::sleep(SAMPLE_PERIOD);
    }
    Cost { provider_cpu: cpu_by_process.values().sum(), ..cost }
}

/// A provider that forwards has processes of its own.
fn descendants(parent: u32) -> Vec<u32> {
    let threads = fs::read_dir(format!("/proc/{parent}/task")).into_iter().flatten().flatten();
    let listed: String = threads.filter_map(|thread| read_to_string(thread.path().join("children")).ok()).collect();
    let children = listed.split_whitespace().filter_map(|child| child.parse().ok());
    children.flat_map(|child| [vec![child], descendants(child)].concat()).collect()
}

fn sample(process: u32) -> Option<Sample> {
    let stat = read_to_string(format!("/proc/{process}/stat")).ok()?;
    let ticks =
        stat.rsplit(')').next()?.split_whitespace().skip(11).take(2).filter_map(|ticks| ticks.parse::<f64>().ok());
    let status = read_to_string(format!("/proc/{process}/status")).ok()?;
    let kib: f64 =
        status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?.split_whitespace().next()?.parse().ok()?;
    Some(Sample {
        is_terraform: stat.contains("(terraform)"),
        cpu: ticks.sum::<f64>() * TICK_SECONDS,
        peak_mib: kib / 1024.0,
    })
}
