//! Reads a strategic merge patch as one edit for each field.

pub mod directives;
pub mod edits;
pub mod items;
pub mod shape;
