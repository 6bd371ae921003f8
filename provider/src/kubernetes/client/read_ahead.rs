//! Lets the refreshes of many objects in one collection share a list.
//!
//! A list only ever supplies an object. Whatever it lacks, or fails to give, is asked for by name.

use std::collections::HashMap;
use std::sync::Arc;

use keelson_schema::JsonMap;
use parking_lot::{Mutex, MutexGuard};
use serde::Deserialize;
use serde_json::value::RawValue;

use super::url::Collection;
use super::{ApiError, Cluster, PAGE_SIZE};

/// A page costs the server about as much as this many reads, so one that is of no use at most doubles its work.
const READS_PER_PAGE: usize = 16;
/// Of all the full pages of one run.
const MOST_BYTES: usize = 16 << 20;
/// A small first page comes sooner. It holds most collections whole, and so saves a far cluster's round trips.
const READS_PER_SMALL_PAGE: usize = 4;
const SMALL_PAGE_SIZE: usize = 100;
const SMALL_PAGE_BYTES: usize = 1 << 20;
/// Of all the small pages of one run.
const MOST_SMALL_BYTES: usize = 8 << 20;

pub struct ReadAhead(Mutex<Cache>);

struct Cache {
    by_url: HashMap<String, CachedList>,
    /// The request for a full page takes all of it, so there is one at a time.
    allowance: usize,
    small_allowance: usize,
}

#[derive(Default)]
struct CachedList {
    by_name: HashMap<String, Box<RawValue>>,
    misses: usize,
    /// Empty for the first page. `None` after the last, or a failure.
    next_page: Option<String>,
    /// Reads wait for a page that is on its way, which is likely to have them.
    turn: Arc<tokio::sync::Mutex<()>>,
}

/// A page to ask for.
struct Due {
    size: Size,
    token: String,
    most_bytes: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum Size {
    Small,
    Full,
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
        ReadAhead(Mutex::new(Cache {
            by_url: HashMap::new(),
            allowance: MOST_BYTES,
            small_allowance: MOST_SMALL_BYTES,
        }))
    }
}

impl ReadAhead {
    fn cache(&self) -> MutexGuard<'_, Cache> {
        self.0.lock()
    }
}

impl Cache {
    fn list(&mut self, url: &str) -> &mut CachedList {
        let empty = || CachedList { next_page: Some(String::new()), ..CachedList::default() };
        self.by_url.entry(url.to_owned()).or_insert_with(empty)
    }

    /// The next page, if it is time to ask for it.
    fn page_due(&mut self, url: &str, name: &str) -> Option<Due> {
        let allows_small = self.small_allowance > 0;
        let allows_full = self.allowance > 0;
        let list = self.list(url);
        if list.by_name.contains_key(name) {
            return None;
        }

        list.misses += 1;
        let size = match list.misses {
            READS_PER_SMALL_PAGE if allows_small && list.next_page.as_deref() == Some("") => Size::Small,
            READS_PER_PAGE.. if allows_full => Size::Full,
            _ => return None,
        };
        let token = list.next_page.take()?;
        let most_bytes = match size {
            Size::Small => SMALL_PAGE_BYTES,
            Size::Full => std::mem::take(&mut self.allowance),
        };
        Some(Due { size, token, most_bytes })
    }

    fn receive(&mut self, url: &str, due: Due, answer: Result<Vec<u8>, ApiError>) {
        // After one that was too large or too slow, the server is spared another like it.
        let spent = match &answer {
            Ok(bytes) => bytes.len(),
            Err(error) if error.code().is_some() => 0,
            Err(_) => usize::MAX,
        };
        match due.size {
            Size::Small => self.small_allowance = self.small_allowance.saturating_sub(spent),
            Size::Full => {
                self.allowance = due.most_bytes.saturating_sub(spent);
                self.list(url).misses = 0;
            }
        }

        match answer {
            Ok(bytes) => {
                if let Ok(page) = serde_json::from_slice(&bytes) {
                    self.list(url).add_page(page);
                }
            }
            // A full page may be larger.
            Err(error) if error.code().is_none() && due.size == Size::Small => {
                self.list(url).next_page = Some(due.token)
            }
            Err(_) => {}
        }
    }
}

impl CachedList {
    fn add_page(&mut self, page: Page) {
        for item in page.items {
            if let Ok(Item { metadata }) = serde_json::from_str(item.get()) {
                self.by_name.insert(metadata.name, item);
            }
        }
        self.next_page = page.metadata.r#continue.filter(|token| !token.is_empty());
    }
}

/// An object that a list may have.
#[derive(Clone, Copy)]
pub struct Wanted<'a> {
    pub collection: Collection<'a>,
    pub kind: &'a str,
    pub name: &'a str,
    pub is_built_in: bool,
}

/// What an object is read for.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// A refresh follows, for which the list keeps the object.
    Import,
    Refresh,
}

impl Cluster {
    /// Returns the object as it was at some time in this run, which is all that a refresh or an import promises. No
    /// write and no objection may rest on it.
    pub async fn read_ahead(&self, wanted: Wanted<'_>, purpose: Purpose) -> Option<JsonMap> {
        let url = wanted.collection.url(None, &[]);
        let turn = Arc::clone(&self.read_ahead.cache().list(&url).turn);
        let _turn = turn.lock().await;
        let due = self.read_ahead.cache().page_due(&url, wanted.name);
        if let Some(due) = due {
            let answer = self.read_page(wanted, &due).await;
            self.read_ahead.cache().receive(&url, due, answer);
        }

        let item = match purpose {
            Purpose::Import => self.read_ahead.cache().list(&url).by_name.get(wanted.name)?.clone(),
            Purpose::Refresh => self.read_ahead.cache().list(&url).by_name.remove(wanted.name)?,
        };
        let mut object: JsonMap = serde_json::from_str(item.get()).ok()?;
        object.insert("apiVersion".to_owned(), wanted.collection.api_version.into());
        object.insert("kind".to_owned(), wanted.kind.into());
        Some(object)
    }

    /// Gives no text for a kind that may be an aggregated API's, whose list need not hold whole objects.
    async fn read_page(&self, wanted: Wanted<'_>, due: &Due) -> Result<Vec<u8>, ApiError> {
        let collection = wanted.collection;
        if !wanted.is_built_in && !matches!(self.serves_without_definition(collection.api_version).await, Ok(false)) {
            return Ok(Vec::new());
        }
        let limit = if due.size == Size::Small { SMALL_PAGE_SIZE } else { PAGE_SIZE }.to_string();
        self.read_once(&collection.url(None, &[("limit", &limit), ("continue", &due.token)]), due.most_bytes).await
    }
}
