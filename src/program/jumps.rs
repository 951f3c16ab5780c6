//! The spider's cases, and the marks for the answers to them.

use super::output::{Answers, Found, find_lengths, value_of};
use super::{Judgement, MISSING, UNREADABLE, WRONG, common_mistake};
use crate::Error;
use crate::random::Random;
use crate::spider::programs::{PROGRAM_MISTAKES, is_close, leads_to};
use crate::spider::{Jump, Web};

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
    let numbers: Vec<(&String, &String)> = (inputs.iter().zip(answers))
        .filter_map(|(pair, answer)| Some((pair, answer.as_ref()?)))
        .filter(|(_, answer)| value_of(answer).is_some())
        .collect();
    let is_whole = numbers.len() == inputs.len();
    let line = |(pair, number): (&String, &String)| {
        if is_whole { format!("{number}\n") } else { format!("{pair} {number}\n") }
    };
    numbers.into_iter().map(line).collect()
}

pub(super) fn judge(inputs: &[String], answers: &Answers) -> Judgement {
    let (mut problems, mut failures, mut passes) = (Vec::new(), Vec::new(), Vec::new());
    for (jump, answer) in jumps_of(inputs).into_iter().zip(answers) {
        problems.push(match answer.as_deref().map(value_of) {
            None => Some(MISSING),
            Some(None) => Some(UNREADABLE),
            Some(Some(number)) if is_close(number, jump.distance()) => {
                // A program may treat the other jumps apart, and get them right despite a mistake.
                passes.extend(jump.needs_cosine().then_some((jump, number)));
                None
            }
            Some(Some(number)) => {
                failures.push((jump, number));
                Some(WRONG)
            }
        });
    }
    let explains = |mistake, &(jump, number): &(Jump, f64)| leads_to(mistake, jump, number);
    // A mistake that would have spoiled a right answer is not this program's.
    let mut mistakes = PROGRAM_MISTAKES.to_vec();
    mistakes.retain(|&mistake| passes.iter().all(|pass| explains(mistake, pass)));
    let mistake = common_mistake(&mistakes, &failures, explains);
    Judgement { problems, mistake, is_for_other_input: is_shuffled(&failures), caveat: None }
}

/// Every seed has the same jumps, so the right answers to another have the same sum.
fn is_shuffled(failures: &[(Jump, f64)]) -> bool {
    let excess: f64 = failures.iter().map(|(jump, number)| number - jump.distance()).sum();
    failures.len() > 900 && excess.abs() < 1.0
}
