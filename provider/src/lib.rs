//! The providers that the binary serves.

pub mod kubernetes;
