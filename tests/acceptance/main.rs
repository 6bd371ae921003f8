//! Real Terraform against the built provider and one shared control plane.

mod actions;
mod admission;
mod beside_kubectl;
mod bundle;
mod charts;
mod conformance;
mod connection;
mod custom;
mod deferral;
mod definitions;
mod differential;
mod drift;
mod faults;
mod fixture;
mod forwarding;
mod functions;
mod gke;
mod google_client;
mod install;
mod kustomize;
mod lab;
mod lifecycle;
mod manifest;
mod manual;
mod moved;
mod oracles;
mod ownership;
mod platforms;
mod probe;
mod read_ahead;
mod release;
mod requests;
mod scenarios;
mod secrets;
mod shell;
mod stories;
mod takeover;
mod tooling;
mod upgrade;
mod versions;
mod waits;

use std::process::ExitCode;
use std::sync::Arc;

use anyhow::Result;
use libtest_mimic::{Arguments, Trial};

use crate::lab::Lab;

pub struct Test {
    name: String,
    run: Body,
    /// It runs only with `--ignored`, and every other run lists it as ignored.
    is_slow: bool,
}

type Body = Box<dyn FnOnce(&Lab) -> Result<()> + Send>;

impl Test {
    pub fn new(name: String, run: impl FnOnce(&Lab) -> Result<()> + Send + 'static) -> Test {
        Test { name, run: Box::new(run), is_slow: false }
    }

    /// The same test, to be run only with `--ignored`.
    #[must_use]
    pub fn slow(self) -> Test {
        Test { is_slow: true, ..self }
    }
}

/// Lists functions as tests, under their module's name.
#[macro_export]
macro_rules! tests {
    ($($function:ident),* $(,)?) => {
        vec![$($crate::Test::new(format!("{}::{}", module_path!().trim_start_matches("acceptance::"), stringify!($function)), $function)),*]
    };
}

fn main() -> Result<ExitCode> {
    if keelson_plugin::started_by_terraform() {
        return tests::Alteration::Panics.serve().map(|()| ExitCode::SUCCESS);
    }
    let mut arguments = Arguments::from_args();
    // Much of a test's time is spent waiting for controllers.
    arguments.test_threads.get_or_insert(std::thread::available_parallelism()?.get() * 2);
    let lab = Arc::new(Lab::new()?);
    let groups = [
        // The longest go first.
        gke::all(&lab),
        stories::all()?,
        differential::all(),
        forwarding::all(),
        google_client::all(),
        faults::all(),
        release::all(),
        oracles::all(),
        ownership::all()?,
        charts::all()?,
        versions::all(),
        fixture::all(&lab),
        manifest::all(),
        custom::all(),
        conformance::all(),
        definitions::all(),
        functions::all(),
        moved::all(),
        bundle::all(),
        kustomize::all(),
        scenarios::all()?,
        waits::all(),
        actions::all(),
        beside_kubectl::all(),
        admission::all(),
        connection::all(),
        deferral::all(),
        drift::all(),
        lifecycle::all(),
        read_ahead::all(),
        requests::all(),
        secrets::all(),
        takeover::all(),
        install::all(),
        platforms::all(),
        manual::all(),
        tooling::all(),
        upgrade::all(),
        probe::all(),
    ];
    let trials = groups.into_iter().flatten().map(|test| {
        let lab = Arc::clone(&lab);
        Trial::test(test.name, move || (test.run)(&lab).map_err(|error| format!("{error:#}").into()))
            .with_ignored_flag(test.is_slow)
    });
    Ok(libtest_mimic::run(&arguments, trials.collect()).exit_code())
}
