//! Each Kubernetes resource's entry points, and the registry of them all.

use std::collections::BTreeSet;

use heck::ToUpperCamelCase;
use keelson_model::Resource;
use keelson_model::kubernetes::Endpoint;
use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};

use super::{Place, integer, variant};
use crate::KubernetesModel;

pub fn resource(resource: &Resource<Endpoint>) -> TokenStream {
    let Endpoint { api_version, kind, plural, namespaced } = &resource.endpoint;
    let (names, block) = (resource.names(), Place::of(&resource.name).name);
    let (schema_version, typing) = (integer(resource.schema_version), variant(resource.typing));
    let identity_version =
        resource.identity_version.map(integer).map_or(quote!(None), |version| quote!(Some(#version)));
    let hooks = resource.hooks.iter().map(|name| hook(name));
    quote! {
        pub static KIND: super::Kind = super::Kind {
            names: &[#(#names),*],
            schema: Resource { block: &#block, schema_version: #schema_version, typing: Typing::#typing },
            identity_version: #identity_version,
            api_version: #api_version,
            kind: #kind,
            plural: #plural,
            namespaced: #namespaced,
            hooks: &[#(super::Hook::#hooks),*],
            expand,
            flatten,
        };

        /// The API object for a planned state.
        pub fn expand(planned: &Value, record: &Record) -> JsonMap {
            let mut object = keelson_schema::expand(&#block, planned, record);
            object.insert("apiVersion".to_owned(), #api_version.into());
            object.insert("kind".to_owned(), #kind.into());
            object
        }

        /// An API object as a Terraform value.
        pub fn flatten(object: &JsonMap) -> Value {
            keelson_schema::flatten(&#block, object)
        }
    }
}

pub fn registry(model: &KubernetesModel) -> TokenStream {
    let modules = model.resources.iter().map(|resource| format_ident!("{}", Place::of(&resource.name).module));
    let hooks: BTreeSet<_> = model.resources.iter().flat_map(|resource| &resource.hooks).collect();
    let hooks = hooks.into_iter().map(|name| hook(name));
    quote! {
        use keelson_schema::{JsonMap, Record, Resource, Value};

        /// A resource type, and where the API keeps its objects.
        #[derive(Debug)]
        pub struct Kind {
            /// Its name in Terraform, then any aliases.
            pub names: &'static [&'static str],
            pub schema: Resource,
            pub identity_version: Option<i64>,
            pub api_version: &'static str,
            pub kind: &'static str,
            pub plural: &'static str,
            pub namespaced: bool,
            pub hooks: &'static [Hook],
            pub expand: fn(&Value, &Record) -> JsonMap,
            pub flatten: fn(&JsonMap) -> Value,
        }

        /// Behaviour that an override names and the provider implements.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Hook { #(#hooks),* }

        pub static KINDS: &[&Kind] = &[#(&#modules::KIND),*];
    }
}

fn hook(name: &str) -> Ident {
    format_ident!("{}", name.to_upper_camel_case())
}
