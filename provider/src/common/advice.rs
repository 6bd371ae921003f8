//! What both providers tell users in the same words.

use std::fmt::Display;

use keelson_schema::Diagnostic;

/// The error of a create whose name is taken.
pub fn already_exists(subject: impl Display, type_name: &str, id: &str) -> Diagnostic {
    let detail = format!(
        "It already exists. To manage the object that is there, import it:\n\n  import {{\n    to = {type_name}.<name>\n    id = {id:?}\n  }}"
    );
    Diagnostic::error(format!("Cannot create {subject}"), detail)
}

/// The warning that an object has another uid. It cannot leave the state, since restoring a cluster from a backup gives
/// every object a new one.
pub fn recreated(subject: impl Display) -> Diagnostic {
    let detail = "What has its name now has another uid. Applying this plan puts that under Terraform's management. \
                  If it is someone else's, run `terraform state rm` on this resource first.";
    Diagnostic::warning(format!("Someone deleted {subject} and created it again"), detail)
}

/// The error of an update or a delete whose object is no longer the planned one.
pub fn replaced_since_plan(action: &str, subject: impl Display) -> Diagnostic {
    let detail = "It has been deleted or replaced since the plan was made. Plan again.";
    Diagnostic::error(format!("Cannot {action} {subject}"), detail)
}

/// The refusal to delete an object that holds data and has another uid.
pub fn not_ours(subject: impl Display) -> Diagnostic {
    let detail = "It has another uid than the one that Terraform created or imported, so what it holds may be someone \
                  else's. To leave it, run `terraform state rm` on this resource. If it is yours, as after a restore, \
                  then `terraform import` it again.";
    Diagnostic::error(format!("Will not delete {subject}"), detail)
}

/// The warning of a delete that finds another object under the name.
pub fn left_alone(subject: impl Display) -> Diagnostic {
    let detail = "The object in the state is gone, and someone has created another under its name.";
    Diagnostic::warning(format!("Left {subject} alone"), detail)
}

/// The warning that an unknown value decides whether an object that holds data is replaced.
pub fn undecided(subject: impl Display) -> Diagnostic {
    let detail = "Another value would take a replacement, which deletes what it holds, so the plan is an update. If the value \
                  does turn out different, Terraform stops that apply as inconsistent, and the next plan shows what to do.";
    Diagnostic::warning(format!("A value that {subject} cannot change is known only after apply"), detail)
}

/// Joins an error and each of its causes that it does not already quote.
pub fn causes(error: &dyn std::error::Error) -> String {
    let sources = std::iter::successors(error.source(), |error| error.source()).map(ToString::to_string);
    let mut text = error.to_string();
    for cause in sources {
        if !text.contains(&cause) {
            text = format!("{text}: {cause}");
        }
    }
    text
}

/// Joins names for a message, which is cut short if they are very many.
pub fn in_brief(names: &[String]) -> String {
    first_few(names, 100)
}

/// Joins the first `most` names, and says how many more there are.
pub fn first_few(names: &[String], most: usize) -> String {
    match names.split_at_checked(most) {
        Some((first, rest @ [_, ..])) => format!("{} and {} more", first.join(", "), rest.len()),
        _ => names.join(", "),
    }
}
