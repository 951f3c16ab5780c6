//! The spider's functions, and what its element needs.
//!
//! A web is `{ rings, radials }`, and a scene is a web with `spider` and `fly`.

use wasm_bindgen::prelude::*;
use web_sys::Element;

use super::draw::draw;
use super::values::{self, field, list, object};
use crate::widget::{self, Arrangement, Arrow, Judgement, Unreadable, WebOverlay};
use crate::{Error, Jump, Point, Web};

fn to_web(web: &JsValue) -> Result<Web, Error> {
    // Anything but a whole number becomes 0, which `Web::new` refuses.
    let count = |name, default| match field(web, name) {
        value if value.is_undefined() => default,
        value => value.as_f64().filter(|n| n.fract() == 0.0).map_or(0, |n| n as i32),
    };
    Web::new(count("rings", Web::default().rings()), count("radials", Web::default().radials()))
}

fn to_jump(scene: &JsValue) -> Result<Jump, Error> {
    let name = |creature| field(scene, creature).as_string().unwrap_or_default();
    to_web(scene)?.jump(&name("spider"), &name("fly"))
}

fn scene(web: Web, [spider, fly]: [Point; 2]) -> JsValue {
    object(&[
        ("spider", spider.to_string().into()),
        ("fly", fly.to_string().into()),
        ("rings", web.rings().into()),
        ("radials", web.radials().into()),
    ])
}

#[wasm_bindgen]
pub fn jump(scene: &JsValue) -> Result<JsValue, Error> {
    let jump = to_jump(scene)?;
    Ok(object(&[("distance", jump.distance().into()), ("text", jump.exact().into())]))
}

#[wasm_bindgen]
pub fn walk(scene: &JsValue) -> Result<JsValue, Error> {
    let walk = to_jump(scene)?.walk();
    let points = list(walk.points.iter().map(Point::to_string));
    Ok(object(&[("points", points), ("distance", walk.distance.into())]))
}

/// Fills in the points that `given` lacks: from the seed if there is one, else from the example.
#[wasm_bindgen(js_name = completeScene)]
pub fn complete_scene(given: &JsValue, difficulty: &str) -> Result<JsValue, Error> {
    let web = to_web(given)?;
    let [spider, fly] = match field(given, "seed").as_string() {
        Some(seed) => widget::generate_points(web, &seed, values::to_difficulty(difficulty))?,
        None => web.example(),
    };
    let point = |name, or| field(given, name).as_string().map_or(Ok(or), |name| web.point(&name));
    Ok(scene(web, [point("spider", spider)?, point("fly", fly)?]))
}

/// The scene on another web, with both creatures brought onto it.
#[wasm_bindgen(js_name = resizeWeb)]
pub fn resize_web(before: &JsValue, web: &JsValue) -> Result<JsValue, Error> {
    let web = to_web(web)?;
    Ok(scene(web, to_jump(before)?.ends().map(|point| web.fit(point))))
}

#[wasm_bindgen(js_name = stepPoint)]
pub fn step_point(web: &JsValue, point: &str, key: &str) -> Result<Option<String>, Error> {
    let arrow = match key {
        "ArrowUp" => Arrow::Up,
        "ArrowRight" => Arrow::Right,
        "ArrowDown" => Arrow::Down,
        "ArrowLeft" => Arrow::Left,
        _ => return Ok(None),
    };
    let web = to_web(web)?;
    Ok(Some(web.step(web.point(point)?, arrow).to_string()))
}

/// `x` and `y` are shares of the picture's width and height.
#[wasm_bindgen(js_name = nearestPoint)]
pub fn nearest_point(web: &JsValue, x: f64, y: f64) -> Result<String, Error> {
    Ok(widget::nearest_point(to_web(web)?, x, y).to_string())
}

#[wasm_bindgen]
pub fn working(scene: &JsValue) -> Result<JsValue, Error> {
    let working = to_jump(scene)?.working();
    let arrangement = match working.arrangement {
        Arrangement::SamePoint => "same-point",
        Arrangement::Centre => "centre",
        Arrangement::SameRadial => "same-radial",
        Arrangement::Opposite => "opposite",
        Arrangement::Triangle => "triangle",
    };
    let [spider_angle, fly_angle] = working.angles;
    Ok(object(&[
        ("arrangement", arrangement.into()),
        ("a", working.rings[0].into()),
        ("b", working.rings[1].into()),
        ("spiderAngle", spider_angle.into()),
        ("flyAngle", fly_angle.into()),
        ("spacing", working.spacing.into()),
        ("difference", working.difference.into()),
        ("theta", working.theta.into()),
        ("exactCosine", working.exact_cosine.into()),
        ("cosine", working.cosine.into()),
        ("substituted", working.substituted.into()),
        ("square", working.square.into()),
    ]))
}

#[wasm_bindgen(js_name = judgeAnswer)]
pub fn judge_answer(scene: &JsValue, text: &str) -> Result<JsValue, Error> {
    let value = match widget::evaluate(text) {
        Ok(value) => value,
        Err(Unreadable::At(place)) => {
            return Ok(object(&[("verdict", "unreadable".into()), ("place", (place + 1).into())]));
        }
        Err(Unreadable::NotALength) => return Ok(object(&[("verdict", "no-length".into())])),
    };
    let name = |judgement| match judgement {
        Judgement::Right => "right",
        Judgement::Rounding => "rounding",
        Judgement::NoRoot => "no-root",
        Judgement::Walk => "walk",
        Judgement::Pythagoras => "pythagoras",
        Judgement::Sign => "sign",
        Judgement::Radians => "radians",
        Judgement::Miscount => "miscount",
        Judgement::Short => "short",
        Judgement::Long => "long",
    };
    let (verdict, other) = widget::judge(to_jump(scene)?, value);
    Ok(object(&[
        ("verdict", name(verdict).into()),
        ("other", other.map(name).into()),
        ("value", value.into()),
    ]))
}

/// The spider's way in a leap of this length, in the picture's units.
#[wasm_bindgen(js_name = leapOffset)]
pub fn leap_offset(scene: &JsValue, length: f64) -> Result<JsValue, Error> {
    let jump = to_jump(scene)?;
    let (start, end) = (widget::landing(jump, 0.0), widget::landing(jump, length));
    Ok(list([end.0 - start.0, end.1 - start.1]))
}

/// Draws the scene into an `<svg>`. The overlay has the fields of [`WebOverlay`].
#[wasm_bindgen(js_name = drawWeb)]
pub fn draw_web(svg: &Element, scene: &JsValue, overlay: &JsValue) -> Result<(), JsValue> {
    let overlay = WebOverlay {
        jump: field(overlay, "jump").as_string(),
        walk: field(overlay, "walk").is_truthy(),
        working: field(overlay, "working").is_truthy(),
        selected: field(overlay, "selected").as_string().map(|name| usize::from(name == "fly")),
        leap: field(overlay, "leap").as_f64(),
    };
    draw(svg, &widget::spider_figure(to_jump(scene)?, &overlay))
}
