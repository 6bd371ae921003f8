//! The static descriptor of one block.

use std::collections::BTreeMap;

use heck::ToShoutySnakeCase;
use keelson_model::{
    Block, Condition, Field, Literal, Nested, Rule, ServerValue, Shape, Spelling, Wire, first_sentence,
};
use keelson_schema::Bound;
use proc_macro2::TokenStream;
use quote::{format_ident, quote};

use super::names::{Place, integer, variant};

pub fn descriptor(id: &str, block: &Block) -> TokenStream {
    let place = Place::of(id);
    let name = &place.name;
    let origin = format!(" `{id}`");
    let description = first_sentence(&block.description);
    let fields = block.fields.iter().map(|each| field(each, &place.module));
    quote! {
        #[doc = #origin]
        pub static #name: Block = Block { description: #description, fields: &[#(#fields),*] };
    }
}

fn field(field: &Field, module: &str) -> TokenStream {
    let name = &field.name;
    let shape = shape(field, module);
    let description = first_sentence(&field.description);
    let wire = match &field.wire {
        Wire::Key(key) => quote!(Wire::Key(#key)),
        Wire::Keyed(key) => quote!(Wire::Keyed(#key)),
        Wire::Inline => quote!(Wire::Inline),
        Wire::Rest(known) => quote!(Wire::Rest(&[#(#known),*])),
        // The walkers never see a write-only value.
        Wire::Through(_) if field.write_only => quote!(Wire::Local),
        Wire::Through(_) => quote!(Wire::Key(#name)),
        Wire::Local => quote!(Wire::Local),
    };
    let plain = quote!(Field::new(#name, #wire, #shape, #description));
    let mut members = policies(field);
    members.extend(details(field));
    if members.is_empty() { plain } else { quote!(Field { #(#members,)* ..#plain }) }
}

/// The enums and flags in which a field's descriptor differs from `Field::new`.
fn policies(field: &Field) -> Vec<TokenStream> {
    let mut members = Vec::new();
    let enums = [
        ("usage", "Usage", unusual(field.usage)),
        ("unset", "Unset", unusual(field.unset)),
        ("zero", "Zero", unusual(field.zero)),
        ("change", "Change", unusual(field.change)),
        ("removal", "Removal", unusual(field.removal)),
    ];
    for (name, kind, value) in enums {
        if let Some(value) = value {
            let name = format_ident!("{name}");
            let kind = format_ident!("{kind}");
            members.push(quote!(#name: #kind::#value));
        }
    }

    let flags = [
        ("sensitive", field.sensitive),
        ("write_only", field.write_only),
        ("volatile", field.volatile),
        ("recomputes", field.recomputes),
        ("refilled", field.refilled),
        ("atomic", field.atomic),
        ("disruptive", field.disruptive),
        ("ungenerated", field.ungenerated),
        ("input_only", field.input_only),
        ("tolerated", field.tolerated),
        ("rewritten", field.rewritten),
        ("stand_in", field.stand_in),
    ];
    for (name, is_set) in flags {
        if is_set {
            let name = format_ident!("{name}");
            members.push(quote!(#name: true));
        }
    }
    members
}

/// The other members in which a field's descriptor differs from `Field::new`.
fn details(field: &Field) -> Vec<TokenStream> {
    let mut members = Vec::new();
    if field.since > 0 {
        let since = integer(field.since.into());
        members.push(quote!(since: #since));
    }
    if field.removed_in > 0 {
        let removed_in = integer(field.removed_in.into());
        members.push(quote!(removed_in: #removed_in));
    }
    if let Some(value) = field.default.as_ref().map(literal) {
        members.push(quote!(default: Some(#value)));
    }
    if let Some(value) = field.server_value.as_ref().map(server_value) {
        members.push(quote!(server_value: Some(#value)));
    }
    if let Some(filter) = field.key_filter.map(variant) {
        members.push(quote!(key_filter: Some(KeyFilter::#filter)));
    }
    if let Some(value) = field.omitted_as.as_ref().map(literal) {
        members.push(quote!(omitted_as: Some(#value)));
    }
    if let Some(text) = &field.way_off {
        members.push(quote!(way_off: Some(#text)));
    }
    if !field.seen_beside.is_empty() {
        let siblings = &field.seen_beside;
        members.push(quote!(seen_beside: &[#(#siblings),*]));
    }
    if !field.displaced_by.is_empty() {
        let siblings = &field.displaced_by;
        members.push(quote!(displaced_by: &[#(#siblings),*]));
    }
    if !field.reserved_keys.is_empty() {
        let keys = &field.reserved_keys;
        members.push(quote!(reserved_keys: &[#(#keys),*]));
    }
    if !field.former_names.is_empty() {
        let names = &field.former_names;
        members.push(quote!(former_names: &[#(#names),*]));
    }
    if !field.within.is_empty() {
        let keys = &field.within;
        members.push(quote!(within: &[#(#keys),*]));
    }
    if let Some(key) = &field.alias {
        members.push(quote!(alias: Some(#key)));
    }
    if let Some(message) = &field.deprecated {
        members.push(quote!(deprecated: Some(#message)));
    }
    if let Some(Condition { field, one_of }) = &field.only_when {
        members.push(quote!(only_when: Some(Condition { field: #field, one_of: &[#(#one_of),*] })));
    }
    if !field.rules.is_empty() {
        let rules = field.rules.iter().map(rule);
        members.push(quote!(rules: &[#(#rules),*]));
    }
    members
}

fn unusual<T: Default + PartialEq + std::fmt::Debug>(value: T) -> Option<proc_macro2::Ident> {
    (value != T::default()).then(|| variant(value))
}

fn shape(field: &Field, module: &str) -> TokenStream {
    let (collection, scalar) = match &field.shape {
        Shape::Scalar(scalar) => (quote!(Scalar), scalar),
        Shape::List(scalar) => (quote!(List), scalar),
        Shape::Set(scalar) => (quote!(Set), scalar),
        Shape::Map(scalar) => (quote!(Map), scalar),
        Shape::Nested(inner) => {
            let inner = nested(inner, module);
            return quote!(Shape::Nested(#inner));
        }
    };
    let scalar = variant(scalar);
    let spelling = field.spelling.as_deref().map(spelling_name);
    match spelling {
        Some(name) => quote!(Shape::#collection(Scalar::Spelt(&super::#name))),
        None => quote!(Shape::#collection(Scalar::#scalar)),
    }
}

pub fn spelling(name: &str, spelling: &Spelling) -> TokenStream {
    let Spelling { matching, root, prefix, aliases, synonyms, wildcards, added, .. } = spelling;
    let name = spelling_name(name);
    let matching = variant(matching);
    let aliases = pairs(aliases);
    let synonyms = pairs(synonyms);
    quote! {
        pub static #name: keelson_schema::Spelling = keelson_schema::Spelling {
            matching: keelson_schema::Matching::#matching, root: #root, prefix: #prefix, aliases: #aliases,
            synonyms: #synonyms, wildcards: &[#(#wildcards),*], added: &[#(#added),*],
        };
    }
}

fn pairs(map: &BTreeMap<String, String>) -> TokenStream {
    let pairs = map.iter().map(|(one, other)| quote!((#one, #other)));
    quote!(&[#(#pairs),*])
}

fn spelling_name(name: &str) -> proc_macro2::Ident {
    format_ident!("{}", name.to_shouty_snake_case())
}

fn nested(nested: &Nested, from_module: &str) -> TokenStream {
    let Nested { block, nesting, keys, named_by, patched_by, retain_keys, is_attribute, is_plain_object } = nested;
    let Place { module, name } = Place::of(block);
    let nesting = variant(nesting);
    let owner = format_ident!("{module}");
    let block = if module == from_module { quote!(&#name) } else { quote!(&super::#owner::#name) };
    let plain = quote!(Nested::new(#block, Nesting::#nesting));

    let mut members = Vec::new();
    if !keys.is_empty() {
        members.push(quote!(keys: &[#(#keys),*]));
    }
    if let Some(name) = named_by {
        members.push(quote!(named_by: Some(#name)));
    }
    if let Some(name) = patched_by {
        members.push(quote!(patched_by: Some(#name)));
    }
    if *retain_keys {
        members.push(quote!(retain_keys: true));
    }
    if *is_attribute {
        members.push(quote!(is_attribute: true));
    }
    if *is_plain_object {
        members.push(quote!(is_plain_object: true));
    }
    if members.is_empty() { plain } else { quote!(Nested { #(#members,)* ..#plain }) }
}

fn literal(literal: &Literal) -> TokenStream {
    match literal {
        Literal::Bool(flag) => quote!(Literal::Bool(#flag)),
        Literal::String(text) => quote!(Literal::String(#text)),
        Literal::Int(number) => {
            let number = integer(*number);
            quote!(Literal::Int(#number))
        }
    }
}

fn server_value(server_value: &ServerValue) -> TokenStream {
    match server_value {
        ServerValue::Any => quote!(ServerValue::Any),
        ServerValue::Never => quote!(ServerValue::Never),
        ServerValue::Is(value) => {
            let value = literal(value);
            quote!(ServerValue::Is(#value))
        }
        ServerValue::Rule(name) => quote!(ServerValue::Rule(#name)),
    }
}

fn rule(rule: &Rule) -> TokenStream {
    match rule {
        Rule::Pattern { regex, expects } => quote!(Rule::Pattern { regex: #regex, expects: #expects }),
        Rule::KnownValues(known) => quote!(Rule::KnownValues(&[#(#known),*])),
        Rule::OneOf(allowed) => quote!(Rule::OneOf(&[#(#allowed),*])),
        Rule::Bound(Bound::AtLeast(limit)) => quote!(Rule::Bound(Bound::AtLeast(#limit))),
        Rule::Bound(Bound::Above(limit)) => quote!(Rule::Bound(Bound::Above(#limit))),
        Rule::Bound(Bound::AtMost(limit)) => quote!(Rule::Bound(Bound::AtMost(#limit))),
        Rule::Bound(Bound::Below(limit)) => quote!(Rule::Bound(Bound::Below(#limit))),
        Rule::KnownKeys(known) => quote!(Rule::KnownKeys(&[#(#known),*])),
        Rule::ConflictsWith(other) => quote!(Rule::ConflictsWith(#other)),
        Rule::Requires(other) => quote!(Rule::Requires(#other)),
        Rule::AtMost(other) => quote!(Rule::AtMost(#other)),
        Rule::Needed => quote!(Rule::Needed),
        Rule::Clash { is, set, unset, why } => {
            let is = is.iter().map(|(path, value)| (path, literal(value))).map(|(path, value)| quote!((#path, #value)));
            quote!(Rule::Clash(&Clash { is: &[#(#is),*], set: &[#(#set),*], unset: &[#(#unset),*], why: #why }))
        }
        Rule::Refused(why) => quote!(Rule::Refused(#why)),
        Rule::Range { min, max } => {
            let min = integer(*min);
            let max = integer(*max);
            quote!(Rule::Range { min: #min, max: #max })
        }
    }
}
