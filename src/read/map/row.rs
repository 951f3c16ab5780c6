//! One line of cells, as a set of columns for each of its symbols.

use std::ops::Range;

use super::symbol::{alike, is_blank, is_equal, ordinal};
use crate::island::cell_set::positions_of;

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
    is_blank: bool,
    count: usize,
    words: Vec<u64>,
}

impl Kind {
    pub(super) fn count(&self) -> usize {
        self.count
    }

    /// From its first column to its last.
    pub(super) fn span(&self) -> Range<usize> {
        let first = self.words.iter().position(|&word| word != 0).unwrap_or(0);
        let last = self.words.iter().rposition(|&word| word != 0).unwrap_or(0);
        64 * first + self.words[first].trailing_zeros() as usize
            ..64 * last + 64 - self.words[last].leading_zeros() as usize
    }
}

/// How many times 64 bytes are all the same as the first.
pub(super) fn whole_words(cells: &[u8]) -> usize {
    let (pattern, mut count) = (u64::from_le_bytes([cells[0]; 8]), 0);
    // Spelled out, because a build for size unrolls nothing.
    for &[a, b, c, d] in cells.as_chunks().0.as_chunks().0 {
        let (word, all) = (u64::from_le_bytes, pattern);
        if word(a) != all || word(b) != all || word(c) != all || word(d) != all {
            break;
        }
        count += 1;
    }
    count / 2
}

impl Row {
    /// Each byte is a cell. `None` unless all are ASCII.
    pub(super) fn of_ascii(line: &str) -> Option<Self> {
        let mut row = Self { span: 0..line.len(), ..Self::default() };
        let (length, mut kind_of) = (line.len().div_ceil(64), [u8::MAX; 128]);
        let mut word = 0;
        while word < length {
            let rest = &line.as_bytes()[64 * word..];
            // Open sea and solid land are the usual case: whole words of one symbol.
            let (cells, run) = (&rest[..rest.len().min(64)], whole_words(rest));
            let mut open = u64::MAX >> (64 - cells.len());
            while open != 0 {
                let byte = cells[open.trailing_zeros() as usize];
                let kind = kind_of.get_mut(usize::from(byte))?;
                let bits = if run > 0 { open } else { positions_of(byte, cells) };
                if *kind == u8::MAX {
                    *kind = row.kind_of(char::from(byte).encode_utf8(&mut [0; 4]), length) as u8;
                }
                let kind = &mut row.kinds[usize::from(*kind)];
                for word in &mut kind.words[word..word + run.max(1)] {
                    *word |= bits;
                }
                kind.count += run.max(1) * bits.count_ones() as usize;
                open &= !bits;
            }
            word += run.max(1);
        }
        Some(row)
    }

    pub(super) fn push(&mut self, symbol: &str) {
        let (place, column) = (self.kind_of(symbol, 0), self.span.end);
        let Kind { words, count, .. } = &mut self.kinds[place];
        while words.len() <= column / 64 {
            words.push(0);
        }
        words[column / 64] |= 1 << (column % 64);
        (*count, self.span.end) = (*count + 1, column + 1);
    }

    /// Adds the symbol if it is new, with so many words of columns.
    fn kind_of(&mut self, symbol: &str, words: usize) -> usize {
        self.kinds.iter().position(|kind| is_equal(&kind.symbol, symbol)).unwrap_or_else(|| {
            if self.kinds.len() < MOST_KINDS {
                self.kinds.push(Kind {
                    symbol: symbol.to_owned(),
                    is_blank: is_blank(symbol),
                    count: 0,
                    words: vec![0; words],
                });
            }
            self.kinds.len() - 1
        })
    }

    pub(super) fn width(&self) -> usize {
        self.span.len()
    }

    pub(super) fn filled(&self) -> impl Iterator<Item = &Kind> {
        self.kinds.iter().filter(|kind| !kind.is_blank)
    }

    pub(super) fn is_blank(&self) -> bool {
        self.filled().next().is_none()
    }

    /// From the first cell that is not blank to the last.
    pub(super) fn extent(&self) -> Range<usize> {
        if !self.kinds.iter().any(|kind| kind.is_blank) {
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
        let has_few =
            self.kinds.len() <= 3 || self.filled().enumerate().filter(is_new).count() <= 3;
        has_few && !self.is_blank() && !self.is_header()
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
            || self.has(&|symbol| matches!(symbol.as_bytes(), [b'-' | b':', b'-', ..]))
    }

    pub(super) fn has(&self, test: &dyn Fn(&str) -> bool) -> bool {
        self.kinds.iter().any(|kind| test(&kind.symbol))
    }

    /// Takes the blanks outside `span` away.
    pub(super) fn crop(&mut self, span: Range<usize>) {
        for kind in self.kinds.iter_mut().filter(|kind| kind.is_blank) {
            for column in (self.span.start..span.start).chain(span.end..self.span.end) {
                kind.words[column / 64] &= !(1 << (column % 64));
                kind.count -= 1;
            }
        }
        self.kinds.retain(|kind| kind.count > 0);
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
