//! How far an object is from what is awaited.

/// The verdict on one version of an object.
pub enum Progress {
    Done,
    /// What is still lacking.
    Pending(String),
    /// Why waiting longer will not help.
    Failed(String),
}

impl Progress {
    pub fn is_done(&self) -> bool {
        matches!(self, Progress::Done)
    }

    /// Goes on to `next` if this is done.
    pub fn and(self, next: impl FnOnce() -> Progress) -> Progress {
        if self.is_done() { next() } else { self }
    }
}

pub fn done_if(is_done: bool, lacking: impl Into<String>) -> Progress {
    if is_done { Progress::Done } else { Progress::Pending(lacking.into()) }
}
