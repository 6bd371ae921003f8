//! The lists of all types, and the enums of the code that they name.

use std::collections::BTreeSet;

use keelson_model::{Mode, ServerValue};
use proc_macro2::TokenStream;
use quote::{format_ident, quote};

use super::names::{Place, camel_case, integer, static_name, variants};
use crate::ProviderModel;

/// The items at the top of the Kubernetes provider's module.
pub fn registry(model: &ProviderModel) -> TokenStream {
    let hooks = variants(model.resources.iter().flat_map(|resource| &resource.hooks));
    let handlers_of = |modes: &[Mode]| {
        let resources = model.resources.iter().filter(|resource| modes.contains(&resource.mode));
        variants(resources.flat_map(|resource| &resource.handler))
    };
    let queries = handlers_of(&[Mode::Data]);
    let handlers = handlers_of(&[Mode::Managed, Mode::Ephemeral]);
    let table = |mode, only_ephemeral: bool| {
        let each = model.of_mode(mode).filter(|resource| resource.also_ephemeral || !only_ephemeral).map(|resource| {
            let module = format_ident!("{}", Place::of(&resource.block).module);
            let name = static_name(resource);
            if resource.endpoint.is_some() {
                quote!(Type::Kind(&#module::#name))
            } else {
                quote!(Type::Special(&#module::#name))
            }
        });
        quote!(&[#(#each),*])
    };
    let resources = table(Mode::Managed, false);
    let data_sources = table(Mode::Data, false);
    let ephemerals = table(Mode::Ephemeral, false);
    let ephemeral_sources = table(Mode::Data, true);
    let procedures = handlers_of(&[Mode::Action]);
    let actions = model.of_mode(Mode::Action).map(|action| {
        let module = format_ident!("{}", Place::of(&action.block).module);
        let name = static_name(action);
        quote!(&#module::#name)
    });
    let server_rules = server_rules(model);
    let minor = integer(model.release.into());
    quote! {
        mod kind_traits;

        use keelson_schema::{JsonMap, Origins, Resource, Value, Version};

        pub use self::kind_traits::{Data, KindRule, Readiness, TRAITS, Traits, Wave};

        /// The release of Kubernetes that the specs are from.
        pub const SPEC_MINOR: u32 = #minor;

        /// A type that stands for one object, and where the API keeps it.
        #[derive(Debug)]
        pub struct Kind {
            /// Its name in Terraform, then any aliases.
            pub names: &'static [&'static str],
            pub schema: Resource,
            pub identity_version: Option<i64>,
            /// The version whose shape the schema has.
            pub api_version: &'static str,
            pub kind: &'static str,
            pub plural: &'static str,
            pub namespaced: bool,
            /// Those that it can be served as, the best first.
            pub versions: &'static [Version],
            pub hooks: &'static [Hook],
            pub expand: fn(&Value, &Origins) -> JsonMap,
            pub flatten: fn(&JsonMap) -> Value,
        }

        /// A type with code of its own.
        #[derive(Debug)]
        pub struct Special<H> {
            pub names: &'static [&'static str],
            pub schema: Resource,
            pub handler: H,
        }

        #[derive(Clone, Copy, Debug)]
        pub enum Type<H: 'static> {
            Kind(&'static Kind),
            Special(&'static Special<H>),
        }

        impl<H> Type<H> {
            pub fn names(self) -> &'static [&'static str] {
                match self {
                    Type::Kind(kind) => kind.names,
                    Type::Special(special) => special.names,
                }
            }

            pub fn schema(self) -> &'static Resource {
                match self {
                    Type::Kind(kind) => &kind.schema,
                    Type::Special(special) => &special.schema,
                }
            }

            pub fn kind(self) -> Option<&'static Kind> {
                match self {
                    Type::Kind(kind) => Some(kind),
                    Type::Special(_) => None,
                }
            }
        }

        /// Behaviour that an override names and the provider implements.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Hook { #(#hooks),* }

        /// The code behind a special resource.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Handler { #(#handlers),* }

        /// The code behind a special data source.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Query { #(#queries),* }

        /// The code behind an action.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Procedure { #(#procedures),* }

        #server_rules

        pub static RESOURCES: &[Type<Handler>] = #resources;
        pub static DATA_SOURCES: &[Type<Query>] = #data_sources;
        pub static EPHEMERALS: &[Type<Handler>] = #ephemerals;
        /// The data sources that are ephemeral resources too.
        pub static EPHEMERAL_SOURCES: &[Type<Query>] = #ephemeral_sources;
        pub static ACTIONS: &[&Special<Procedure>] = &[#(#actions),*];
    }
}

/// The enum of the rules that `server_value` names. A descriptor holds the name, since its crate cannot know the enum.
fn server_rules(model: &ProviderModel) -> TokenStream {
    let mut names = BTreeSet::new();
    for field in model.blocks.values().flat_map(|block| &block.fields) {
        if let Some(ServerValue::Rule(name)) = &field.server_value {
            names.insert(name);
        }
    }
    let rules: Vec<_> = names.iter().map(|name| camel_case(name)).collect();
    quote! {
        /// The code that tells whether the server chose a value. An override names it, and the provider implements it.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum ServerRule { #(#rules),* }

        impl ServerRule {
            /// The rule that a descriptor's `ServerValue::Rule` names.
            pub fn named(name: &str) -> Option<ServerRule> {
                match name {
                    #(#names => Some(ServerRule::#rules),)*
                    _ => None,
                }
            }
        }
    }
}
