//! How far an object is from what is awaited.

/// The verdict on one version of an object.
pub enum Progress {
    Done,
    /// What is still lacking.
    Pending(String),
    /// Why waiting longer will not help.
    Failed(String),
}

pub fn done_if(is_done: bool, lacking: impl Into<String>) -> Progress {
    if is_done { Progress::Done } else { Progress::Pending(lacking.into()) }
}
