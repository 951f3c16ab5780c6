//! What holds for the map reader on random maps and random text.

use crate::common::legality::broken_rule;
use crate::common::reading::{PLAIN, outcome};
use crate::common::{Grid, places, scattered, seeded};
use proptest::prelude::*;
use shortway::{Cell, Error, MapOptions, read_map};

fn in_symbols(grid: &Grid, land: &str, water: &str, between: &str) -> Vec<String> {
    let cell = |symbol| if symbol == '#' { land } else { water };
    grid.0.iter().map(|row| row.chars().map(cell).collect::<Vec<_>>().join(between)).collect()
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn any_two_characters_are_read_literally_and_the_answer_reads_back(
        grid in scattered(3),
        land in "[ -~\t…é🟩]|[o*,\"\\[ .#]",
        water in "[ -~\t…é🟦]|[o*,\"\\[ .#]",
    ) {
        prop_assume!(land != water);
        let island = read_map(in_symbols(&grid, &land, &water, "").join("\n"), &PLAIN).unwrap();
        prop_assert_eq!(island.map().to_string(), grid.text());
        let text = island.circumnavigate().text;
        prop_assert_eq!(island.check_drawing(&text, &PLAIN).unwrap().verdict, shortway::Verdict::Shortest);
        // With `o` and `*` both taken, the route is `+`, which only the option makes a mark.
        let both_taken = ["o*", "*o"].contains(&[land, water].concat().as_str());
        let again = read_map(text, &MapOptions { path: both_taken.then_some("+"), ..PLAIN });
        prop_assert_eq!(again.unwrap().map().to_string(), grid.text());
    }

    #[test]
    fn forms_combine(
        grid in scattered(6),
        (land, water) in prop::sample::select(vec![("#", "."), ("1", "0"), ("X", "~"), ("🏝️", "🌊")]),
        between in prop::sample::select(vec!["", " ", ",", ", ", ";", "\t"]),
        line_end in prop::sample::select(vec!["\n", "\r\n", "\n\n", "  \n"]),
        indent in " {0,4}",
        (above, below) in prop::sample::select(vec![
            ("", ""), ("\u{feff}", "\n\n"), ("Island no. 10\n", ""), ("```\n", "\n```"), ("\n", "\nby Kim, 7b"),
        ]),
    ) {
        let rows: Vec<_> = in_symbols(&grid, land, water, between).iter().map(|row| format!("{indent}{row}")).collect();
        let text = format!("{above}{}{below}", rows.join(line_end));
        prop_assert_eq!(read_map(text, &PLAIN).map(|island| island.map().to_string()), Ok(grid.text()));
    }

    #[test]
    fn the_short_cut_for_plain_maps_agrees_with_the_other_steps(
        grid in scattered(9), wide in 0..130_usize, place: usize, stray in "[#.o?\n\r ]", pad: bool,
    ) {
        let more_water = ".".repeat(wide);
        let mut text = grid.text().replace('\n', &format!("{more_water}\n")) + &more_water;
        let place = place % text.len();
        text.replace_range(place..=place, &stray);
        let options = MapOptions { pad, ..PLAIN };
        // This line end changes nothing, but it closes the short cut.
        prop_assert_eq!(outcome(&text, &options), outcome(format!("\u{c}{text}"), &options));
    }

    #[test]
    fn any_text_is_solved_or_refused_for_a_true_reason(text in "([#.o01x ,;\t\"'\\[\\]\\\\…\u{fe0f}\u{200d}]{0,6}[\n\r]){0,6}", pad: bool) {
        match read_map(&text, &MapOptions { pad, ..PLAIN }) {
            Ok(island) => {
                let grid = Grid::parse(&island.map().to_string());
                let route = island.circumnavigate().route;
                prop_assert_eq!(broken_rule(&grid, &places(&route)), None);
            }
            Err(error) => prop_assert!(is_true_of(&error, &text, pad), "{error:?}"),
        }
    }
}

/// Whether a refusal of a short text fits that text, and its message says where the fault is.
fn is_true_of(error: &Error, text: &str, pad: bool) -> bool {
    let message = error.to_string();
    let names_its_place = match (error.row(), error.cell()) {
        (_, Some(Cell { row, column })) => {
            message.contains(&format!("row {}, column {}", row + 1, column + 1))
        }
        (Some(row), _) => message.contains(&format!("row {}", row + 1)),
        _ => true,
    };
    // Joiners are dropped and autocorrection is undone before symbols are read.
    let typed = text.replace('\u{200d}', "");
    let occurs = |name: &String| {
        let symbol = name.replace("U+FE0F", "\u{fe0f}");
        [text, &typed, &typed.replace('…', "...")].iter().any(|text| text.contains(&symbol))
    };
    let fits = match error {
        Error::NoLand => true,
        Error::LandOnBorder(_) => !pad,
        Error::Ragged { found, expected, .. } => !pad && found != expected,
        Error::BrokenList { .. } => text.contains(['[', '"', '\'']),
        Error::NotText(_) => text.contains(['\u{fe0f}', '\u{200d}']),
        Error::UnknownSymbol { symbol, .. } | Error::LeftOut { line: symbol } => occurs(symbol),
        Error::AmbiguousSymbols { symbols: [one, other], .. } => {
            one != other && occurs(one) && occurs(other)
        }
        _ => false,
    };
    fits && names_its_place && message.ends_with('.')
}

proptest! {
    #![proptest_config(seeded(300))]

    /// A clean map takes a short cut through the reader, and a title forces the long way.
    #[test]
    fn a_clean_map_reads_as_it_does_under_a_title(
        width in 3_usize..200,
        runs in prop::collection::vec((0_usize..200, 0_usize..200), 1..6),
    ) {
        let row = |&(from, to): &(usize, usize)| -> String {
            let is_land = |column| (1..width - 1).contains(&column) && (from..=to).contains(&column);
            (0..width).map(|column| if is_land(column) { '#' } else { '.' }).collect()
        };
        let rows: Vec<String> = runs.iter().chain([&(1, 1)]).map(row).collect();
        let sea = ".".repeat(width);
        let clean = format!("{sea}\n{}\n{sea}", rows.join("\n"));
        for text in [clean.clone(), format!("My island\n{clean}")] {
            let island = read_map(text, &MapOptions::default()).unwrap();
            prop_assert_eq!(&island.map().to_string(), &clean);
        }
    }
}
