//! Makes what the attribute `objects` shows of each object.

pub mod mask;
pub mod outline;
pub mod summary;
