//! What a plan says about a patch beyond its diff.

use keelson_schema::{Diagnostic, Json, Value, holds, pair_by_value};

use super::attributes::{is_of, on_destroy};
use super::undo_log::UndoLog;
use super::write::Patcher;
use crate::common::advice::in_brief;
use crate::kubernetes::client::Cluster;
use crate::kubernetes::engine::patch::edits::{Edit, Operation};
use crate::kubernetes::object::managers::{DEFAULT_MANAGER, FIELD_MANAGER, PREDECESSOR};
use crate::kubernetes::object::patched::conflict;
use crate::kubernetes::object::{Reference, Target};

/// Tries the change in a dry run. The same apply may yet make or change the object, so a refusal only warns, and only a
/// patch that is wrong in itself is an error. Gives `None` if there is no object to try the change on.
pub async fn try_out(cluster: &Cluster, prior: &Value, config: &Value) -> Option<Result<Vec<Diagnostic>, Diagnostic>> {
    let target = &Reference::of_attributes(config).ok()?.served(cluster).await.ok()??;
    let live = &target.get(cluster).await.ok()??;

    let patch = &config.get("patch").to_json();
    let patcher = Patcher::new(cluster, target, patch, on_destroy(config).ok()?);
    let undo_log = if is_of(prior, live) { UndoLog::of_state(prior).ok()? } else { UndoLog::default() };
    let mut prepared = match patcher.prepare(live, undo_log.clone()).await {
        Ok(prepared) => prepared,
        Err(error) => return Some(Err(error)),
    };

    let refusals = patcher.dry_run(live, &mut prepared).await.unwrap_or_default();
    let mut warnings: Vec<_> = refusals.into_iter().map(refusal_as_warning).collect();
    warnings.append(&mut prepared.warnings);
    warnings.extend(lost_items(target, &prepared.edits, &undo_log, live));
    warnings.extend(configured_elsewhere(target, &prepared.edits, &undo_log, live));
    Some(Ok(warnings))
}

fn refusal_as_warning(error: Diagnostic) -> Diagnostic {
    let detail = format!("{}\n\nUnless the object changes first, the apply will fail.", error.detail);
    Diagnostic { detail, ..error }.into_warning()
}

/// Warns of the fields that the patch is about to take from a typed resource or a manifest, which will take them back.
fn configured_elsewhere(target: &Target, edits: &[Edit], undo_log: &UndoLog, live: &Json) -> Option<Diagnostic> {
    let sent = undo_log.sent();
    let is_configured = |edit: &&Edit| {
        // A typed resource also owns the server's defaults. Only a value that it has put back is sure to be configured.
        let is_put_back = sent.contains_key(&edit.place);
        edit.place.owners(live).claims().any(|claim| match claim.manager() {
            DEFAULT_MANAGER => true,
            FIELD_MANAGER | PREDECESSOR => is_put_back,
            _ => false,
        })
    };
    let contested = undo_log.unmet(edits, live).into_iter().filter(|edit| edit.operation != Operation::Presence);
    let places: Vec<_> = contested.filter(is_configured).map(|edit| edit.place.clone()).collect();
    conflict(target, &places)
}

/// Warns of the lists without keys that a patch is about to replace for the first time, and that lose items by it. The
/// plan shows only the new list.
fn lost_items(target: &Target, edits: &[Edit], undo_log: &UndoLog, live: &Json) -> Option<Diagnostic> {
    let sent = undo_log.sent();
    let mut places = Vec::new();
    for edit in edits {
        if let Operation::Value(Json::Array(new)) = &edit.operation
            && let Json::Array(old) = edit.place.get(live)
            && !sent.contains_key(&edit.place)
            && loses_items(old, new)
        {
            places.push(edit.place.to_string());
        }
    }
    if places.is_empty() {
        return None;
    }

    let detail = format!(
        "Each of these lists is replaced whole: {}. To keep an item, repeat it in the patch.",
        in_brief(&places)
    );
    Some(Diagnostic::warning(format!("This patch takes items out of {target}"), detail))
}

/// Tells whether `new` keeps fewer items than `old` has.
fn loses_items(old: &[Json], new: &[Json]) -> bool {
    let pairs = pair_by_value(new, old).into_iter().zip(new);
    let kept = pairs.filter(|(at, item)| at.is_some_and(|at| holds(&old[at], item))).count();
    kept < old.len()
}
