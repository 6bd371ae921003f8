//! Takes many cases through their steps side by side, so that a round of all of them costs three Terraform commands.

use std::fs;
use std::thread;

use anyhow::{Context, Result, anyhow};
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use stories::{Action, Case, Expectation, Replacement};
use tests::{Cluster, Interference, Proxy, Workspace};

use super::player::{Player, Stage};
use super::report::Report;
use super::{configuration, label};

const CLAIMS_FORBIDDEN: &str = r#"{"kind": "Status", "code": 403, "reason": "Forbidden", "message":
    "persistentvolumeclaims is forbidden: User \"limited\" cannot list resource \"persistentvolumeclaims\""}"#;

pub struct Batch<'a> {
    stage: Stage,
    /// The cases that are in the configuration.
    players: Vec<Player<'a>>,
    /// Which step each of them is at, from 0.
    position: usize,
    failures: Vec<String>,
}

impl<'a> Batch<'a> {
    pub fn start(cluster: &Cluster, cases: &'a [Case]) -> Result<Batch<'a>> {
        let mut workspace = Workspace::new(cluster)?;
        let definitions = stories::definitions();
        let file = definitions.to_string_lossy();
        workspace.kubectl(&["apply", "--server-side", "--validate=false", "-f", &file])?;
        // kubectl fails at once on a CRD that has no conditions yet.
        cluster.api.eventually(|_| workspace.kubectl(&["wait", "--for=condition=Established", "-f", &file]))?;
        workspace.environment.insert("KEELSON_CRDS", definitions.into());

        let proxy = Proxy::start(&cluster.api)?;
        let forbidden = Interference::Answer(403, CLAIMS_FORBIDDEN);
        proxy.interfere(move |line| line.contains("/persistentvolumeclaims").then(|| forbidden.clone()));
        configuration::write_providers(&workspace, &proxy)?;

        let certificate = STANDARD.encode(fs::read(cluster.file("ca.crt"))?);
        let stage = Stage { api: cluster.api.clone(), workspace, certificate };
        let players: Vec<Player> = cases.iter().map(Player::new).collect();
        for player in &players {
            player.set_scene(&stage).with_context(|| label(player.case))?;
        }
        Ok(Batch { stage, players, position: 0, failures: Vec::new() })
    }

    /// Plays every case to its end or its first failure, and gives a line for each failure.
    pub fn play(mut self) -> Result<Vec<String>> {
        while !self.players.is_empty() {
            self.play_round().with_context(|| format!("in step {}, after {:#?}", self.position + 1, self.failures))?;
            self.position += 1;
        }
        self.failures.sort();
        Ok(self.failures)
    }

    fn play_round(&mut self) -> Result<()> {
        let position = self.position;
        for player in &mut self.players {
            let outcome = player.before_plan(&self.stage, &player.case.rounds[position]);
            player.note(outcome);
        }
        self.retire(|player| player.failure.is_some())?;

        self.plan()?;
        if self.players.is_empty() {
            return Ok(());
        }
        self.apply()?;
        self.retire(|player| player.failure.is_some() || player.case.rounds.len() == position + 1)?;
        self.expect_empty_plan()
    }

    /// Saves a plan. One case's error leaves no plan for any, so such cases end here, and the rest are planned again.
    fn plan(&mut self) -> Result<()> {
        let position = self.position;
        while !self.players.is_empty() {
            let mut arguments = "-out=saved.plan".to_owned();
            for player in &self.players {
                let address = configuration::write(&self.stage.workspace, player.case, position)?;
                if player.case.rounds[position].step.replace == Some(Replacement::Flag) {
                    arguments.push_str(&format!(" -replace={address}"));
                }
            }

            let report = self.terraform("plan", &arguments)?;
            for player in &mut self.players {
                let said = report.about(&player.case.name);
                if !report.has_errors() || !said.errors.is_empty() {
                    player.note(player.case.rounds[position].expect.check_plan(&said));
                }
            }
            if !report.has_errors() {
                break;
            }
            self.retire(|player| !report.about(&player.case.name).errors.is_empty())?;
        }
        Ok(())
    }

    /// Applies the saved plan beside the scripts that run meanwhile, and checks what came of it.
    fn apply(&mut self) -> Result<()> {
        let mut outcomes: Vec<Result<()>> = Vec::new();
        let report = thread::scope(|scope| {
            let mut scripts = Vec::new();
            for player in &self.players {
                let script = player.case.rounds[self.position].step.meanwhile.as_ref();
                scripts.push(script.map(|script| scope.spawn(|| player.run(&self.stage, script))));
            }
            let report = self.terraform("apply", "saved.plan");
            for script in scripts {
                outcomes.push(match script {
                    Some(script) => script.join().unwrap_or_else(|_| Err(anyhow!("its thread panicked"))),
                    None => Ok(()),
                });
            }
            report
        })?;

        for (player, outcome) in self.players.iter_mut().zip(outcomes) {
            let round = &player.case.rounds[self.position];
            player.note(outcome.context("what others do meanwhile fails"));
            player.note(round.expect.check_apply(&report.about(&player.case.name)));
            if player.failure.is_none() {
                player.note(player.check_cluster(&self.stage, round));
            }
        }
        Ok(())
    }

    /// Checks invariant 2 for each case whose apply was to succeed.
    fn expect_empty_plan(&mut self) -> Result<()> {
        let empty = Expectation { plan: Some(Action::Noop), ..Expectation::default() };
        while !self.players.is_empty() {
            let report = self.terraform("plan", "")?;
            for player in &mut self.players {
                let said = report.about(&player.case.name);
                if player.case.rounds[self.position].expect.apply_fails.is_empty() || !said.errors.is_empty() {
                    player.note(empty.check_plan(&said).context("after the apply"));
                }
            }
            self.retire(|player| player.failure.is_some())?;
            if !report.has_errors() {
                break;
            }
        }
        Ok(())
    }

    fn terraform(&self, verb: &str, arguments: &str) -> Result<Report> {
        let names: Vec<&str> = self.players.iter().map(|player| player.case.name.as_str()).collect();
        Report::of(&self.stage.workspace, verb, arguments, &names)
    }

    /// Takes the cases that are over out of the configuration, and records their failures.
    fn retire(&mut self, is_over: impl Fn(&Player) -> bool) -> Result<()> {
        for player in self.players.extract_if(.., |player| is_over(player)) {
            configuration::forget(&self.stage.workspace, player.case)?;
            if let Some(failure) = player.failure {
                self.failures.push(format!("{}, step {}: {failure:#}", label(player.case), self.position + 1));
            }
        }
        Ok(())
    }
}
