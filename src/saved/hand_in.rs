//! The code that a pupil hands in. It has only letters and digits, since chats change all else.
//!
//! After the prefix come six digits for the length, and then, in Base32, the value in `postcard`'s
//! format with its CRC-32. The order of all fields here is part of that format.

use crc::{CRC_32_ISO_HDLC, Crc};
use data_encoding::BASE32_NOPAD;
use num_bigint::BigUint;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::island::{Cell, Offset};
use crate::round::Assignment;
use crate::score::Exhibit;
use crate::tasks::Work;

/// Base32 has no 1, so no code holds this.
const PREFIX: &str = "SHORTWAY1X";
const LENGTH_DIGITS: usize = 6;
pub(crate) const LONGEST_NAME: usize = 40;
/// More than the longest route of the largest board.
const MOST_STEP_BYTES: usize = 100_000;

#[derive(Serialize, Deserialize)]
pub(crate) struct HandIn {
    /// It comes first, so that a code which is cut off still tells whose it is.
    pub(crate) name: String,
    /// The quiz's own. It tells a later hand-in of the same work from a namesake's.
    pub(crate) seed: u32,
    pub(crate) round: Source,
    pub(crate) exercises: Vec<Entry>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) enum Source {
    Assignment(Assignment),
    /// A generated quiz, as a link's fragment.
    Quiz(String),
    /// A quiz's children, and whether it is strict.
    Children(Assignment, bool),
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Entry {
    pub(crate) draw: u32,
    pub(crate) tries: u32,
    /// Twice the hints, plus 1 if the answer was revealed. Each byte counts in a chat.
    pub(crate) help: u32,
    /// The best answer and the first wrong one.
    pub(crate) exhibits: [ShortExhibit; 2],
}

/// The number is the halvings, plus 16 for each draw if the exercise has been replaced since.
#[derive(Serialize, Deserialize)]
pub(crate) struct ShortExhibit(ShortWork, u32);

impl ShortExhibit {
    pub(crate) fn of(exhibit: Option<Exhibit<Work>>) -> Self {
        let short = |Exhibit { work, halvings, draw }| {
            let draws = draw.map_or(0, |draw: u32| draw.saturating_add(1).saturating_mul(16));
            Some(Self(ShortWork::of(work)?, draws | u32::from(halvings % 16)))
        };
        exhibit.and_then(short).unwrap_or(Self(ShortWork::Nothing, 0))
    }

    pub(crate) fn open(self) -> Option<Exhibit<Work>> {
        let Self(work, number) = self;
        Some(Exhibit {
            work: work.open()?,
            halvings: (number % 16) as u8,
            draw: (number / 16).checked_sub(1),
        })
    }
}

#[derive(Clone, Serialize, Deserialize)]
enum ShortWork {
    Nothing,
    /// The first cell, and the headings as the digits of one number in base 8, after a leading 1.
    Route(u8, u8, Vec<u8>),
    Marks(Vec<(u8, u8)>),
    Text(String),
}

impl ShortWork {
    fn of(Work { route, marks, answer, .. }: Work) -> Option<Self> {
        let Some(first) = route.first() else {
            let marks: Vec<_> =
                marks.iter().map(|cell| (cell.row as u8, cell.column as u8)).collect();
            return Some(if marks.is_empty() { Self::Text(answer) } else { Self::Marks(marks) });
        };
        let heading = |pair: &[Cell]| {
            (0..8).find(|&heading| Offset::step(heading.into()) == pair[1] - pair[0])
        };
        let digits: Vec<u8> =
            std::iter::once(1).chain(route.windows(2).map_while(heading)).collect();
        Some(Self::Route(
            first.row as u8,
            first.column as u8,
            BigUint::from_radix_be(&digits, 8)?.to_bytes_be(),
        ))
    }

    fn open(self) -> Option<Work> {
        let cell = |(row, column): (u8, u8)| Cell::new(row.into(), column.into());
        let blank = Work { checked: true, ..Work::default() };
        Some(match self {
            Self::Nothing => return None,
            Self::Text(answer) => Work { draft: answer.clone(), answer, ..blank },
            Self::Marks(marks) => Work { marks: marks.into_iter().map(cell).collect(), ..blank },
            Self::Route(row, column, steps) => {
                (steps.len() <= MOST_STEP_BYTES).then_some(())?;
                let mut route = vec![cell((row, column))];
                for heading in BigUint::from_bytes_be(&steps).to_radix_be(8).into_iter().skip(1) {
                    route.push(route[route.len() - 1] + Offset::step(heading.into()));
                }
                Work { route, ..blank }
            }
        })
    }
}

fn checksum(bytes: &[u8]) -> [u8; 4] {
    Crc::<u32>::new(&CRC_32_ISO_HDLC).checksum(bytes).to_be_bytes()
}

/// The codes in a message or a whole chat, also damaged ones, without what a chat has put into them.
pub(crate) fn find_codes(text: &str) -> Vec<String> {
    let letters: String = text.chars().filter(char::is_ascii_alphanumeric).collect();
    let code = |rest: &str| {
        let length = rest.get(..LENGTH_DIGITS).and_then(|digits| digits.parse::<usize>().ok());
        // Without a length, there is room for the name.
        let end = LENGTH_DIGITS + length.unwrap_or(4 * LONGEST_NAME);
        [PREFIX, rest.get(..end).unwrap_or(rest)].concat()
    };
    letters.to_ascii_uppercase().split(PREFIX).skip(1).map(code).collect()
}

impl HandIn {
    pub(crate) fn to_code(&self) -> String {
        let mut bytes = postcard::to_allocvec(self).unwrap_or_default();
        bytes.extend(checksum(&bytes));
        let letters = BASE32_NOPAD.encode(&bytes);
        format!("{PREFIX}{:0LENGTH_DIGITS$}{letters}", letters.len())
    }

    pub(crate) fn from_code(code: &str) -> Option<Self> {
        let bytes = BASE32_NOPAD.decode(letters_of(code)?).ok()?;
        let (body, sum) = bytes.split_last_chunk()?;
        (*sum == checksum(body)).then(|| postcard::from_bytes(body).ok())?
    }
}

/// What can still be read of a damaged code.
#[derive(Default, Serialize, Tsify)]
pub(crate) struct Remains {
    name: Option<String>,
    pub(crate) seed: Option<u32>,
    /// That of its assignment.
    id: Option<u32>,
}

impl Remains {
    pub(crate) fn of(code: &str) -> Self {
        let blocks = letters_of(code).unwrap_or_default().chunks_exact(8).take(LONGEST_NAME);
        let bytes =
            blocks.map_while(|block| BASE32_NOPAD.decode(block).ok()).collect::<Vec<_>>().concat();
        let Ok((name, rest)) = postcard::take_from_bytes::<String>(&bytes) else {
            return Self::default();
        };
        let name = name.chars().filter(|letter| !letter.is_control()).take(LONGEST_NAME).collect();
        // After the seed come the variant of `Source`, and the first field of `Homework`.
        let id = match postcard::from_bytes::<(u32, u32, u32)>(rest) {
            Ok((_, 0, id)) => Some(id),
            _ => None,
        };
        Self { name: Some(name), seed: postcard::from_bytes(rest).ok(), id }
    }
}

fn letters_of(code: &str) -> Option<&[u8]> {
    code.strip_prefix(PREFIX)?.as_bytes().get(LENGTH_DIGITS..)
}
