//! Tells the map's rows from the titles above and the captions below them.

use super::layout::SEPARATORS;
use super::{MapOptions, TOO_LARGE};
use crate::{Error, Limit};

/// Land, water and route marks.
const MOST_SYMBOLS: usize = 3;

/// The lines from the first row to the last, and whether any text stood outside them.
///
/// A line is left out only if most of its characters are not the map's.
pub(super) fn strip<'a, 'b>(
    lines: &'a [&'b str],
    options: &MapOptions<'_>,
) -> Result<(&'a [&'b str], bool), Error> {
    // Fails early on what cannot fit, whatever the titles turn out to be.
    if lines.iter().filter(|line| !line.trim().is_empty()).count() > Limit::SIDE as usize + 200 {
        return Err(TOO_LARGE);
    }
    let known = characters_of_map(lines, options);
    let tally = |line: &str| {
        ink(line, options)
            .fold((0, 0), |(own, all), c| (own + usize::from(known.contains(&c)), all + 1))
    };
    // One long word in a spreadsheet's row does not make a title of it.
    let has_own_cells = |line: &str| {
        let cells = line.split(SEPARATORS).take(64).map(tally).filter(|&(_, all)| all > 0);
        cells.map(|(own, all)| if own == all { 1 } else { -1 }).sum::<i32>() > 0
    };
    let is_title =
        |line: &&str| matches!(tally(line), (own, all) if 2 * own < all) && !has_own_cells(line);
    let is_row = |line: &&str| ink(line, options).next().is_some() && !is_title(line);
    let (Some(first), Some(last)) = (lines.iter().position(is_row), lines.iter().rposition(is_row))
    else {
        return Ok((lines, false));
    };
    // Blank lines next to the rows stay for now, as they may be water.
    let start = lines[..first].iter().rposition(is_title).map_or(0, |title| title + 1);
    let end = lines[last..].iter().position(is_title).map_or(lines.len(), |title| last + title);
    Ok((&lines[start..end], start > 0 || end < lines.len()))
}

/// A line's characters without spaces and separators, and with look-alikes made one.
fn ink(line: &str, options: &MapOptions<'_>) -> impl Iterator<Item = char> {
    let characters = line.chars().take(16 * Limit::SIDE as usize);
    characters
        .filter(|&c| !options.is_filler(c))
        .take(Limit::SIDE as usize)
        .map(|c| if c == '…' { '.' } else { c.to_ascii_lowercase() })
}

/// The different characters of a line, if they are few enough for a row and it is no code fence.
fn few_characters(line: &str, options: &MapOptions<'_>) -> Option<Vec<char>> {
    let mut seen = Vec::new();
    for character in ink(line, options) {
        if !seen.contains(&character) {
            seen.push(character);
            if seen.len() > MOST_SYMBOLS {
                return None;
            }
        }
    }
    (!seen.is_empty() && seen != ['`']).then_some(seen)
}

/// The commonest character of the lines that could be rows, and those that go with it.
fn characters_of_map(lines: &[&str], options: &MapOptions<'_>) -> Vec<char> {
    let plain: Vec<Vec<char>> =
        lines.iter().filter_map(|line| few_characters(line, options)).collect();
    let named = [options.land, options.water].into_iter().flatten();
    let mut known: Vec<char> = named.flat_map(|symbol| ink(symbol, options)).collect();

    let are_words = lines.iter().filter(|line| has_words_as_cells(line)).count() > plain.len();
    let Some(main) = commonest(&mut plain.iter(), &[]).filter(|_| !are_words) else {
        let middle = lines.get(lines.len() / 2).copied().unwrap_or_default();
        known.extend(ink(middle, options).take(64));
        return known;
    };
    let with_main = || plain.iter().filter(|line| line.contains(&main));
    let path = options.path.and_then(|path| ink(path, options).next()).unwrap_or('o');
    known.push(main);
    if with_main().any(|line| line.contains(&path)) {
        known.push(path);
    }
    // Land and water share a row, unless land reaches from border to border.
    let partner = commonest(&mut with_main(), &known).or(match main {
        '#' => Some('.'),
        '.' => Some('#'),
        '1' => Some('0'),
        '0' => Some('1'),
        _ => None,
    });
    known.extend(partner);
    if main == path {
        known.extend(commonest(&mut with_main(), &known));
    }
    known
}

/// Such as `FALSE,TRUE,FALSE`, where three cells or more hold only two different words.
fn has_words_as_cells(line: &str) -> bool {
    let cells = || line.split(SEPARATORS).take(64).map(str::trim);
    let first = cells().next().unwrap_or_default();
    let second = cells().find(|&cell| cell != first).unwrap_or(first);
    first.len() > MOST_SYMBOLS
        && cells().count() >= 3
        && cells().all(|cell| !cell.is_empty() && (cell == first || cell == second))
}

/// Each line gives one vote, shared among its characters, so that a short title weighs little.
fn commonest(lines: &mut dyn Iterator<Item = &Vec<char>>, except: &[char]) -> Option<char> {
    let mut votes: Vec<(char, usize)> = Vec::new();
    for line in lines {
        for &character in line.iter().filter(|character| !except.contains(character)) {
            let share = 6 / line.len();
            if let Some((_, sum)) = votes.iter_mut().find(|(other, _)| *other == character) {
                *sum += share;
            } else if votes.len() < 256 {
                votes.push((character, share));
            }
        }
    }
    let is_usual = |character| ".#01".contains(character);
    votes.into_iter().max_by_key(|&(c, sum)| (sum, is_usual(c))).map(|(character, _)| character)
}
