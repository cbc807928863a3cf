//! What is wrong with a file or a typed move, as a sentence.

use super::{Words, say};
use crate::{
    engine::{BadMove, Fault, Flaw, Noun, UnknownName},
    storage::{
        Cause, Expected, FORMAT_VERSION, FileError, MAX_BYTES, MAX_NESTING, MAX_TEXT, MoveError,
        Refused,
    },
};

impl Words {
    /// The file, the line and the cause.
    pub fn file_error(self, error: &FileError) -> String {
        let file = error.file.display().to_string();
        let cause = self.cause(&error.cause);
        match error.line {
            Some(line) => say!(
                self,
                "file-error-line",
                file = file,
                line = line,
                cause = cause
            ),
            None => say!(self, "file-error", file = file, cause = cause),
        }
    }

    pub fn move_error(self, error: &MoveError) -> String {
        match error {
            MoveError::Refused(Refused::Classic(refusal, map)) => self.on(map).refusal(*refusal),
            MoveError::Refused(Refused::Express(refusal)) => self.express_refusal(*refusal),
            MoveError::Refused(Refused::Rapid(refusal)) => self.rapid_refusal(*refusal),
            MoveError::Unreadable(BadMove::Unknown(name)) => self.unknown(name),
            MoveError::Unreadable(BadMove::MissingName(noun)) => {
                say!(self, "move-missing-name", noun = self.noun(*noun))
            }
            MoveError::Unreadable(BadMove::MissingWord(word)) => {
                say!(self, "move-missing-word", word = *word)
            }
            MoveError::Unreadable(BadMove::Trailing(text)) => {
                say!(self, "move-trailing", text = text)
            }
            MoveError::Unreadable(BadMove::TooMany(most)) => {
                say!(self, "move-too-many", most = *most)
            }
        }
    }

    pub fn cause(self, cause: &Cause) -> String {
        match cause {
            Cause::Missing => say!(self, "file-missing"),
            Cause::Unreadable(reason) => say!(self, "file-unreadable", reason = reason),
            Cause::NotAFile => say!(self, "file-folder"),
            Cause::TooLarge => say!(self, "file-too-large", limit = MAX_BYTES >> 20),
            Cause::TooDeep => say!(self, "file-too-deep", limit = MAX_NESTING),
            Cause::TextTooLong(field) => say!(
                self,
                "file-text-too-long",
                field = field,
                limit = self.number(MAX_TEXT)
            ),
            Cause::ListTooLong { field, limit } => say!(
                self,
                "file-list-too-long",
                field = field,
                limit = self.number(*limit)
            ),
            Cause::RichText => say!(self, "file-rich-text"),
            Cause::NotUtf8 => say!(self, "file-not-utf8"),
            Cause::NotText => say!(self, "file-not-text"),
            Cause::Empty => say!(self, "file-empty"),
            Cause::CutOff { opener: '*' } => say!(self, "file-cut-off", opener = "/*"),
            Cause::CutOff { opener } => say!(self, "file-cut-off", opener = opener.to_string()),
            Cause::OpenQuote => say!(self, "file-open-quote"),
            Cause::CurlyQuote(quote) => say!(self, "file-curly-quote", quote = quote.to_string()),
            Cause::SingleQuote => say!(self, "file-single-quote"),
            Cause::WrongBracket {
                found,
                wanted,
                opened_on,
            } => {
                let (found, wanted) = (found.to_string(), wanted.to_string());
                say!(
                    self,
                    "file-wrong-bracket",
                    found = found,
                    wanted = wanted,
                    line = *opened_on
                )
            }
            Cause::StrayBracket(found) => {
                say!(self, "file-stray-bracket", found = found.to_string())
            }
            Cause::NewerVersion(found) => {
                say!(self, "file-newer", found = found, known = FORMAT_VERSION)
            }
            Cause::BadVersion(found) => say!(
                self,
                "file-bad-version",
                found = found,
                known = FORMAT_VERSION
            ),
            Cause::UnknownGame(name) => self.suggest(
                say!(self, "file-unknown-game", typed = &name.typed),
                name.nearest,
            ),
            Cause::UnknownField { typed, nearest } => {
                self.suggest(say!(self, "file-unknown-field", typed = typed), *nearest)
            }
            Cause::UnknownWord { typed, choices } => say!(
                self,
                "file-unknown-word",
                typed = typed,
                choices = choices.join(", ")
            ),
            Cause::MissingComma(after) => say!(self, "file-missing-comma", after = after),
            Cause::BadEscape => say!(self, "file-bad-escape"),
            Cause::MissingField(field) => say!(self, "file-missing-field", field = *field),
            Cause::FieldTwice(field) => say!(self, "file-field-twice", field = *field),
            Cause::Expected { what, found } => {
                say!(
                    self,
                    "file-expected",
                    what = self.expected(*what),
                    found = found
                )
            }
            Cause::NotTwoNames { row, found } => {
                say!(self, "file-not-two-names", row = row, found = *found)
            }
            Cause::BadRow { row, flaw } => {
                say!(self, "file-bad-row", row = row, flaw = self.flaw(flaw))
            }
            Cause::NoLinks => say!(self, "file-no-links"),
            Cause::TooManyCities => say!(
                self,
                "file-too-many-cities",
                most = crate::outbreak::MAX_CITIES
            ),
            Cause::HashComment => say!(self, "file-hash-comment"),
            Cause::BadCubes => say!(self, "file-bad-cubes"),
            Cause::Syntax(reason) => say!(self, "file-syntax", reason = reason),
            Cause::Position(fault) => self.fault(fault),
            Cause::Move {
                number,
                typed,
                error,
            } => {
                say!(
                    self,
                    "file-move",
                    number = *number,
                    typed = typed,
                    reason = self.move_error(error)
                )
            }
        }
    }

