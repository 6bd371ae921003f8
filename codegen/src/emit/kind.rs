//! Each Kubernetes resource's entry points.

use keelson_model::Resource;
use keelson_model::kubernetes::{Endpoint, Move, Version};
use proc_macro2::TokenStream;
use quote::quote;

use super::names::{Place, camel_case, handler_type, integer, static_name, variant};

/// A resource's static, and a kind's `expand` and `flatten`.
pub fn resource(resource: &Resource<Endpoint>) -> TokenStream {
    let name = static_name(resource);
    let names = resource.names();
    let block = Place::of(&resource.block).name;
    let schema_version = integer(resource.schema_version);
    let former_names = &resource.former_names;
    let typing = variant(resource.typing);
    let common = quote! {
        names: &[#(#names),*],
        schema: Resource { block: &#block, schema_version: #schema_version, typing: Typing::#typing, former_names: &[#(#former_names),*] },
    };
    let Some(Endpoint { api_version, kind, plural, namespaced, versions }) = &resource.endpoint else {
        let handlers = handler_type(resource.mode);
        let handler = resource.handler.as_deref().map(camel_case);
        return quote!(pub static #name: super::Special<super::#handlers> = super::Special { #common handler: super::#handlers::#handler };);
    };
    let identity_version =
        resource.identity_version.map(integer).map_or(quote!(None), |version| quote!(Some(#version)));
    let hooks = resource.hooks.iter().map(|name| camel_case(name));
    let versions = versions.iter().map(version);
    let entry_points = (!resource.is_twin()).then(|| {
        quote! {
            /// The API object for a planned state.
            pub fn expand(planned: &Value, origins: &Origins) -> JsonMap {
                let mut object = keelson_schema::expand(&#block, planned, origins);
                object.insert("apiVersion".to_owned(), #api_version.into());
                object.insert("kind".to_owned(), #kind.into());
                object
            }

            /// An API object as a Terraform value.
            pub fn flatten(object: &JsonMap) -> Value {
                keelson_schema::flatten(&#block, object)
            }
        }
    });
    quote! {
        pub static #name: super::Kind = super::Kind {
            #common
            identity_version: #identity_version,
            api_version: #api_version,
            kind: #kind,
            plural: #plural,
            namespaced: #namespaced,
            versions: &[#(#versions),*],
            hooks: &[#(super::Hook::#hooks),*],
            expand,
            flatten,
        };

        #entry_points
    }
}

/// An API version that a kind can be served as.
fn version(Version { api_version, moves, .. }: &Version) -> TokenStream {
    let moves = moves.iter().map(|Move { at, new, old, with, holds }| {
        let with = with.iter().map(|(pointer, text)| quote!((#pointer, #text)));
        let holds = variant(holds);
        quote!(Move { at: #at, new: #new, old: #old, with: &[#(#with),*], holds: Holds::#holds })
    });
    quote!(Version { api_version: #api_version, moves: &[#(#moves),*] })
}
