//! The answers to dry runs, so that one is not sent twice for one version of an object.
//!
//! A plan may try an update to find its drift and again for a verdict, and the apply that follows it once more.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use parking_lot::Mutex;

use super::{Answer, ApiError, Cluster};

/// Of all the answers that are kept. A dry run beyond that is sent again.
const MOST_BYTES: usize = 32 << 20;

#[derive(Default)]
pub struct DryRuns(Mutex<Answers>);

#[derive(Default)]
struct Answers {
    /// The object of each, as text, by the hash of its key.
    objects: HashMap<u64, String>,
    bytes: usize,
}

impl Cluster {
    /// Sends a dry run, unless the server has accepted one with the same key. That must have all that the request has,
    /// and the version of its object. A refusal is not kept, since what comes later in an apply may lift it.
    pub async fn dry_run_once(
        &self,
        key: impl Hash,
        sending: impl Future<Output = Result<Answer, ApiError>>,
    ) -> Result<Answer, ApiError> {
        let mut hasher = DefaultHasher::new();
        key.hash(&mut hasher);
        let key = hasher.finish();
        let known = self.dry_runs.0.lock().objects.get(&key).and_then(|text| serde_json::from_str(text).ok());
        if let Some(object) = known {
            return Ok(Answer { object, is_new: false, warnings: Vec::new() });
        }

        let answer = sending.await?;
        let mut answers = self.dry_runs.0.lock();
        if answers.bytes < MOST_BYTES
            && let Ok(text) = serde_json::to_string(&answer.object)
        {
            answers.bytes += text.len();
            answers.objects.insert(key, text);
        }
        Ok(answer)
    }
}
