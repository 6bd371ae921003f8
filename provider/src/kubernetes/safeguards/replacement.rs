//! Tries the create of a replacement, so that nothing is deleted for an object that cannot be made.

use http::Method;
use keelson_schema::{Diagnostic, Json, Scalar, Severity, Step, UNKNOWN_VALUE, Value, put_at, take_at};
use serde_json::json;

use super::releases::Support;
use super::whole_object::{Successor, WholeObject};
use crate::common::json::{into_map, members, text};
use crate::kubernetes::client::{ApiError, Cause, Cluster, Payload, Reason};
use crate::kubernetes::engine::change::{NOTHING_DELETED, is_lifted_by_delete};
use crate::kubernetes::engine::write::generated_name;
use crate::kubernetes::kinds::service::release_allocations;
use crate::kubernetes::kinds::well_known::grants_permissions;
use crate::kubernetes::object::{Reference, Target, failure_on, refusal_of_field};
use crate::kubernetes::session::Session;

/// The dry run of one replacement's create.
pub struct ReplacementTrial<'a, T> {
    pub session: &'a Session,
    pub resource: &'a T,
    pub config: &'a Value,
}

impl<T: WholeObject> ReplacementTrial<'_, T> {
    /// Tries to create the successor. It gives errors only: Terraform shows no warning from this call.
    pub async fn run(&self, predecessor: &Reference) -> Vec<Diagnostic> {
        if !self.resource.can_try_successor() {
            return Vec::new();
        }
        let tried = self.session.ask_best_effort(|cluster| self.dry_run(cluster, predecessor)).await.flatten();
        let mut errors = tried.unwrap_or_else(|| self.unknown_values());
        for error in &mut errors {
            error.detail = format!("{}\n\n{NOTHING_DELETED}", error.detail);
        }
        errors
    }

    /// Gives the server's objections. `None` if it gives no verdict.
    async fn dry_run(&self, cluster: &Cluster, predecessor: &Reference) -> Option<Vec<Diagnostic>> {
        let Some((old, live)) = predecessor.fetch(cluster).await.ok()? else { return Some(Vec::new()) };
        let support = Support::of(cluster, self.resource.schema().block, self.config).await;
        if !support.errors.is_empty() {
            return Some(support.errors);
        }
        let (mut target, mut body) = match self.successor(cluster, &live).await? {
            Ok(successor) => successor,
            Err(error) => return Some(vec![error]),
        };
        release_allocations(&mut body, &live);

        let mut outcome = post(cluster, &target, &body).await;
        let namespace = target.namespace.clone().unwrap_or_default();
        if outcome.as_ref().is_err_and(ApiError::lacks_namespace) && self.session.is_changing_namespace(&namespace) {
            target.reference.namespace = old.namespace.clone().or(target.reference.namespace);
            outcome = match post(cluster, &target, &body).await {
                Err(error) if error.is(&Reason::AlreadyExists) => Ok(()),
                other => other,
            };
        }

        let objections = match outcome {
            Ok(()) => Some(Vec::new()),
            Err(error) => self.judge_refusal(cluster, &error, &target, &old, &live).await,
        };
        let may_drop = support.is_uncertain || target.api_version != target.traits().api_version;
        if may_drop && objections.as_ref().is_some_and(Vec::is_empty) {
            return Some(self.dropped_fields(cluster, &target, body, &live).await);
        }
        objections
    }

    /// Finds the fields that the server would drop, and for which the create would then fail. It shows that only to a
    /// create under a free name.
    async fn dropped_fields(&self, cluster: &Cluster, target: &Target, body: Json, live: &Json) -> Vec<Diagnostic> {
        let mut renamed = body.clone();
        put_at(&mut renamed, "/metadata/name", generated_name(&target.name).into());
        let Ok(mut answer) = answer_to_post(cluster, target, &renamed).await else { return Vec::new() };
        put_at(&mut answer, "/metadata/name", target.name.as_str().into());
        let config = self.config.assume_unchanged(&self.resource.describe(live, self.config));
        self.resource.dropped_by_create(&config, &body, &answer)
    }

    /// Gives the objections in the server's refusal to create `target` in the place of `old`, whose object is `live`.
    /// `None` if the refusal is no verdict.
    async fn judge_refusal(
        &self,
        cluster: &Cluster,
        error: &ApiError,
        target: &Target,
        old: &Target,
        live: &Json,
    ) -> Option<Vec<Diagnostic>> {
        let failure = || vec![failure_on("create the new", target, error)];
        if error.is(&Reason::AlreadyExists) {
            let may_become_free = target.key() == old.key() || self.is_stored(target);
            return Some(if may_become_free { Vec::new() } else { failure() });
        }
        if error.lacks_permission() {
            // Credentials that may write nothing are a plan's own, and say nothing about the apply's.
            return if may_delete(cluster, old).await { Some(failure()) } else { None };
        }

        let is_verdict = error.is_verdict() || error.lacks_namespace();
        if !is_verdict || self.session.is_changing(target) || self.may_pass(error, target, live) {
            return None;
        }

        if error.causes().iter().any(|cause| !cause.field.is_empty()) {
            let certain = error.causes().iter().filter(|cause| !self.depends_on_unknown(cause));
            return Some(certain.map(|cause| self.objection(target, cause)).collect());
        }
        if self.config.has_unknown() && !error.may_resolve_in_apply() {
            return None;
        }
        Some(failure())
    }

    /// Gives where the new object goes, and what is sent. An unknown value is taken to be that of `live`.
    async fn successor(&self, cluster: &Cluster, live: &Json) -> Option<Result<(Target, Json), Diagnostic>> {
        let config = self.config.assume_unchanged(&self.resource.describe(live, self.config));
        let mut reference = self.resource.configured_reference(&config)?;
        if reference.name.is_empty() {
            reference.name =
                generated_name(text(&self.resource.configured_object(&config)["metadata"]["generateName"]));
        }
        let Successor { reference, target, mut body } = self.resource.successor(cluster, reference, &config).await?;
        let Some(target) = target else {
            let is_coming = self.session.is_changing_group(reference.group());
            if is_coming {
                return None;
            }
            let error = reference.unserved(cluster).await;
            return Some(Err(failure_on("create the new", &reference, &error)));
        };

        put_at(&mut body, "/metadata/name", target.name.as_str().into());
        take_at(&mut body, "/metadata/namespace");
        target.complete_item(&mut body);
        Some(Ok((target, body)))
    }

    /// Tells whether another resource in the state has the name, and so may be about to give it up.
    fn is_stored(&self, target: &Target) -> bool {
        self.session.notes().stored.contains_key(&target.key())
    }

    /// Tells whether this run, or the delete itself, may lift the refusal.
    fn may_pass(&self, error: &ApiError, target: &Target, live: &Json) -> bool {
        let ApiError::Refused { status, .. } = error else { return false };
        let message = status.message.for_parsing();
        let words: Vec<_> = message.split([' ', '"', ',', '/']).collect();
        let is_about_planned = |(kind, name): &(String, String)| {
            let is_named = words.contains(&name.as_str()) && (*kind != target.kind || *name != target.name);
            is_named || (error.says("attempting to grant RBAC") && grants_permissions(kind) && *name != target.name)
        };
        let is_lifted = error.may_resolve_in_apply() && self.session.notes().planned.iter().any(is_about_planned);
        is_lifted || is_lifted_by_delete(error, live)
    }

    fn depends_on_unknown(&self, cause: &Cause) -> bool {
        let mut value = self.config;
        for step in &self.resource.locate(&cause.field).0 {
            let inner = match step {
                Step::Attribute(name) | Step::Key(name) => value.inner().get(name),
                Step::Index(at) => value.inner().as_list().get(*at).unwrap_or(&Value::Null),
            };
            // What is missing may be missing because of an unknown beside it.
            if inner.is_null() {
                break;
            }
            value = inner;
        }
        // The other field of a mismatch is named in backticks.
        let mut named_fields = cause.message.for_parsing().split('`').skip(1).step_by(2);
        value.has_unknown() || named_fields.any(|name| has_unknown_below(self.config, name))
    }

    fn objection(&self, target: &Target, cause: &Cause) -> Diagnostic {
        let mut path = self.resource.locate(&cause.field);
        // Terraform cannot point into a value that has no schema.
        if let Some(Step::Attribute(name)) = path.0.first()
            && let Some(field) = self.resource.schema().block.field(name)
            && field.shape.scalar() == Some(Scalar::Dynamic)
        {
            path.0.truncate(1);
        }
        refusal_of_field(format!("Cannot create the new {target}"), cause).at(path)
    }

    /// Gives an error for each value that the specs do not list. With no server to ask, it is taken for a typo.
    fn unknown_values(&self) -> Vec<Diagnostic> {
        let mut found = self.resource.check_against_spec(self.config);
        found.retain(|each| each.summary == UNKNOWN_VALUE);
        found.into_iter().map(|each| Diagnostic { severity: Severity::Error, ..each }).collect()
    }
}

