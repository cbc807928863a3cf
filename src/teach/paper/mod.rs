//! What leaves the game on white: slides, charts and handouts, each a list of figures.

mod diagram;
mod graph;
mod handout;
mod page;
mod picture;
mod slide;
mod svg;

pub use handout::Handout;
pub use page::Paper;
pub use picture::{Align, Figure, Picture, wrap};
pub use slide::Sheet;
