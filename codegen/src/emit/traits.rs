//! The table of what is true of each Kubernetes kind, and its types.

use keelson_model::kubernetes::Traits;
use proc_macro2::TokenStream;
use quote::quote;

use super::names::{camel_case, variant, variants};
use crate::ProviderModel;

/// The items of the module `kind_traits`.
pub fn table(model: &ProviderModel) -> TokenStream {
    let readiness = variants(model.kinds.values().map(|traits| &traits.readiness));
    let rules = variants(model.kinds.values().flat_map(|traits| &traits.rules));
    let rows = model.kinds.values().map(row);
    quote! {
        /// What is true of a kind, however its objects are written.
        #[derive(Clone, Copy, Debug)]
        pub struct Traits {
            pub group: &'static str,
            pub kind: &'static str,
            pub plural: &'static str,
            /// The best served version.
            pub api_version: &'static str,
            pub namespaced: bool,
            pub data: Data,
            /// The top-level keys whose values are never shown.
            pub secret_fields: &'static [&'static str],
            pub wave: Wave,
            pub readiness: Readiness,
            /// A JSON pointer to the part that is shaped like a pod.
            pub pod_template: Option<&'static str>,
            /// A JSON pointer to the map or list in which partial resources own members.
            pub shared_entries: Option<&'static str>,
            pub rules: &'static [KindRule],
            /// Its objects only record what is going on.
            pub is_transient: bool,
            /// The names of the objects that the cluster makes itself.
            pub made_by_cluster: &'static [&'static str],
        }

        /// What data is lost when an object is deleted.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Data {
            None,
            /// The data that the object itself stands for.
            Own,
            /// The objects inside it.
            Contents,
            /// The objects of the kind that it defines.
            Instances,
            /// The claims that were made from its templates.
            Claims,
            /// Whatever a custom resource's operator keeps. No built-in kind has it.
            Unknown,
        }

        /// When a bundle writes a kind, the earliest first.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Wave { Foundations, Configuration, Bindings, Workloads, CustomResources, Admission }

        /// The code that tells when an object is ready. An override names it, and the provider implements it.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Readiness { #(#readiness),* }

        /// The code that judges a change to an object. An override names it, and the provider implements it.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum KindRule { #(#rules),* }

        /// Every kind that the API stores, once for all its versions.
        pub static TRAITS: &[Traits] = &[#(#rows),*];
    }
}

fn row(traits: &Traits) -> TokenStream {
    let Traits { group, kind, plural, api_version, namespaced, secret_fields, is_transient, made_by_cluster, .. } =
        traits;
    let data = variant(traits.data);
    let wave = variant(traits.wave);
    let readiness = camel_case(&traits.readiness);
    let pod_template = optional(traits.pod_template.as_deref());
    let shared_entries = optional(traits.shared_entries.as_deref());
    let rules = traits.rules.iter().map(|name| camel_case(name));
    quote! {
        Traits {
            group: #group,
            kind: #kind,
            plural: #plural,
            api_version: #api_version,
            namespaced: #namespaced,
            data: Data::#data,
            secret_fields: &[#(#secret_fields),*],
            wave: Wave::#wave,
            readiness: Readiness::#readiness,
            pod_template: #pod_template,
            shared_entries: #shared_entries,
            rules: &[#(KindRule::#rules),*],
            is_transient: #is_transient,
            made_by_cluster: &[#(#made_by_cluster),*],
        }
    }
}

fn optional(text: Option<&str>) -> TokenStream {
    match text {
        Some(text) => quote!(Some(#text)),
        None => quote!(None),
    }
}
