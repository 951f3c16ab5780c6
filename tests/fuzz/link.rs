//! No text makes the link decoder panic, and whatever it accepts makes the same scene again.

#![no_main]

use libfuzzer_sys::fuzz_target;
use shortway::fuzzing::Scene;

fuzz_target!(|text: &str| {
    // Without a right checksum, nothing would get past the first check.
    let body = format!("v1/island/{text}");
    let whole = format!("{body}/{:08x}", crc32fast::hash(body.as_bytes()));
    for scene in [text, &whole].into_iter().flat_map(Scene::from_fragment) {
        assert_eq!(Scene::from_fragment(&scene.to_fragment()), Ok(scene));
    }
});
