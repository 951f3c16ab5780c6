//! Prints the median milliseconds of the solver and of Dijkstra on Great Britain, both from text.

#[path = "../../tests/common/mod.rs"]
mod common;

use std::hint::black_box;
use std::time::Instant;

use common::Grid;
use common::search::{across_a_cut, cost};
use shortway::{MapOptions, read_map};

const MAP: &str = include_str!("../../www/app/coasts/great-britain-256.txt");

fn median_ms(rounds: usize, work: impl Fn() -> u64) -> f64 {
    let time = |_| {
        let start = Instant::now();
        black_box(work());
        start.elapsed()
    };
    let mut times: Vec<_> = (0..rounds).map(time).collect();
    times.sort();
    1000.0 * times[rounds / 2].as_secs_f64()
}

fn main() {
    let options = MapOptions::default();
    let solve =
        || cost(black_box(read_map(black_box(MAP), &options).unwrap().circumnavigate()).length);
    let search = || across_a_cut(&Grid::parse(black_box(MAP)));
    assert_eq!(solve(), search());
    println!("[{}, {}]", median_ms(1001, solve), median_ms(21, search));
}
