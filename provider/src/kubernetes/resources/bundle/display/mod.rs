//! Makes what the attribute `objects` shows of each object.

pub mod difference;
pub mod mask;
pub mod outline;
pub mod partial;
pub mod summary;
