//! Compares two providers' requests for the same configurations.

use std::collections::BTreeSet;

use anyhow::Result;
use serde_json::Value as Json;

use super::subjects::Subject;

/// The values that only one provider sends, for a reason.
pub struct Known {
    theirs: &'static [&'static str],
    ours: &'static [&'static str],
}

pub const IN_CREATES: Known = Known {
    theirs: &[
        // What GKE would choose.
        "minCpuPlatform=automatic",
        "ipEndpointsConfig/enablePublicEndpoint=true",
        "ipEndpointsConfig/enabled=true",
        "stackType=IPV4",
        "/cluster/network=default",
        // The Discovery document calls it an output, so we send it in an update.
        "/cluster/nodePoolAutoConfig/linuxNodeConfig/",
    ],
    ours: &["ipAllocationPolicy/useIpAliases=true"],
};

pub const IN_UPDATES: Known = Known {
    theirs: &[
        // The URL names the pool.
        "/name=",
        "/nodePoolId=",
        // What GKE would choose.
        "/kubeletConfig/cpuCfsQuota=true",
        "autoprovisioningNodePoolDefaults/diskSizeGb=100",
        "autoprovisioningNodePoolDefaults/diskType=pd-standard",
        "minCpuPlatform=automatic",
    ],
    ours: &[
        // The API has these twice, and we keep both the same.
        "/bootDisk/diskType=",
        "/bootDisk/sizeGb=",
        "/diskSizeGb=",
        "/diskType=",
        // What the cluster has, in an object that is sent whole.
        "autoprovisioningNodePoolDefaults/management/auto",
        "gcpPublicCidrsAccessEnabled=true",
    ],
};

/// `theirs` and `ours` are all the writes that the test server saw.
pub fn differences(subjects: &[Subject], theirs: &[String], ours: &[String], known: &Known) -> Result<Vec<String>> {
    let mut found = BTreeSet::new();
    for subject in subjects {
        let (theirs, ours) = (values(subject, theirs)?, values(subject, ours)?);
        for (one, other, usual, who) in
            [(&theirs, &ours, known.theirs, "hashicorp/google"), (&ours, &theirs, known.ours, "Keelson")]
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
