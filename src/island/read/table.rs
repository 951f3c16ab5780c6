//! The map's rows, without margins and empty lines.

use super::MapOptions;
use super::layout::{Layout, MOST_CELLS};
use super::symbol::{alike, is_blank, is_garbled, is_modifier, is_usual_water};

pub(super) struct Table<'a> {
    pub(super) rows: Vec<&'a str>,
    layout: Layout,
    /// Whether a space or an empty cell is one of the map's symbols, and not just a margin.
    pub(super) uses_blanks: bool,
}

impl<'a> Table<'a> {
    /// The lines as they stand, if they are a rectangle of two symbols with a border of one.
    /// Route marks may stand anywhere, so that a solved map reads back in any symbols.
    pub(super) fn literal(lines: &[&'a str], options: &MapOptions<'_>) -> Option<Self> {
        let table = Self { rows: lines.to_vec(), layout: Layout::Packed, uses_blanks: true };
        let width = table.cells(lines.first()?).count();
        // Cells are counted only up to the limit, which would make any long rows look equal.
        if width == MOST_CELLS
            && lines.iter().any(|l| l.chars().count() != lines[0].chars().count())
        {
            return None;
        }
        let mut symbols: Vec<(&str, bool)> = Vec::new();
        for (row, line) in lines.iter().enumerate() {
            let mut cells = 0;
            for symbol in table.cells(line) {
                cells += 1;
                let on_border = row == 0 || row == lines.len() - 1 || cells == 1 || cells == width;
                if let Some(known) = symbols.iter_mut().find(|known| known.0 == symbol) {
                    known.1 |= on_border;
                } else if symbols.len() < 3 && !is_garbled(symbol) {
                    symbols.push((symbol, on_border));
                } else {
                    return None;
                }
            }
            if cells != width {
                return None;
            }
        }
        let names: Vec<&str> = symbols.iter().map(|known| known.0).collect();
        let mark = options.mark_among(&names);
        symbols.retain(|known| Some(known.0) != mark);
        let is_literal = match symbols[..] {
            [(_, first_on_border), (_, second_on_border)]
                if first_on_border != second_on_border =>
            {
                true
            }
            _ => !symbols.is_empty() && symbols.iter().all(|known| options.is_terrain(known.0)),
        };
        is_literal.then_some(table)
    }

    /// Finds the layout, and takes away margins and the empty lines that are no rows.
    pub(super) fn of(lines: &[&'a str], options: &MapOptions<'_>) -> Self {
        let layout = Layout::of(lines, options);
        let mut table = Self { rows: lines.to_vec(), layout, uses_blanks: false };
        table.uses_blanks = table.are_blanks_water(options);
        if !table.uses_blanks {
            table.trim_margins(options);
        }
        table.drop_empty_lines();
        table
    }

    pub(super) fn cells(&self, row: &'a str) -> impl Iterator<Item = &'a str> + use<'a> {
        self.layout.cells(row)
    }

    /// They are if only one symbol is left for land, perhaps with a route round it.
    fn are_blanks_water(&self, options: &MapOptions<'_>) -> bool {
        if options.water.is_some() {
            return options.is_terrain(" ");
        }
        let (mut symbols, mut has_blank_inside): (Vec<&str>, _) = (Vec::new(), false);
        for row in &self.rows {
            let cells = self.cells(row).skip_while(|cell| is_blank(cell));
            let mut after_blank = false;
            for cell in cells {
                has_blank_inside |= after_blank && !is_blank(cell);
                after_blank |= is_blank(cell);
                if !is_blank(cell) && !symbols.iter().any(|symbol| alike(symbol, cell)) {
                    symbols.push(cell);
                }
                if symbols.len() > 2 {
                    return false;
                }
            }
        }
        let is_water = |symbol: &&str| is_usual_water(symbol) && !options.is_terrain(symbol);
        let has_route = symbols.contains(&options.path.unwrap_or("o"))
            && (has_blank_inside || self.layout != Layout::Packed);
        !symbols.iter().any(is_water) && (symbols.len() < 2 || has_route)
    }

    /// Takes away only what cannot shift one row against another unnoticed.
    fn trim_margins(&mut self, options: &MapOptions<'_>) {
        let layout = self.layout;
        let is_margin = |c: char| options.is_filler(c) && !is_modifier(c);
        let is_indent = |c: char| c.is_whitespace() && layout != Layout::Separated(c);
        for row in &mut self.rows {
            *row = row.trim_end_matches(is_margin);
        }
        let filled = self.rows.iter().filter(|row| !row.is_empty());
        let mut widths = filled.map(|row| layout.cells(row.trim_start_matches(is_indent)).count());
        let first_width = widths.next();
        if widths.all(|width| Some(width) == first_width) {
            self.rows.iter_mut().for_each(|row| *row = row.trim_start_matches(is_indent));
        }

        let first = self.rows.iter().copied().find(|row| !row.is_empty()).unwrap_or_default();
        let margin = &first[..first.len() - first.trim_start_matches(is_margin).len()];
        let shared_with = |row: &&str| {
            let same = margin.chars().zip(row.chars()).take_while(|(a, b)| a == b);
            same.map(|(character, _)| character.len_utf8()).sum::<usize>()
        };
        let shared = self.rows.iter().filter(|row| !row.is_empty()).map(shared_with).min();
        for row in &mut self.rows {
            *row = row.get(shared.unwrap_or(0)..).unwrap_or_default();
        }
    }

    /// At the ends, and between the rows if they stand between every pair.
    fn drop_empty_lines(&mut self) {
        let is_filled = |row: &&str| !row.is_empty();
        self.rows.truncate(self.rows.iter().rposition(is_filled).map_or(0, |last| last + 1));
        self.rows.drain(..self.rows.iter().position(is_filled).unwrap_or(0));
        if !self.rows.windows(2).any(|pair| pair.iter().all(is_filled)) {
            self.rows.retain(is_filled);
        }
    }
}
