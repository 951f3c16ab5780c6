//! The files that a teacher opens: whose they are, what they are for, and what is no output at all.

use super::program::{jumps, program, right};
use super::*;
use crate::class::{Candidate, Delivery, handling_of};
use crate::program::test_input;
use crate::{MapOptions, read_map};

fn islands(seed: &str) -> String {
    let solved =
        |map| read_map(map, &MapOptions::default()).unwrap().circumnavigate().text + "\n\n";
    test_input(Tag::Island, seed).unwrap().split("\n\n").map(solved).collect()
}

/// The teacher keeps the spider's programs 1 and 2 and the island's 3 and 4.
fn deliver(open: u32, name: &str, text: &str) -> Value {
    let candidate = |id: u32| {
        let puzzle = if id < 3 { "spider" } else { "island" };
        let fields = json!({ "id": id, "puzzle": puzzle, "title": "", "isOpen": id == open });
        Candidate::deserialize(fields).unwrap()
    };
    json!(Delivery::of(name, text, 0, &[1, 2, 3, 4].map(candidate), str::to_owned))
}

/// The assignment and the score, or else the cause of the refusal.
fn outcome(open: u32, text: &str) -> String {
    let delivery = deliver(open, "output.txt", text);
    match delivery["output"]["key"].as_str() {
        Some(key) => format!("{}: {}", &key[..1], delivery["output"]["score"]),
        None => delivery["cause"].as_str().unwrap().into(),
    }
}

#[test]
fn an_output_goes_to_its_own_assignment_whichever_is_open() {
    for open in 0..=4 {
        for (id, output) in [(1, right("1")), (2, right("2")), (3, islands("3")), (4, islands("4"))]
        {
            assert_eq!(outcome(open, &output), format!("{id}: 1.0"));
        }
        let squares = deliver(open, "", &jumps("2", |_, _, right| right * right));
        assert!(squares["output"]["key"].as_str().unwrap().starts_with("2.spider."));
        assert_eq!(squares["output"]["mistake"], "no-root");
    }
}

#[test]
fn an_output_for_an_unknown_input_gets_no_mark() {
    assert_eq!(outcome(1, &right("9")), "1: null");
    assert_eq!(outcome(4, &islands("9")), "4: null");
    assert_eq!(outcome(0, &right("9")), "unknown-assignment");
    assert_eq!(outcome(1, &islands("9")), "unknown-assignment");
}

#[test]
fn a_poor_output_is_marked_and_what_is_no_output_is_not() {
    let nonsense = deliver(2, "", &jumps("2", |_, _, _| 77.0));
    assert_eq!(
        [&nonsense["output"]["score"], &nonsense["output"]["failure"]],
        [&json!(0.0), &json!({ "number": 1, "code": "wrong", "cell": null, "printed": "77" })]
    );
    let crashed = right("2").lines().take(5).collect::<Vec<_>>().join("\n") + "\nIndexError\n";
    assert_eq!(outcome(1, &crashed), format!("2: {}", 5.0 / 1089.0));

    let message = |minute: usize| format!("[9:{minute}] {}: I got 4.635\n", "ab".repeat(minute));
    let chat = (10..50).map(message).collect::<Vec<_>>().concat();
    let starters = ["spider.py", "spider.mjs", "island.py", "island.mjs"].map(|name| {
        String::from_utf8(crate::common::file(&format!("docs/starters/{name}"))).unwrap()
    });
    for text in starters.iter().map(String::as_str).chain([&chat, "", "Hello\nthere", "4.635"]) {
        assert_eq!(
            [1, 3, 0].map(|open| outcome(open, text)),
            ["no-answers", "no-answers", "no-code"]
        );
    }
    assert_eq!(outcome(1, &test_input(Tag::Spider, "1").unwrap()), "input");
    assert_eq!(outcome(3, &test_input(Tag::Island, "3").unwrap().replace('\n', "\r\n")), "input");
    assert_eq!(outcome(1, "%PDF\0\u{fffd}"), "not-text");
    assert_eq!(outcome(1, &"1\n".repeat(30_000)), "too-much-output");
}

#[test]
fn a_name_tells_what_a_file_is() {
    let names = [
        "a/Kim.TXT",
        "out",
        "9b.ZIP",
        "a/",
        "__MACOSX/._a.txt",
        "Main.java",
        "a.pdf",
        "a.HEIC",
        "a.rar",
    ];
    assert_eq!(
        json!(names.map(handling_of)),
        json!(["read", "read", "unzip", "skip", "skip", { "refuse": "source" }, { "refuse": "document" },
            { "refuse": "picture" }, { "refuse": "archive" }])
    );
}

