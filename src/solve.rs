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
///
/// ```
/// use shortway::{MapOptions, read_map};
///
/// let island = read_map("My rock\n0,0,0\n0,1,0\n0,0,0", &MapOptions::default())?;
/// assert_eq!(island.map().to_string(), "...\n.#.\n...");
/// # Ok::<(), shortway::Error>(())
/// ```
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

/// As [`read_map`], for a text that is already decoded.
pub(crate) fn read_text(text: &str, options: &MapOptions<'_>) -> Result<Island, Error> {
    let reading = Reader::new(*options).read(text)?;
    let corridor = Corridor::around(&reading.map).ok_or(Error::NoLand)?;
    Ok(Island { reading, corridor })
}

impl Island {
    /// The land and water, after any padding.
    ///
    /// ```
    /// use shortway::{MapOptions, read_map};
    ///
    /// let island = read_map("##", &MapOptions { pad: true, ..MapOptions::default() })?;
    /// assert_eq!(island.map().to_string(), "....\n.##.\n....");
    /// # Ok::<(), shortway::Error>(())
    /// ```
    pub fn map(&self) -> &Map {
        &self.reading.map
    }

    /// Notes on how the text was read. For notes on the land, see [`Map::survey`].
    ///
    /// ```
    /// use shortway::{MapOptions, Note, read_map};
    ///
    /// let island = read_map("My rock\n...\n.#.\n...", &MapOptions::default())?;
    /// assert_eq!(island.notes(), [Note::SkippedLine]);
    /// # Ok::<(), shortway::Error>(())
    /// ```
    pub fn notes(&self) -> &[Note] {
        &self.reading.notes
    }

    /// The length of every shortest route.
    ///
    /// ```
    /// use shortway::{MapOptions, read_map};
    ///
    /// let island = read_map("....\n.##.\n....", &MapOptions::default())?;
    /// assert_eq!(island.length().to_string(), "2 + 4√2");
    /// # Ok::<(), shortway::Error>(())
    /// ```
    pub fn length(&self) -> Length {
        self.corridor.fences.length()
    }

    /// The shortest route that keeps closest to the land, or the octagon where opposite sides of
    /// that route would meet.
    ///
    /// ```
    /// use shortway::{MapOptions, read_map};
    ///
    /// let island = read_map("....\n.##.\n....", &MapOptions::default())?;
    /// assert_eq!(island.circumnavigate().text, ".oo.\no##o\n.oo.");
    /// # Ok::<(), shortway::Error>(())
    /// ```
    pub fn circumnavigate(&self) -> Solution {
        self.solution(self.corridor.first_route())
    }

    /// Shortest route number `index`, from 0. Number 0 is that of [`Island::circumnavigate`].
    ///
    /// # Errors
    ///
    /// If there is no such route, or the routes are too many to count.
    ///
    /// ```
    /// use shortway::{BigUint, MapOptions, read_map};
    ///
    /// let island = read_map(".....\n.#...\n.###.\n.....", &MapOptions::default())?;
    /// let second = island.nth_route(&BigUint::from(1_u8))?;
    /// assert_ne!(second.route, island.circumnavigate().route);
    /// assert_eq!(second.length, island.length());
    /// # Ok::<(), shortway::Error>(())
    /// ```
    pub fn nth_route(&self, index: &BigUint) -> Result<Solution, Error> {
        Ok(self.solution(self.corridor.nth_route(index)?))
    }

    /// The number of shortest routes, or `None` for several islands between which opposite sides
    /// of a route can meet.
    ///
    /// # Errors
    ///
    /// Past [`Limit::POSITIONS`](crate::Limit::POSITIONS), which no map up to 1024 × 1024 reaches.
    ///
    /// ```
    /// use shortway::{BigUint, MapOptions, read_map};
    ///
    /// let island = read_map(".....\n.#...\n.###.\n.....", &MapOptions::default())?;
    /// assert_eq!(island.count_routes()?, Some(BigUint::from(2_u8)));
    /// # Ok::<(), shortway::Error>(())
    /// ```
    pub fn count_routes(&self) -> Result<Option<BigUint>, Error> {
        self.corridor.count()
    }

    /// Judges a route given as cells in order: in either direction, from any start, and with or
    /// without the first cell repeated at the end.
    ///
    /// ```
    /// use shortway::{Cell, MapOptions, Verdict, read_map};
    ///
    /// let island = read_map("...\n.#.\n...", &MapOptions::default())?;
    /// let route = [Cell::new(0, 1), Cell::new(1, 2), Cell::new(2, 1), Cell::new(1, 0)];
    /// assert_eq!(island.check_route(&route).verdict, Verdict::Shortest);
    /// # Ok::<(), shortway::Error>(())
    /// ```
    pub fn check_route(&self, route: &[Cell]) -> Check {
        check::judge_cells(self.map(), self.length(), route)
    }

    /// Judges this map with a route drawn on it. `options` are those that the map was read with.
    ///
    /// # Errors
    ///
    /// If the drawing is too large. Any other fault of it is a verdict.
    ///
    /// ```
    /// use shortway::{Length, MapOptions, Verdict, read_map};
    ///
    /// let options = MapOptions::default();
    /// let island = read_map("...\n.#.\n...", &options)?;
    /// let check = island.check_drawing("oo.\no#o\n.o.", &options)?;
    /// assert_eq!(check.verdict, Verdict::Longer(Length { straight: 2, diagonal: 3 }));
    /// # Ok::<(), shortway::Error>(())
    /// ```
    pub fn check_drawing(
        &self,
        drawing: impl AsRef<[u8]>,
        options: &MapOptions<'_>,
    ) -> Result<Check, Error> {
        self.check_text(&decode(drawing.as_ref())?, options)
    }

    /// As [`Island::check_drawing`], for a text that is already decoded.
    pub(crate) fn check_text(
        &self,
        drawing: &str,
        options: &MapOptions<'_>,
    ) -> Result<Check, Error> {
        self.check_text_within(drawing, options, &mut Budget::default())
    }

    /// The same, with a bound on the search for the route's order.
    pub(crate) fn check_text_within(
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
