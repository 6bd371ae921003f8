//! Plays the stories of `tests/stories/table` that need no server, on a provider that has no cluster.
//!
//! Each step is validated and planned from the state that the step before would have left. An apply is tried only where
//! the story expects it to be refused.

mod state;

use std::process::ExitCode;

use anyhow::{Context, Result};
use keelson_plugin::{Instance, Provider};
use keelson_schema::{Block, Diagnostic, Value, conform, normalize};
use libtest_mimic::{Arguments, Trial};
use provider::kubernetes::Kubernetes;
use serde_json::Value as Json;
use stories::{Action, Case, Lifecycle, Round, Said, Tier, render};

fn main() -> Result<ExitCode> {
    let mut trials = Vec::new();
    for topic in stories::topics("")? {
        for case in topic.cases {
            if needs_no_cluster(&case) {
                let name = format!("story::{}::{}::{}", topic.name, case.title.replace(' ', "_"), case.lifecycle);
                trials.push(Trial::test(name, move || play(&case).map_err(|error| format!("{error:#}").into())));
            }
        }
    }
    Ok(libtest_mimic::run(&Arguments::from_args(), trials).exit_code())
}

fn needs_no_cluster(case: &Case) -> bool {
    // These two plan an update from the live object, since their state does not have its values.
    let reads_the_object = matches!(case.lifecycle, Lifecycle::Hidden | Lifecycle::Patch);
    match case.story.tier {
        Tier::Fast => true,
        Tier::Both => !reads_the_object,
        Tier::Slow => false,
    }
}

fn play(case: &Case) -> Result<()> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let mut prior = Instance::default();
    for (position, round) in case.rounds.iter().enumerate() {
        if !round.step.destroy {
            let next = runtime.block_on(play_round(case, round, prior));
            prior = next.with_context(|| format!("in step {}", position + 1))?;
        }
    }
    Ok(())
}

/// Checks one step, and gives the resource as it is afterwards.
async fn play_round(case: &Case, round: &Round, prior: Instance) -> Result<Instance> {
    // It is never configured, so it has no address to contact.
    let provider = Kubernetes::default();
    let folder = tempfile::tempdir()?;
    let rendered = render(case, round, folder.path())?;
    let (_, resource) = provider.resources().find(|(name, _)| *name == rendered.type_name).context("no such type")?;
    let block = provider.schema(resource).block;
    let config = configuration(case, block, rendered.arguments);

    let mut diagnostics = provider.validate(resource, &config);
    if diagnostics.iter().any(Diagnostic::is_error) {
        round.expect.check_plan(&said(Action::Noop, &diagnostics))?;
        return Ok(prior);
    }

    let outcome = provider.plan(resource, prior.clone(), config.clone()).await;
    diagnostics.extend(outcome.diagnostics);
    let planned = outcome.value;
    let action = if prior.state.is_null() {
        Action::Create
    } else if !planned.replace.is_empty() {
        Action::Replace
    } else if planned.instance.state == prior.state {
        Action::Noop
    } else {
        Action::Update
    };
    round.expect.check_plan(&said(action, &diagnostics))?;
    if !round.expect.plan_fails.is_empty() {
        return Ok(prior);
    }

    if !round.expect.apply_fails.is_empty() {
        let applied = provider.apply(resource, prior.state.clone(), planned.instance, config).await;
        round.expect.check_apply(&said(action, &applied.diagnostics))?;
        return Ok(prior);
    }
    state::after_apply(case, &round.source, &config, planned.instance.state)
}

/// Gives the value that Terraform would send for `arguments`.
fn configuration(case: &Case, block: &Block, arguments: Json) -> Value {
    let mut config = conform(block, &arguments);
    match case.lifecycle {
        Lifecycle::Manifest => config.set_at(&["manifest"], Value::dynamic(&arguments["manifest"])),
        Lifecycle::Patch => config.set_at(&["patch"], Value::dynamic(&arguments["patch"])),
        _ => {}
    }
    normalize(block, &mut config);
    config
}

fn said(action: Action, diagnostics: &[Diagnostic]) -> Said {
    let mut said = Said { action, ..Said::default() };
    for diagnostic in diagnostics {
        let text = format!("{}: {}", diagnostic.summary, diagnostic.detail);
        if diagnostic.is_error() {
            said.errors.push(text);
        } else {
            said.warnings.push(text);
        }
    }
    said
}
