//! A set of cells, as a bit set.

use std::ops::Range;

use super::cell::{Cell, Offset};

/// A set of cells within a rectangle, at one bit for each. Cells outside it are never members.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct CellSet {
    height: i32,
    width: i32,
    /// Each row starts a new word, with its first column in the lowest bit. Spare bits are 0.
    words: Vec<u64>,
}

impl CellSet {
    /// An empty set.
    pub(crate) fn new(height: i32, width: i32) -> Self {
        Self { height, width, words: vec![0; height as usize * (width as usize).div_ceil(64)] }
    }

    pub(crate) fn height(&self) -> i32 {
        self.height
    }

    pub(crate) fn width(&self) -> i32 {
        self.width
    }

    pub(crate) fn in_bounds(&self, cell: Cell) -> bool {
        (0..self.height).contains(&cell.row) && (0..self.width).contains(&cell.column)
    }

    pub(crate) fn contains(&self, cell: Cell) -> bool {
        if !self.in_bounds(cell) {
            return false;
        }
        let word = self.row(cell.row)[cell.column as usize / 64];
        let bit = 1 << (cell.column % 64);
        word & bit != 0
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.words.iter().all(|&word| word == 0)
    }

    pub(crate) fn insert(&mut self, cell: Cell) {
        self.set(cell, true);
    }

    pub(crate) fn toggle(&mut self, cell: Cell) {
        self.set(cell, !self.contains(cell));
    }

    /// Inserts or removes a cell. Does nothing out of bounds.
    pub(crate) fn set(&mut self, cell: Cell, is_member: bool) {
        if self.in_bounds(cell) {
            let word = &mut self.row_mut(cell.row)[cell.column as usize / 64];
            let bit = 1 << (cell.column % 64);
            *word = if is_member { *word | bit } else { *word & !bit };
        }
    }

    /// The cells of both sets, which have the same bounds.
    pub(crate) fn union(mut self, other: &Self) -> Self {
        for (word, other) in self.words.iter_mut().zip(&other.words) {
            *word |= other;
        }
        self
    }

    /// The cells that are not in `other`, which has the same bounds.
    pub(crate) fn difference(mut self, other: &Self) -> Self {
        for (word, other) in self.words.iter_mut().zip(&other.words) {
            *word &= !other;
        }
        self
    }

    pub(crate) fn row(&self, row: i32) -> &[u64] {
        &self.words[self.words_of(row)]
    }

    pub(crate) fn row_mut(&mut self, row: i32) -> &mut [u64] {
        let words = self.words_of(row);
        &mut self.words[words]
    }

    fn words_of(&self, row: i32) -> Range<usize> {
        let stride = (self.width as usize).div_ceil(64);
        row as usize * stride..(row as usize + 1) * stride
    }

    /// The unbroken runs of members, or of non-members, in a row.
    pub(crate) fn runs(&self, row: i32, is_member: bool) -> impl Iterator<Item = Range<i32>> {
        let mut end = 0;
        std::iter::from_fn(move || {
            let start = self.seek(row, end, is_member);
            end = self.seek(row, start, !is_member);
            (start < end).then_some(start..end)
        })
    }

    /// The first column from `column` on that holds a member (or a non-member), else the width.
    fn seek(&self, row: i32, mut column: i32, is_member: bool) -> i32 {
        let words = self.row(row);
        while column < self.width {
            let word = words[column as usize / 64];
            let wanted = if is_member { word } else { !word };
            let ahead = wanted >> (column % 64);
            if ahead != 0 {
                return (column + ahead.trailing_zeros() as i32).min(self.width);
            }
            // On to the start of the next word.
            column += 64 - column % 64;
        }
        self.width
    }

    /// The number of members to the left of a cell in its row. The cell must be in bounds.
    pub(crate) fn count_left_of(&self, cell: Cell) -> i32 {
        let words = self.row(cell.row);
        let own_word = cell.column as usize / 64;
        let bits_to_the_left = (1 << (cell.column % 64)) - 1;
        let in_own_word = (words[own_word] & bits_to_the_left).count_ones();
        let in_earlier_words: u32 = words[..own_word].iter().map(|word| word.count_ones()).sum();
        (in_earlier_words + in_own_word) as i32
    }

    /// Every member, in reading order.
    pub(crate) fn iter(&self) -> impl Iterator<Item = Cell> {
        (0..self.height).flat_map(move |row| {
            self.runs(row, true).flatten().map(move |column| Cell::new(row, column))
        })
    }

    /// The first and the last member of each row.
    pub(crate) fn row_ends(&self) -> Vec<Cell> {
        let mut ends = Vec::new();
        for row in 0..self.height {
            let words = self.row(row);
            if let Some(last_word) = words.iter().rposition(|&word| word != 0) {
                let highest_bit = words[last_word].ilog2() as i32;
                ends.push(Cell::new(row, self.seek(row, 0, true)));
                ends.push(Cell::new(row, last_word as i32 * 64 + highest_bit));
            }
        }
        ends
    }

    /// The same cells, moved by `shift`, within other bounds. What does not fit is left out.
    pub(crate) fn reframed(&self, height: i32, width: i32, shift: Offset) -> Self {
        let mut set = Self::new(height, width);
        for row in 0..self.height {
            for run in self.runs(row, true) {
                for column in run {
                    set.insert(Cell::new(row, column) + shift);
                }
            }
        }
        set
    }
}

/// A bit for each of up to 64 `cells` that is `byte`, with the first cell in the lowest.
pub(crate) fn positions_of(byte: u8, cells: &[u8]) -> u64 {
    const LOW_SEVEN_BITS: u64 = 0x7f7f_7f7f_7f7f_7f7f;
    /// Multiplying by this gathers the lowest bit of each byte in the top byte.
    const GATHER: u64 = 0x0102_0408_1020_4080;

    // Most of a large map is open sea or solid land, so 64 equal cells are recognised 16 at a time.
    if let (&[a, b, c, d], []) = cells.as_chunks::<16>() {
        let number = u128::from_le_bytes;
        let uniform = number([cells[0]; 16]);
        if number(a) == uniform
            && number(b) == uniform
            && number(c) == uniform
            && number(d) == uniform
        {
            return if cells[0] == byte { u64::MAX } else { 0 };
        }
    }

    // From the last cell to the first: those left over one by one, and then eight at a time.
    let (eights, rest) = cells.as_chunks::<8>();
    let mut bits = 0;
    for &cell in rest.iter().rev() {
        bits = (bits << 1) | u64::from(cell == byte);
    }
    let pattern = u64::from_le_bytes([byte; 8]);
    for &eight in eights.iter().rev() {
        let difference = u64::from_le_bytes(eight) ^ pattern;
        // Sets the top bit of each byte that is not 0. The sum never carries into the next byte.
        let unequal = ((difference & LOW_SEVEN_BITS) + LOW_SEVEN_BITS) | difference;
        // Each byte is 1 where the cell is `byte`, and else 0.
        let equal = !(unequal | LOW_SEVEN_BITS) >> 7;
        bits = (bits << 8) | (equal.wrapping_mul(GATHER) >> 56);
    }
    bits
}
