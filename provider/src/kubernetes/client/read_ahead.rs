//! Lets the refreshes of many objects in one collection share a list.
//!
//! A list only ever supplies an object. Whatever it lacks, or fails to give, is asked for by name.

use std::collections::HashMap;
use std::sync::Arc;

use generated::kubernetes::Kind;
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

pub struct ReadAhead(Mutex<Shelves>);

struct Shelves {
    by_url: HashMap<String, Shelf>,
    /// The request for a full page takes all of it, so there is one at a time.
    allowance: usize,
    small_allowance: usize,
}

#[derive(Default)]
struct Shelf {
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
        ReadAhead(Mutex::new(Shelves {
            by_url: HashMap::new(),
            allowance: MOST_BYTES,
            small_allowance: MOST_SMALL_BYTES,
        }))
    }
}

impl ReadAhead {
    fn shelves(&self) -> MutexGuard<'_, Shelves> {
        self.0.lock()
    }
}

impl Shelves {
    fn shelf(&mut self, url: &str) -> &mut Shelf {
        let empty = || Shelf { next_page: Some(String::new()), ..Shelf::default() };
        self.by_url.entry(url.to_owned()).or_insert_with(empty)
    }

    /// The next page, if it is time to ask for it.
    fn page_due(&mut self, url: &str, name: &str) -> Option<Due> {
        let (allows_small, allows_full) = (self.small_allowance > 0, self.allowance > 0);
        let shelf = self.shelf(url);
        if shelf.by_name.contains_key(name) {
            return None;
        }
        shelf.misses += 1;
        let size = match shelf.misses {
            READS_PER_SMALL_PAGE if allows_small && shelf.next_page.as_deref() == Some("") => Size::Small,
            READS_PER_PAGE.. if allows_full => Size::Full,
            _ => return None,
        };
        let token = shelf.next_page.take()?;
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
            Size::Full => (self.allowance, self.shelf(url).misses) = (due.most_bytes.saturating_sub(spent), 0),
        }
        match answer {
            Ok(bytes) => serde_json::from_slice(&bytes).into_iter().for_each(|page| self.shelf(url).stock(page)),
            // A full page may be larger.
            Err(error) if error.code().is_none() && due.size == Size::Small => {
                self.shelf(url).next_page = Some(due.token)
            }
            Err(_) => {}
        }
    }
}

impl Shelf {
    fn stock(&mut self, page: Page) {
        let named = |item: Box<RawValue>| Some((serde_json::from_str::<Item>(item.get()).ok()?.metadata.name, item));
        self.by_name.extend(page.items.into_iter().filter_map(named));
        self.next_page = page.metadata.r#continue.filter(|token| !token.is_empty());
    }
}

impl Cluster {
    /// The object as it was at some time in this run, which is all that a refresh promises. Nothing else may use this.
    ///
    /// It takes a built-in kind, because an aggregated API's list need not hold whole objects.
    pub async fn read_ahead(&self, kind: &Kind, collection: Collection<'_>, name: &str) -> Option<JsonMap> {
        let url = collection.url(None, &[]);
        let turn = Arc::clone(&self.read_ahead.shelves().shelf(&url).turn);
        let _turn = turn.lock().await;
        let due = self.read_ahead.shelves().page_due(&url, name);
        if let Some(due) = due {
            let limit = if due.size == Size::Small { SMALL_PAGE_SIZE } else { PAGE_SIZE }.to_string();
            let page = collection.url(None, &[("limit", &limit), ("continue", &due.token)]);
            let answer = self.read_once(&page, due.most_bytes).await;
            self.read_ahead.shelves().receive(&url, due, answer);
        }
        let item = self.read_ahead.shelves().shelf(&url).by_name.remove(name)?;
        let mut object: JsonMap = serde_json::from_str(item.get()).ok()?;
        object.insert("apiVersion".to_owned(), collection.api_version.into());
        object.insert("kind".to_owned(), kind.kind.into());
        Some(object)
    }
}
