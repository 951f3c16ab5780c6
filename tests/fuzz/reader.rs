//! No bytes make the reader panic, and whatever it accepts is solved and reads back.

#![no_main]

use libfuzzer_sys::fuzz_target;
use shortway::fuzzing::{Board, Import};
use shortway::{MapOptions, Verdict, read_map};

const SYMBOLS: [Option<&str>; 8] =
    [None, None, None, Some("#"), Some("."), Some(" "), Some(","), Some("o")];

fuzz_target!(|data: &[u8]| {
    // The choice of options comes last, so that sample maps make good seeds.
    let Some((&choice, input)) = data.split_last() else { return };
    let symbol = |shift: u8| SYMBOLS[usize::from(choice >> shift & 7)];
    let path = (choice & 2 != 0 && choice > 127).then_some("*");
    let options = MapOptions { land: symbol(2), water: symbol(5), path, pad: choice & 1 != 0 };

    if let Ok(import) = Import::read(&String::from_utf8_lossy(input)) {
        assert_eq!(Board::from_rows(&import.board.to_string()), import.board);
    }
    let Ok(island) = read_map(input, &options) else { return };
    let solution = island.circumnavigate();
    assert_eq!(island.check_route(&solution.route).verdict, Verdict::Shortest);
    assert_eq!(island.check_drawing(&solution.text, &options).unwrap().verdict, Verdict::Shortest);
    island.check_drawing(input, &options).unwrap();
});
