//! A scene as the fragment of an address. The format is in `docs/links.md`.

use crc::{CRC_32_ISO_HDLC, Crc};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use serde::Serialize;
use tsify::Tsify;

use super::packing::{pack_map, pack_route, unpack_map, unpack_route};
use crate::scene::{Attribute, Scene, Tag, word};

const VERSION: &str = "v1";
const CHECKSUM_DIGITS: usize = 8;
/// Chat programs and Markdown give most punctuation a meaning.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-');

/// Why a link cannot be opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum LinkError {
    /// Cut off or changed.
    Damaged,
    /// Whole, but with a version, an element or an attribute of a later release.
    Newer,
}

impl Scene {
    /// Without the `#`.
    pub fn to_fragment(&self) -> String {
        self.to_fragment_with(&self.get(Attribute::Map).map(pack_map).unwrap_or_default())
    }

    /// `packed_map` is written for the value of `map`.
    pub(crate) fn to_fragment_with(&self, packed_map: &str) -> String {
        let mut body = [VERSION, word(self.tag)].join("/");
        for (name, value) in &self.attributes {
            let value = match name {
                Attribute::Map => packed_map.into(),
                Attribute::Route => pack_route(value),
                _ => escape(value),
            };
            body.extend(["/", word(*name), "=", &value]);
        }
        format!("{body}/{}", checksum(&body))
    }

    /// # Errors
    ///
    /// Unless the fragment is whole, unchanged and of this release or an earlier one.
    pub fn from_fragment(fragment: &str) -> Result<Self, LinkError> {
        // Mail programs sometimes escape the separators. Values never hold a `%`.
        let fragment = percent_decode_str(fragment.strip_prefix('#').unwrap_or(fragment));
        let fragment = fragment.decode_utf8_lossy();
        let (body, sum) = split_at_checksum(&fragment).ok_or(LinkError::Damaged)?;
        if sum != checksum(body) {
            return Err(LinkError::Damaged);
        }
        let mut parts = body.split('/');
        if parts.next() != Some(VERSION) {
            return Err(LinkError::Newer);
        }
        let tag = parts.next().ok_or(LinkError::Damaged)?;
        let tag: Tag = tag.parse().map_err(|_| LinkError::Newer)?;
        let mut attributes: Vec<(Attribute, String)> = Vec::new();
        for part in parts {
            let (name, value) = part.split_once('=').ok_or(LinkError::Damaged)?;
            let name = name.parse().map_err(|_| LinkError::Newer)?;
            let value = match name {
                Attribute::Map => unpack_map(value),
                Attribute::Route => unpack_route(value),
                _ => unescape(value),
            };
            attributes.retain(|(earlier, _)| *earlier != name);
            if tag.takes(name) {
                attributes.push((name, value.ok_or(LinkError::Damaged)?));
            }
        }
        Ok(Self { tag, attributes })
    }
}

/// The body and the checksum. A link ends there, whatever a chat or a mail has stuck to it.
/// No element's or attribute's name starts with eight hex digits.
fn split_at_checksum(fragment: &str) -> Option<(&str, &str)> {
    fragment.match_indices('/').find_map(|(slash, _)| {
        let sum = fragment.get(slash + 1..slash + 1 + CHECKSUM_DIGITS)?;
        sum.bytes().all(|digit| digit.is_ascii_hexdigit()).then(|| (&fragment[..slash], sum))
    })
}

/// It catches every change of a single character.
pub(crate) fn checksum(text: &str) -> String {
    format!("{:0CHECKSUM_DIGITS$x}", Crc::<u32>::new(&CRC_32_ISO_HDLC).checksum(text.as_bytes()))
}

/// Percent escapes with `.` for `%`, which programs that pass links on would decode.
fn escape(text: &str) -> String {
    let with_dot = |piece: &str| match piece.strip_prefix('%') {
        Some(digits) => [".", &digits.to_ascii_lowercase()].concat(),
        None => piece.to_owned(),
    };
    utf8_percent_encode(text, ESCAPED).map(with_dot).collect()
}

fn unescape(text: &str) -> Option<String> {
    Some(percent_decode_str(&text.replace('.', "%")).decode_utf8().ok()?.into_owned())
}

#[cfg(test)]
mod tests;
