//! How one JSON pointer stands to another.

/// The way on from `outer` to `pointer`, which is empty if they are the same. `None` if it leads elsewhere.
pub fn rest_after<'a>(pointer: &'a str, outer: &str) -> Option<&'a str> {
    pointer.strip_prefix(outer).filter(|rest| rest.is_empty() || rest.starts_with('/'))
}

/// Whether `pointer` leads to `outer` or to something in it.
pub fn is_within(pointer: &str, outer: &str) -> bool {
    rest_after(pointer, outer).is_some()
}