    pub fn fault(self, fault: &Fault) -> String {
        say!(
            self,
            "flaw-in",
            field = fault.at.to_string(),
            flaw = self.flaw(&fault.flaw)
        )
    }

    pub fn flaw(self, flaw: &Flaw) -> String {
        match flaw {
            Flaw::Unknown(name) => self.unknown(name),
            // Fluent's numbers are floats, which would round a very large one.
            Flaw::OutOfRange { found, least, most } => {
                say!(
                    self,
                    "flaw-range",
                    found = found.to_string(),
                    least = *least,
                    most = *most
                )
            }
            Flaw::PlayerCount { found, most } => {
                say!(self, "flaw-players", found = *found, most = *most)
            }
            Flaw::NotSeated(role) => say!(self, "flaw-not-seated", role = *role),
            Flaw::RoleTwice(role) => say!(self, "flaw-role-twice", role = *role),
            Flaw::CardTwice { card, first } => {
                say!(
                    self,
                    "flaw-card-twice",
                    card = *card,
                    first = first.to_string()
                )
            }
            Flaw::InfectionCardTwice { city, first } => {
                say!(
                    self,
                    "flaw-infection-twice",
                    card = *city,
                    first = first.to_string()
                )
            }
            Flaw::EpidemicOutsideDeck => say!(self, "flaw-epidemic-place"),
            Flaw::TooManyEpidemics { found, in_game } => {
                say!(self, "flaw-epidemics", found = *found, most = *in_game)
            }
            Flaw::FourthCube { city, colour } => {
                say!(self, "flaw-fourth-cube", city = *city, colour = *colour)
            }
            Flaw::TooManyCubes { colour, most } => {
                say!(self, "flaw-cubes", colour = *colour, most = *most)
            }
            Flaw::EradicatedCubes { city, colour } => {
                say!(self, "flaw-eradicated", city = *city, colour = *colour)
            }
            Flaw::Twice(name) => say!(self, "flaw-twice", name = name),
            Flaw::Length { found, least, most } if least == most => {
                say!(self, "flaw-exact-length", found = *found, most = *most)
            }
            Flaw::Length { found, least, most } => {
                say!(
                    self,
                    "flaw-length",
                    found = *found,
                    least = *least,
                    most = *most
                )
            }
            Flaw::TooMany { thing, most } => {
                say!(self, "flaw-too-many", thing = *thing, most = *most)
            }
            Flaw::TooManyDice { role, most } => say!(self, "flaw-dice", role = *role, most = *most),
            Flaw::BadName => say!(self, "flaw-name"),
            Flaw::NotOnTheMap { typed, nearest } => self.suggest(
                say!(self, "flaw-not-on-map", typed = typed),
                nearest.as_deref(),
            ),
            Flaw::SameRoll(one, other) => say!(self, "flaw-same-roll", one = one, other = other),
            Flaw::TooClose(one, other) => say!(self, "flaw-too-close", one = one, other = other),
            Flaw::LinkedToItself(name) => say!(self, "flaw-own-link", name = name),
            Flaw::NotLinked(one, other) => {
                say!(self, "refused-not-linked", from = *one, to = *other)
            }
            Flaw::AlreadyLinked(one, other) => {
                say!(self, "flaw-already-linked", one = *one, other = *other)
            }
            Flaw::NoCheckpoint(one, other) => {
                say!(self, "flaw-no-checkpoint", one = *one, other = *other)
            }
            Flaw::NotDiscarded(city) => say!(self, "refused-not-in-discard", city = *city),
            Flaw::NewerThanVersion(version) => {
                say!(self, "flaw-newer-than-version", version = *version)
            }
            Flaw::Unreachable(name) => say!(self, "flaw-unreachable", name = name),
            Flaw::TooManyStations => say!(self, "flaw-stations"),
            Flaw::StoredByOther(role) => say!(self, "flaw-stored", role = *role),
            Flaw::NotWith(other) => say!(self, "flaw-not-with", other = *other),
            Flaw::NeedsVersion(version) => say!(self, "flaw-version", version = *version),
            Flaw::PilesTooLarge { found, most } => {
                say!(self, "flaw-pile-cards", found = *found, most = *most)
            }
            Flaw::PileEpidemics { found, to_come } => {
                say!(self, "flaw-pile-epidemics", found = *found, left = *to_come)
            }
            Flaw::StackDoesNotFit => say!(self, "flaw-pile-stack"),
            Flaw::NotWithDeal => say!(self, "flaw-deal"),
            Flaw::AmbiguousName { name, taken_for } => {
                say!(self, "flaw-ambiguous", name = name, other = taken_for)
            }
            Flaw::MapTooSmall(lacking) => {
                let lack = |&(colour, count): &(&str, usize)| {
                    let colour = say!(self, &format!("colour-{}", colour));
                    say!(self, "flaw-small-map-part", count = count, colour = colour)
                };
                say!(
                    self,
                    "flaw-small-map",
                    lacking = self.list(lacking.iter().map(lack))
                )
            }
            Flaw::NotWithin {
                found,
                most,
                above: true,
            } => say!(self, "flaw-above", found = found, most = *most),
            Flaw::NotWithin { found, most, .. } => {
                say!(self, "flaw-within", found = found, most = *most)
            }
            Flaw::OnlyWith(other) => say!(self, "flaw-only-with", other = *other),
            Flaw::Impossible => say!(self, "flaw-impossible"),
        }
    }

