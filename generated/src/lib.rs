// Generated from specs/ by `cargo run -p codegen`. Do not edit.

//! Keelson's generated resources.
#[rustfmt::skip]
pub mod gke;
#[rustfmt::skip]
pub mod google;
#[rustfmt::skip]
pub mod google_beta;
#[rustfmt::skip]
pub mod kubernetes;
