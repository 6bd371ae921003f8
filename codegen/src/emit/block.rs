//! The static descriptor of one block.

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
    let (name, origin, description) = (&place.name, format!(" `{id}`"), first_sentence(&block.description));
    let fields = block.fields.iter().map(|each| field(each, &place.module));
    quote! {
        #[doc = #origin]
        pub static #name: Block = Block { description: #description, fields: &[#(#fields),*] };
    }
}

fn field(field: &Field, module: &str) -> TokenStream {
    let (name, shape, description) = (&field.name, shape(field, module), first_sentence(&field.description));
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
    let mut traits = Vec::new();
    let enums = [
        ("usage", "Usage", unusual(field.usage)),
        ("unset", "Unset", unusual(field.unset)),
        ("zero", "Zero", unusual(field.zero)),
        ("change", "Change", unusual(field.change)),
        ("removal", "Removal", unusual(field.removal)),
    ];
    for (name, kind, value) in enums {
        let (name, kind) = (format_ident!("{name}"), format_ident!("{kind}"));
        traits.extend(value.map(|value| quote!(#name: #kind::#value)));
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
    traits.extend(
        flags
            .into_iter()
            .filter(|(_, is_set)| *is_set)
            .map(|(name, _)| format_ident!("{name}"))
            .map(|name| quote!(#name: true)),
    );
    traits.extend((field.since > 0).then(|| integer(field.since.into())).map(|since| quote!(since: #since)));
    traits.extend((field.removed_in > 0).then(|| integer(field.removed_in.into())).map(|it| quote!(removed_in: #it)));
    traits.extend(field.default.as_ref().map(literal).map(|value| quote!(default: Some(#value))));
    traits.extend(field.server_value.as_ref().map(server_value).map(|value| quote!(server_value: Some(#value))));
    traits.extend(field.key_filter.map(variant).map(|filter| quote!(key_filter: Some(KeyFilter::#filter))));
    traits.extend(field.omitted_as.as_ref().map(literal).map(|value| quote!(omitted_as: Some(#value))));
    traits.extend(field.way_off.as_ref().map(|text| quote!(way_off: Some(#text))));
    let (within, reserved) = (&field.within, &field.reserved_keys);
    traits.extend((!reserved.is_empty()).then(|| quote!(reserved_keys: &[#(#reserved),*])));
    traits.extend((!within.is_empty()).then(|| quote!(within: &[#(#within),*])));
    traits.extend(field.mirror.as_ref().map(|key| quote!(alias: Some(#key))));
    traits.extend(field.deprecated.as_ref().map(|message| quote!(deprecated: Some(#message))));
    traits.extend(field.only_when.as_ref().map(
        |Condition { field, one_of }| quote!(only_when: Some(Condition { field: #field, one_of: &[#(#one_of),*] })),
    ));
    if !field.rules.is_empty() {
        let rules = field.rules.iter().map(rule);
        traits.push(quote!(rules: &[#(#rules),*]));
    }
    if traits.is_empty() { plain } else { quote!(Field { #(#traits,)* ..#plain }) }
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
    let (scalar, spelling) = (variant(scalar), field.spelling.as_deref().map(spelling_name));
    match spelling {
        Some(name) => quote!(Shape::#collection(Scalar::Spelt(&super::#name))),
        None => quote!(Shape::#collection(Scalar::#scalar)),
    }
}

pub fn spelling(name: &str, spelling: &Spelling) -> TokenStream {
    let Spelling { matching, root, prefix, aliases, synonyms, wildcards, added, .. } = spelling;
    let (name, matching) = (spelling_name(name), variant(matching));
    let [aliases, synonyms] = [aliases, synonyms].map(|pairs| {
        let pairs = pairs.iter().map(|(one, other)| quote!((#one, #other)));
        quote!(&[#(#pairs),*])
    });
    quote! {
        pub static #name: keelson_schema::Spelling = keelson_schema::Spelling {
            matching: keelson_schema::Matching::#matching, root: #root, prefix: #prefix, aliases: #aliases,
            synonyms: #synonyms, wildcards: &[#(#wildcards),*], added: &[#(#added),*],
        };
    }
}

fn spelling_name(name: &str) -> proc_macro2::Ident {
    format_ident!("{}", name.to_shouty_snake_case())
}

fn nested(nested: &Nested, from_module: &str) -> TokenStream {
    let Nested { block, nesting, keys, named_by, retain_keys, is_attribute, is_plain_object } = nested;
    let (Place { module, name }, nesting) = (Place::of(block), variant(nesting));
    let owner = format_ident!("{module}");
    let block = if module == from_module { quote!(&#name) } else { quote!(&super::#owner::#name) };
    let plain = quote!(Nested::new(#block, Nesting::#nesting));
    let traits = [
        (!keys.is_empty()).then(|| quote!(keys: &[#(#keys),*],)),
        named_by.as_ref().map(|name| quote!(named_by: Some(#name),)),
        retain_keys.then(|| quote!(retain_keys: true,)),
        is_attribute.then(|| quote!(is_attribute: true,)),
        is_plain_object.then(|| quote!(is_plain_object: true,)),
    ];
    if traits.iter().all(Option::is_none) { plain } else { quote!(Nested { #(#traits)* ..#plain }) }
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
            let (min, max) = (integer(*min), integer(*max));
            quote!(Rule::Range { min: #min, max: #max })
        }
    }
}
