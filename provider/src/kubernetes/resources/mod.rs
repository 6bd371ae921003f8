//! The resource types, one folder for each [`Lifecycle`], and the table that gives each type name its own.

pub mod builtin;
pub mod bundle;
mod cleanup;
pub mod custom;
pub mod manifest;
mod partial;
mod patch;
mod status;
mod token_request;
mod wait;

use std::sync::LazyLock;

use generated::kubernetes::{EPHEMERALS, Handler, RESOURCES, Type};

use crate::common::{CreatedOnOpen, Ephemeral, ResourceType};
use crate::kubernetes::safeguards::Safeguarded;
use crate::kubernetes::session::Session;

/// The one place that tells the kinds of resource apart.
fn lifecycle(generated: Type<Handler>) -> Box<dyn ResourceType<Session>> {
    let special = match generated {
        Type::Kind(kind) => return Box::new(Safeguarded(builtin::BuiltIn(kind))),
        Type::Special(special) => special,
    };
    let partial = |form| Box::new(partial::Partial { special, form });
    match special.handler {
        Handler::Annotations => partial(&partial::ANNOTATIONS),
        Handler::Bundle => Box::new(bundle::Bundle(special)),
        Handler::Cleanup => Box::new(cleanup::Cleanup(special)),
        Handler::ConfigMapData => partial(&partial::CONFIG_MAP_DATA),
        Handler::Env => partial(&partial::ENV),
        Handler::Labels => partial(&partial::LABELS),
        Handler::Manifest => Box::new(Safeguarded(manifest::Manifest(special))),
        Handler::NodeTaint => partial(&partial::NODE_TAINT),
        Handler::Patch => Box::new(patch::Patch(special)),
        Handler::SecretData => partial(&partial::SECRET_DATA),
        Handler::Status => Box::new(status::Status(special)),
        Handler::TokenRequest => Box::new(token_request::TokenRequest(special)),
        Handler::Wait => Box::new(wait::Wait(special)),
    }
}

/// The generated types, then those of the user's CRDs, which are read only if the iterator gets that far.
pub fn all() -> impl Iterator<Item = &'static dyn ResourceType<Session>> {
    static GENERATED: LazyLock<Vec<Box<dyn ResourceType<Session>>>> =
        LazyLock::new(|| RESOURCES.iter().copied().map(lifecycle).collect());
    let custom = std::iter::once_with(|| custom::CATALOGUE.iter().flatten()).flatten();
    GENERATED.iter().map(Box::as_ref).chain(custom.map(|each| each as &dyn ResourceType<Session>))
}

pub fn ephemerals() -> impl Iterator<Item = &'static dyn Ephemeral<Session>> {
    static ALL: LazyLock<Vec<CreatedOnOpen<Session>>> =
        LazyLock::new(|| EPHEMERALS.iter().copied().map(lifecycle).map(CreatedOnOpen).collect());
    ALL.iter().map(|each| each as &dyn Ephemeral<Session>)
}
