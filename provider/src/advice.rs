//! What both providers say about an object that someone else made.

use std::fmt::Display;

use keelson_schema::Diagnostic;

pub fn already_exists(subject: impl Display, type_name: &str, id: &str) -> Diagnostic {
    let detail = format!(
        "It already exists. To manage the object that is there, import it:\n\n  import {{\n    to = {type_name}.<name>\n    id = {id:?}\n  }}"
    );
    Diagnostic::error(format!("Cannot create {subject}"), detail)
}

/// It cannot leave the state, since restoring a cluster from a backup gives every object a new uid.
pub fn recreated(subject: impl Display) -> Diagnostic {
    let detail = "What has its name now has another uid. Applying this plan puts that under Terraform's management. \
                  If it is someone else's, run `terraform state rm` on this resource first.";
    Diagnostic::warning(format!("Someone deleted {subject} and created it again"), detail)
}

/// For an object that holds data.
pub fn not_ours(subject: impl Display) -> Diagnostic {
    let detail = "It has another uid than the one that Terraform created or imported, so what it holds may be someone \
                  else's. To leave it, run `terraform state rm` on this resource. If it is yours, as after a restore, \
                  then `terraform import` it again.";
    Diagnostic::error(format!("Will not delete {subject}"), detail)
}

pub fn left_alone(subject: impl Display) -> Diagnostic {
    let detail = "The object in the state is gone, and someone has created another under its name.";
    Diagnostic::warning(format!("Left {subject} alone"), detail)
}

/// For an object that holds data, and whose fate depends on a value that is not known yet.
pub fn undecided(subject: impl Display) -> Diagnostic {
    let detail = "Another value would take a replacement, which deletes what it holds, so the plan is an update. If the value \
                  does turn out different, Terraform stops that apply as inconsistent, and the next plan shows what to do.";
    Diagnostic::warning(format!("A value that {subject} cannot change is known only after apply"), detail)
}
