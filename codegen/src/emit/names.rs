//! The names and literals that generated code uses, shared by every emitter.

use std::collections::BTreeSet;
use std::fmt::Debug;

use heck::{ToShoutySnakeCase, ToSnakeCase, ToUpperCamelCase};
use keelson_model::kubernetes::Endpoint;
use keelson_model::{Mode, Resource};
use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};

/// Where a block's descriptor goes: a module per group version, and one per resource.
pub struct Place {
    pub module: String,
    pub name: Ident,
}

impl Place {
    /// The place of the block with this id.
    pub fn of(id: &str) -> Place {
        let (module, name) = id.rsplit_once('.').unwrap_or((id, "block"));
        let module = own_name(module).map_or_else(|| format!("api_{}", module.to_snake_case()), str::to_owned);
        // Words alone would not tell the variant `Claim/template` from the type `ClaimTemplate`.
        let parts: Vec<_> = name.split('/').map(ToShoutySnakeCase::to_shouty_snake_case).collect();
        Place { module, name: format_ident!("{}", parts.join("__")) }
    }
}

/// A resource type's name without its provider's.
pub fn own_name(type_name: &str) -> Option<&str> {
    ["kubernetes_", "google_"].iter().find_map(|provider| type_name.strip_prefix(provider))
}

/// The name of an enum's variant that holds nothing.
pub fn variant(value: impl Debug) -> Ident {
    format_ident!("{}", format!("{value:?}"))
}

/// An integer literal, or the name of the bound that it is.
pub fn integer(value: i64) -> TokenStream {
    match value {
        i64::MIN => quote!(i64::MIN),
        i64::MAX => quote!(i64::MAX),
        value => {
            let literal = proc_macro2::Literal::i64_unsuffixed(value);
            quote!(#literal)
        }
    }
}

/// The name of the static that describes a resource, in the module of its block.
pub fn static_name(resource: &Resource<Endpoint>) -> Ident {
    match resource.endpoint {
        Some(_) if resource.is_twin() => format_ident!("{}", resource.name.to_shouty_snake_case()),
        Some(_) => format_ident!("KIND"),
        None => format_ident!("SPECIAL"),
    }
}

/// The name of the enum that lists the handlers of a mode.
pub fn handler_type(mode: Mode) -> Ident {
    match mode {
        Mode::Managed | Mode::Ephemeral => format_ident!("Handler"),
        Mode::Data => format_ident!("Query"),
        Mode::Action => format_ident!("Procedure"),
    }
}

/// The variant for a name that an override gives.
pub fn camel_case(name: &str) -> Ident {
    format_ident!("{}", name.to_upper_camel_case())
}

/// The variants for such names, sorted and each once.
pub fn variants<'a>(names: impl Iterator<Item = &'a String>) -> BTreeSet<Ident> {
    names.map(|name| camel_case(name)).collect()
}
