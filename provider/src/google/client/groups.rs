//! The sizes of a pool's instance groups, from Compute Engine. A pool has no size of its own.
//!
//! One list has all the groups of a zone, so the reads of a run share it.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use keelson_schema::{Diagnostic, Json};
use tokio::sync::Mutex;
use tokio::time::Instant;

use super::Client;
use super::error::ApiError;
use super::name::{Name, escape};
use crate::common::json::{list, text};

/// How long a list is used.
const LIFETIME: Duration = Duration::from_secs(5 * 60);

/// Instance groups, by the URL of each one's manager.
pub type Groups = BTreeMap<String, Group>;

#[derive(Clone)]
pub struct Group {
    pub size: i64,
    pub url: Json,
}

/// The last list of each zone.
#[derive(Default)]
pub(super) struct Listings {
    /// By the list's URL. A read holds a zone's lock while it lists, so that the others wait for its answer.
    zones: parking_lot::Mutex<BTreeMap<String, Arc<Mutex<Option<Listing>>>>>,
    are_changing: AtomicBool,
}

struct Listing {
    /// When its first page was asked for.
    started: Instant,
    /// By the manager's name.
    groups: BTreeMap<String, Group>,
}

impl Listings {
    /// Notes that an operation of ours may change sizes. It goes on after its request, and even after a timeout, so
    /// from here on no read takes a list that is older than itself.
    pub(super) fn expect_changes(&self) {
        self.are_changing.store(true, Relaxed);
    }

    /// Whether `listing` will do for a read of the groups in `wanted` that began at `asked`.
    fn is_current(&self, listing: &Listing, asked: Instant, wanted: &BTreeMap<&str, &str>) -> bool {
        if listing.started >= asked {
            return true;
        }

        // A group that it lacks may have been made since.
        let is_complete = wanted.keys().all(|name| listing.groups.contains_key(*name));
        is_complete && listing.started.elapsed() < LIFETIME && !self.are_changing.load(Relaxed)
    }
}

impl Client {
    /// The groups of `pools`, which are those of `owner`.
    pub async fn groups(&self, owner: &Name, pools: &[Json]) -> Result<Groups, Diagnostic> {
        let asked = Instant::now();
        let urls = pools.iter().flat_map(|pool| list(&pool["instanceGroupUrls"])).filter_map(Json::as_str);
        let mut zones: BTreeMap<_, BTreeMap<_, _>> = BTreeMap::new();
        for url in urls {
            // Autopilot's groups are in no project of the user's.
            if let [name, "instanceGroupManagers", zone, "zones", project, ..] = url.rsplit('/').collect::<Vec<_>>()[..]
                && !name.starts_with("gk3-")
            {
                zones.entry((project, zone)).or_default().insert(name, url);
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
            let shared = Arc::clone(self.listings.zones.lock().entry(base.clone()).or_default());
            let mut last = shared.lock().await;
            let listing = match &mut *last {
                Some(listing) if self.listings.is_current(listing, asked, &wanted) => listing,
                outdated => {
                    let listed = self.list_groups(&owner.project, &base).await;
                    outdated.insert(listed.map_err(|error| error.during("count the nodes of", owner))?)
                }
            };

            for (name, url) in wanted {
                if let Some(group) = listing.groups.get(name) {
                    found.insert(url.to_owned(), group.clone());
                }
            }
        }
        Ok(found)
    }

    /// Reads every page of the list at `base`.
    async fn list_groups(&self, billed_project: &str, base: &str) -> Result<Listing, ApiError> {
        let mut listing = Listing { started: Instant::now(), groups: BTreeMap::new() };
        let mut url = base.to_owned();
        loop {
            let page = self.get(billed_project, &url).await?;
            for manager in list(&page["items"]) {
                let size = manager["targetSize"].as_i64().unwrap_or_default();
                let group = Group { size, url: manager["instanceGroup"].clone() };
                listing.groups.insert(text(&manager["name"]).to_owned(), group);
            }

            match text(&page["nextPageToken"]) {
                "" => return Ok(listing),
                token => url = format!("{base}?pageToken={}", escape(token)),
            }
        }
    }
}

#[tokio::test(start_paused = true)]
async fn a_list_serves_for_five_minutes_and_only_for_the_groups_that_it_has() {
    let groups = BTreeMap::from([("old".to_owned(), Group { size: 1, url: Json::Null })]);
    let listing = Listing { started: Instant::now(), groups };
    let serves = |name| Listings::default().is_current(&listing, Instant::now(), &BTreeMap::from([(name, "")]));

    tokio::time::advance(Duration::from_secs(299)).await;
    assert!(serves("old") && !serves("new"));
    tokio::time::advance(Duration::from_secs(1)).await;
    assert!(!serves("old"));
}
