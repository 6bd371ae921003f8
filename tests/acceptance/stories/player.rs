//! What one case does outside Terraform: it sets its scene, plays the others, and looks at its object.

use anyhow::{Context, Result};
use serde_json::{Value as Json, json};
use stories::{Case, Round};
use tests::{Api, Workspace};

use crate::shell;

/// What all cases of a batch share.
pub struct Stage {
    pub api: Api,
    pub workspace: Workspace,
    /// A certificate in base64, for scripts that inject one.
    pub certificate: String,
}

/// A case that is being played.
pub struct Player<'a> {
    pub case: &'a Case,
    /// Why it has failed, if it has. It then takes no further part.
    pub failure: Option<anyhow::Error>,
    /// The live object just before this round's plan.
    before: Option<Json>,
}

impl<'a> Player<'a> {
    pub fn new(case: &'a Case) -> Player<'a> {
        Player { case, failure: None, before: None }
    }

    /// Keeps the first failure.
    pub fn note(&mut self, outcome: Result<()>) {
        if self.failure.is_none() {
            self.failure = outcome.err();
        }
    }

    /// Makes the namespace, and the object if the story starts with one.
    pub fn set_scene(&self, stage: &Stage) -> Result<()> {
        stage.api.create("/api/v1/namespaces", &json!({ "metadata": { "name": self.case.name } }))?;
        if let Some(object) = self.case.existing_object()? {
            let file = format!("{}.existing.json", self.case.name);
            stage.workspace.write_file(&file, &object.to_string())?;
            stage.workspace.kubectl(&["apply", "--validate=false", "-f", &file])?;
        }
        Ok(())
    }

    pub fn before_plan(&mut self, stage: &Stage, round: &Round) -> Result<()> {
        if let Some(script) = &round.step.others {
            self.run(stage, script).context("what others do fails")?;
        }
        self.before = self.live(stage)?;
        Ok(())
    }

    pub fn check_cluster(&self, stage: &Stage, round: &Round) -> Result<()> {
        round.expect.check_object(self.before.as_ref(), self.live(stage)?.as_ref())?;
        if let Some(script) = &round.expect.check {
            self.run(stage, script).context("the check fails")?;
        }
        Ok(())
    }

    pub fn run(&self, stage: &Stage, script: &str) -> Result<()> {
        let source = &self.case.story.object;
        let resource = match text(&source["apiVersion"]).split_once('/') {
            Some((group, _)) => format!("{}.{group}", self.plural()),
            None => self.plural(),
        };
        let object = format!("{resource}/{}", text(&source["metadata"]["name"]));
        let variables = [("NS", self.case.name.as_str()), ("OBJECT", &object), ("CA", &stage.certificate)];
        shell::run(&stage.workspace, &variables, script)
    }

    fn live(&self, stage: &Stage) -> Result<Option<Json>> {
        let source = &self.case.story.object;
        let mut path = match text(&source["apiVersion"]) {
            "v1" => "/api/v1".to_owned(),
            api_version => format!("/apis/{api_version}"),
        };
        if let Some(namespace) = source["metadata"]["namespace"].as_str() {
            path.push_str(&format!("/namespaces/{namespace}"));
        }
        path.push_str(&format!("/{}/{}", self.plural(), text(&source["metadata"]["name"])));
        stage.api.find(&path)
    }

    fn plural(&self) -> String {
        match self.case.built_in() {
            Some(kind) => kind.plural.to_owned(),
            None => format!("{}s", text(&self.case.story.object["kind"]).to_lowercase()),
        }
    }
}

fn text(json: &Json) -> &str {
    json.as_str().unwrap_or_default()
}
