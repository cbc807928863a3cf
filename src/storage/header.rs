//! A file's `version` and `game`, and whether it is a save, which decide how the rest of it is read.

use std::fmt;

use ron::{error::SpannedError, value::RawValue};
use serde::de::{DeserializeSeed, Deserializer, IgnoredAny, MapAccess, Visitor};

use super::ron_options;

#[derive(Default)]
pub struct Header {
    /// As it is written, since it may be anything.
    pub version: Option<Box<RawValue>>,
    pub game: Option<String>,
    pub is_save: bool,
    /// Why the parser stopped before it had all three. The whole file's parser will stop too.
    pub error: Option<SpannedError>,
    /// The outer brackets follow a name, as in `Scenario(..)`.
    named: bool,
}

impl Header {
    /// It keeps what it finds before any error: a newer file may go on in ways that this release
    /// cannot read.
    pub fn read(text: &str) -> Self {
        let mut header = Self::default();
        let mut error = ron_options().from_str_seed(text, &mut header).err();
        if error.as_ref().is_some_and(|error| {
            matches!(
                error.code,
                ron::Error::ExpectedStructLike | ron::Error::ExpectedNamedStructLike(_)
            )
        }) {
            header.named = true;
            error = ron_options().from_str_seed(text, &mut header).err();
        }
        header.error = error.filter(|_| !header.is_whole());
        header
    }

    fn is_whole(&self) -> bool {
        self.version.is_some() && self.game.is_some() && self.is_save
    }
}

#[derive(serde::Deserialize)]
#[serde(field_identifier, rename_all = "lowercase")]
enum Field {
    Version,
    Game,
    #[serde(alias = "setup", alias = "snapshot")]
    Saved,
    #[serde(other)]
    Other,
}

impl<'de> DeserializeSeed<'de> for &mut Header {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        if self.named {
            deserializer.deserialize_any(self)
        } else {
            deserializer.deserialize_struct("", &[], self)
        }
    }
}

impl<'de> Visitor<'de> for &mut Header {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("named fields in round brackets")
    }

    /// Stops once it has all three, which in a save is at once.
    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<(), A::Error> {
        while !self.is_whole() {
            match fields.next_key()? {
                Some(Field::Version) if self.version.is_none() => {
                    self.version = Some(fields.next_value()?)
                }
                Some(Field::Game) if self.game.is_none() => self.game = fields.next_value()?,
                Some(field) => {
                    self.is_save |= matches!(field, Field::Saved);
                    fields.next_value::<IgnoredAny>()?;
                }
                None => break,
            }
        }
        Ok(())
    }
}