/// Tries a create, which finds the name taken only after validation and admission.
async fn post(cluster: &Cluster, target: &Target, body: &Json) -> Result<(), ApiError> {
    answer_to_post(cluster, target, body).await.map(drop)
}

async fn answer_to_post(cluster: &Cluster, target: &Target, body: &Json) -> Result<Json, ApiError> {
    let url = target.collection().url(None, &[("dryRun", "All"), ("fieldValidation", "Strict")]);
    cluster.call(Method::POST, &url, Payload::Object(members(body))).await.map(|answer| answer.object.into())
}

async fn may_delete(cluster: &Cluster, target: &Target) -> bool {
    let attributes = json!({
        "verb": "delete", "group": target.group(), "resource": target.plural, "namespace": target.namespace, "name": target.name,
    });
    let review = into_map(json!({ "spec": { "resourceAttributes": attributes } }));
    let url = "/apis/authorization.k8s.io/v1/selfsubjectaccessreviews";
    let answer = cluster.call(Method::POST, url, Payload::Object(&review)).await;
    answer.is_ok_and(|answer| Json::Object(answer.object)["status"]["allowed"] == true)
}

fn has_unknown_below(value: &Value, name: &str) -> bool {
    let mut attributes = value.inner().as_map().into_iter().flatten();
    attributes.any(|(key, inner)| if key == name { inner.has_unknown() } else { has_unknown_below(inner, name) })
        || value.inner().as_list().iter().any(|item| has_unknown_below(item, name))
}
