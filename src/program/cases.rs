//! The cases of one seed. Each step of marking goes from here to `islands` or to `jumps`.

use super::judgement::Judgement;
use super::output::{AnswerSource, Answers, Found, find_drawings, lines_of};
use super::saved_file::SavedFile;
use super::{islands, jumps};
use crate::Error;
use crate::random::{Difficulty, Random};
use crate::scene::Tag;

pub(super) struct Cases {
    pub(super) puzzle: Tag,
    /// Each case as it stands in the input.
    pub(super) inputs: Vec<String>,
}

impl Cases {
    pub(super) fn new(puzzle: Tag, seed: &str) -> Result<Self, Error> {
        let random = &mut Random::new(seed, Difficulty::Hard)?;
        let inputs =
            if puzzle == Tag::Spider { jumps::cases(random) } else { islands::cases(random) };
        Ok(Self { puzzle, inputs })
    }

    /// If so, the answers are numbers. Otherwise the cases are maps, and the answers drawings.
    pub(super) fn are_jumps(&self) -> bool {
        self.puzzle == Tag::Spider
    }

    /// The whole text that a program reads.
    pub(super) fn input(&self) -> String {
        let between = if self.are_jumps() { "\n" } else { "\n\n" };
        self.inputs.join(between) + "\n"
    }

    /// Finds the answers in what a program printed, or in the file that a student's page has saved.
    pub(super) fn read(&self, output: &str) -> Result<Found, Error> {
        let Some(file) = SavedFile::read(output) else {
            return self.find_answers(output);
        };
        // The file's answers are tidy, so only its note knows of any doubt about the real output.
        let answers = self.find_answers(file.answers)?.answers;
        Ok(Found { answers, source: file.note.caveat.map(AnswerSource::Caveat) })
    }

    fn find_answers(&self, output: &str) -> Result<Found, Error> {
        let lines = lines_of(output)?;
        if self.are_jumps() {
            jumps::read(&self.inputs, &lines)
        } else {
            find_drawings(&self.inputs, &lines)
        }
    }

    /// An output that earns what these answers do.
    pub(super) fn write(&self, answers: &Answers) -> String {
        if self.are_jumps() { jumps::write(&self.inputs, answers) } else { islands::write(answers) }
    }

    pub(super) fn judge(&self, found: &Found) -> Judgement {
        let mut judgement = if self.are_jumps() {
            jumps::judge(&self.inputs, &found.answers)
        } else {
            islands::judge(&self.inputs, &found.answers)
        };
        if let Some(AnswerSource::Caveat(caveat)) = &found.source {
            judgement.heed(caveat);
        }
        judgement
    }
}
