//! The saved work in a SCORM package: `2.` and then JSON in Base64.
//!
//! Some platforms put it into a script without escaping it, so it has no quote and no backslash.
//! Version 1 was a widget's state as plain JSON.

use data_encoding::BASE64URL_NOPAD;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{RoundState, State};

const PREFIX: &str = "2.";
/// SCORM 1.2 keeps 4,096 characters, and some platforms one less. One more is left for `PADDING`.
const MOST_CHARACTERS: usize = 4094;
/// The page appends it for a moment, so that a platform sees a change and saves the same work again.
const PADDING: char = '.';

/// What an attempt has earned. Some platforms do not give the grade and the status back.
#[derive(Clone, Default, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Standing {
    /// Drawn at random, to tell one attempt from another. Version 1 has none.
    attempt: Option<u32>,
    /// From 0 to 100.
    grade: f64,
    is_finished: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum AnyState {
    Round(RoundState),
    Other(State),
}

impl AnyState {
    /// Leaves out one more part. False if nothing more can go.
    fn shorten(&mut self) -> bool {
        match self {
            Self::Round(round) => round.shorten(),
            Self::Other(State::Program { progress, .. }) => progress.shorten(),
            Self::Other(State::Exercise(_)) => false,
        }
    }
}

#[derive(Serialize, Deserialize, Tsify)]
pub(crate) struct CourseWork {
    standing: Standing,
    #[tsify(type = "unknown")]
    state: AnyState,
}

impl CourseWork {
    /// Scores always fit. Of the rest, what matters least is left out until the text is short enough.
    pub(crate) fn into_text(mut self) -> String {
        loop {
            let json = serde_json::to_vec(&self).unwrap_or_default();
            let text = [PREFIX, &BASE64URL_NOPAD.encode(&json)].concat();
            if text.len() <= MOST_CHARACTERS {
                return text;
            }
            let is_shorter = self.state.shorten();
            if !is_shorter {
                return text;
            }
        }
    }

    pub(crate) fn from_text(text: &str) -> Option<Self> {
        let Some(letters) = text.trim_end_matches(PADDING).strip_prefix(PREFIX) else {
            // Version 1.
            return Some(Self {
                standing: Standing::default(),
                state: serde_json::from_str(text).ok()?,
            });
        };
        serde_json::from_slice(&BASE64URL_NOPAD.decode(letters.as_bytes()).ok()?).ok()
    }
}
