//! Links give back their scene, or a message, and never another scene.

use proptest::prelude::*;

use super::*;
use crate::common::{self, Grid, file, scattered, seeded};

fn scene(tag: &str, attributes: &[(&str, &str)]) -> Scene {
    let attribute =
        |&(name, value): &(&str, &str)| (name.parse::<Attribute>().unwrap(), value.into());
    Scene { tag: tag.parse().unwrap(), attributes: attributes.iter().map(attribute).collect() }
}

/// Released links must open for ever. Add samples for a new version, and never change these.
#[test]
fn version_1_links_open() {
    let samples = [
        (
            "#v1/island/map=dghe/mode=practice/lang=de/8d084a98",
            scene(
                "island",
                &[("map", "......\n.####.\n......"), ("mode", "practice"), ("lang", "de")],
            ),
        ),
        (
            "#v1/spider/spider=H3/fly=E2/rings=5/covered=/hide=toolbar.20explanation/155fb9dc",
            scene(
                "spider",
                &[
                    ("spider", "H3"),
                    ("fly", "E2"),
                    ("rings", "5"),
                    ("covered", ""),
                    ("hide", "toolbar explanation"),
                ],
            ),
        ),
        (
            "#v1/island/seed=7b.2f.c3.bc/difficulty=hard/d5cb4f16",
            scene("island", &[("seed", "7b/ü"), ("difficulty", "hard")]),
        ),
    ];
    for (link, scene) in samples {
        assert_eq!(Scene::from_fragment(link).as_ref(), Ok(&scene));
        assert_eq!(scene.to_fragment(), link[1..]);
        assert_eq!(Scene::from_fragment(&link.replace('/', "%2F")), Ok(scene));
    }
}

#[test]
fn a_link_ends_at_its_checksum() {
    let link = "#v1/island/map=dghe/mode=practice/lang=de/8d084a98";
    let endings = [".", ")", "**", "%20", "\u{200e}", "%E2%80%8E", "%E2%80", "/", "Thanks"];
    for ending in endings.into_iter().chain(["?utm_source=a/deadbeef&b=%2F", &format!(" {link}")]) {
        let opened = Scene::from_fragment(&[link, ending].concat());
        assert_eq!(opened.map(|scene| scene.to_fragment()).as_deref(), Ok(&link[1..]), "{ending}");
    }
}

#[test]
fn a_whole_link_with_an_unknown_name_is_from_a_later_release() {
    assert_eq!(Scene::from_fragment("v2/island/83607dcd"), Err(LinkError::Newer));
    for body in ["v1/maze", "v1/island/onclick=alert", "v1/spider/spider=H3/wind=4"] {
        let link = format!("{body}/{}", checksum(body));
        assert_eq!(Scene::from_fragment(&link), Err(LinkError::Newer));
    }
}

#[test]
fn a_whole_link_with_an_impossible_map_is_refused() {
    let refused = [
        scene("island", &[("map", "#..\n...\n...")]),
        scene("island", &[("map", &vec!["..."; 257].join("\n"))]),
    ];
    for scene in refused {
        assert_eq!(Scene::from_fragment(&scene.to_fragment()), Err(LinkError::Damaged));
    }
}

#[test]
fn the_gallerys_small_islands_have_short_links() {
    let names = common::json("cases/coasts.json");
    for name in names.as_object().unwrap().keys().filter(|name| !name.contains("256")) {
        let map = String::from_utf8(file(&format!("www/app/coasts/{name}"))).unwrap();
        let attributes = [("map", map.trim()), ("mode", "practice"), ("lang", "de")];
        let length = scene("island", &attributes).to_fragment().len();
        assert!(
            length < 400,
            "{name} leaves too little of 500 characters for the address: {length}"
        );
    }
}

fn any_scene() -> impl Strategy<Value = Scene> {
    (scattered(30), ".{0,8}").prop_map(|(grid, seed): (Grid, String)| {
        let route = if seed.len() % 2 == 0 { "0,1 -1,12" } else { ".o./o#./..." };
        scene("island", &[("map", &grid.text()), ("seed", &seed), ("route", route)])
    })
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_link_opens_whole_or_not_at_all(scene in any_scene(), place: usize, other in "[ -~é]") {
        let link = scene.to_fragment();
        prop_assert_eq!(Scene::from_fragment(&link), Ok(scene));
        let place = place % link.len();
        let changed = format!("{}{other}{}", &link[..place], &link[place + 1..]);
        let shortened = format!("{}{}", &link[..place], &link[place + 1..]);
        for damaged in [&link[..place], &changed, &shortened].into_iter().filter(|&text| text != link) {
            prop_assert_eq!(Scene::from_fragment(damaged), Err(LinkError::Damaged));
        }
    }
}
