//! A picture as plain data, shaped like SVG.
//!
//! Shapes carry geometry and a class; the style sheets colour them. Coordinates are whole numbers.

/// A position in a figure's own units, x then y.
pub(crate) type Spot = (i32, i32);

/// A whole picture.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Figure {
    /// As SVG's `viewBox`.
    pub view_box: String,
    /// From back to front.
    pub shapes: Vec<Shape>,
}

/// One SVG element.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Shape {
    pub tag: &'static str,
    pub class: &'static str,
    pub attributes: Vec<(&'static str, String)>,
    pub text: String,
    pub children: Vec<Shape>,
}

impl Shape {
    pub(crate) fn group(class: &'static str, children: Vec<Shape>) -> Self {
        Self { tag: "g", class, children, ..Self::default() }
    }

    pub(crate) fn path(class: &'static str, path: impl Into<String>) -> Self {
        Self { tag: "path", class, ..Self::default() }.with("d", path.into())
    }

    pub(crate) fn circle(class: &'static str, (x, y): Spot, radius: i32) -> Self {
        Self { tag: "circle", class, ..Self::default() }
            .with("cx", x.to_string())
            .with("cy", y.to_string())
            .with("r", radius.to_string())
    }

    /// Text centred on a spot.
    pub(crate) fn label(class: &'static str, (x, y): Spot, text: String) -> Self {
        Self { tag: "text", class, text, ..Self::default() }
            .with("x", x.to_string())
            .with("y", y.to_string())
            .with("dy", ".35em".into())
            // The page says the same in words.
            .with("aria-hidden", "true".into())
    }

    /// Adds an attribute.
    pub(crate) fn with(mut self, name: &'static str, value: String) -> Self {
        self.attributes.push((name, value));
        self
    }
}

/// SVG path data under construction.
#[derive(Default)]
pub(crate) struct Path(String);

impl Path {
    /// Appends one SVG path command.
    pub(crate) fn add(&mut self, command: char, numbers: &[i32]) -> &mut Self {
        self.0.push(command);
        for (place, number) in numbers.iter().enumerate() {
            if place > 0 {
                self.0.push(' ');
            }
            // Several times as fast as `write!`, and a long coast has thousands of numbers.
            self.0.push_str(itoa::Buffer::new().format(*number));
        }
        self
    }

    /// Appends a line through all the spots.
    pub(crate) fn line(&mut self, spots: &[Spot]) -> &mut Self {
        for (place, &(x, y)) in spots.iter().enumerate() {
            self.add(if place == 0 { 'M' } else { 'L' }, &[x, y]);
        }
        self
    }

    /// Appends a line of no length, which round caps turn into a dot as wide as the stroke.
    pub(crate) fn dot(&mut self, (x, y): Spot) -> &mut Self {
        self.add('M', &[x, y]).add('h', &[0])
    }

    pub(crate) fn rectangle(&mut self, (x, y): Spot, (width, height): Spot) -> &mut Self {
        self.add('M', &[x, y]).add('h', &[width]).add('v', &[height]).add('h', &[-width]).close()
    }

    /// An empty path stays empty, since SVG allows no `Z` at the start.
    pub(crate) fn close(&mut self) -> &mut Self {
        if self.0.is_empty() { self } else { self.add('Z', &[]) }
    }

    /// Makes a shape of all that was appended, and leaves the path empty.
    pub(crate) fn shape(&mut self, class: &'static str) -> Shape {
        Shape::path(class, std::mem::take(&mut self.0))
    }
}
