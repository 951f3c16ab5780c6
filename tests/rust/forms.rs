//! Random maps, written in every form that people and programs give them, must come back the same.

use std::collections::BTreeMap;

use crate::common::{Grid, NAMES, scattered, seeded};
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use shortway::{Error, MapOptions, read_map};

/// Land, then water.
const SYMBOLS: [(&str, &str); 8] = [
    ("#", "."),
    ("1", "0"),
    ("X", "~"),
    ("x", "o"),
    ("🏝️", "🌊"),
    ("TRUE", "FALSE"),
    ("x", ""),
    ("x", " "),
];

const LINE_ENDS: [&str; 6] = ["\n", "\r\n", "\r", "\u{85}", "\u{2028}", "\u{2029}"];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Notation {
    /// A line for each row, with this between the cells.
    Lines(&'static str),
    /// The same, with every cell in quotes.
    Quoted(&'static str),
    Markdown,
    /// A list of lists of cells.
    Cells(Language),
    /// A list with a string for each row.
    Strings(Language),
    JsonString,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Language {
    Json,
    PrettyJson,
    Python,
    Braces,
    Matlab,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Labels {
    None,
    /// A, B, C above.
    Letters,
    /// 0, 1, 2 above, as pandas writes with `index=False`.
    Numbers,
    /// 1, 2, 3 on the left.
    Rows,
    /// Letters above and numbers on the left.
    Sheet,
    /// Numbers from 0 above and on the left.
    Pandas,
}

/// The text round the map.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Extra {
    None,
    Title(&'static str),
    /// A title and an empty line.
    Heading(&'static str),
    /// A title in a spreadsheet's first cell, so with a whole row's separators.
    TitleCell(&'static str),
    Caption(&'static str),
    /// `8 10`, or `10` for a square.
    Size,
    /// `8 10` or `10 10`.
    SizePair,
    /// `10x8`, the width first.
    SizeProduct,
}

/// What is written down of the map.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Content {
    Bordered,
    Solved,
    /// With no water round it, so only for `pad`.
    Cropped,
}

/// One way to write a map, with the option that it is read with.
#[derive(Clone, Copy, Debug)]
struct Form {
    land: &'static str,
    water: &'static str,
    notation: Notation,
    labels: Labels,
    extra: Extra,
    line_end: &'static str,
    content: Content,
    pad: bool,
}

fn notations() -> Vec<Notation> {
    use Language::{Braces, Json, Matlab, PrettyJson, Python};
    let languages = [Json, PrettyJson, Python, Braces, Matlab];
    [
        &["", " ", ",", ", ", ";", "\t"].map(Notation::Lines)[..],
        &[",", ";", "\t"].map(Notation::Quoted),
        &languages.map(Notation::Cells),
        &languages.map(Notation::Strings),
        &[Notation::Markdown, Notation::JsonString],
    ]
    .concat()
}

/// Each form with each of the values.
fn vary<T: Copy>(forms: &[Form], values: &[T], set: fn(Form, T) -> Form) -> Vec<Form> {
    forms.iter().flat_map(|&form| values.iter().map(move |&value| set(form, value))).collect()
}

fn forms_in((land, water): (&'static str, &'static str)) -> Vec<Form> {
    use Labels::{Letters, Numbers, Pandas, Rows, Sheet};
    let labels = [Labels::None, Letters, Numbers, Rows, Sheet, Pandas];
    let extras = [
        &[Extra::None, Extra::Size, Extra::SizePair, Extra::SizeProduct][..],
        &NAMES.map(Extra::Title),
        &["My island, 2nd try", "### Map"].map(Extra::Title),
        &["### Map"].map(Extra::Heading),
        &["My island"].map(Extra::TitleCell),
        &["Fig. 1", "by Kim, 7b"].map(Extra::Caption),
    ]
    .concat();
    let contents = [
        (Content::Bordered, false),
        (Content::Bordered, true),
        (Content::Solved, false),
        (Content::Solved, true),
        (Content::Cropped, true),
    ];
    let plain = Form {
        land,
        water,
        notation: Notation::Lines(""),
        labels: Labels::None,
        extra: Extra::None,
        line_end: "\n",
        content: Content::Bordered,
        pad: false,
    };
    let forms = vary(&[plain], &notations(), |form, notation| Form { notation, ..form });
    let forms = vary(&forms, &labels, |form, labels| Form { labels, ..form });
    let forms = vary(&forms, &extras, |form, extra| Form { extra, ..form });
    let forms = vary(&forms, &LINE_ENDS, |form, line_end| Form { line_end, ..form });
    let forms = vary(&forms, &contents, |form, (content, pad)| Form { content, pad, ..form });
    forms.into_iter().filter(Form::is_real).collect()
}

impl Form {
    /// Whether a program writes its cells without quotes.
    fn has_literals(&self) -> bool {
        ["1", "TRUE"].contains(&self.land)
    }

    /// Whether the symbols tell by themselves which is land.
    fn has_usual_pair(&self) -> bool {
        [".", "0", "FALSE", "", " "].contains(&self.water)
    }

    fn sheet_separator(&self) -> Option<&'static str> {
        match self.notation {
            Notation::Lines(between @ ("," | ";" | "\t")) | Notation::Quoted(between) => {
                Some(between)
            }
            _ => None,
        }
    }

    /// Whether a person or a usual program would write this.
    fn is_real(&self) -> bool {
        let is_table =
            matches!(self.notation, Notation::Lines(_) | Notation::Quoted(_) | Notation::Markdown);
        let symbols_fit = match self.notation {
            Notation::Lines("") | Notation::Strings(_) | Notation::JsonString => {
                !["", "FALSE"].contains(&self.water)
            }
            Notation::Lines(" " | ", ") => !self.water.trim().is_empty(),
            Notation::Lines(_) | Notation::Quoted(_) | Notation::Markdown => self.water != " ",
            Notation::Cells(Language::Matlab) => self.has_literals(),
            Notation::Cells(_) => true,
        };
        let may_have_labels = is_table && self.water != " ";
        let labels_fit = may_have_labels || self.labels == Labels::None;
        let extra_fits = match self.extra {
            Extra::TitleCell(_) => self.sheet_separator().is_some(),
            Extra::Size | Extra::SizePair | Extra::SizeProduct => {
                matches!(self.notation, Notation::Lines(_)) && self.labels == Labels::None
            }
            _ => true,
        };
        let line_end_fits = is_table || self.line_end.ends_with('\n');
        let is_list_of_numbers = self.land == "1" && matches!(self.notation, Notation::Cells(_));
        let can_hold_marks = self.land != "TRUE" && !is_list_of_numbers;
        let content_fits = can_hold_marks || self.content != Content::Solved;
        symbols_fit && labels_fit && extra_fits && line_end_fits && content_fits
    }

    /// The only refusals that are allowed. A different map never is.
    fn may_refuse(&self, grid: &Grid, error: &Error) -> bool {
        // Both symbols are on the border, and neither is known as water.
        if error.code() == "ambiguous-symbols" {
            return self.content == Content::Cropped && !self.has_usual_pair();
        }
        let allows_short_rows = self.pad && self.notation == Notation::Lines("");
        let has_o = self.water == "o" || self.content == Content::Solved;
        let is_digits = self.land == "1";
        // `0,1,2` above zeros and ones may be a row with one slip.
        let short_header = is_digits && self.labels == Labels::Numbers && grid.0[0].len() == 3;
        // A word among empty cells may be a slip in a row of water.
        let word_in_water = self.water.is_empty() && matches!(self.extra, Extra::TitleCell(_));
        // `Jo` may be a short row with one slip.
        let jo = allows_short_rows && has_o && self.extra == Extra::Title("Jo");
        // `10` or `11` may be a short row with land on the border.
        let size_in_symbols = allows_short_rows
            && is_digits
            && self.extra == Extra::Size
            && grid.0.len() >= 10
            && grid.0.len() == grid.0[0].len();
        short_header || word_in_water || jo || size_in_symbols
    }

    fn write(&self, grid: &Grid) -> String {
        let symbol = |cell| match cell {
            '#' => self.land,
            '.' => self.water,
            _ if self.water == "o" => "*",
            _ => "o",
        };
        let cells = |row: &String| row.chars().map(|cell| symbol(cell).to_string()).collect();
        let rows: Vec<Vec<String>> = grid.0.iter().map(cells).collect();
        let body = match self.notation {
            Notation::Lines(_) | Notation::Quoted(_) | Notation::Markdown => self.table(rows),
            Notation::Cells(language) | Notation::Strings(language) => self.list(language, &rows),
            Notation::JsonString => {
                let lines: Vec<String> = rows.iter().map(|row| row.concat()).collect();
                serde_json::to_string(&lines.join(self.line_end)).unwrap()
            }
        };
        let (height, width) = (grid.0.len(), grid.0[0].len());
        let text = match self.extra {
            Extra::None => body,
            Extra::Title(title) => format!("{title}\n{body}"),
            Extra::Heading(title) => format!("{title}\n\n{body}"),
            Extra::TitleCell(title) => {
                let mut row =
                    vec![String::new(); width + usize::from(self.first_row_label().is_some())];
                row[0] = title.into();
                format!("{}\n{body}", self.line(&row))
            }
            Extra::Caption(caption) => format!("{body}\n{caption}"),
            Extra::Size if height == width => format!("{height}\n{body}"),
            Extra::Size | Extra::SizePair => format!("{height} {width}\n{body}"),
            Extra::SizeProduct => format!("{width}x{height}\n{body}"),
        };
        text.replace('\n', self.line_end)
    }

    fn first_row_label(&self) -> Option<usize> {
        match self.labels {
            Labels::Rows | Labels::Sheet => Some(1),
            Labels::Pandas => Some(0),
            _ => None,
        }
    }

    fn table(&self, mut rows: Vec<Vec<String>>) -> String {
        let height = rows.len();
        let columns = 0..rows[0].len() as u8;
        let is_joined = self.notation == Notation::Lines("");
        let header: Option<Vec<String>> = match self.labels {
            Labels::Letters | Labels::Sheet => {
                Some(columns.map(|n| char::from(b'A' + n).into()).collect())
            }
            Labels::Numbers | Labels::Pandas => {
                Some(columns.map(|n| if is_joined { n % 10 } else { n }.to_string()).collect())
            }
            // A Markdown table cannot do without a header.
            _ => (self.notation == Notation::Markdown).then(|| vec![String::new(); columns.len()]),
        };
        let header_rows = usize::from(header.is_some());
        rows.splice(..0, header);
        if let Some(first) = self.first_row_label() {
            let is_aligned = is_joined || self.notation == Notation::Lines(" ");
            let digits = if is_aligned { (first + height - 1).to_string().len() } else { 0 };
            for (index, row) in rows.iter_mut().enumerate() {
                let label = index.checked_sub(header_rows).map(|n| (first + n).to_string());
                let label = label.unwrap_or_default();
                let gap = if is_joined { " " } else { "" };
                row.insert(0, format!("{label:>digits$}{gap}"));
            }
        }
        let mut lines: Vec<String> = rows.iter().map(|row| self.line(row)).collect();
        if self.notation == Notation::Markdown {
            lines.insert(1, format!("|{}", "---|".repeat(rows[0].len())));
        }
        lines.join("\n")
    }

    fn line(&self, cells: &[String]) -> String {
        match self.notation {
            Notation::Lines(between) => cells.join(between),
            Notation::Quoted(between) => format!("\"{}\"", cells.join(&format!("\"{between}\""))),
            _ => {
                let cells: Vec<String> = cells.iter().map(|cell| format!("{cell:1}")).collect();
                format!("| {} |", cells.join(" | "))
            }
        }
    }

    fn list(&self, language: Language, rows: &[Vec<String>]) -> String {
        // What opens, separates and closes: first the rows, then the cells of a row.
        let (outer, inner) = match language {
            Language::Json => (["[", ",", "]"], ["[", ",", "]"]),
            Language::PrettyJson => (["[\n  ", ",\n  ", "\n]"], ["[\n    ", ",\n    ", "\n  ]"]),
            Language::Python => (["[", ",\n ", "]"], ["[", ", ", "]"]),
            Language::Braces => (["{\n    ", ",\n    ", "\n}"], ["{", ", ", "}"]),
            Language::Matlab => (["[", "; ", "]"], ["", " ", ""]),
        };
        let wrap = |[open, between, close]: [&str; 3], items: Vec<String>| {
            [open, &items.join(between), close].concat()
        };
        let quote =
            if matches!(language, Language::Python | Language::Matlab) { "'" } else { "\"" };
        let cell = |cell: &String| match (self.has_literals(), language) {
            (true, Language::Python) => [&cell[..1], &cell[1..].to_lowercase()].concat(),
            (true, _) => cell.to_lowercase(),
            (false, _) => [quote, cell, quote].concat(),
        };
        let row = |row: &Vec<String>| match self.notation {
            Notation::Strings(_) => [quote, &row.concat(), quote].concat(),
            _ => wrap(inner, row.iter().map(cell).collect()),
        };
        wrap(outer, rows.iter().map(row).collect())
    }

    /// What is wrong with the reading of this text, if anything.
    fn misreading(&self, text: &str, Sample { written, meant }: &Sample) -> Option<Misreading> {
        let misread =
            |fault, found| Some(Misreading { form: *self, text: text.into(), fault, found });
        let island = match read_map(text, &MapOptions { pad: self.pad, ..MapOptions::default() }) {
            Ok(island) => island,
            Err(error) if self.may_refuse(written, &error) => return None,
            Err(error) => return misread("refused", format!("{}: {error}", error.code())),
        };
        let map = island.map().to_string();
        if map != meant.text() {
            let found = map.replace('\n', "/");
            let meant = meant.0.join("/");
            return misread("A DIFFERENT MAP", format!("{found}, not {meant}"));
        }
        let has_note = island.notes().iter().any(|note| note.code() == "skipped-line");
        let needs_note = self.extra != Extra::None || self.labels != Labels::None;
        // A Markdown table's empty header and its rule may be left out with a note or without.
        let may_have_note = needs_note || self.notation == Notation::Markdown;
        let is_right = if has_note { may_have_note } else { !needs_note };
        if is_right { None } else { misread("wrong notes", format!("{:?}", island.notes())) }
    }
}

struct Misreading {
    form: Form,
    text: String,
    fault: &'static str,
    /// What the reader gave.
    found: String,
}

/// A map as it is written down, and as it should be read.
struct Sample {
    written: Grid,
    meant: Grid,
}

/// The map without its border, if that leaves no doubt about its size or its symbols: 3 × 3 or
/// more, with land in every row and column, and some water in the first row.
fn cropped(grid: &Grid) -> Option<Grid> {
    let inner = |row: &String| row[1..row.len() - 1].to_string();
    let rows: Vec<String> = grid.0[1..grid.0.len() - 1].iter().map(inner).collect();
    let is_clear = rows.len().min(rows[0].len()) >= 3
        && rows[0].contains('.')
        && rows.iter().all(|row| row.contains('#'))
        && (0..rows[0].len()).all(|column| rows.iter().any(|row| row.as_bytes()[column] == b'#'));
    is_clear.then_some(Grid(rows))
}

fn draw<S: Strategy>(strategy: &S, runner: &mut TestRunner) -> S::Value {
    strategy.new_tree(runner).unwrap().current()
}

/// Random maps of each `Content`, in its order.
fn samples(runner: &mut TestRunner) -> [Vec<Sample>; 3] {
    // The size line of 10 × 10 is itself made of a map's symbols.
    let tens =
        scattered(8).prop_filter("10 × 10", |grid| grid.0.len() == 10 && grid.0[0].len() == 10);
    let any = prop_oneof![6 => scattered(3), 6 => scattered(9), 1 => tens];
    let grids: Vec<Grid> = (0..1000).map(|_| draw(&any, runner)).collect();
    let written_by: [fn(&Grid) -> Option<Grid>; 3] = [
        |grid| Some(grid.clone()),
        |grid| Some(Grid::parse(&grid.island().circumnavigate().text)),
        cropped,
    ];
    written_by.map(|write| {
        let sample = |grid: &Grid| Some(Sample { written: write(grid)?, meant: grid.clone() });
        grids.iter().filter_map(sample).collect()
    })
}

/// Failures are grouped by fault, notation and labels, and the shortest text of each group is shown.
fn assert_every_form_is_read(symbols: &[(&'static str, &'static str)]) {
    let mut runner = TestRunner::new(seeded(1));
    let samples = samples(&mut runner);
    let mut groups: BTreeMap<String, Vec<Misreading>> = BTreeMap::new();
    for form in symbols.iter().copied().flat_map(forms_in) {
        let samples = &samples[form.content as usize];
        let sample = &samples[draw(&(0..samples.len()), &mut runner)];
        let mut text = form.write(&sample.written);
        if draw(&any::<bool>(), &mut runner) {
            text.push_str(form.line_end);
        }
        if let Some(misreading) = form.misreading(&text, sample) {
            let fault = misreading.fault;
            let group = format!("{fault}, {:?}, labels {:?}", form.notation, form.labels);
            groups.entry(group).or_default().push(misreading);
        }
    }
    let show = |(group, faults): (&String, &Vec<Misreading>)| {
        let shortest = faults.iter().min_by_key(|misreading| misreading.text.len()).unwrap();
        let Misreading { form, text, found, .. } = shortest;
        let lines: Vec<String> =
            text.split(form.line_end).map(|line| format!("  │{line}│")).collect();
        let lines = lines.join("\n").replace('\t', "→");
        format!("{} × {group}\n  {form:?}\n{lines}\n  gave {found}\n", faults.len())
    };
    assert!(groups.is_empty(), "\n{}", groups.iter().map(show).collect::<Vec<_>>().join("\n"));
}

#[test]
fn every_form_in_the_puzzles_symbols_is_read() {
    assert_every_form_is_read(&SYMBOLS[..1]);
}

#[test]
fn every_form_in_digits_is_read() {
    assert_every_form_is_read(&SYMBOLS[1..2]);
}

#[test]
fn every_form_in_unusual_symbols_is_read() {
    assert_every_form_is_read(&SYMBOLS[2..5]);
}

#[test]
fn every_form_in_words_or_on_blanks_is_read() {
    assert_every_form_is_read(&SYMBOLS[5..]);
}
