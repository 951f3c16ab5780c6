//! Decides which symbols are the map's, and which of them marks a route.

use super::Reader;
use super::row::Row;
use super::symbol::{alike, is_blank, is_equal, is_garbled, is_usual_water};

/// The two symbols for land and water, in no order unless they were named, and that of the marks.
pub(super) struct Legend<'a> {
    /// If one is named, water comes first. Either may be missing from the map.
    pub(super) terrain: [Option<&'a str>; 2],
    pub(super) mark: Option<&'a str>,
    /// `x` and `X` are one symbol, unless they are the only two.
    minds_case: bool,
}

/// How to measure a row: blanks at its ends are cells, or else margins.
pub(super) fn width_of(has_blanks: bool) -> fn(&Row) -> usize {
    if has_blanks { Row::width } else { |row| row.extent().len() }
}

/// The commonest width of the rows that could be the map's.
pub(super) fn usual_width(rows: &[Row], width: fn(&Row) -> usize) -> usize {
    let mut rows_of_width = Vec::new();
    for width in rows
        .iter()
        .filter(|row| row.is_plain() || row.is_blank())
        .map(width)
        .filter(|&width| width > 0)
    {
        rows_of_width.resize(rows_of_width.len().max(width + 1), 0);
        rows_of_width[width] += 1;
    }
    (0..rows_of_width.len()).max_by_key(|&width| rows_of_width[width]).unwrap_or(0)
}

/// A symbol, and the evidence that it is one of the map's.
struct Candidate<'a> {
    symbol: &'a str,
    score: usize,
    cells: usize,
}

