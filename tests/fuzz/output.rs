//! No output makes the marker panic.

#![no_main]

use std::sync::LazyLock;

use libfuzzer_sys::fuzz_target;
use shortway::fuzzing::{Tag, mark_output, test_input};

/// Random text would never hold a whole map, or a line for each case.
static INPUTS: LazyLock<[String; 2]> =
    LazyLock::new(|| [Tag::Island, Tag::Spider].map(|puzzle| test_input(puzzle, "").unwrap()));

fuzz_target!(|data: (bool, u16, u16, &str)| {
    let (is_spider, cut, count, text) = data;
    let [maps, pairs] = &*INPUTS;
    let (puzzle, output) = if is_spider {
        // Jumps of one shape get one number for `$`, as they do from a program.
        let rings = |pair: &str| pair.replace(char::is_alphabetic, "").replace(' ', ".");
        let line = |pair| text.replace('@', pair).replace('$', &rings(pair));
        let lines = pairs.lines().cycle().skip(cut.into()).take(usize::from(count) % 2400);
        (Tag::Spider, lines.map(line).collect())
    } else {
        let (before, after) = maps.split_at(usize::from(cut) % 2000);
        (Tag::Island, [before, text, &after[usize::from(count) % 2000..2000]].concat())
    };
    // Too much output is refused, which is no fault.
    let _ = mark_output(puzzle, &output, "");
});