#[test]
fn the_files_of_one_student_are_one_row_under_that_name() {
    let row = |name: &str, text: &str| {
        let output = deliver(1, name, text)["output"].take();
        let key = output["key"].as_str().unwrap().rsplit_once('.').unwrap().0.to_owned();
        (output["name"].as_str().unwrap().to_owned(), key)
    };
    let first = row("Kim Lee.shortway-k3x9qa.txt", &jumps("1", |_, _, _| 77.0));
    assert_eq!(first.0, "Kim Lee");
    assert_eq!(row("9b/Kim Lee.shortway-k3x9qa (1).txt", &right("1")), first);
    assert_ne!(row("Kim Lee.shortway-zzzzzz.txt", &right("1")), first);
    assert_ne!(row("Kim/output.txt", &right("1")), row("Ali/output.txt", &right("1")));
}

#[test]
fn the_file_that_a_student_saves_earns_what_the_page_showed() {
    let without = |text: &str, separator: &str, lost: fn(usize) -> bool| {
        let kept = text.split(separator).enumerate().filter(|&(place, _)| !lost(place));
        kept.map(|(_, part)| part).collect::<Vec<_>>().join(separator)
    };
    let spoiled = |text: &str, from: &str, to: &str, count| text.replacen(from, to, count);
    let (lengths, drawings) = (right("1"), islands("3"));
    let outputs = [
        (1, lengths.clone()),
        (1, spoiled(&lengths, "\n", "\nangle 45 degrees\n", 3)),
        (1, without(&lengths, "\n", |line| line == 7 || line > 600)),
        (1, without(&lengths, "\n", |line| line > 4)),
        (1, jumps("1", |gaps, _, right| if gaps == 4 { f64::NAN } else { right })),
        (1, jumps("1", |gaps, _, right| if gaps == 3 { -right } else { right })),
        (3, drawings.clone()),
        (3, drawings.replace('o', "*").replace('.', "~")),
        (3, spoiled(&drawings, "o", ".", 30)),
        (3, spoiled(&drawings, "#", "o", 30)),
        (3, without(&drawings, "\n\n", |map| map % 3 == 1)),
    ];
    for (place, (id, output)) in outputs.into_iter().enumerate() {
        let tag = if id == 1 { Tag::Spider } else { Tag::Island };
        let [mut student, mut next_day] = [(); 2].map(|()| program(tag, &id.to_string()));
        student.paste(&output);
        // A worse one after it changes nothing.
        student.paste("Oops");
        next_day.load(student.saved());
        let handed_in = deliver(id, "", &next_day.output().unwrap());
        assert_eq!(handed_in["output"]["score"].as_f64(), student.score(), "{place}");
    }
}

/// The file that a student saves on the day after pasting these.
fn saved_after(tag: Tag, seed: &str, outputs: &[&str]) -> String {
    let [mut student, mut next_day] = [(); 2].map(|()| program(tag, seed));
    for output in outputs {
        student.paste(output);
    }
    next_day.load(student.saved());
    next_day.output().unwrap()
}

#[test]
fn a_saved_file_gets_its_row_however_few_answers_it_has() {
    let input = test_input(Tag::Island, "3").unwrap();
    for (tag, id, output) in [
        (Tag::Spider, "2", "None\n".repeat(1089)),
        (Tag::Spider, "2", "Oops".into()),
        (Tag::Island, "3", "[(0, 1), (1, 2)]".into()),
        (Tag::Island, "3", input),
    ] {
        let file = saved_after(tag, id, &[&output]);
        for open in 0..=4 {
            assert_eq!(outcome(open, &file), format!("{id}: 0.0"));
        }
    }
    assert_eq!(outcome(1, &saved_after(Tag::Spider, "9", &[&right("9")])), "other-assignment");
}

#[test]
fn an_output_that_may_be_misread_reaches_the_teacher_as_it_was_printed() {
    let doubtful = right("1").replace('\n', "\nangle 99\n");
    let squares = jumps("1", |_, _, right| right * right);
    for (outputs, score, is_attached) in [
        ([&doubtful, &doubtful], 0.0, true),
        ([&squares, &doubtful], 97.0 / 1089.0, true),
        ([&doubtful, &squares], 97.0 / 1089.0, false),
        ([&right("1"), &doubtful], 1.0, false),
    ] {
        let file = saved_after(Tag::Spider, "1", &outputs.map(String::as_str));
        assert_eq!(file.ends_with(&doubtful), is_attached);
        // A mail program may change the line ends.
        let marks = &deliver(1, "", &file.replace('\n', "\r\n"))["output"];
        assert_eq!(marks["score"], score);
        assert_eq!(marks["hasPrinted"] == true, is_attached);
    }
}
