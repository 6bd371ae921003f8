//! Times one command, and samples the providers that it starts.

use std::collections::BTreeMap;
use std::fs::{self, read_to_string};
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};

const SAMPLE_PERIOD: Duration = Duration::from_millis(5);
/// The unit of CPU time in `/proc`.
const TICK_SECONDS: f64 = 0.01;

#[derive(Clone, Copy, Default)]
pub struct Cost {
    pub wall: f64,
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
            provider_cpu: median(|it| it.provider_cpu),
            provider_mib: median(|it| it.provider_mib),
            requests: median(|it| it.requests),
            kilobytes: median(|it| it.kilobytes),
        }
    }
}

pub fn measure(mut command: Command) -> Result<Cost> {
    let (started, has_ended) = (Instant::now(), AtomicBool::new(false));
    let mut process = command.stdout(Stdio::null()).spawn()?;
    let (parent, mut latest, mut peak) = (process.id(), BTreeMap::new(), 0.0_f64);
    let (status, wall) = std::thread::scope(|threads| {
        threads.spawn(|| {
            while !has_ended.load(Ordering::Relaxed) {
                let running: Vec<_> =
                    descendants(parent).into_iter().filter_map(|it| Some((it, sample(it)?))).collect();
                let together = running.iter().map(|(_, (_, mib))| mib).sum();
                peak = peak.max(together);
                latest.extend(running);
                std::thread::sleep(SAMPLE_PERIOD);
            }
        });
        let ended = (process.wait(), started.elapsed().as_secs_f64());
        has_ended.store(true, Ordering::Relaxed);
        ended
    });
    ensure!(status?.success(), "{:?} failed", command.get_args());
    let provider_cpu = latest.values().map(|(seconds, _)| seconds).sum();
    Ok(Cost { wall, provider_cpu, provider_mib: peak, ..Cost::default() })
}

/// A provider that forwards has processes of its own.
fn descendants(parent: u32) -> Vec<u32> {
    let threads = fs::read_dir(format!("/proc/{parent}/task")).into_iter().flatten().flatten();
    let listed: String = threads.filter_map(|thread| read_to_string(thread.path().join("children")).ok()).collect();
    let children = listed.split_whitespace().filter_map(|child| child.parse().ok());
    children.flat_map(|child| [vec![child], descendants(child)].concat()).collect()
}

/// A provider's CPU seconds and peak MiB so far.
fn sample(process: u32) -> Option<(f64, f64)> {
    let stat = read_to_string(format!("/proc/{process}/stat")).ok().filter(|stat| stat.contains("(terraform-prov"))?;
    let ticks =
        stat.rsplit(')').next()?.split_whitespace().skip(11).take(2).filter_map(|ticks| ticks.parse::<f64>().ok());
    let status = read_to_string(format!("/proc/{process}/status")).ok()?;
    let kib: f64 =
        status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?.split_whitespace().next()?.parse().ok()?;
    Some((ticks.sum::<f64>() * TICK_SECONDS, kib / 1024.0))
}
