//! The sizes of a pool's instance groups, from Compute Engine. A pool has no size of its own.

use std::collections::BTreeMap;

use keelson_schema::{Diagnostic, Json};

use super::Client;
use super::name::{Name, escape};
use crate::common::json::list;

/// Instance groups, by the URL of each one's manager.
pub type Groups = BTreeMap<String, Group>;

pub struct Group {
    pub size: i64,
    pub url: Json,
}

impl Client {
    /// The groups of `pools`, which are those of `owner`.
    pub async fn groups(&self, owner: &Name, pools: &[Json]) -> Result<Groups, Diagnostic> {
        let urls = pools.iter().flat_map(|pool| list(&pool["instanceGroupUrls"])).filter_map(Json::as_str);
        let mut zones: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for url in urls {
            // Autopilot's groups are in no project of the user's.
            if let [name, "instanceGroupManagers", zone, "zones", project, ..] = url.rsplit('/').collect::<Vec<_>>()[..]
                && !name.starts_with("gk3-")
            {
                zones.entry((project, zone)).or_default().push((name, url));
            }
        }

        let mut found = Groups::new();
        for ((project, zone), wanted) in zones {
            let base = format!(
                "{}projects/{}/zones/{}/instanceGroupManagers",
                self.settings.compute_url,
                escape(project),
                escape(zone)
            );
            let mut next = Some(base.clone());
            while let Some(url) = next {
                let page =
                    self.get(&owner.project, &url).await.map_err(|error| error.during("count the nodes of", owner))?;
                for manager in list(&page["items"]) {
                    if let Some((_, url)) = wanted.iter().find(|(name, _)| manager["name"] == *name) {
                        let size = manager["targetSize"].as_i64().unwrap_or_default();
                        found.insert((*url).to_owned(), Group { size, url: manager["instanceGroup"].clone() });
                    }
                }
                next = page["nextPageToken"]
                    .as_str()
                    .filter(|token| !token.is_empty())
                    .map(|token| format!("{base}?pageToken={}", escape(token)));
            }
        }
        Ok(found)
    }
}
