//! The providers that the binary serves.

mod advice;
pub mod google;
mod json;
pub mod kubernetes;
mod private;
mod quotes;
mod retry;
mod secrets;
mod setting;

/// An error and each of its causes that it does not already quote.
fn causes(error: &dyn std::error::Error) -> String {
    let sources = std::iter::successors(error.source(), |error| error.source()).map(ToString::to_string);
    sources.fold(error.to_string(), |text, cause| if text.contains(&cause) { text } else { format!("{text}: {cause}") })
}
