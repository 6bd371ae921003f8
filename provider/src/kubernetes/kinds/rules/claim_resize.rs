//! The changes that a claim refuses. It can grow, and change its attributes class, only once it is bound, and never
//! shrinks.

use keelson_schema::{Diagnostic, Json, Quantity};

use super::{Decision, Edit, Ruling};
use crate::common::json::text;

const SIZE: &[&str] = &["spec.resources"];
const CLASS: &[&str] = &["spec.volumeAttributesClassName"];

pub fn judge(edit: Edit) -> Option<Ruling> {
    let (fields, problem) = match resize_problem(edit) {
        Some(problem) => (SIZE, problem),
        None => (CLASS, class_problem(edit)?),
    };
    let detail = "The API does not allow this change in place, and replacing the claim may delete its volume.";
    Some(Ruling { fields, decision: Decision::Refuse(Diagnostic::error(problem, detail)) })
}

fn resize_problem(Edit { old, new, live }: Edit) -> Option<&'static str> {
    let wanted = requested(new)?;
    let current = requested(live)?;
    if wanted.rounded() == current.rounded() || requested(old) == Some(wanted) {
        return None;
    }
    // A growth that has not happened yet can be taken back in part.
    let capacity = Quantity::parse(text(&live["status"]["capacity"]["storage"]));
    if wanted.is_below(current) && !capacity.is_some_and(|capacity| capacity.is_below(wanted)) {
        return Some("A claim cannot shrink");
    }
    unbound_problem(live)
}

fn class_problem(Edit { old, new, live }: Edit) -> Option<&'static str> {
    let is_edited = old.is_null() || class(old) != class(new);
    if !is_edited || class(live) == class(new) {
        return None;
    }
    if let Some(problem) = unbound_problem(live) {
        return Some(problem);
    }

    let is_dropped = class(new).is_empty() && !text(&live["status"]["currentVolumeAttributesClassName"]).is_empty();
    is_dropped.then_some("A claim cannot drop its attributes class")
}

fn unbound_problem(live: &Json) -> Option<&'static str> {
    let phase = text(&live["status"]["phase"]);
    (!phase.is_empty() && phase != "Bound").then_some("A claim cannot change until it is bound")
}

fn requested(claim: &Json) -> Option<Quantity> {
    Quantity::parse(claim["spec"]["resources"]["requests"]["storage"].as_str()?)
}

fn class(claim: &Json) -> &str {
    text(&claim["spec"]["volumeAttributesClassName"])
}
