//! One line of cells, as a set of columns for each of its symbols.

use std::ops::Range;

use super::symbol::{alike, is_blank, ordinal};

/// A row with more different symbols is a title, or has a stray one among the first of them.
const MOST_KINDS: usize = 12;

#[derive(Clone, Default)]
pub(super) struct Row {
    /// In the order in which they first occur.
    pub(super) kinds: Vec<Kind>,
    /// The columns that are left without the margins.
    pub(super) span: Range<usize>,
    /// Whether separators stood between the cells.
    pub(super) is_separated: bool,
    /// The line's one or two numbers, if it has nothing else. They may be the map's size.
    pub(super) numbers: Vec<usize>,
}

/// One symbol, and one bit for each column that holds it.
#[derive(Clone)]
pub(super) struct Kind {
    pub(super) symbol: String,
    words: Vec<u64>,
}

impl Kind {
    pub(super) fn count(&self) -> usize {
        self.words.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// From its first column to its last.
    pub(super) fn span(&self) -> Range<usize> {
        let first = self.words.iter().position(|&word| word != 0).unwrap_or(0);
        let last = self.words.iter().rposition(|&word| word != 0).unwrap_or(0);
        64 * first + self.words[first].trailing_zeros() as usize
            ..64 * last + 64 - self.words[last].leading_zeros() as usize
    }
}

/// A bit for each of up to 64 `cells` that is `byte`, found eight at a time.
pub(crate) fn positions_of(byte: u8, cells: &[u8]) -> u64 {
    const LOW: u64 = 0x7f7f_7f7f_7f7f_7f7f;
    /// Multiplying by this gathers the lowest bit of each byte in the top byte.
    const GATHER: u64 = 0x0102_0408_1020_4080;
    let (pattern, (eights, rest)) = (u64::from_le_bytes([byte; 8]), cells.as_chunks());
    let mut bits = rest.iter().rev().fold(0, |bits, &cell| bits << 1 | u64::from(cell == byte));
    for &eight in eights.iter().rev() {
        let changed = u64::from_le_bytes(eight) ^ pattern;
        let is_equal = !(((changed & LOW) + LOW) | changed | LOW) >> 7;
        bits = bits << 8 | is_equal.wrapping_mul(GATHER) >> 56;
    }
    bits
}

impl Row {
    /// Each byte is a cell. `None` unless all are ASCII.
    pub(super) fn of_ascii(line: &str) -> Option<Self> {
        let mut row = Self { span: 0..line.len(), ..Self::default() };
        for (word, cells) in line.as_bytes().chunks(64).enumerate() {
            let mut open = u64::MAX >> (64 - cells.len());
            while open != 0 {
                let column = open.trailing_zeros() as usize;
                let bits = positions_of(cells[column], cells);
                row.insert(line.get(64 * word + column..=64 * word + column)?, word, bits);
                open &= !bits;
            }
        }
        Some(row)
    }

    pub(super) fn push(&mut self, symbol: &str) {
        self.insert(symbol, self.span.end / 64, 1 << (self.span.end % 64));
        self.span.end += 1;
    }

    fn insert(&mut self, symbol: &str, word: usize, bits: u64) {
        let is_it = |kind: &Kind| match (kind.symbol.as_bytes(), symbol.as_bytes()) {
            ([one], [other]) => one == other,
            (one, other) => one == other,
        };
        let place = self.kinds.iter().position(is_it).unwrap_or_else(|| {
            if self.kinds.len() < MOST_KINDS {
                let words = Vec::with_capacity(self.span.end / 64 + 1);
                self.kinds.push(Kind { symbol: symbol.to_owned(), words });
            }
            self.kinds.len() - 1
        });
        let words = &mut self.kinds[place].words;
        while words.len() <= word {
            words.push(0);
        }
        words[word] |= bits;
    }

    pub(super) fn width(&self) -> usize {
        self.span.len()
    }

    pub(super) fn filled(&self) -> impl Iterator<Item = &Kind> {
        self.kinds.iter().filter(|kind| !is_blank(&kind.symbol))
    }

    pub(super) fn is_blank(&self) -> bool {
        self.filled().next().is_none()
    }

    /// From the first cell that is not blank to the last.
    pub(super) fn extent(&self) -> Range<usize> {
        if self.filled().count() == self.kinds.len() {
            return self.span.clone();
        }
        let both = |one: Range<usize>, other: Range<usize>| {
            one.start.min(other.start)..one.end.max(other.end)
        };
        self.filled().map(Kind::span).reduce(both).unwrap_or(0..0)
    }

    /// Whether it has few enough symbols for land, water and marks.
    pub(super) fn is_plain(&self) -> bool {
        let is_new = |(place, kind): &(usize, &Kind)| {
            !self.filled().take(*place).any(|other| alike(&other.symbol, &kind.symbol))
        };
        (1..=3).contains(&self.filled().enumerate().filter(is_new).count()) && !self.is_header()
    }

    /// Whether it counts the columns, or is the rule under a Markdown table's header.
    pub(super) fn is_header(&self) -> bool {
        let counts_up = |kinds: &[Kind]| {
            let number =
                |place: usize| ordinal(&kinds[place].symbol).filter(|_| kinds[place].count() == 1);
            number(0)
                .is_some_and(|first| number(1) == Some(first + 1) && number(2) == Some(first + 2))
        };
        self.kinds.windows(3).any(counts_up)
            || self.has(&|symbol| symbol.starts_with(['-', ':']) && symbol.contains("--"))
    }

    pub(super) fn has(&self, test: &dyn Fn(&str) -> bool) -> bool {
        self.kinds.iter().any(|kind| test(&kind.symbol))
    }

    /// Leaves only the cells in `span`.
    pub(super) fn crop(&mut self, span: Range<usize>) {
        let outside = (self.span.start..span.start).chain(span.end..self.span.end);
        for column in outside {
            for word in self.kinds.iter_mut().filter_map(|kind| kind.words.get_mut(column / 64)) {
                *word &= !(1 << (column % 64));
            }
        }
        self.kinds.retain(|kind| kind.words.iter().any(|&word| word != 0));
        self.span = span;
    }

    /// Sets a bit for each cell whose symbol passes the test, counting from the first cell.
    pub(super) fn copy_to(&self, words: &mut [u64], test: &dyn Fn(&str) -> bool) {
        let (skipped, shift) = (self.span.start / 64, self.span.start % 64);
        for kind in self.kinds.iter().filter(|kind| test(&kind.symbol)) {
            let own = kind.words.get(skipped..).unwrap_or_default();
            for (place, (word, low)) in words.iter_mut().zip(own).enumerate() {
                *word |=
                    low >> shift | own.get(place + 1).map_or(0, |high| high << 1 << (63 - shift));
            }
        }
    }
}