    pub fn cannot_write(self, place: &std::path::Path, error: &std::io::Error) -> String {
        use std::io::ErrorKind as Kind;
        let reason = match error.kind() {
            Kind::StorageFull | Kind::QuotaExceeded => say!(self, "write-full"),
            Kind::PermissionDenied | Kind::ReadOnlyFilesystem => say!(self, "write-forbidden"),
            Kind::AlreadyExists | Kind::NotADirectory => say!(self, "write-blocked"),
            _ => error.to_string(),
        };
        let folder = place.display().to_string();
        say!(self, "write-failed", folder = folder, reason = reason)
    }

    pub fn unknown(self, name: &UnknownName) -> String {
        self.suggest(
            say!(
                self,
                "name-unknown",
                typed = &name.typed,
                noun = self.noun(name.noun)
            ),
            name.nearest,
        )
    }

    fn suggest(self, problem: String, nearest: Option<&str>) -> String {
        match nearest {
            Some(nearest) => say!(self, "name-suggest", problem = problem, nearest = nearest),
            None => problem,
        }
    }

    fn noun(self, noun: Noun) -> String {
        match noun {
            Noun::Card => say!(self, "noun-card"),
            Noun::Challenge => say!(self, "noun-challenge"),
            Noun::City => say!(self, "noun-city"),
            Noun::Colour => say!(self, "noun-colour"),
            Noun::Event => say!(self, "noun-event"),
            Noun::Game => say!(self, "noun-game"),
            Noun::Goal => say!(self, "noun-goal"),
            Noun::Wish => say!(self, "noun-wish"),
            Noun::Move => say!(self, "noun-move"),
            Noun::Role => say!(self, "noun-role"),
            Noun::Crisis => say!(self, "noun-crisis"),
            Noun::Face => say!(self, "noun-face"),
            Noun::Land => say!(self, "noun-land"),
            Noun::Measure => say!(self, "noun-measure"),
            Noun::Model => say!(self, "noun-model"),
            Noun::Number => say!(self, "noun-number"),
            Noun::Protection => say!(self, "noun-protection"),
            Noun::Level => say!(self, "noun-level"),
            Noun::Outcome => say!(self, "noun-outcome"),
            Noun::Phase => say!(self, "noun-phase"),
            Noun::Room => say!(self, "noun-room"),
            Noun::Supply => say!(self, "noun-supply"),
            Noun::Time => say!(self, "noun-time"),
        }
    }

    fn expected(self, what: Expected) -> String {
        match what {
            Expected::Boolean => say!(self, "expected-boolean"),
            Expected::Colon => say!(self, "expected-colon"),
            Expected::Comma => say!(self, "expected-comma"),
            Expected::End => say!(self, "expected-end"),
            Expected::Field => say!(self, "expected-field"),
            Expected::List => say!(self, "expected-list"),
            Expected::Number => say!(self, "expected-number"),
            Expected::Quotes => say!(self, "expected-quotes"),
            Expected::Round => say!(self, "expected-round"),
            Expected::Word => say!(self, "expected-word"),
        }
    }
}
