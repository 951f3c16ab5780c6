//! Finds a plain rectangle of two symbols with a border of one. It is taken as it stands, even if
//! its symbols are commas, brackets or spaces.

use super::MapOptions;
use super::row::Row;
use super::symbol::symbols_of;

/// Its water and its land, unless neither could be taken for anything else.
pub(super) fn symbols<'a>(lines: &[&'a str], options: &MapOptions<'_>) -> Option<[&'a str; 2]> {
    let is_mark =
        |symbol: &str| options.path.map_or(matches!(symbol, "o" | "*"), |path| path == symbol);
    // Water, with at most one run of marks. In `o;o;o`, the semicolons are no water.
    let is_sea = |line: &str, water: &str| {
        let inner = line.trim_start_matches(water).trim_end_matches(water);
        line.starts_with(water) && symbols_of(inner).all(is_mark)
    };
    let is_harmless =
        |text: &str| !text.contains(|c: char| c.is_whitespace() || ",;|'\"[{(…".contains(c));

    let first_water = |(top, line): (usize, &&'a str)| {
        let water =
            symbols_of(line).next().filter(|water| line.len() < 1 << 16 && is_sea(line, water))?;
        Some((&lines[top..], water))
    };
    // A title may be underlined, so the first line of one symbol need not be the border.
    for (below, water) in lines.iter().take(200).enumerate().filter_map(first_water).take(8) {
        // Land that none of these lines shows cannot mislead the choice of the format either.
        let mut some = below.iter().take(16).chain(below.iter().step_by(below.len() / 32 + 1));
        if some.all(|line| {
            Row::of_ascii(line)
                .map_or_else(|| is_harmless(line), |row| !row.has(&|symbol| !is_harmless(symbol)))
        }) {
            return None;
        }
        let width = symbols_of(below[0]).count();
        let rows = || {
            below.iter().take_while(|&&line| line == below[0] || symbols_of(line).count() == width)
        };
        let others = || {
            rows()
                .filter(|&&line| line != below[0])
                .flat_map(|line| symbols_of(line))
                .filter(|&symbol| symbol != water)
        };
        // Land in `o` has a route in `*` and the reverse, and the route starts higher up.
        let first =
            symbols_of(below[0]).find(|&symbol| symbol != water).or_else(|| others().next());
        let second = || others().find(|&symbol| Some(symbol) != first);
        let Some(land) = others().find(|symbol| !is_mark(symbol)).or_else(second).or(first) else {
            continue;
        };
        if is_harmless(water) && is_harmless(land) {
            return None;
        }
        let rows: Vec<&str> = rows().copied().collect();
        let is_border = |line: &&str| is_sea(line, water) && !line.contains(land);
        let rows = &rows[..=rows.iter().rposition(is_border).unwrap_or(0)];
        let fits = |line: &&str| {
            let is_known = |symbol| symbol == water || symbol == land || is_mark(symbol);
            symbols_of(line).all(is_known) && !line.starts_with(land) && !line.ends_with(land)
        };
        if is_border(&rows[0])
            && rows.iter().any(|line| line.contains(land))
            && rows.iter().all(fits)
        {
            return Some([water, land]);
        }
    }
    None
}