impl<'a> Legend<'a> {
    /// Takes the likeliest symbol, and then those that share most rows with it.
    ///
    /// With `may_have_titles`, a symbol needs more evidence than one line at the edge.
    pub(super) fn of(
        rows: &'a [Row],
        reader: &Reader<'a>,
        has_blanks: bool,
        may_have_titles: bool,
    ) -> Self {
        let options = reader.options;
        let all = || rows.iter().flat_map(|row| &row.kinds).map(|kind| kind.symbol.as_str());
        let first = all().next().unwrap_or_default();
        let minds_case = !may_have_titles
            && all().all(|symbol| alike(symbol, first) || symbol == options.path.unwrap_or("o"))
            || options.land.zip(options.water).is_some_and(|(land, water)| alike(land, water));
        let mut legend = Self { terrain: [options.water, options.land], mark: None, minds_case };

        let width = usual_width(rows, width_of(has_blanks));
        let weights: Vec<usize> = (0..rows.len())
            .map(|place| {
                let depth = place.min(rows.len() - 1 - place).min(2);
                let is_plain = rows[place].is_plain() || rows[place].is_blank() || !may_have_titles;
                usize::from(is_plain)
                    * (1 + depth)
                    * if width_of(has_blanks)(&rows[place]) == width { 8 } else { 1 }
            })
            .collect();
        let mut chosen: Vec<&str> = legend.terrain.iter().flatten().copied().collect();
        // Most maps have two symbols, which spares the search for a third.
        let has_more =
            |chosen: &[&str]| all().any(|symbol| !chosen.iter().any(|own| is_equal(own, symbol)));
        while chosen.len() < 3 && has_more(&chosen) {
            let shares = |row: &Row| {
                chosen.is_empty() || row.has(&|symbol| chosen.iter().any(|own| alike(own, symbol)))
            };
            let is_open = |symbol: &str| {
                !chosen.iter().any(|own| legend.is_same(own, symbol))
                    && (has_blanks || !is_blank(symbol))
            };
            let voters = rows
                .iter()
                .zip(&weights)
                .filter(|(row, weight)| **weight > 0 && (shares(row) || !may_have_titles));
            let is_expected = |symbol: &str| {
                let partners = [["#", "."], [".", "#"], ["1", "0"], ["0", "1"]];
                partners.iter().any(|[one, other]| symbol == *one && chosen.contains(other))
                    || symbol == options.path.unwrap_or("o") && chosen.len() == 2
            };
            let rank = |candidate: &Candidate<'_>| {
                (
                    candidate.score * if is_expected(candidate.symbol) { 8 } else { 1 },
                    candidate.cells,
                )
            };
            let is_proven = |candidate: &Candidate<'_>| {
                !is_garbled(candidate.symbol)
                    && (!may_have_titles
                        || chosen.len() < 2
                        || candidate.score > 8
                        || !chosen.contains(&"o") && candidate.symbol == "o"
                        || candidate.symbol == "#")
            };
            let best =
                legend.tally(voters, &is_open).into_iter().rev().filter(is_proven).max_by_key(rank);
            let Some(best) = best else { break };
            chosen.push(best.symbol);
        }

        // Of `o` and `*`, the route is the one that starts above the land but not in the corner.
        let has_known_water = options.water.is_some()
            || options.path.is_some()
            || chosen.iter().any(|symbol| is_usual_water(symbol) || is_blank(symbol));
        let has_o = chosen.contains(&"o");
        let is_mark = |symbol: &str| {
            options.path.map_or(symbol == "o" || symbol == "*" && has_o, |path| alike(path, symbol))
        };
        let marks: Vec<&str> = chosen
            .iter()
            .copied()
            .filter(|&symbol| is_mark(symbol) && !options.is_terrain(symbol))
            .collect();
        legend.mark = match (&marks[..], chosen.get(2)) {
            (_, None) => None,
            // No route fills a whole row unless it is drawn on known water.
            ([mark], _)
                if !has_known_water
                    && rows.last().is_some_and(|row| {
                        row.kinds.len() == 1 && row.kinds[0].symbol == *mark
                    }) =>
            {
                None
            }
            ([_, _], _) => all().find(|symbol| *symbol != first && marks.contains(symbol)),
            ([mark], _) => Some(mark),
            (_, third) => {
                third.copied().filter(|_| reader.original.is_some() && options.path.is_none())
            }
        };
        let mut inferred = chosen
            .into_iter()
            .filter(|&symbol| Some(symbol) != legend.mark && !options.is_terrain(symbol));
        legend.terrain = legend.terrain.map(|named| named.or_else(|| inferred.next()));
        legend
    }

    /// In the order in which they first occur.
    fn tally<'w>(
        &self,
        rows: impl Iterator<Item = (&'a Row, &'w usize)>,
        is_open: &dyn Fn(&str) -> bool,
    ) -> Vec<Candidate<'a>> {
        let mut candidates: Vec<Candidate<'a>> = Vec::new();
        for (row, &score) in rows {
            for kind in row.kinds.iter().filter(|kind| is_open(&kind.symbol)) {
                let (symbol, cells) = (kind.symbol.as_str(), kind.count());
                if let Some(known) =
                    candidates.iter_mut().find(|known| self.is_same(known.symbol, symbol))
                {
                    *known = Candidate {
                        symbol: known.symbol,
                        score: known.score + score,
                        cells: known.cells + cells,
                    };
                } else if candidates.len() < 64 {
                    candidates.push(Candidate { symbol, score, cells });
                }
            }
        }
        candidates
    }

    fn is_same(&self, one: &str, other: &str) -> bool {
        // Beside land in `O`, the route is still `o`.
        is_equal(one, other) || !self.minds_case && alike(one, other) && one != "o" && other != "o"
    }

    /// Which of the two terrain symbols this is.
    pub(super) fn side_of(&self, symbol: &str) -> Option<usize> {
        self.terrain.iter().position(|own| own.is_some_and(|own| self.is_same(own, symbol)))
    }

    pub(super) fn is_mark(&self, symbol: &str) -> bool {
        self.mark.is_some_and(|mark| alike(mark, symbol)) && self.side_of(symbol).is_none()
    }

    pub(super) fn knows(&self, symbol: &str) -> bool {
        self.side_of(symbol).is_some() || self.is_mark(symbol)
    }
}
