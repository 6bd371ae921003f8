//! Lets the refreshes of many objects in one collection share a list.
//!
//! A list only ever supplies an object. Whatever it lacks, or fails to give, is asked for by name.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use generated::kubernetes::Kind;
use keelson_schema::JsonMap;
use serde::Deserialize;
use serde_json::value::RawValue;

use super::url::Collection;
use super::{Cluster, PAGE_SIZE};

/// A page costs the server about as much as this many reads, so one that is of no use at most doubles its work.
const READS_PER_PAGE: usize = 16;
/// Of all the pages of one run.
const MOST_BYTES: usize = 16 << 20;
/// Other people's Secrets are not ours to read, and a cluster's CRDs come to many megabytes.
const NEVER_LISTED: [&str; 2] = ["Secret", "CustomResourceDefinition"];

pub struct ReadAhead(Mutex<Shelves>);

struct Shelves {
    by_url: HashMap<String, Shelf>,
    /// The request for a page takes all of it, so there is one at a time.
    allowance: usize,
}

struct Shelf {
    by_name: HashMap<String, Box<RawValue>>,
    misses: usize,
    /// Empty for the first page. `None` after the last, or a failure.
    next_page: Option<String>,
}

#[derive(Deserialize)]
struct Page {
    metadata: Paging,
    items: Vec<Box<RawValue>>,
}

#[derive(Deserialize)]
struct Paging {
    r#continue: Option<String>,
}

#[derive(Deserialize)]
struct Item {
    metadata: Named,
}

#[derive(Deserialize)]
struct Named {
    name: String,
}

impl Default for ReadAhead {
    fn default() -> Self {
        ReadAhead(Mutex::new(Shelves { by_url: HashMap::new(), allowance: MOST_BYTES }))
    }
}

impl ReadAhead {
    fn shelves(&self) -> MutexGuard<'_, Shelves> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Shelves {
    fn shelf(&mut self, url: &str) -> &mut Shelf {
        let empty = || Shelf { by_name: HashMap::new(), misses: 0, next_page: Some(String::new()) };
        self.by_url.entry(url.to_owned()).or_insert_with(empty)
    }

    /// The next page's token and the bytes that it may have, if it is time to ask for it.
    fn page_due(&mut self, url: &str, name: &str) -> Option<(String, usize)> {
        let (allowance, shelf) = (self.allowance, self.shelf(url));
        shelf.misses += usize::from(!shelf.by_name.contains_key(name));
        let token = shelf.next_page.take_if(|_| shelf.misses >= READS_PER_PAGE && allowance > 0)?;
        Some((token, std::mem::take(&mut self.allowance)))
    }
}

impl Shelf {
    fn stock(&mut self, page: Page) {
        let named = |item: Box<RawValue>| Some((serde_json::from_str::<Item>(item.get()).ok()?.metadata.name, item));
        self.by_name.extend(page.items.into_iter().filter_map(named));
        (self.misses, self.next_page) = (0, page.metadata.r#continue.filter(|token| !token.is_empty()));
    }
}

impl Cluster {
    /// The object as it was at some time in this run, which is all that a refresh promises. Nothing else may use this.
    ///
    /// It takes a built-in kind, because an aggregated API's list need not hold whole objects.
    pub async fn read_ahead(&self, kind: &Kind, collection: Collection<'_>, name: &str) -> Option<JsonMap> {
        if NEVER_LISTED.contains(&kind.kind) {
            return None;
        }
        let url = collection.url(None, &[]);
        let due = self.read_ahead.shelves().page_due(&url, name);
        if let Some((token, allowance)) = due {
            let query = [("limit", &*PAGE_SIZE.to_string()), ("continue", &token)];
            let answer = self.read_once(&collection.url(None, &query), allowance).await;
            let mut shelves = self.read_ahead.shelves();
            shelves.allowance = match answer {
                Ok(bytes) => {
                    serde_json::from_slice(&bytes).into_iter().for_each(|page| shelves.shelf(&url).stock(page));
                    allowance - bytes.len()
                }
                Err(error) if error.code().is_some() => allowance,
                // It was too large or too slow, and the server is spared another like it.
                Err(_) => 0,
            };
        }
        let item = self.read_ahead.shelves().shelf(&url).by_name.remove(name)?;
        let mut object: JsonMap = serde_json::from_str(item.get()).ok()?;
        object.insert("apiVersion".to_owned(), collection.api_version.into());
        object.insert("kind".to_owned(), kind.kind.into());
        Some(object)
    }
}
