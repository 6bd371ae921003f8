//! What one call has found out about an object, so that the next call about it need not ask again.
//!
//! Terraform plans a resource right after its refresh, and once more right before its apply. A finding only saves a
//! request. A write that starts from one is guarded against a change since, and a plan reads again before it objects.

use std::collections::{HashMap, VecDeque};
use std::time::{Duration, Instant};

use keelson_schema::Json;

use crate::kubernetes::object::Reference;
use crate::kubernetes::session::Session;

/// Terraform works on ten resources at once, unless it is told otherwise. Most objects are never asked for again.
const MOST_OBJECTS: usize = 32;
/// A create whose reply is lost takes what it then finds for its own, so the name must have been free a moment before.
const ABSENCE_HOLDS_FOR: Duration = Duration::from_secs(10);

#[derive(Clone, Default)]
struct Findings {
    /// By [`key`], the latest last.
    live: VecDeque<(String, Json)>,
    /// By the same key, when no object had the name.
    absent: HashMap<String, Instant>,
}

fn with<T>(session: &Session, act: impl FnOnce(&mut Findings) -> T) -> T {
    act(session.notes().by_type.get_or_insert_default())
}

/// In another version an object has another shape.
fn key(reference: &Reference) -> String {
    format!("{} {}", reference.api_version, reference.key())
}

/// Notes an object that has just been read.
pub fn note_live(session: &Session, reference: &Reference, live: Json) {
    let key = key(reference);
    with(session, |findings| {
        findings.live.retain(|(other, _)| *other != key);
        if findings.live.len() == MOST_OBJECTS {
            findings.live.pop_front();
        }
        findings.live.push_back((key, live));
    });
}

/// Gives, once, the object that has last been read under a name.
pub fn take_live(session: &Session, reference: &Reference) -> Option<Json> {
    let key = key(reference);
    with(session, |findings| {
        let position = findings.live.iter().position(|(other, _)| *other == key)?;
        findings.live.remove(position).map(|(_, live)| live)
    })
}

/// Notes that no object has the name.
pub fn note_absent(session: &Session, reference: &Reference) {
    with(session, |findings| findings.absent.insert(key(reference), Instant::now()));
}

/// Tells, once, that no object has just been found under the name.
pub fn take_absent(session: &Session, reference: &Reference) -> bool {
    let found = with(session, |findings| findings.absent.remove(&key(reference)));
    found.is_some_and(|time| time.elapsed() < ABSENCE_HOLDS_FOR)
}
