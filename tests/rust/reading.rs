//! Maps in the forms that people bring, and the refusals of those that cannot be read.

use crate::common::reading::{PLAIN, outcome};
use crate::common::{Grid, file, grid_in, json};
use shortway::{Cell, Error, Limit, MapOptions, read_map};

const PAD: MapOptions<'_> = MapOptions { pad: true, ..PLAIN };

/// Each case is a text, with `/` for its line ends, and the `outcome` of reading it.
fn assert_all(options: &MapOptions<'_>, cases: &[(&str, &str)]) {
    let mut faults = Vec::new();
    for &(input, expected) in cases {
        let found = outcome(input.replace('/', "\n"), options);
        if found != expected {
            faults.push(format!("{input:?} gave {found:?}, not {expected:?}"));
        }
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn every_sample_file_gives_its_stated_result() {
    let clean = String::from_utf8(file("tests/data/maps/clean.txt")).unwrap();
    for (name, expected) in json("maps/expected.json").as_object().unwrap() {
        let options = if expected["pad"] == true { PAD } else { PLAIN };
        let result = read_map(file(&format!("tests/data/maps/{name}")), &options);
        if expected.is_string() {
            assert_eq!(result.expect(name).map().to_string(), clean.trim_end(), "{name}");
        } else if let Some(rows) = expected.get("rows") {
            assert_eq!(result.expect(name).map().to_string(), grid_in(rows).text(), "{name}");
        } else {
            let error = result.expect_err(name);
            assert_eq!(error.code(), expected["code"], "{name}");
            // An entry that states no place leaves it open.
            if let Some(row) = expected.get("row") {
                assert_eq!(error.row().map(i64::from), row.as_i64(), "{name}");
                let column = error.cell().map(|cell| i64::from(cell.column));
                assert_eq!(column, expected["column"].as_i64(), "{name}");
            }
        }
    }
}

const ROCK: &str = ".../.#./...";
const TITLED_ROCK: &str = ".../.#./... skipped-line";

#[test]
fn titles_are_left_out_with_a_note_and_rows_never_are() {
    assert_all(
        &PLAIN,
        &[
            ("Map/.../.#./...", TITLED_ROCK),
            ("# A rather long heading for so small a rock//.../.#./...//Fig. 1", TITLED_ROCK),
            ("Rock/====/.../.#./...", TITLED_ROCK),
            ("[1] My island/.../.#./...", TITLED_ROCK),
            ("Foo/.../.#./...", TITLED_ROCK),
            ("1./0,0,0/0,1,0/0,0,0", TITLED_ROCK),
            ("Jo/WoW/oLo/WoW", ".../.#./... skipped-line route-marks"),
            ("Ann's \"rock\", 7b; draft/.../.#./...", TITLED_ROCK),
            ("Map/;;/;x;/;;", TITLED_ROCK),
            ("My rock,,/,,/0,0,0/0,1,0/0,0,0/,,", TITLED_ROCK),
            ("Map/,,,/,#,/,,,", TITLED_ROCK),
            ("Map/XXX/XxX/XXX", TITLED_ROCK),
            ("```/   / # /   /```", TITLED_ROCK),
            ("```txt/ooo/oxo/ooo/```", TITLED_ROCK),
            ("```c#/.../.#./.../```", TITLED_ROCK),
            ("```.../.#./...```", TITLED_ROCK),
            ("```WWW/WLW/WWW/```", TITLED_ROCK),
            ("| A | B | C |/|---|---|---|/| . | . | . |/| . | # | . |/| . | . | . |", TITLED_ROCK),
            (".##./####/.##. by Anna", "unknown-symbol 2,4"),
            ("Anna: .##./####/.##.", "unknown-symbol 0,0"),
            ("llll/0110/0110", "unknown-symbol 0,0"),
            ("{\\rtf1/...\\par/.#.\\par/...}", "unknown-symbol"),
            ("['...',/# '.##',/'.#.', # the rock/'...']", ROCK),
            ("..?/.#./...", "unknown-symbol 0,2"),
            ("Infinity,0,0/0,1,0/0,0,0", "unknown-symbol 0,0"),
            (".../.#./.?", "unknown-symbol 2,1"),
            (".../.#./.../Second map/.../.#./...", "unknown-symbol 3,0"),
        ],
    );
}

#[test]
fn empty_lines_are_dropped_only_where_they_cannot_be_rows() {
    assert_all(
        &PLAIN,
        &[
            ("//...///.#.//...//", ROCK),
            ("  /.../.#./.../ \t", ROCK),
            ("...\r.#.\r...\r", ROCK),
            ("...\r\r\n.#.\r\r\n...", ROCK),
            (".../.#.//...", "ragged 2"),
        ],
    );
    assert_all(&PAD, &[(".../.#.//...", ".../.#./.../... padded")]);
}

#[test]
fn separators_margins_and_lists_are_taken_apart() {
    let forms = [
        "\t.../\t.#./\t...",
        ".../    .#./    ...",
        "...\t/.#. /...",
        "|...|/|.#.|/|...|",
        "\"...\",/\".#.\",/\"...\"",
        "...,,/.#.,,/...,,",
        "0, 0, 0,/0, 1, 0,/0, 0, 0,",
        ",0,0,0/,0,1,0/,0,0,0",
        "\"0\";\"0\";\"0\"/\"0\";\"1\";\"0\"/\"0\";\"0\";\"0\"",
        "\t\t/\tx\t/\t\t",
        "0  0  0/0  1  0/0  0  0",
        "0.0 0.0 0.0/0.0 1.0 0.0/0.0 0.0 0.0",
        "0.00e+00 0.00e+00 0.00e+00/0.00e+00 1.00e+00 0.00e+00/0.00e+00 0.00e+00 0.00e+00",
        "0E+00,0,0/0,1E+00,0/0,0,0",
        "||/|x|/||",
        "FALSE,FALSE,FALSE/FALSE,TRUE,FALSE/FALSE,FALSE,FALSE",
        "sea;sea;sea/sea;land;sea/sea;sea;sea",
        ".\u{a0}.\u{a0}./.\u{a0}#\u{a0}./.\u{a0}.\u{a0}.",
        "[[0 0 0]/ [0 1 0]/ [0 0 0]]",
        "[0, 0, 0]/[0, 1, 0]/[0, 0, 0]",
        "['.', '.', '.']/['.', '#', '.']/['.', '.', '.']",
        "[(0,0,0),(0,1,0),(0,0,0)]",
        "[[false,false,false],[false,true,false],[false,false,false]]",
        "[[\"\",\"\",\"\"],[\"\",\"x\",\"\"],[\"\",\"\",\"\"]]",
        "['...\\n', '.#.\\n', '...\\n']",
        "[“...”, “.#.”, “...”,]",
        "[\"...\", \".\\ud83c\\udfdd.\", \"...\"]",
    ];
    assert_all(&PLAIN, &forms.map(|form| (form, ROCK)));
    assert_all(
        &PLAIN,
        &[
            ("island = ['...', '.#.', '...']", TITLED_ROCK),
            ("{\"map\": [\"...\", \".#.\", \"...\"]}", TITLED_ROCK),
            ("[\"...\", \".#.\", \"..", "ragged 2"),
            ("[[0,0,0],[0,1,0],[0,0,0]", "ragged 3"),
            ("['...', '.#.', '...']/['...', '.#.', '...']", "ragged 3"),
            ("0,0,0/0,1,0/0,,0", "unknown-symbol 2,1"),
            ("0,0,0,0/,0,1,0/0,0,0,0", "unknown-symbol 1,0"),
        ],
    );
}

#[test]
fn water_is_named_or_on_the_border_or_usual() {
    assert_all(
        &PLAIN,
        &[
            ("###/#.#/###", ".../.#./... swapped"),
            ("1,1,1/1,0,1/1,1,1", ".../.#./... swapped"),
            ("x../.x./...", "land-on-border 0,0"),
            ("x~~/~x~/~~~", "ambiguous-symbols 0,1"),
            ("  .../  .../  ...", "no-land"),
            (". . ./. . .", "no-land"),
        ],
    );
    assert_all(
        &PAD,
        &[
            ("###/#.#/###", "...../.###./.#.#./.###./..... padded"),
            ("#", ".../.#./... padded"),
            ("|x|x|/x|x|x|x", "....../..##../.####./...... padded"),
            ("x/ x", "..../.#../..#./.... padded"),
            ("~~~/~x/~~~", "ambiguous-symbols 1,1"),
            ("..../.#/....", "..../.#../.... padded"),
            (ROCK, ROCK),
            (".../ #./...", "unknown-symbol 1,0"),
        ],
    );
    let land = |land| MapOptions { land: Some(land), ..PAD };
    assert_all(&land("a"), &[("ab/bb", "..../.#../..../.... padded"), ("bb/bb", "no-land")]);
    assert_all(&land("x"), &[(".../.X./...", ROCK), (".../.#./...", "unknown-symbol 1,1")]);
    assert_all(&land("."), &[("###/#.#/###", ROCK)]);
    assert_all(&MapOptions { water: Some(","), ..PAD }, &[(",,,/,#/,,,", ".../.#./... padded")]);
}

#[test]
fn bad_options_are_refused() {
    let bad = [
        MapOptions { land: Some(""), ..PLAIN },
        MapOptions { water: Some(".."), ..PLAIN },
        MapOptions { path: Some("\n"), ..PLAIN },
        MapOptions { path: Some("#"), ..PLAIN },
        MapOptions { land: Some("#"), water: Some("#"), ..PLAIN },
    ];
    for options in bad {
        assert_all(&options, &[(ROCK, "bad-option")]);
    }
}

#[test]
fn the_answer_keeps_fixed_symbols_and_no_separators() {
    let solved = |map: &str, options| {
        read_map(map.replace('/', "\n"), options).unwrap().circumnavigate().text.replace('\n', "/")
    };
    assert_eq!(solved("0,0,0/0,1,0/0,0,0", &PLAIN), "0o0/o1o/0o0");
    assert_eq!(solved(";;/;x;/;;", &PLAIN), ".o./o#o/.o.");
    assert_eq!(solved("~~~~/~xX~/~~~~", &PLAIN), ".oo./o##o/.oo.");
    assert_eq!(solved(".../.o./...", &PLAIN), ".*./*o*/.*.");
    assert_eq!(
        solved("🌊🌊🌊/🌊🏝️🌊/🌊🌊🌊", &MapOptions { path: Some("⛵"), ..PLAIN }),
        "🌊⛵🌊/⛵🏝️⛵/🌊⛵🌊"
    );
}

#[test]
fn bytes_that_are_not_text_are_refused_in_a_cell_and_harmless_in_a_title() {
    assert_eq!(outcome(b"R\xfcgen\n...\n.#.\n...", &PLAIN), TITLED_ROCK);
    let latin = read_map(b"....\n.\xa4\xa7.\n....", &PLAIN);
    assert_eq!(latin.unwrap_err(), Error::NotText(Cell::new(1, 1)));
    let units = "\u{feff}...\n.#.\n...".encode_utf16();
    assert_eq!(outcome(units.flat_map(u16::to_be_bytes).collect::<Vec<_>>(), &PLAIN), ROCK);
}

#[test]
fn messages_count_from_one() {
    let error = read_map("....\n.##.\n..?.\n....", &PLAIN).unwrap_err();
    assert!(error.to_string().starts_with("\"?\" at row 3, column 3 is neither"), "{error}");
}

#[test]
fn the_limits_are_exact() {
    let strip = |height: usize, width: usize, between: &str| {
        let mut rows = vec![vec!["."; width]; height];
        rows[1][1] = "#";
        rows.iter().map(|row| row.join(between)).collect::<Vec<_>>().join("\n")
    };
    for between in ["", ","] {
        assert!(read_map(strip(4096, 3, between), &PLAIN).is_ok());
        assert!(read_map(strip(3, 4096, between), &PLAIN).is_ok());
        assert_eq!(outcome(strip(4097, 3, between), &PLAIN), "too-large");
        assert_eq!(outcome(strip(3, 4097, between), &PLAIN), "too-large");
    }
    assert_eq!(outcome("#".repeat(4095), &PAD), "too-large");
    assert_eq!(
        read_map(vec![0; Limit::BYTES + 1], &PLAIN).unwrap_err(),
        Error::TooLarge(Limit::Bytes)
    );
}

#[test]
fn beside_the_standard_pair_a_commoner_third_symbol_is_blamed() {
    assert_all(&PLAIN, &[("..OO../.O##O./..OO..", "unknown-symbol 0,2")]);
    assert_all(&MapOptions { water: Some("."), ..PLAIN }, &[("~~~/~#~/~~~", "unknown-symbol 0,0")]);
}

#[test]
fn a_letter_o_among_digits_is_named_unless_it_could_be_a_route() {
    assert_all(
        &PLAIN,
        &[
            ("0o0/010/000", "unknown-symbol 0,1"),
            ("0000/011o/0000", "unknown-symbol 1,3"),
            ("Map/0,0,0/o,1,0/0,0,o", "unknown-symbol 1,0"),
            ("00000/01110/0oooo", "unknown-symbol 2,1"),
            ("0o0/o1o/0o0", ".../.#./... route-marks"),
        ],
    );
}

#[test]
fn a_size_line_must_fit_what_follows() {
    assert_all(
        &PLAIN,
        &[
            ("3 4/0000/0100/0000", "..../.#../.... skipped-line"),
            ("P1/# A rock/4 3/0 0 0 0/0 1 0 0/0 0 0 0", "..../.#../.... skipped-line"),
            ("P1/3 4/0 0 0 0/0 1 0 0/0 0 0 0", "ragged"),
            ("2 6/0000/0100/0000", "ragged"),
        ],
    );
}

#[test]
fn a_list_gives_its_rows_and_not_its_comments_or_neighbours() {
    assert_all(
        &PLAIN,
        &[
            ("[/[0,0,0], # top/# [0,1,0], [0,1,0],/[0,1,0],/[0,0,0],/]", ROCK),
            (
                "{'size': [3, 3], 'map': ['...', '.#.', '...'], 'at': [[0,1],[1,0],[1,2]]}",
                TITLED_ROCK,
            ),
            ("[[0,0,0],[0,1,0],[0,0,0] and [0,0,0]]", "ragged 3"),
            ("rock = \"\"\"/.../.#./.../\"\"\"", TITLED_ROCK),
            ("Rock :-(/.../.#./...", TITLED_ROCK),
        ],
    );
    assert_all(&PAD, &[("[['#', '#']]", "..../.##./.... padded")]);
}

#[test]
fn half_a_symbol_is_no_symbol() {
    let options = MapOptions { water: Some("."), ..PAD };
    assert_all(
        &options,
        &[("./\u{301}/.", "unknown-symbol 1,0"), ("./\u{1f1e9}/.", "unknown-symbol 1,0")],
    );
}

#[test]
fn a_control_character_is_no_symbol() {
    let cases =
        [("        /\u{11} ", "unknown-symbol 1,0"), (".../.\u{1b}./...", "unknown-symbol 1,1")];
    assert_all(&PAD, &cases);
}

/// Long texts are refused early if they can be, and that must be exact at the limit.
#[test]
fn long_texts_of_every_kind_fit_up_to_the_limit() {
    // Each has the six parts that the loop below names.
    let forms = [
        ["My island\n\n", "\r\n", "\n\nDrawn on Monday", "", "#", "."],
        ["```\n    ", "\n\n    ", "\n```", "", "X", "~"],
        ["", "\n", "", "", "#", " "],
        ["", "\n", "", "", "é", ","],
        ["", "\n", "", " ", "🏝️", "🌊"],
        ["A;B;C\n", "\n", "", ";", "TRUE", "FALSE"],
        ["", "\n", "", ",", "x", ""],
        ["[\"", "\", \"", "\"]", "", "#", "."],
        ["[\"", "\",\"", "\"]", "", "\\u00e9", "."],
        ["grid = [[", "],\n [", "]]", ", ", "1", "0"],
        ["[(", "), (", ")]", ", ", "1", "0"],
        ["[", "]\n[", "]", ", ", "'#'", "'.'"],
    ];
    for [before, between_rows, after, between_cells, land, water] in forms {
        let size_read = |height: usize, width: usize| {
            let mut rows = vec![vec![water; width]; height];
            rows[1..height - 1].iter_mut().for_each(|row| row[1..width - 1].fill(land));
            let rows: Vec<String> = rows.iter().map(|row| row.join(between_cells)).collect();
            let island = read_map(format!("{before}{}{after}", rows.join(between_rows)), &PLAIN);
            island.map(|island| (island.map().height(), island.map().width()))
        };
        let too_large = Err(Error::TooLarge(Limit::Side(4096)));
        assert_eq!(size_read(4096, 130), Ok((4096, 130)), "{before} {land}");
        assert_eq!(size_read(130, 4096), Ok((130, 4096)), "{before} {land}");
        assert_eq!(size_read(4097, 130), too_large, "{before} {land}");
        assert_eq!(size_read(130, 4097), too_large, "{before} {land}");
    }
}

#[test]
fn the_lines_of_pretty_json_are_not_counted_as_rows() {
    let grid = Grid(vec![".".repeat(110); 110]).with(&[(1, 1), (55, 54), (108, 108)], "#");
    let digits = |row: &String| row.chars().map(|cell| u8::from(cell == '#')).collect();
    let rows: Vec<Vec<u8>> = grid.0.iter().map(digits).collect();
    let island = read_map(serde_json::to_string_pretty(&rows).unwrap(), &MapOptions::default());
    assert_eq!(island.unwrap().map().to_string(), grid.text());
}

#[test]
fn a_picture_is_said_to_be_no_text_file() {
    let png = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01\0\0\0\x01\x08\x06\0\0\0\x1f\x15\xc4\x89\
        \0\0\0\nIDATx\x9cc\0\x01\0\0\x05\0\x01\r\n-\xb4\0\0\0\0IEND\xaeB`\x82";
    let jpeg = b"\xff\xd8\xff\xe0\0\x10JFIF\0\x01\x01\0\0\x01\0\x01\0\0\xff\xdb\0C\0";
    // Compressed data has bytes of every value, so brackets, quotes and line ends too.
    let data: Vec<u8> = (0..5000_u32).map(|n| (n.wrapping_mul(0x9e37_79b1) >> 24) as u8).collect();
    let png_header = &png[..41];
    let pictures =
        [png.to_vec(), jpeg.to_vec(), [png_header, &data].concat(), [&jpeg[..], &data].concat()];
    for picture in pictures {
        for pad in [false, true] {
            let error =
                read_map(&picture, &MapOptions { pad, ..MapOptions::default() }).unwrap_err();
            assert_eq!(error.code(), "unknown-symbol", "{error}");
            assert!(error.to_string().contains("not a text file"), "{error}");
        }
    }
}

#[test]
fn brackets_in_a_title_are_not_the_list() {
    let lists = [
        "[\"......\",\".####.\",\".#..#.\",\"......\"]",
        "[0,0,0,0,0,0]/[0,1,1,1,1,0]/[0,1,0,0,1,0]/[0,0,0,0,0,0]",
        "....../.####./.#..#./......",
    ];
    let remark = "(drawn on Monday, with a bay that opens to the south, for the second lesson)";
    for list in lists {
        for title in ["Exercise (1)", "Exercise [1]", "Start (0, 1)", remark] {
            let expected = "....../.####./.#..#./...... skipped-line";
            let forms = [format!("{title}/{list}"), format!("{list}/{title}")];
            assert_all(&PAD, &[(&forms[0], expected), (&forms[1], expected)]);
        }
    }
    // Rows that start with `#` are not taken for comments.
    assert_all(
        &PAD,
        &[("(1)/##./###/#.#/(2)", "...../.##../.###./.#.#./..... skipped-line padded")],
    );
}

#[test]
fn lines_with_words_have_no_say_in_the_separator() {
    let hill = "...../..#../.###./..... skipped-line padded";
    assert_all(
        &PAD,
        &[
            ("A rock, drawn by hand/Offset, then the rows/1,1/.#./###", hill),
            ("Rock; small/Kim; Ali/Monday; late/.#./###", hill),
            ("land;sea/land;land", "ambiguous-symbols 0,1"),
        ],
    );
}

#[test]
fn a_reading_that_leaves_out_more_of_a_map_than_it_keeps_is_refused() {
    let forms = [
        "..../.##./..../Land is:/```/#/```",
        "1,1/1,1/1,1/.######./########",
        "['#', '#', '#', '#', '#', '#', '#', '#']/..../.##./....",
    ];
    for form in forms {
        let error = read_map(form.replace('/', "\n"), &PAD).expect_err(form);
        assert_eq!(error.code(), "ragged", "{form}");
        assert!(error.to_string().starts_with("Lines such as \"."), "{error}");
    }
    assert_all(&PAD, &[("A very small rock/=================/.../.#./...", TITLED_ROCK)]);
}

#[test]
fn format_characters_are_dropped_wherever_they_stand() {
    let forms = ["@.../@.#./@...", "...@/.#.@/...", "0,0,0@/0,@1,0/0,0,0", "@['...',@'.#.','...']"];
    for mark in "\u{ad}\u{61c}\u{200b}\u{200c}\u{200d}\u{200e}\u{202a}\u{2060}\u{2069}".chars() {
        for form in forms {
            assert_all(&PLAIN, &[(&form.replace('@', &mark.to_string()), ROCK)]);
        }
    }
    assert_all(&PLAIN, &[("Map/🌊🌊🌊\u{200e}/🌊🏴\u{200d}☠\u{fe0f}🌊/🌊🌊🌊", TITLED_ROCK)]);
}

#[test]
fn an_invisible_character_is_named_by_its_code_point() {
    for (symbol, name) in [("\u{2003}", "U+2003"), ("\u{2800}", "U+2800"), ("#\u{34f}", "#U+034F")]
    {
        let error = read_map(format!("....\n.##.\n.#{symbol}.\n...."), &PLAIN).unwrap_err();
        assert_eq!(error, Error::UnknownSymbol { cell: Cell::new(2, 2), symbol: name.into() });
    }
}

#[test]
fn indentation_does_not_make_a_row_of_the_end_of_a_string() {
    for end in ["    `;", "  `;", "  `", "    `);", "    \"\"\")", "    ok"] {
        let text = format!("  const map = `/    .../    .#./    .../{end}");
        assert_all(&PAD, &[(&text, TITLED_ROCK)]);
    }
    assert_all(&PAD, &[("  ##/  ##/   ?", "unknown-symbol 2,3")]);
}
