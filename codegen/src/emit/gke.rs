//! The lists of a Google provider's types and routes, and the types that both providers share.

use keelson_model::Mode;
use keelson_model::google::{Route, Sent};
use proc_macro2::TokenStream;
use quote::{format_ident, quote};

use super::Place;
use super::kind::camel_case;
use super::registry::variants;
use crate::KubernetesModel;

pub fn registry(model: &KubernetesModel) -> TokenStream {
    let [resources, data_sources] = [Mode::Managed, Mode::Data].map(|mode| {
        let modules = model.of_mode(mode).map(|resource| format_ident!("{}", Place::of(&resource.block).module));
        quote!(&[#(&#modules::SPECIAL),*])
    });
    let routes = model.of_mode(Mode::Managed).map(|resource| {
        let (handler, routes) = (resource.handler.as_deref().map(camel_case), resource.routes.iter().map(route));
        quote!((Handler::#handler, &[#(#routes),*]))
    });
    quote! {
        use crate::gke::*;

        pub static TABLES: Tables = Tables { resources: #resources, data_sources: #data_sources, routes: &[#(#routes),*] };
    }
}

pub fn shared_types(model: &KubernetesModel) -> TokenStream {
    let [handlers, queries] =
        [Mode::Managed, Mode::Data].map(|mode| variants(model.of_mode(mode).flat_map(|each| &each.handler)));
    let steps = variants(model.resources.iter().flat_map(|resource| &resource.routes).flat_map(|route| &route.step));
    quote! {
        pub use crate::kubernetes::Special;

        /// All of one version of the API.
        #[derive(Debug)]
        pub struct Tables {
            pub resources: &'static [&'static Special<Handler>],
            pub data_sources: &'static [&'static Special<Query>],
            /// Each resource's, in the order in which they are taken.
            pub routes: &'static [(Handler, &'static [Route])],
        }

        /// One call that changes some fields.
        #[derive(Debug)]
        pub struct Route {
            pub http_method: &'static str,
            /// Whether the URL is the node pool's, and not the cluster's.
            pub is_on_pool: bool,
            /// What follows the name in the URL.
            pub suffix: &'static str,
            pub sends: &'static [Sent],
            pub step: Option<Step>,
        }

        /// JSON pointers, from the object to the request.
        #[derive(Debug)]
        pub struct Sent {
            pub from: &'static str,
            pub to: &'static str,
            /// The JSON that clears it.
            pub empty: &'static str,
        }

        /// The code behind a resource.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Handler { #(#handlers),* }

        /// The code behind a data source.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Query { #(#queries),* }

        /// The code behind a call that takes more than copying.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Step { #(#steps),* }
    }
}

fn route(Route { http_method, is_on_pool, suffix, sends, step, .. }: &Route) -> TokenStream {
    let sends = sends.iter().map(|Sent { from, to, empty }| quote!(Sent { from: #from, to: #to, empty: #empty }));
    let step = step.as_deref().map(camel_case).map_or(quote!(None), |step| quote!(Some(Step::#step)));
    quote!(Route { http_method: #http_method, is_on_pool: #is_on_pool, suffix: #suffix, sends: &[#(#sends),*], step: #step })
}
