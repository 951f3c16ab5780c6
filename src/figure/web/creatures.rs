//! The drawings of the spider and the fly, each round the origin.

use crate::figure::shape::Shape;

pub(super) fn spider() -> Vec<Shape> {
    const LEGS: &str = "M-24-28Q-62-96-84-104M-32-14Q-84-72-122-44M-32 2Q-98-22-126 34\
        M-26 16Q-92 28-92 104M24-28Q62-96 84-104M32-14Q84-72 122-44M32 2Q98-22 126 34\
        M26 16Q92 28 92 104";
    vec![
        Shape::path("legs", LEGS),
        Shape::circle("body", (0, 38), 52),
        Shape::circle("body", (0, -26), 42),
        Shape::path("marking", "M0 30L17 50 0 72-17 50Z"),
        Shape::circle("eye", (-17, -33), 16),
        Shape::circle("eye", (17, -33), 16),
        Shape::circle("pupil", (-15, -31), 8),
        Shape::circle("pupil", (15, -31), 8),
    ]
}

pub(super) fn fly() -> Vec<Shape> {
    const LEGS: &str = "M-18-18L-48-34-56-60M18-18L48-34 56-60M-20 0L-66-6M20 0L66-6\
        M-14 40L-34 84M14 40L34 84";
    vec![
        Shape::path("feet", LEGS),
        Shape::path("shell", "M0-38C36-38 36 70 0 70S-36-38 0-38Z"),
        Shape::path("wing", "M-6-14C-52-20-108 34-88 62S-8 44-6-14Z"),
        Shape::path("wing", "M6-14C52-20 108 34 88 62S8 44 6-14Z"),
        Shape::circle("shell", (0, -44), 22),
        Shape::circle("facets", (-17, -52), 16),
        Shape::circle("facets", (17, -52), 16),
    ]
}
