//! Writes a bundle's objects wave by wave, and waits until they are ready.

use std::collections::{BTreeMap, BTreeSet};

use keelson_schema::{Diagnostic, Json, Value};

use super::inventory::{Entries, Inventory};
use super::key::key_of;
use super::live::{self, Live, Sight};
use super::parallel::for_each;
use super::readiness::{is_ready, wait, wait_for_all};
use super::refresh::is_member;
use super::removal::{Remover, interrupted};
use super::roster::Roster;
use super::settings::Settings;
use super::steps::{Step, Survey};
use super::summary::respellings;
use crate::common::Change;
use crate::common::bundle_ledger::{Flaw, Member};
use crate::kubernetes::object::job_expiry;
use crate::kubernetes::server_side_apply::Written;

/// One run of writes. Whatever happens, its roster has all that was written.
pub struct Installer<'a> {
    writer: Writer<'a>,
    roster: Roster,
    diagnostics: Vec<Diagnostic>,
    /// By key, the objects that are not known to be ready, as they were last seen.
    unready: BTreeMap<&'a str, (&'a Step<'a>, Live)>,
}

#[derive(Clone, Copy)]
struct Writer<'a> {
    run: Remover<'a>,
    change: Change<'a>,
    settings: Settings<'a>,
    survey: Survey<'a>,
}

impl<'a> Installer<'a> {
    pub fn new(run: Remover<'a>, change: Change<'a>, survey: Survey<'a>, roster: Roster) -> Self {
        // A manifest's write would look for its own kind of `wait` in the planned state.
        let writer = Writer {
            run,
            settings: Settings::of(change.planned),
            change: Change { planned: &Value::Null, ..change },
            survey,
        };
        Installer { writer, roster, diagnostics: Vec::new(), unready: BTreeMap::new() }
    }

    pub async fn run(&mut self, steps: &'a [Step<'a>], inventory: &Inventory<'_>, entries: &Entries) {
        let mut waves = BTreeMap::<_, Vec<&Step>>::new();
        for step in steps {
            if step.is_changed {
                waves.entry(step.wanted.turn.wave).or_default().push(step);
            } else if let Some(live) = step.sight.live().filter(|_| self.writer.survey.foreign(step).is_none()) {
                self.watch(step, live.clone()).await;
            }
            self.roster
                .ledger
                .members
                .entry(step.wanted.key.clone())
                .and_modify(|member| member.wave = step.wanted.turn.wave);
        }
        let mut is_filed = false;
        for wave in waves.into_values() {
            // Its namespace may be in the first wave.
            is_filed = is_filed || !inventory.write(entries).await.is_err_and(|error| error.lacks_namespace());
            let awaited: BTreeSet<&str> =
                wave.iter().flat_map(|step| &step.wanted.turn.awaits).map(String::as_str).collect();
            if !self.wait(|key| awaited.contains(key)).await {
                return;
            }
            let writer = self.writer;
            for (step, result) in wave.iter().zip(for_each(wave.clone(), |step| writer.write(step)).await) {
                match result {
                    Ok((written, live)) => self.record(step, written, live.as_ref()).await,
                    Err(error) => self.diagnostics.push(error),
                }
            }
            if self.has_failed() {
                return;
            }
        }
        self.wait(|_| true).await;
    }

    pub fn finish(mut self) -> (Roster, Vec<Diagnostic>) {
        self.unready.keys().for_each(|key| self.roster.note_flaw(key, Flaw::Unready));
        (self.roster, self.diagnostics)
    }

    fn has_failed(&self) -> bool {
        self.diagnostics.iter().any(Diagnostic::is_error)
    }

    async fn watch(&mut self, step: &'a Step<'a>, live: Live) {
        if self.writer.settings.waits && !is_ready(self.writer.run.cluster, &live).await {
            self.unready.insert(&step.wanted.key, (step, live));
        }
    }

    /// Notes a write. `before` is the object that it found.
    async fn record(&mut self, step: &'a Step<'a>, written: Written, before: Option<&Live>) {
        let (document, live) = (&step.wanted.document, Live { target: written.target, object: written.object });
        // Writing to an object that someone has created again does not make what it holds ours.
        let known = step
            .member
            .filter(|member| live.target.may_hold_data() && before.is_some_and(|before| is_member(member, before)));
        let member = Member {
            api_version: document.reference.api_version.clone(),
            uid: known.map_or(live.uid(), |member| &member.uid).to_owned(),
            token: self.writer.survey.marks.token.to_owned(),
            wave: step.wanted.turn.wave,
            body: (!document.is_hidden).then(|| step.summary.clone()),
            schemas: if document.is_hidden { BTreeMap::new() } else { respellings(&document.body, &written.answer) },
            adopted_from: step.adopted_from(before),
            job: job_expiry::history(&live.target, &live.object),
            flaw: None,
        };
        self.roster.insert(&step.wanted.key, member, step.outline.clone());
        self.diagnostics.extend(written.diagnostics);
        self.watch(step, live).await;
    }

    /// Waits for the objects that `is_awaited` picks. False if one does not become ready.
    async fn wait(&mut self, is_awaited: impl Fn(&str) -> bool) -> bool {
        let Remover { session, cluster, timeout, started } = self.writer.run;
        let awaited: Vec<_> = self.unready.iter().filter(|(key, _)| is_awaited(key)).map(|(_, each)| each).collect();
        let (ready, errors) = wait_for_all(awaited, |each| async move {
            let (step, live) = each;
            step.discreetly(&Json::Null, wait(session, cluster, live, timeout, started)).await.map(|()| each)
        })
        .await;
        let ready: Vec<&'a str> = ready.into_iter().map(|(step, _)| step.wanted.key.as_str()).collect();
        ready.into_iter().for_each(|key| drop(self.unready.remove(key)));
        self.diagnostics.extend(errors);
        !self.has_failed()
    }
}

impl Writer<'_> {
    /// Gives the write, and the object that it found.
    async fn write(self, step: &Step<'_>) -> Result<(Written, Option<Live>), Diagnostic> {
        let Remover { session, cluster, .. } = self.run;
        if session.stop.is_cancelled() {
            return Err(interrupted());
        }
        let mut live = step.sight.live();
        if let Some(job) = step.finished_job()
            && Box::pin(self.survey.intent(step, live).dry_run(session)).await.replaces
        {
            Box::pin(self.run.delete(job)).await?;
            live = None;
        }
        let error = match self.send(step, live).await {
            Ok(written) => return Ok((written, live.cloned())),
            Err(error) if step.sight.live().is_some() => return Err(error),
            Err(error) => error,
        };
        // A controller may have made it meanwhile, as it does a new namespace's default account.
        let Ok(Some(target)) = step.wanted.document.reference.served(cluster).await else { return Err(error) };
        match live::by_name(cluster, target).await {
            Sight::Present(live) if self.settings.adopts => Ok((self.send(step, Some(&live)).await?, Some(live))),
            Sight::Present(live) if !live.bears(self.survey.marks.token) => Err(step.occupied(&live)),
            _ => Err(error),
        }
    }

    async fn send(self, step: &Step<'_>, live: Option<&Live>) -> Result<Written, Diagnostic> {
        let (session, intent) = (self.run.session, self.survey.intent(step, live));
        let sending = async {
            match live {
                Some(_) => Box::pin(intent.update(session, self.change)).await,
                None => Box::pin(intent.create(session, self.change, key_of)).await,
            }
        };
        step.discreetly(&intent.old, sending).await.map_err(|error| step.locate(error))
    }
}
