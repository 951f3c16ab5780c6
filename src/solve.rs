//! A map that has an answer, and the questions that one can ask of it.

use std::borrow::Cow;

use num_bigint::BigUint;

use crate::island::check::Budget;
use crate::island::corridor::Corridor;
use crate::island::write::write;
use crate::island::{Cell, Check, Length, Map, Note, check};
use crate::read::map::{MapOptions, Reader, Reading};
use crate::read::route::check_drawing;
use crate::{Error, Limit};

/// A map with some land and none of it on the border. Lakes and several islands are fine.
#[derive(Clone, Debug)]
pub struct Island {
    reading: Reading,
    corridor: Corridor,
}

/// One shortest route round an [`Island`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    /// The map with the route drawn on it, without a line feed after the last row.
    pub text: String,
    /// Clockwise, each cell once.
    pub route: Vec<Cell>,
    /// The route's length.
    pub length: Length,
}

/// Reads a map from text or from a file's bytes, in any form that `docs/maps.md` lists.
///
/// For a list of rows, join them with line feeds.
///
/// # Errors
///
/// If the map cannot be read without guessing, is too large, or has no answer.
pub fn read_map(input: impl AsRef<[u8]>, options: &MapOptions<'_>) -> Result<Island, Error> {
    read_text(&decode(input.as_ref())?, options)
}

/// As browsers do it: UTF-16 if the bytes start with its mark, and else UTF-8.
fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Error> {
    if bytes.len() > Limit::BYTES {
        return Err(Error::TooLarge(Limit::Bytes));
    }
    Ok(encoding_rs::UTF_8.decode(bytes).0)
}

pub(crate) fn read_text(text: &str, options: &MapOptions<'_>) -> Result<Island, Error> {
    let reading = Reader::new(*options).read(text)?;
    let corridor = Corridor::around(&reading.map).ok_or(Error::NoLand)?;
    Ok(Island { reading, corridor })
}

impl Island {
    /// The land and water, after any padding.
    pub fn map(&self) -> &Map {
        &self.reading.map
    }

    /// Notes on how the text was read. For notes on the land, see [`Map::survey`].
    pub fn notes(&self) -> &[Note] {
        &self.reading.notes
    }

    /// The length of every shortest route.
    pub fn length(&self) -> Length {
        self.corridor.fences.length()
    }

    /// The shortest route that keeps closest to the land, or the octagon where opposite sides of
    /// that route would meet.
    pub fn circumnavigate(&self) -> Solution {
        self.solution(self.corridor.first_route())
    }

    /// Shortest route number `index`, from 0. Number 0 is that of [`Island::circumnavigate`].
    ///
    /// # Errors
    ///
    /// If there is no such route, or the routes are too many to count.
    pub fn nth_route(&self, index: &BigUint) -> Result<Solution, Error> {
        Ok(self.solution(self.corridor.nth_route(index)?))
    }

    /// The number of shortest routes, or `None` for several islands between which opposite sides
    /// of a route can meet.
    ///
    /// # Errors
    ///
    /// Past [`Limit::POSITIONS`](crate::Limit::POSITIONS), which no map up to 1024 × 1024 reaches.
    pub fn count_routes(&self) -> Result<Option<BigUint>, Error> {
        self.corridor.count()
    }

    /// Judges a route given as cells in order: in either direction, from any start, and with or
    /// without the first cell repeated at the end.
    pub fn check_route(&self, route: &[Cell]) -> Check {
        check::cells(self.map(), self.length(), route)
    }

    /// Judges this map with a route drawn on it. `options` are those that the map was read with.
    ///
    /// # Errors
    ///
    /// If the drawing is too large. Any other fault of it is a verdict.
    pub fn check_drawing(
        &self,
        drawing: impl AsRef<[u8]>,
        options: &MapOptions<'_>,
    ) -> Result<Check, Error> {
        self.check_text(&decode(drawing.as_ref())?, options)
    }

    pub(crate) fn check_text(
        &self,
        drawing: &str,
        options: &MapOptions<'_>,
    ) -> Result<Check, Error> {
        self.check_within(drawing, options, &mut Budget::default())
    }

    pub(crate) fn check_within(
        &self,
        drawing: &str,
        options: &MapOptions<'_>,
        budget: &mut Budget,
    ) -> Result<Check, Error> {
        check_drawing(&self.reading, self.length(), drawing, options, budget)
    }

    fn solution(&self, route: Vec<Cell>) -> Solution {
        let text = write(self.map(), &route, &self.reading.symbols);
        Solution { text, route, length: self.length() }
    }
}
