//! The attribute `assignment`: its version, and then the value in `postcard`'s format and Base32.

use data_encoding::BASE32_NOPAD;

use crate::round::Assignment;

const VERSION: &str = "1";

impl Assignment {
    pub(crate) fn to_text(&self) -> String {
        let bytes = postcard::to_allocvec(self).unwrap_or_default();
        [VERSION, &BASE32_NOPAD.encode(&bytes)].concat()
    }

    pub(crate) fn from_text(text: &str) -> Option<Self> {
        let letters = text.trim().strip_prefix(VERSION)?;
        let bytes = BASE32_NOPAD.decode(letters.as_bytes()).ok()?;
        let (assignment, rest): (Self, _) = postcard::take_from_bytes(&bytes).ok()?;
        (rest.is_empty() && assignment.is_possible()).then_some(assignment)
    }
}
