//! Turns the model into the `generated` crate. Every decision has been made by now.

mod block;
mod gke;
mod kind;
mod registry;

use std::collections::BTreeMap;
use std::fmt::Debug;

use heck::{ToShoutySnakeCase, ToSnakeCase};
use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};

use crate::{Error, KubernetesModel, Output, Product};

const HEADER: &str = "// Generated from specs/ by `cargo run -p codegen`. Do not edit.\n\n";

pub fn rust(kubernetes: &KubernetesModel, google: &[Product], output: &mut Output) -> Result<(), Error> {
    provider("kubernetes", kubernetes, registry::registry(kubernetes), output)?;
    let mut names = vec!["kubernetes".to_owned()];
    for product in google {
        names.push(product.module());
        provider(&product.module(), &product.model, gke::registry(&product.model), output)?;
    }
    if let Some(fullest) = google.last() {
        names.push("gke".to_owned());
        add(output, "gke", gke::shared_types(&fullest.model))?;
    }
    names.sort();
    let names = names.iter().map(|name| format_ident!("{name}"));
    add(
        output,
        "lib",
        quote! {
            //! Keelson's generated resources.
            #(#[rustfmt::skip] pub mod #names;)*
        },
    )
}

fn provider(name: &str, model: &KubernetesModel, registry: TokenStream, output: &mut Output) -> Result<(), Error> {
    let mut modules: BTreeMap<String, TokenStream> = BTreeMap::new();
    for (id, block) in &model.blocks {
        modules.entry(Place::of(id).module).or_default().extend(block::descriptor(id, block));
    }
    for resource in &model.resources {
        modules.entry(Place::of(&resource.block).module).or_default().extend(kind::resource(resource));
    }
    let declarations = modules.keys().map(|name| format_ident!("{name}"));
    let spellings = model.spellings.iter().map(|(name, spelling)| block::spelling(name, spelling));
    add(output, &format!("{name}/mod"), quote! { #(pub mod #declarations;)* #registry #(#spellings)* })?;
    for (module, items) in modules {
        add(output, &format!("{name}/{module}"), quote! { use keelson_schema::*; #items })?;
    }
    Ok(())
}

fn add(output: &mut Output, name: &str, items: TokenStream) -> Result<(), Error> {
    output.add(format!("generated/src/{name}.rs"), format!("{HEADER}{}", prettyplease::unparse(&syn::parse2(items)?)));
    Ok(())
}

/// Where a block's descriptor goes: a module per group version, and one per resource.
struct Place {
    module: String,
    name: Ident,
}

impl Place {
    fn of(id: &str) -> Place {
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
fn variant(value: impl Debug) -> Ident {
    format_ident!("{}", format!("{value:?}"))
}

fn integer(value: i64) -> TokenStream {
    match value {
        i64::MIN => quote!(i64::MIN),
        i64::MAX => quote!(i64::MAX),
        value => {
            let literal = proc_macro2::Literal::i64_unsuffixed(value);
            quote!(#literal)
        }
    }
}
