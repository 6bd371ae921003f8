// Generated from specs/ by `cargo run -p codegen`. Do not edit.

//! Keelson's generated resources.
#[rustfmt::skip]
pub mod kubernetes;
