//! Which cluster or node pool a resource stands for.

use std::fmt;

use generated::gke::Handler;
use keelson_schema::{Diagnostic, Value};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use super::config::Settings;

pub const DEFAULT_POOL: &str = "default-pool";

#[derive(Clone, Debug, PartialEq)]
pub struct Name {
    pub project: String,
    pub location: String,
    pub cluster: String,
    pub pool: Option<String>,
}

impl Name {
    /// Takes an id, or the incumbent's short forms: `[[project/]location/]cluster`, and `/pool` after that.
    pub fn parse(text: &str, handler: Handler, settings: &Settings) -> Result<Name, Diagnostic> {
        let parts: Vec<_> = text.find("/projects/").map_or(text, |start| &text[start + 1..]).split('/').collect();
        let (own, pool) = match (handler, &parts[..]) {
            (Handler::Cluster, own) => (own, None),
            (Handler::NodePool, [own @ .., "nodePools", pool]) if own.len() == 6 => (own, Some(*pool)),
            (Handler::NodePool, [own @ .., pool]) => (own, Some(*pool)),
            (Handler::NodePool, []) => (&[][..], None),
        };
        match own {
            ["projects", project, "locations" | "zones", location, "clusters", cluster]
            | [project, location, cluster] => Name::new(Some(project), Some(location), cluster, pool, settings),
            [location, cluster] => Name::new(None, Some(location), cluster, pool, settings),
            [cluster] => Name::new(None, None, cluster, pool, settings),
            _ => {
                let pool = if handler == Handler::NodePool { "/POOL" } else { "" };
                let detail = format!(
                    "Write PROJECT/LOCATION/CLUSTER{pool}, LOCATION/CLUSTER{pool} or the whole id, not {text:?}."
                );
                Err(Diagnostic::error("Invalid id", detail))
            }
        }
    }

    /// From a state's attributes. A pool's `cluster` may be an id, which then says where it is.
    pub fn of_attributes(state: &Value, handler: Handler, settings: &Settings) -> Result<Name, Diagnostic> {
        let [project, location, cluster, name] =
            ["project", "location", "cluster", "name"].map(|name| state.get(name).as_text());
        let (cluster, pool) = if handler == Handler::Cluster { (name, None) } else { (cluster, name) };
        match cluster.unwrap_or_default() {
            id if id.contains('/') && handler == Handler::NodePool => {
                Ok(Name { pool: pool.map(segment).transpose()?, ..Name::parse(id, Handler::Cluster, settings)? })
            }
            cluster => Name::new(project, location, cluster, pool, settings),
        }
    }

    pub fn of_state(state: &Value, handler: Handler, settings: &Settings) -> Result<Name, Diagnostic> {
        // The incumbent's early releases wrote other ids.
        match state.get("id").as_str().filter(|id| id.starts_with("projects/")) {
            Some(id) => Name::parse(id, handler, settings),
            None => Name::of_attributes(state, handler, settings),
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

    /// As it is in a URL.
    pub fn path(&self) -> String {
        let pool = self.pool.as_deref().map(|pool| format!("/nodePools/{}", escape(pool))).unwrap_or_default();
        format!("{}/clusters/{}{pool}", self.location_path(), escape(&self.cluster))
    }

    pub fn location_path(&self) -> String {
        format!("projects/{}/locations/{}", escape(&self.project), escape(&self.location))
    }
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
        assert_eq!(
            Name::parse(cluster, Handler::Cluster, &settings).unwrap().id(),
            "projects/p/locations/l/clusters/c"
        );
        let pool = format!("{cluster}/{}n", if cluster.len() > 5 { "nodePools/" } else { "" });
        assert_eq!(
            Name::parse(&pool, Handler::NodePool, &settings).unwrap().id(),
            "projects/p/locations/l/clusters/c/nodePools/n"
        );
    }
    assert!(["", "a/b/c/d", "p/../c"].iter().all(|id| Name::parse(id, Handler::Cluster, &settings).is_err()));
    assert_eq!(
        Name::parse("c?x#:y", Handler::Cluster, &settings).unwrap().path(),
        "projects/p/locations/l/clusters/c%3Fx%23%3Ay"
    );
}
