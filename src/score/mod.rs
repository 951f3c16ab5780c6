//! A learner's tries at an exercise, and what they have earned.

mod credit;
mod evidence;
mod ledger;
mod record;

pub(crate) use credit::{RevealCost, Stake};
pub(crate) use evidence::{Evidence, Exhibit};
pub(crate) use ledger::Ledger;
pub(crate) use record::{Answer, Record, WrongAnswer};
