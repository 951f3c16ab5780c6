//! What a user can do. A model ignores the actions that mean nothing to it, or in its mode.

use super::Answer;
use crate::quiz::Work;
use crate::scene::Layer;
use crate::words::words;

/// In fractions of the figure's width and height.
pub(crate) type Position = (f64, f64);

#[derive(Clone, Debug)]
pub(crate) enum Action {
    /// With the other mouse button, if true.
    Press(Position, bool),
    Drag(Position),
    Release,
    /// Takes back the stroke under way.
    Cancel,
    /// Moves the cursor or the selected creature. The cursor draws on its way if true.
    Arrow(Arrow, bool),
    /// Space on the board: a click on the cursor's cell, or a change of creature.
    Toggle,
    /// Empties the board, or in practice the route.
    Clear,
    Undo,
    Redo,
    /// Rows and columns, or rings and radials.
    Resize(i32, i32),
    /// Changes the text in the map box, or in the answer's field.
    Type(String),

    Eraser(bool),
    UseText,
    DiscardText,
    Paste(String),
    /// A file's name and its text.
    Open(String, String),
    /// The name and the size of a file that could not be read.
    BadFile(String, f64),
    /// Reads the last import the other way: as an answer instead of a map, or the reverse.
    TakeOffer,
    /// Takes somebody's route off the board.
    Dismiss,

    Select(Creature),
    /// Puts a creature on the point with this name.
    Place(Creature, String),
    Leap,

    Cover(bool),
    Panel(Option<Panel>),
    Layer(Layer, bool),
    /// A step of an explanation or an exercise of a quiz, from 0.
    Step(usize),
    NextRoute,
    PreviousRoute,
    RandomRoute(u32),
    /// Counts the routes. The page sends it after an edit, so that drawing does not wait for it.
    CountRoutes,

    StepBack,
    Check,
    Hint,
    Reveal,

    /// Opens the table that the next outputs of programs go into, or closes it.
    Table(bool),
    /// Opens a row of that table.
    Row(usize),

    /// For a quiz: its exercise has checked an answer.
    Answered(Answer),
    /// For a quiz: the work on its exercise has changed.
    Worked(Work),
    /// For a quiz: a fresh exercise in place of one that was revealed.
    Renew,
}

words! {
    /// An arrow key, clockwise.
    Arrow {
        Up = "ArrowUp",
        Right = "ArrowRight",
        Down = "ArrowDown",
        Left = "ArrowLeft",
    }
}

words! {
    /// In the order of a jump's ends.
    Creature {
        Spider = "spider",
        Fly = "fly",
    }
}

words! {
    /// The sections beside the board, of which one can be open.
    Panel {
        /// The proof or the working.
        Explanation = "explanation",
        Routes = "routes",
        /// The size of the board or the web, and the map as text.
        Size = "size",
    }
}
