//! What a caller can say about a map.

use super::symbol::{first_symbol, is_modifier};
use crate::Error;

/// How to read a map. A symbol is one character; an emoji with its modifiers counts as one.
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
            let is_one = !symbol.is_empty() && first_symbol(symbol) == symbol;
            if !is_one || symbol.starts_with(|c: char| c.is_control() && c != '\t') {
                return Err(Error::BadOption(format!(
                    "The option \"{name}\" must be one printable character."
                )));
            }
            if let Some((other, _)) = named[..place].iter().find(|other| other.1 == Some(symbol)) {
                return Err(clash(other, name, symbol));
            }
        }
        Ok(())
    }

    /// Whether the caller named this symbol as land or as water.
    pub(super) fn is_terrain(&self, symbol: &str) -> bool {
        self.land == Some(symbol) || self.water == Some(symbol)
    }

    /// The route's symbol on a map written in these two.
    pub(super) fn path_on(&self, land: &str, water: &str) -> Result<&'a str, Error> {
        let is_free = |symbol: &&str| ![land, water].contains(symbol);
        match self.path {
            Some(path) if is_free(&path) => Ok(path),
            Some(path) => Err(clash(if path == land { "land" } else { "water" }, "path", path)),
            None => Ok(["o", "*"].into_iter().find(is_free).unwrap_or("+")),
        }
    }

    /// The symbol that marks a route, of a map's symbols in the order in which they first occur.
    pub(super) fn mark_among<'s>(&self, symbols: &[&'s str]) -> Option<&'s str> {
        let both_named = self.land.is_some() && self.water.is_some();
        let has_o = self.is_terrain("o") || symbols.contains(&"o");
        let is_mark = |symbol: &str| match self.path {
            Some(path) => symbol == path,
            None => symbol == "o" || symbol == "*" && has_o,
        };
        let mut marks = symbols.iter().copied().filter(|&s| is_mark(s) && !self.is_terrain(s));
        if symbols.len() < 3 && !both_named {
            return None;
        }
        // Of `o` and `*`, the route is the one that starts above the land but not in the corner.
        match (marks.next(), marks.next()) {
            (Some(first), Some(second)) if first == symbols[0] => Some(second),
            (first, _) => first,
        }
    }

    /// Whether a character can only stand between cells, or be part of another.
    pub(super) fn is_filler(&self, character: char) -> bool {
        let fills = character.is_whitespace()
            || matches!(character, ',' | ';' | '|' | '"' | '\'' | '\u{200b}' | '\u{feff}');
        let is_named = || {
            let named = [self.land, self.water, self.path];
            character != ' ' && named.iter().flatten().any(|symbol| symbol.starts_with(character))
        };
        is_modifier(character) || fills && !is_named()
    }
}

fn clash(one: &str, other: &str, symbol: &str) -> Error {
    Error::BadOption(format!(
        "\"{symbol}\" cannot be both {one} and {other}. Choose another symbol for \"{other}\"."
    ))
}
