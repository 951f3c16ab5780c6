//! The spider's cases, and the marks for the answers to them.

use super::judgement::{Judgement, MISSING, UNREADABLE, WRONG, common_mistake};
use super::output::{Answers, Found, find_lengths, value_of};
use crate::Error;
use crate::random::Random;
use crate::spider::programs::{PROGRAM_MISTAKES, is_close, leads_to};
use crate::spider::{Jump, Web};

/// More than so many of the 1,089 jumps fail if the answers are for another seed.
const FAILURES_OF_OTHER_SEED: usize = 900;

/// Every jump on the usual web, shuffled.
pub(super) fn cases(random: &mut Random) -> Vec<String> {
    let mut jumps = Web::default().jumps();
    for place in 1..jumps.len() {
        jumps.swap(place, random.between(0, place as i32) as usize);
    }
    jumps.iter().map(|jump| jump.ends()).map(|[spider, fly]| format!("{spider} {fly}")).collect()
}

pub(super) fn jump_of(input: &str) -> Option<Jump> {
    let (spider, fly) = input.split_once(' ')?;
    Web::default().jump(spider, fly).ok()
}

fn jumps_of(inputs: &[String]) -> Vec<Jump> {
    inputs.iter().filter_map(|input| jump_of(input)).collect()
}

pub(super) fn read(inputs: &[String], lines: &[String]) -> Result<Found, Error> {
    find_lengths(&jumps_of(inputs), lines)
}

/// Where a case has no number, the lines name their pairs, so that none slips to another case.
pub(super) fn write(inputs: &[String], answers: &Answers) -> String {
    let is_number = |answer: &&str| value_of(answer).is_some();
    let numbers: Vec<Option<&str>> =
        answers.iter().map(|answer| answer.as_deref().filter(is_number)).collect();
    let is_whole = numbers.iter().flatten().count() == inputs.len();
    let mut text = String::new();
    for (pair, number) in inputs.iter().zip(numbers) {
        let Some(number) = number else { continue };
        if !is_whole {
            text.push_str(pair);
            text.push(' ');
        }
        text.push_str(number);
        text.push('\n');
    }
    text
}

/// The number that a program gave for a jump.
struct AnsweredJump {
    jump: Jump,
    number: f64,
}

pub(super) fn judge(inputs: &[String], answers: &Answers) -> Judgement {
    let mut problems = Vec::new();
    let mut failures = Vec::new();
    // A program may treat the jumps that need no cosine apart, and get them right despite a mistake.
    let mut passes_with_cosine = Vec::new();
    for (jump, answer) in jumps_of(inputs).into_iter().zip(answers) {
        let Some(answer) = answer else {
            problems.push(Some(MISSING));
            continue;
        };
        let Some(number) = value_of(answer) else {
            problems.push(Some(UNREADABLE));
            continue;
        };
        if is_close(number, jump.distance()) {
            problems.push(None);
            if jump.needs_cosine() {
                passes_with_cosine.push(AnsweredJump { jump, number });
            }
        } else {
            problems.push(Some(WRONG));
            failures.push(AnsweredJump { jump, number });
        }
    }
    let explains = |mistake, answer: &AnsweredJump| leads_to(mistake, answer.jump, answer.number);
    // A mistake that would have spoiled a right answer is not this program's.
    let mut mistakes = PROGRAM_MISTAKES.to_vec();
    mistakes.retain(|&mistake| passes_with_cosine.iter().all(|pass| explains(mistake, pass)));
    let mistake = common_mistake(&mistakes, &failures, explains);
    Judgement { problems, mistake, is_for_other_input: is_for_other_seed(&failures), caveat: None }
}

/// Every seed has the same jumps in another order, so the right answers to another have the same sum.
fn is_for_other_seed(failures: &[AnsweredJump]) -> bool {
    let excess: f64 = failures.iter().map(|answer| answer.number - answer.jump.distance()).sum();
    failures.len() > FAILURES_OF_OTHER_SEED && excess.abs() < 1.0
}
