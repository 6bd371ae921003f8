//! Finds the cluster and the user in kubeconfig files. What is not in use may be in any state.

use std::path::{Path, PathBuf};

use keelson_schema::{Diagnostic, Json};
use keelson_yaml::{self as yaml, Tree};
use kube::config::{AuthInfo, Cluster};
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::user_entry::UserEntry;
use super::{Settings, invalid};
use crate::common::machine::expand_home;

/// The documents of all the files. The first that has a name wins.
struct Kubeconfig {
    documents: Vec<(PathBuf, Tree)>,
    /// As errors name them.
    sources: String,
}

#[derive(Default, Deserialize)]
struct Context {
    cluster: Option<String>,
    user: Option<String>,
}

impl Settings {
    /// Returns the selected cluster and user, and where the user is. All are empty without a kubeconfig.
    pub(super) fn selected(&self) -> Result<(Cluster, AuthInfo, UserEntry), Diagnostic> {
        if self.config_paths.is_empty() {
            return Ok(Default::default());
        }

        let kubeconfig = Kubeconfig::read(&self.config_paths, self.sources())?;
        let mut currents = kubeconfig.documents.iter().filter_map(|(_, document)| document.text("current-context"));
        let name = self.context.as_deref().or_else(|| currents.find(|name| !name.is_empty()));
        let (context, _): (Context, _) = kubeconfig.entry("context", name)?;

        let name = self.context_cluster.as_deref().or(context.cluster.as_deref());
        let (mut cluster, file): (Cluster, _) = kubeconfig.entry("cluster", name)?;
        resolve(file, [&mut cluster.certificate_authority]);

        // A context may name a user who has no entry; that is anonymous access.
        let listed = context.user.as_deref().filter(|name| kubeconfig.names("user").any(|known| known == *name));
        let name = self.context_user.as_deref().or(listed);
        let (mut user, file): (AuthInfo, _) = kubeconfig.entry("user", name)?;
        resolve(file, [&mut user.client_certificate, &mut user.client_key, &mut user.token_file]);
        if let Some(exec) = &mut user.exec
            && exec.command.as_ref().is_some_and(|command| command.contains(std::path::is_separator))
        {
            resolve(file, [&mut exec.command]);
        }
        Ok((cluster, user, UserEntry { file: file.to_owned(), name: name.unwrap_or_default().to_owned() }))
    }

    pub(super) fn sources(&self) -> String {
        self.config_paths.iter().map(|path| expand_home(path).display().to_string()).collect::<Vec<_>>().join(", ")
    }
}

impl Kubeconfig {
    fn read(paths: &[PathBuf], sources: String) -> Result<Kubeconfig, Diagnostic> {
        // Of several files, some may be missing.
        let existing: Vec<_> = paths.iter().map(|path| expand_home(path)).filter(|path| path.exists()).collect();
        if existing.is_empty() {
            let detail =
                format!("Tried {sources}. Point config_path, config_paths or KUBE_CONFIG_PATH at a file that exists.");
            return Err(Diagnostic::error("The kubeconfig does not exist", detail));
        }

        let mut documents = Vec::new();
        for path in existing {
            let text = yaml::read_text(&path).map_err(|error| unreadable(&path, error))?;
            let own = yaml::documents(&text).map_err(|error| unreadable(&path, error))?;
            documents.extend(own.into_iter().map(|document| (path.clone(), document)));
        }
        Ok(Kubeconfig { documents, sources })
    }

    fn names<'a>(&'a self, what: &'a str) -> impl Iterator<Item = &'a str> {
        self.documents.iter().flat_map(move |(_, document)| entries(document, what)).filter_map(|it| it.text("name"))
    }

    /// Reads the entry of this name, and returns it with the file that has it. `what` is
    /// "context", "cluster" or "user".
    fn entry<T: Default + DeserializeOwned>(&self, what: &str, name: Option<&str>) -> Result<(T, &Path), Diagnostic> {
        let Some(name) = name else { return Ok((T::default(), Path::new(""))) };
        for (path, document) in &self.documents {
            let mut named = entries(document, what).iter().filter(|entry| entry.text("name") == Some(name));
            let Some(entry) = named.next() else { continue };
            if let Some(twin) = named.next() {
                let lines = format!("at lines {} and {}", entry.line, twin.line);
                return Err(unreadable(path, format!("the {what} {name:?} is there twice, {lines}")));
            }

            let body = entry.get(what).unwrap_or(entry);
            let mut json = body.to_json();
            if json.is_null() {
                json = Json::Object(Default::default());
            }
            drop_zeros(&mut json);
            let read = serde_path_to_error::deserialize(json).map_err(|error| {
                // The rest of the message quotes the value, which may be a credential.
                let said = error.inner().to_string();
                let line = body.follow(error.path()).line;
                let problem =
                    said.rsplit_once(", expected ").map_or(said.clone(), |(_, end)| format!("expected {end}"));
                unreadable(path, format!("at line {line}, in {} of the {what} {name:?}, {problem}", error.path()))
            });
            return Ok((read?, path));
        }

        let known: Vec<_> = self.names(what).collect();
        Err(invalid(format!("There is no {what} {name:?} in {}. Choose one of {known:?}.", self.sources)))
    }
}

fn entries<'a>(document: &'a Tree, what: &str) -> &'a [Tree] {
    document.get(&format!("{what}s")).map_or(&[], Tree::items)
}

/// Drops null and "", which to kubectl are the same as nothing. In a list null is "". An extension is left as it is.
fn drop_zeros(json: &mut Json) {
    match json {
        Json::Null => *json = "".into(),
        Json::Array(items) => {
            for item in items {
                drop_zeros(item);
            }
        }
        Json::Object(map) => map.retain(|key, value| {
            if key == "extension" {
                return true;
            }
            drop_zeros(value);
            value != ""
        }),
        _ => {}
    }
}

/// Resolves paths that are relative to a kubeconfig.
fn resolve<'a>(file: &Path, paths: impl IntoIterator<Item = &'a mut Option<String>>) {
    let folder = file.parent().unwrap_or(file);
    for path in paths.into_iter().flatten() {
        *path = folder.join(&path).to_string_lossy().into_owned();
    }
}

fn unreadable(path: &Path, problem: impl std::fmt::Display) -> Diagnostic {
    let detail = format!("{}: {problem}. Check it with `kubectl config view`.", path.display());
    Diagnostic::error("The kubeconfig cannot be read", detail)
}
