//! Refuses to remove a version of a CRD that its instances may still be stored in.

use keelson_schema::{Diagnostic, Json};

use super::{Decision, Edit, Ruling};
use crate::common::json::{items, text};

pub fn judge(Edit { new, live, .. }: Edit) -> Option<Ruling> {
    let versions = new["spec"]["versions"].as_array()?;
    let is_lost = |stored: &&Json| versions.iter().all(|version| version["name"] != **stored);
    let lost = items(&live["status"]["storedVersions"]).find(is_lost)?;

    let detail = "Instances may still be stored in it. Keep it with served = false, or migrate them and take it out of \
                  status.storedVersions first.";
    let refusal = Diagnostic::error(format!("The version {} cannot be removed", text(lost)), detail);
    Some(Ruling { fields: &["spec.versions"], decision: Decision::Refuse(refusal) })
}
