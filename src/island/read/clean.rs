//! The fast lane: a rectangle of two ASCII characters with a border of one, eight cells at a time.
//!
//! It decides nothing that the other stages would decide differently: on any doubt it steps aside.

use super::symbol::usually;
use super::text::UTF8_BOM;
use super::{MapOptions, Reading};
use crate::Limit;
use crate::island::cell_set::CellSet;
use crate::island::map::Map;
use crate::island::note::Note;
use crate::island::write::Symbols;

const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
/// Multiplying by this gathers the lowest bit of each byte in the top byte.
const GATHER: u64 = 0x0102_0408_1020_4080;

pub(super) fn read(input: &[u8], options: &MapOptions<'_>) -> Option<Reading> {
    let rows = equal_rows(input.strip_prefix(UTF8_BOM).unwrap_or(input))?;
    let water = rows[0][0];
    let land = rows.iter().find_map(|row| other_than(water, row))?;
    let is_printable = |byte: u8| (b' '..=b'~').contains(&byte);
    if !is_printable(land) || !is_printable(water) {
        return None;
    }
    let [land_symbol, water_symbol] = [land, water].map(|byte| char::from(byte).to_string());
    let is_named = options.land.is_some() || options.water.is_some();
    let is_swapped = !is_named && usually(&water_symbol, &land_symbol);
    if options.land.is_some_and(|named| named != land_symbol)
        || options.water.is_some_and(|named| named != water_symbol)
        || is_swapped && options.pad
    {
        return None;
    }

    let mut map = Map::new(rows.len() as i32, rows[0].len() as i32);
    for (number, row) in (0..).zip(rows) {
        pack(row, land, water, map.row_mut(number))?;
    }
    let path = options.path_on(&land_symbol, &water_symbol).ok()?.into();
    map.land_on_border().is_none().then(|| Reading {
        map,
        marks: CellSet::default(),
        symbols: Symbols { land: land_symbol, water: water_symbol, path },
        notes: is_swapped.then_some(Note::Swapped).into_iter().collect(),
    })
}

/// The text cut into rows as long as its first line, if a line end stands at each cut.
fn equal_rows(text: &[u8]) -> Option<Vec<&[u8]>> {
    let most = Limit::SIDE as usize;
    let is_line_end = |byte: &u8| matches!(byte, b'\n' | b'\r');
    let text = &text[..=text.iter().rposition(|byte| !is_line_end(byte))?];
    let width = text.iter().take(most + 1).position(is_line_end).filter(|&width| width > 0)?;
    let line_end: &[u8] = if text[width..].starts_with(b"\r\n") { b"\r\n" } else { b"\n" };
    let lines = text.chunks(width + line_end.len());
    if lines.len() > most {
        return None;
    }
    let rows = lines.map(|line| line.strip_suffix(line_end).unwrap_or(line));
    rows.map(|row| (row.len() == width).then_some(row)).collect()
}

fn other_than(water: u8, row: &[u8]) -> Option<u8> {
    let all_water = EACH_BYTE * u64::from(water);
    let words = row.as_chunks().0.iter();
    let passed = words.take_while(|&&word| u64::from_le_bytes(word) == all_water).count();
    row[8 * passed..].iter().copied().find(|&byte| byte != water)
}

/// Sets a bit for each land byte. `None` if any byte is neither land nor water.
pub(crate) fn pack(row: &[u8], land: u8, water: u8, words: &mut [u64]) -> Option<()> {
    let (all_water, difference) = (EACH_BYTE * u64::from(water), u64::from(land ^ water));
    let telling_bit = difference.trailing_zeros();
    let (whole, rest) = row.as_chunks::<64>();
    let mut last = [water; 64];
    last[..rest.len()].copy_from_slice(rest);

    let mut strays = 0;
    for (word, cells) in words.iter_mut().zip(whole.iter().chain([&last])) {
        let mut bits = 0;
        for &eight in cells.as_chunks().0 {
            let changed = u64::from_le_bytes(eight) ^ all_water;
            let is_land = changed >> telling_bit & EACH_BYTE;
            strays |= changed ^ (is_land * difference);
            bits = bits >> 8 | is_land.wrapping_mul(GATHER) & 0xff << 56;
        }
        *word = bits;
    }
    (strays == 0).then_some(())
}
