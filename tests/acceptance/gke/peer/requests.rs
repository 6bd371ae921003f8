//! Compares two providers' requests for the same configurations.

use std::collections::BTreeSet;

use anyhow::Result;
use serde_json::Value as Json;

use super::subjects::Subject;

/// The values that only hashicorp/google sends. Each is what GKE would choose.
const ITS_DEFAULTS: [&str; 0] = [];

/// The values that only we send.
const OUR_OWN: [&str; 0] = [];

/// `theirs` and `ours` are all the writes that the test server saw.
pub fn differences(subjects: &[Subject], theirs: &[String], ours: &[String]) -> Result<Vec<String>> {
    let mut found = BTreeSet::new();
    for subject in subjects {
        let (theirs, ours) = (values(subject, theirs)?, values(subject, ours)?);
        for (one, other, usual, who) in
            [(&theirs, &ours, &ITS_DEFAULTS[..], "hashicorp/google"), (&ours, &theirs, &OUR_OWN, "Keelson")]
        {
            let own = one.difference(other).filter(|value| !usual.iter().any(|known| value.contains(known)));
            found.extend(own.map(|value| format!("only {who} sends {value}")));
        }
    }
    Ok(found.into_iter().collect())
}

/// In the writes about one subject, as `path=value`. Zeros and empty objects say nothing.
fn values(subject: &Subject, writes: &[String]) -> Result<BTreeSet<String>> {
    let mut all = BTreeSet::new();
    for write in writes {
        let [_, url, body] = write.splitn(3, ' ').collect::<Vec<_>>()[..] else { continue };
        let body: Json = serde_json::from_str(body)?;
        let names = [&body["cluster"]["name"], &body["nodePool"]["name"], &body["update"]["desiredNodePoolId"]];
        if url.split(['/', ':']).any(|part| part == subject.name) || names.iter().any(|name| **name == subject.name) {
            collect(&body, "", &mut all);
        }
    }
    Ok(all)
}

fn collect(json: &Json, path: &str, all: &mut BTreeSet<String>) {
    match json {
        Json::Object(map) => map.iter().for_each(|(key, value)| collect(value, &format!("{path}/{key}"), all)),
        Json::Array(items) => items.iter().for_each(|item| collect(item, path, all)),
        zero if zero.is_null() || zero == false || zero == 0 || zero == "" || zero == "0" => {}
        Json::String(text) if text.ends_with("_UNSPECIFIED") => {}
        // A network may go by its name or its path.
        Json::String(text) => drop(all.insert(format!("{path}={}", text.rsplit('/').next().unwrap_or(text)))),
        value => drop(all.insert(format!("{path}={value}"))),
    }
}
