//! What a caller can say about a map.

use super::symbol::{is_garbled, is_one_symbol};
use crate::Error;

/// How to read a map. A symbol is one character; an emoji with its modifiers counts as one.
///
/// ```
/// use shortway::{MapOptions, read_map};
///
/// let options = MapOptions { land: Some("x"), path: Some("+"), pad: true, ..MapOptions::default() };
/// assert_eq!(read_map("x~", &options)?.circumnavigate().text, "~+~~\n+x+~\n~+~~");
/// # Ok::<(), shortway::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MapOptions<'a> {
    /// The symbol of land. Inferred if `None`.
    pub land: Option<&'a str>,
    /// The symbol of water. Inferred if `None`.
    pub water: Option<&'a str>,
    /// The symbol of a route. By default `o`, or `*` if land or water is `o`.
    pub path: Option<&'a str>,
    /// Fill short rows with water and, if land is on the border, add one ring of water.
    pub pad: bool,
}

impl<'a> MapOptions<'a> {
    pub(super) fn validate(&self) -> Result<(), Error> {
        let named = [("land", self.land), ("water", self.water), ("path", self.path)];
        for (place, &(name, symbol)) in named.iter().enumerate() {
            let Some(symbol) = symbol else { continue };
            if !is_one_symbol(symbol) || is_garbled(symbol) {
                return Err(Error::BadOption(format!(
                    "The option \"{name}\" must be one printable character."
                )));
            }
            for &(earlier_name, earlier_symbol) in &named[..place] {
                if earlier_symbol == Some(symbol) {
                    return Err(clash(earlier_name, name, symbol));
                }
            }
        }
        Ok(())
    }

    /// Whether the caller named land or water.
    pub(super) fn names_terrain(&self) -> bool {
        self.land.is_some() || self.water.is_some()
    }

    /// Whether the caller named this symbol as land or as water.
    pub(super) fn is_terrain(&self, symbol: &str) -> bool {
        self.land == Some(symbol) || self.water == Some(symbol)
    }

    /// Whether the caller named this as a symbol, whatever it means elsewhere.
    pub(super) fn names(&self, character: char) -> bool {
        [self.land, self.water, self.path].iter().flatten().any(|own| own.starts_with(character))
    }

    /// The route's symbol on a map written in these two.
    pub(super) fn path_on(&self, land: &str, water: &str) -> Result<&'a str, Error> {
        let is_free = |symbol: &&str| ![land, water].contains(symbol);
        match self.path {
            Some(path) if is_free(&path) => Ok(path),
            Some(path) if path == land => Err(clash("land", "path", path)),
            Some(path) => Err(clash("water", "path", path)),
            None => Ok(["o", "*"].into_iter().find(is_free).unwrap_or("+")),
        }
    }
}

fn clash(one: &str, other: &str, symbol: &str) -> Error {
    Error::BadOption(format!(
        "\"{symbol}\" cannot be both {one} and {other}. Choose another symbol for \"{other}\"."
    ))
}
