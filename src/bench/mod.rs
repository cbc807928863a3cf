//! Experiments on any map: two models of spread, run many times, with some cities protected.
//!
//! An [`Experiment`] and a trial's number decide all that happens in that [`Trial`]. So the
//! [`Results`] are the same on any number of threads, and any trial can be watched afterwards.

mod experiment;
mod luck;
mod results;
mod search;
mod study;
mod trial;
mod written;

pub use experiment::{Experiment, MAX_TRIALS, Measure, Model, Number, Protection, Strategy};
pub use results::{Estimate, Progress, Results};
pub use study::{Curve, Goal, MAX_CURVES, Study};
pub use trial::{Case, Trial};
pub use written::{WrittenExperiment, WrittenStudy};
