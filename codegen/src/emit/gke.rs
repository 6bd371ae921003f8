//! The lists of a Google provider's types and routes, and the types that both providers share.

use keelson_model::Mode;
use keelson_model::google::{self, Conversion, Route, Sent};
use proc_macro2::TokenStream;
use quote::{format_ident, quote};

use super::names::{Place, camel_case, variants};
use crate::ProviderModel;

/// The items at the top of a Google provider's module.
pub fn registry(model: &ProviderModel) -> TokenStream {
    let table = |mode: Mode| {
        let modules = model.of_mode(mode).map(|resource| format_ident!("{}", Place::of(&resource.block).module));
        quote!(&[#(&#modules::SPECIAL),*])
    };
    let resources = table(Mode::Managed);
    let data_sources = table(Mode::Data);
    let mappings = model.of_mode(Mode::Managed).map(|resource| {
        let handler = resource.handler.as_deref().map(camel_case);
        let routes = resource.routes.iter().map(route);
        let places = resource.places.iter().map(place);
        quote!(Mapping { handler: Handler::#handler, places: &[#(#places),*], routes: &[#(#routes),*] })
    });
    quote! {
        use crate::gke::*;

        pub static TABLES: Tables = Tables { resources: #resources, data_sources: #data_sources, mappings: &[#(#mappings),*] };
    }
}

/// The items of the `gke` module, which both Google providers use.
pub fn shared_types(model: &ProviderModel) -> TokenStream {
    let handlers = variants(model.of_mode(Mode::Managed).flat_map(|resource| &resource.handler));
    let queries = variants(model.of_mode(Mode::Data).flat_map(|resource| &resource.handler));
    let steps = variants(model.resources.iter().flat_map(|resource| &resource.routes).flat_map(|route| &route.step));
    let hooks = variants(model.of_mode(Mode::Managed).flat_map(|resource| &resource.hooks));
    quote! {
        pub use crate::kubernetes::Special;

        /// All of one version of the API.
        #[derive(Debug)]
        pub struct Tables {
            pub resources: &'static [&'static Special<Handler>],
            pub data_sources: &'static [&'static Special<Query>],
            pub mappings: &'static [Mapping],
        }

        /// How one resource's attributes get to the API and back.
        #[derive(Debug)]
        pub struct Mapping {
            pub handler: Handler,
            /// Outer ones first.
            pub places: &'static [Place],
            /// In the order in which they are taken.
            pub routes: &'static [Route],
        }

        /// An attribute that is not simply the API's field.
        #[derive(Debug)]
        pub struct Place {
            /// A `*` stands for each item of a list or a map.
            pub pointer: &'static str,
            pub conversion: Conversion,
        }

        #[derive(Clone, Copy, Debug)]
        pub enum Conversion {
            /// The API has it at this pointer.
            MovedTo(&'static str),
            /// The API shows it there, and takes it where the attribute is.
            ReadFrom(&'static str),
            /// The block stands for an object whose `enabled` is true.
            Switched,
            /// A create ignores it, and an update follows.
            AfterCreate,
            /// An update of an Autopilot cluster has it only if it changes.
            OnAutopilotIfChanged,
            /// No request has the entries or items whose key starts like these.
            WithoutKeys(&'static [&'static str]),
            Hook(Hook),
        }

        /// The code behind an attribute that takes more than moving.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Hook { #(#hooks),* }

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

fn place(google::Place { pointer, conversion }: &google::Place) -> TokenStream {
    let pointer_to = |path: &str| format!("/{}", path.replace('.', "/"));
    let conversion = match conversion {
        Conversion::MovedTo(path) => {
            let to = pointer_to(path);
            quote!(MovedTo(#to))
        }
        Conversion::ReadFrom(path) => {
            let from = pointer_to(path);
            quote!(ReadFrom(#from))
        }
        Conversion::Switched => quote!(Switched),
        Conversion::AfterCreate => quote!(AfterCreate),
        Conversion::OnAutopilotIfChanged => quote!(OnAutopilotIfChanged),
        Conversion::WithoutKeys(starts) => quote!(WithoutKeys(&[#(#starts),*])),
        Conversion::Hook(name) => {
            let hook = camel_case(name);
            quote!(Hook(Hook::#hook))
        }
    };
    quote!(Place { pointer: #pointer, conversion: Conversion::#conversion })
}
