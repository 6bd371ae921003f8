//! The partial resources, such as `kubernetes_labels`, which manage a part of someone else's object by server-side apply.

mod displaced;
mod forms;
mod part;
mod private;
mod writer;

use async_trait::async_trait;
use generated::kubernetes::{Handler, Special};
use keelson_plugin::Outcome;
use keelson_schema::{Diagnostic, Json, Observation, Resource, Value, expand, flatten, refresh, state_after_apply};

use self::forms::Form;
pub use self::forms::{ANNOTATIONS, CONFIG_MAP_DATA, ENV, LABELS, NODE_TAINT, SECRET_DATA};
use self::part::Part;
use self::private::Private;
use self::writer::PartWriter;
use crate::common::advice::left_alone;
use crate::common::json::{list, members};
use crate::common::{Applied, Change, Deleted, Draft, Lifecycle, PlanRequest, Stored};
use crate::kubernetes::object::managers::DEFAULT_MANAGER;
use crate::kubernetes::object::warnings;
use crate::kubernetes::session::Session;

/// One type of partial resource.
pub struct Partial {
    pub special: &'static Special<Handler>,
    pub form: &'static Form,
}

#[async_trait]
impl Lifecycle<Session> for Partial {
    type Private = Private;

    fn names(&self) -> &'static [&'static str] {
        self.special.names
    }

    fn schema(&self) -> &'static Resource {
        &self.special.schema
    }

    fn validate(&self, config: &Value) -> Vec<Diagnostic> {
        keelson_schema::validate(self.schema().block, config).into_iter().chain((self.form.validate)(config)).collect()
    }

    async fn plan(&self, _: &Session, request: PlanRequest<'_, Private>) -> Result<Draft<Private>, Diagnostic> {
        Ok(request.draft_by_descriptors(self.schema(), |private| &private.origins))
    }

    async fn create(&self, session: &Session, change: Change<'_, Private>) -> Applied<Private> {
        self.write(session, change).await
    }

    /// Shows only the members that the state has: the rest are others'.
    async fn read(&self, session: &Session, current: &Stored<Private>) -> Result<Outcome<Stored<Private>>, Diagnostic> {
        let Stored { state: prior, private, .. } = current;
        let cluster = session.cluster().await?;
        let found = self.form.reference(prior)?.fetch(cluster).await?.filter(|(_, live)| private.is_of(live));
        let Some((target, live)) = found else { return Ok(Outcome::default()) };

        let view = PartWriter::new(cluster, self.form, prior, target).view(&live);
        let (mut state, origins) = refresh(self.schema(), &Observation::unowned(&view), prior, &private.origins);
        displaced::store(self.schema().block, &mut state, displaced::of(prior, private));
        Ok(Outcome::of(Stored { state, private: Private::after(origins, &live), identity: Value::Null }))
    }

    async fn update(&self, session: &Session, change: Change<'_, Private>) -> Applied<Private> {
        self.write(session, change).await
    }

    async fn delete(&self, session: &Session, change: Change<'_, Private>) -> Deleted {
        let writer = self.writer(session, change.prior).await?;
        let _turn = session.lock(&writer.target).await;
        if writer.is_of_another(change.private).await? {
            return Ok(vec![left_alone(&writer.target)]);
        }

        // With create_before_destroy, or after a rename, the successor has set its members by now.
        let claims = session.notes().patched.get(&writer.target.key()).cloned().unwrap_or_default();
        let manager = manager(change.prior);
        let mut old = self.view(change.prior, change);
        let mut found = Json::from(displaced::of(change.prior, change.private));
        let mut warnings = Vec::new();
        for part in &writer.parts {
            let is_taken_over = old.get_mut(part.key).is_some_and(|own| part.drop_claimed(manager, own, &claims));
            if is_taken_over && part.is_atomic() {
                part.drop_claimed(manager, &mut found, &claims);
                let detail = "It takes them for taints that were there before, so its destroy will leave them. To rename \
                              a resource without that, use a moved block.";
                warnings.push(Diagnostic::warning(
                    format!("Another resource has taken over taints of {}", writer.target),
                    detail,
                ));
            }
        }
        writer.apply(manager, &old, &Json::Null, false, &mut list(&found).to_vec()).await?;
        Ok(warnings)
    }
}

impl Partial {
    async fn writer<'a>(&self, session: &'a Session, state: &Value) -> Result<PartWriter<'a>, Diagnostic> {
        let cluster = session.cluster().await?;
        Ok(PartWriter::new(cluster, self.form, state, self.form.reference(state)?.resolve(cluster).await?))
    }

    fn view(&self, state: &Value, change: Change<'_, Private>) -> Json {
        expand(self.schema().block, state, change.origins).into()
    }

    async fn write(&self, session: &Session, change: Change<'_, Private>) -> Applied<Private> {
        let Change { mut prior, planned, .. } = change;
        let mut found = displaced::of(prior, change.private);
        let writer = self.writer(session, planned).await?;
        let _turn = session.lock(&writer.target).await;
        if writer.is_of_another(change.private).await? {
            // Nothing in the object is ours to take back.
            prior = &Value::Null;
            found.clear();
        }

        let old = self.view(prior, change);
        let new = self.view(planned, change);
        let force = planned.get("force").as_bool() == Some(true);

        // The old manager makes the change, shares the result with the new one, and then lets go.
        let hands_over = !prior.is_null() && manager(prior) != manager(planned);
        if hands_over {
            writer.apply(manager(prior), &old, &new, force, &mut found).await?;
        }
        let missing = || {
            let detail = "It does not exist. Check its name, or make this resource depend on what creates it.";
            Diagnostic::error(format!("Cannot patch {}", writer.target), detail)
        };
        let answer = writer.apply(manager(planned), &old, &new, force, &mut found).await?.ok_or_else(missing)?;
        if hands_over && !writer.parts.iter().any(Part::is_atomic) {
            writer.apply(manager(prior), &new, &Json::Null, false, &mut found).await?;
        }

        let claims = writer.parts.iter().flat_map(|part| part.claims(manager(planned), &new[part.key]));
        session.notes().patched.entry(writer.target.key()).or_default().extend(claims);

        let mut diagnostics = warnings(&writer.target, &answer);
        let live = answer.object.into();
        let block = self.schema().block;
        let sent = flatten(block, members(&new));
        let stored = flatten(block, &writer.view(&live));
        let (mut state, origins, discrepancies) = state_after_apply(block, planned, change.origins, &sent, &stored);
        diagnostics.extend(discrepancies);
        displaced::store(block, &mut state, found);
        if change.prior.is_null() {
            state.set_at(&["id"], Value::String((self.form.id)(&writer.target, planned)));
        }

        Ok(Outcome {
            value: Stored { state, private: Private::after(origins, &live), identity: Value::Null },
            diagnostics,
        })
    }
}

fn manager(state: &Value) -> &str {
    state.get("field_manager").as_text().unwrap_or(DEFAULT_MANAGER)
}
