//! Finds what the original puzzle excludes: several islands, lakes and corner contacts.

use std::ops::Range;

use super::cell::Cell;
use super::cell_set::CellSet;
use super::map::Map;
use super::note::Note;

impl Map {
    /// Notes on land that the original puzzle excludes. Land joined at a corner is one island.
    ///
    /// ```
    /// use shortway::{Cell, MapOptions, Note, read_map};
    ///
    /// let island = read_map(".....\n.#.#.\n.....", &MapOptions::default())?;
    /// assert_eq!(island.map().survey(), [Note::SeveralIslands(Cell::new(1, 3))]);
    /// # Ok::<(), shortway::Error>(())
    /// ```
    pub fn survey(&self) -> Vec<Note> {
        let mut notes = Vec::new();
        notes.extend(self.second_region(true).map(Note::SeveralIslands));
        notes.extend(self.second_region(false).map(Note::Lake));
        notes.extend(self.corner_contact().map(Note::CornerContact));
        notes
    }

    /// The first land cell that touches land in the next row at a corner only.
    fn corner_contact(&self) -> Option<Cell> {
        for row in 0..self.height() - 1 {
            let is_land_below = |column| self.is_land(Cell::new(row + 1, column));
            for run in self.runs(row, true) {
                // Only an end of a run has water beside it.
                for (end, beyond) in [(run.start, run.start - 1), (run.end - 1, run.end)] {
                    if is_land_below(beyond) && !is_land_below(end) {
                        return Some(Cell::new(row, end));
                    }
                }
            }
        }
        None
    }

    /// The water that has no way to the sea. The border has to be water.
    pub(crate) fn lakes(&self) -> CellSet {
        let mut lakes = CellSet::new(self.height(), self.width());
        for (row, run) in self.runs_of_later_regions(false) {
            for column in run {
                lakes.insert(Cell::new(row, column));
            }
        }
        lakes
    }

    /// The first cell of the second connected region of land, or of water.
    fn second_region(&self, is_land: bool) -> Option<Cell> {
        let (row, run) = self.runs_of_later_regions(is_land).next()?;
        Some(Cell::new(row, run.start))
    }

    /// The runs of land, or of water, that are not connected to the first one, each with its row.
    fn runs_of_later_regions(&self, is_land: bool) -> impl Iterator<Item = (i32, Range<i32>)> {
        let regions = self.regions(is_land).into_region_of_each_run();
        // The usual map has one region, and then its rows need not be read again.
        let has_several = regions.iter().any(|&region| region > 0);
        let rows = if has_several { 0..self.height() } else { 0..0 };
        let runs = rows.flat_map(move |row| self.runs(row, is_land).map(move |run| (row, run)));
        runs.zip(regions).filter(|&(_, region)| region > 0).map(|(run, _)| run)
    }

    /// Joins the runs of each row to those above. Land joins at corners too, so water cannot.
    fn regions(&self, is_land: bool) -> Regions {
        let slack = i32::from(is_land);
        let mut regions = Regions::default();
        let mut above: Vec<Range<i32>> = Vec::new();
        let mut runs = Vec::new();
        for row in 0..self.height() {
            runs.extend(self.runs(row, is_land));
            let first_above = regions.parents.len() - above.len();
            // So many of the runs above lie wholly to the left of the current run.
            let mut passed = 0;
            for run in &runs {
                let own = regions.add();
                while passed < above.len() && above[passed].end + slack <= run.start {
                    passed += 1;
                }
                let touching =
                    above[passed..].iter().take_while(|other| other.start < run.end + slack);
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

/// Union-find over runs, which are numbered in reading order. A region is named by its first run.
#[derive(Default)]
struct Regions {
    /// For each run an earlier run of its region, or itself if it is the first.
    parents: Vec<usize>,
}

impl Regions {
    /// Adds a run as a region of its own, and gives its number.
    fn add(&mut self) -> usize {
        let run = self.parents.len();
        self.parents.push(run);
        run
    }

    /// The region of a run. It halves the chain of parents on the way, to speed up later calls.
    fn find(&mut self, mut run: usize) -> usize {
        while self.parents[run] != run {
            self.parents[run] = self.parents[self.parents[run]];
            run = self.parents[run];
        }
        run
    }

    fn join(&mut self, one: usize, other: usize) {
        let (one, other) = (self.find(one), self.find(other));
        self.parents[one.max(other)] = one.min(other);
    }

    fn into_region_of_each_run(self) -> Vec<usize> {
        let mut regions = self.parents;
        // A parent comes before its run, so its entry already holds the region.
        for run in 0..regions.len() {
            regions[run] = regions[regions[run]];
        }
        regions
    }
}
