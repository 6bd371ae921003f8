//! Which cluster or node pool a resource stands for.

use std::fmt;

use keelson_schema::{Diagnostic, Value};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use crate::google::config::Settings;

pub const DEFAULT_POOL: &str = "default-pool";

/// The name of a cluster, or of a pool in one.
#[derive(Clone, Debug, PartialEq)]
pub struct Name {
    pub project: String,
    pub location: String,
    pub cluster: String,
    pub pool: Option<String>,
}

impl Name {
    /// Reads a cluster's id, or a short form that HashiCorp's provider takes: `[[project/]location/]cluster`.
    pub fn parse_cluster(text: &str, settings: &Settings) -> Result<Name, Diagnostic> {
        Name::of_parts(&parts(text), None, settings).unwrap_or_else(|| Err(invalid_id(text, "")))
    }

    /// Reads a pool's id, or a short form of its cluster's with `/pool` after it.
    pub fn parse_pool(text: &str, settings: &Settings) -> Result<Name, Diagnostic> {
        let found = match &parts(text)[..] {
            [own @ .., "nodePools", pool] if own.len() == 6 => Name::of_parts(own, Some(pool), settings),
            [own @ .., pool] => Name::of_parts(own, Some(pool), settings),
            [] => None,
        };
        found.unwrap_or_else(|| Err(invalid_id(text, "/POOL")))
    }

    fn of_parts(cluster: &[&str], pool: Option<&str>, settings: &Settings) -> Option<Result<Name, Diagnostic>> {
        Some(match cluster {
            ["projects", project, "locations" | "zones", location, "clusters", cluster]
            | [project, location, cluster] => Name::new(Some(project), Some(location), cluster, pool, settings),
            [location, cluster] => Name::new(None, Some(location), cluster, pool, settings),
            [cluster] => Name::new(None, None, cluster, pool, settings),
            _ => return None,
        })
    }

    /// The cluster that a state's attributes name.
    pub fn of_cluster(state: &Value, settings: &Settings) -> Result<Name, Diagnostic> {
        let project = state.get("project").as_text();
        let location = state.get("location").as_text();
        let name = state.get("name").as_text();
        Name::new(project, location, name.unwrap_or_default(), None, settings)
    }

    /// The pool that a state's attributes name. Its `cluster` may be an id, which then says where it is.
    pub fn of_pool(state: &Value, settings: &Settings) -> Result<Name, Diagnostic> {
        let project = state.get("project").as_text();
        let location = state.get("location").as_text();
        let cluster = state.get("cluster").as_text();
        let pool = state.get("name").as_text();
        match cluster.unwrap_or_default() {
            id if id.contains('/') => {
                Ok(Name { pool: pool.map(segment).transpose()?, ..Name::parse_cluster(id, settings)? })
            }
            cluster => Name::new(project, location, cluster, pool, settings),
        }
    }

    pub fn new(
        project: Option<&str>,
        location: Option<&str>,
        cluster: &str,
        pool: Option<&str>,
        settings: &Settings,
    ) -> Result<Name, Diagnostic> {
        let missing = |what: &str, others: &str| {
            Diagnostic::error(
                format!("No {what} is set"),
                format!("Set {what} here, or {others} in the provider block."),
            )
        };
        let location = location.or(settings.zone.as_deref()).or(settings.region.as_deref());
        Ok(Name {
            project: segment(project.or(settings.project.as_deref()).ok_or_else(|| missing("project", "project"))?)?,
            location: segment(location.ok_or_else(|| missing("location", "zone or region"))?)?,
            cluster: segment(cluster)?,
            pool: pool.map(segment).transpose()?,
        })
    }

    pub fn with_pool(&self, pool: Option<&str>) -> Name {
        Name { pool: pool.map(str::to_owned), ..self.clone() }
    }

    pub fn is_zonal(&self) -> bool {
        self.location.split('-').count() > 2
    }

    pub fn id(&self) -> String {
        let Name { project, location, cluster, pool } = self;
        let pool = pool.as_ref().map(|pool| format!("/nodePools/{pool}")).unwrap_or_default();
        format!("projects/{project}/locations/{location}/clusters/{cluster}{pool}")
    }

    /// Returns the id, escaped for a URL.
    pub fn path(&self) -> String {
        let pool = self.pool.as_deref().map(|pool| format!("/nodePools/{}", escape(pool))).unwrap_or_default();
        format!("{}/clusters/{}{pool}", self.location_path(), escape(&self.cluster))
    }

    pub fn location_path(&self) -> String {
        format!("projects/{}/locations/{}", escape(&self.project), escape(&self.location))
    }
}

/// The parts of an id, or of the URL that ends in one.
fn parts(text: &str) -> Vec<&str> {
    text.find("/projects/").map_or(text, |start| &text[start + 1..]).split('/').collect()
}

fn invalid_id(text: &str, pool: &str) -> Diagnostic {
    let detail = format!("Write PROJECT/LOCATION/CLUSTER{pool}, LOCATION/CLUSTER{pool} or the whole id, not {text:?}.");
    Diagnostic::error("Invalid id", detail)
}

pub fn escape(text: &str) -> String {
    const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_').remove(b'@');
    utf8_percent_encode(text, ESCAPED).to_string()
}

fn segment(text: &str) -> Result<String, Diagnostic> {
    if matches!(text, "" | "." | "..") || text.contains('/') {
        return Err(Diagnostic::error(
            "Invalid name",
            format!("{text:?} cannot be a part of an id: it must not be empty, `.` or `..`, or contain `/`."),
        ));
    }
    Ok(text.to_owned())
}

impl fmt::Display for Name {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.pool {
            Some(pool) => write!(out, "node pool {pool:?} of cluster {:?}", self.cluster),
            None => write!(out, "cluster {:?}", self.cluster),
        }
    }
}

#[test]
fn every_import_form_gives_the_same_id() {
    let settings = Settings { project: Some("p".to_owned()), region: Some("l".to_owned()), ..Settings::default() };
    for cluster in
        ["projects/p/locations/l/clusters/c", "https://host/v1/projects/p/zones/l/clusters/c", "p/l/c", "l/c", "c"]
    {
        assert_eq!(Name::parse_cluster(cluster, &settings).unwrap().id(), "projects/p/locations/l/clusters/c");
        let pool = format!("{cluster}/{}n", if cluster.len() > 5 { "nodePools/" } else { "" });
        assert_eq!(Name::parse_pool(&pool, &settings).unwrap().id(), "projects/p/locations/l/clusters/c/nodePools/n");
    }

    assert!(["", "a/b/c/d", "p/../c"].iter().all(|id| Name::parse_cluster(id, &settings).is_err()));
    assert_eq!(
        Name::parse_cluster("c?x#:y", &settings).unwrap().path(),
        "projects/p/locations/l/clusters/c%3Fx%23%3Ay"
    );
}
