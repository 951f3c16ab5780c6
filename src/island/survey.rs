//! Finds what the original puzzle excludes: several islands, lakes and corner contacts.

use std::ops::Range;

use super::cell::Cell;
use super::cell_set::CellSet;
use super::map::Map;
use super::note::Note;

impl Map {
    /// Notes on land that the original puzzle excludes. Land joined at a corner is one island.
    pub fn survey(&self) -> Vec<Note> {
        [
            self.second_region(true).map(Note::SeveralIslands),
            self.second_region(false).map(Note::Lake),
            self.corner_contact().map(Note::CornerContact),
        ]
        .into_iter()
        .flatten()
        .collect()
    }

    fn corner_contact(&self) -> Option<Cell> {
        (0..self.height() - 1).find_map(|row| {
            let below = |column| self.is_land(Cell::new(row + 1, column));
            self.runs(row, true).find_map(|run| {
                [(run.start, run.start - 1), (run.end - 1, run.end)]
                    .into_iter()
                    .find(|&(end, beyond)| below(beyond) && !below(end))
                    .map(|(end, _)| Cell::new(row, end))
            })
        })
    }

    /// The water that has no way to the sea. The border has to be water.
    pub(crate) fn lakes(&self) -> CellSet {
        let mut lakes = CellSet::new(self.height(), self.width());
        for (row, run) in self.runs_of_later_regions(false) {
            run.for_each(|column| lakes.insert(Cell::new(row, column)));
        }
        lakes
    }

    /// The first cell of the second connected region of land, or of water.
    fn second_region(&self, land: bool) -> Option<Cell> {
        self.runs_of_later_regions(land).next().map(|(row, run)| Cell::new(row, run.start))
    }

    /// The runs of land, or of water, that are not connected to the first one, each with its row.
    fn runs_of_later_regions(&self, land: bool) -> impl Iterator<Item = (i32, Range<i32>)> {
        let mut regions = self.regions(land);
        let has_several = (1..regions.0.len()).any(|run| regions.0[run] == run);
        let rows = if has_several { 0..self.height() } else { 0..0 };
        let runs = rows.flat_map(move |row| self.runs(row, land).map(move |run| (row, run)));
        runs.zip(0..).filter(move |(_, place)| regions.first_run(*place) > 0).map(|(run, _)| run)
    }

    /// Joins the runs of each row to those above. Land joins at corners; water then cannot.
    fn regions(&self, land: bool) -> Regions {
        let slack = i32::from(land);
        let mut regions = Regions(Vec::new());
        let (mut above, mut runs) = (Vec::<Range<i32>>::new(), Vec::new());
        for row in 0..self.height() {
            runs.extend(self.runs(row, land));
            let first_above = regions.0.len() - above.len();
            let mut passed = 0;
            for run in &runs {
                let own = regions.add();
                passed += above[passed..].iter().take_while(|a| a.end + slack <= run.start).count();
                let touching = above[passed..].iter().take_while(|a| a.start < run.end + slack);
                for other in passed..passed + touching.count() {
                    regions.join(own, first_above + other);
                }
            }
            above.clear();
            above.append(&mut runs);
        }
        regions
    }
}

/// Union-find over runs in reading order. A region is named by its first run.
struct Regions(Vec<usize>);

impl Regions {
    fn add(&mut self) -> usize {
        self.0.push(self.0.len());
        self.0.len() - 1
    }

    fn first_run(&mut self, mut run: usize) -> usize {
        while self.0[run] != run {
            self.0[run] = self.0[self.0[run]];
            run = self.0[run];
        }
        run
    }

    fn join(&mut self, one: usize, other: usize) {
        let (one, other) = (self.first_run(one), self.first_run(other));
        self.0[one.max(other)] = one.min(other);
    }
}
