//! Turns the model into the `generated` crate. Every decision has been made by now.

mod block;
mod gke;
mod kind;
mod names;
mod registry;
mod traits;

use std::collections::BTreeMap;

use proc_macro2::TokenStream;
use quote::{format_ident, quote};

use self::names::Place;
pub use self::names::own_name;
use crate::{Error, Output, Product, ProviderModel};

const HEADER: &str = "// Generated from specs/ by `cargo run -p codegen`. Do not edit.\n\n";

/// Adds every file of the `generated` crate to `output`.
pub fn rust(kubernetes: &ProviderModel, google: &[Product], output: &mut Output) -> Result<(), Error> {
    provider("kubernetes", kubernetes, registry::registry(kubernetes), output)?;
    add(output, "kubernetes/kind_traits", traits::table(kubernetes))?;
    let mut names = vec!["kubernetes".to_owned()];
    for product in google {
        names.push(product.module());
        provider(&product.module(), &product.model, gke::registry(&product.model), output)?;
    }
    // The beta is last, and has all that the other has.
    if let Some(beta) = google.last() {
        names.push("gke".to_owned());
        add(output, "gke", gke::shared_types(&beta.model))?;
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

/// Adds one provider's modules.
fn provider(name: &str, model: &ProviderModel, registry: TokenStream, output: &mut Output) -> Result<(), Error> {
    let mut modules: BTreeMap<String, TokenStream> = BTreeMap::new();
    for (id, block) in &model.blocks {
        modules.entry(Place::of(id).module).or_default().extend(block::descriptor(id, block));
    }
    for resource in &model.resources {
        modules.entry(Place::of(&resource.block).module).or_default().extend(kind::resource(resource));
    }
    let declarations = modules.keys().map(|name| format_ident!("{name}"));
    let spellings = model.spellings.iter().map(|(name, spelling)| block::spelling(name, spelling));
    let release = model.release;
    let release = quote! {
        /// Of the API's spec: the minor version of Kubernetes, or the revision of a Discovery document.
        pub const RELEASE: u32 = #release;
    };
    add(output, &format!("{name}/mod"), quote! { #(pub mod #declarations;)* #release #registry #(#spellings)* })?;
    for (module, items) in modules {
        add(output, &format!("{name}/{module}"), quote! { use keelson_schema::*; #items })?;
    }
    Ok(())
}

/// Adds one file, formatted and under the header.
fn add(output: &mut Output, name: &str, items: TokenStream) -> Result<(), Error> {
    output.add(format!("generated/src/{name}.rs"), format!("{HEADER}{}", prettyplease::unparse(&syn::parse2(items)?)));
    Ok(())
}
