//! Where in a written file a value stands, so that an error can be traced to its line.

use std::fmt;

/// One step into a file's structure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Segment {
    Field(&'static str),
    /// A place in a list or tuple, counted from zero.
    Item(usize),
}

/// The steps from the top of a file to one value.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Path(Vec<Segment>);

impl Path {
    /// A field at the top of the file.
    pub fn of(field: &'static str) -> Self {
        Self(vec![Segment::Field(field)])
    }

    pub fn field(&self, name: &'static str) -> Self {
        self.then(Segment::Field(name))
    }

    pub fn item(&self, index: usize) -> Self {
        self.then(Segment::Item(index))
    }

    /// The same value, when what this path starts from is itself the field `outer`.
    pub fn within(mut self, outer: &'static str) -> Self {
        self.0.insert(0, Segment::Field(outer));
        self
    }

    /// The field at the top of the file.
    pub fn outermost(&self) -> &'static str {
        match self.0.first() {
            Some(Segment::Field(name)) => name,
            _ => "",
        }
    }

    pub fn segments(&self) -> &[Segment] {
        &self.0
    }

    fn then(&self, segment: Segment) -> Self {
        Self([&self.0[..], &[segment]].concat())
    }
}

/// The innermost field's name, which is how a person would point at the value.
impl fmt::Display for Path {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let innermost = self.0.iter().rev().find_map(|segment| match segment {
            Segment::Field(name) => Some(*name),
            Segment::Item(_) => None,
        });
        f.write_str(innermost.unwrap_or_default())
    }
}
