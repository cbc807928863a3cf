//! A story in words.

use super::Story;
use crate::{
    i18n::{Words, say},
    outbreak::{Collapse, Effect, FULL, Outbreak},
};

impl Story {
    /// What picked the city, as the messages select on it.
    pub fn by(&self) -> &'static str {
        if self.setting.solo.is_some() {
            "roll"
        } else {
            "card"
        }
    }

    /// The result in one line, for a chain that has not happened.
    pub fn forecast(&self, words: Words) -> String {
        let colour = words.colour(self.colour);
        let outbreaks = say!(words, "outbreak-count", count = self.outbreaks());
        match (self.chain.first.effect, self.chain.collapse) {
            (Effect::Blocked(shield), _) => {
                say!(words, "preview-spared", reason = words.shield(shield))
            }
            (_, Some(_)) => say!(words, "preview-loss", colour = colour),
            (_, None) => say!(
                words,
                "preview-chain",
                colour = colour,
                outbreaks = outbreaks
            ),
        }
    }

    /// For a worksheet.
    pub fn questions(&self, words: Words) -> [String; 4] {
        [
            say!(words, "worksheet-draw"),
            say!(words, "worksheet-count"),
            say!(words, "worksheet-order"),
            say!(words, "worksheet-change"),
        ]
    }

    pub fn title(&self, words: Words) -> String {
        if self.held.is_some() {
            return say!(
                words,
                "story-held-title",
                outbreaks = say!(words, "outbreak-count", count = self.outbreaks())
            );
        }
        say!(
            words,
            "story-title",
            by = self.by(),
            count = self.outbreaks()
        )
    }

    pub fn card(&self, words: Words) -> String {
        say!(
            words,
            if self.held.is_some() {
                "story-held-cube"
            } else if self.epidemic {
                "story-epidemic-card"
            } else {
                "story-card"
            },
            by = self.by(),
            city = words.city(self.city())
        )
    }

    /// One sentence for one step, and another if a volunteer leaves.
    pub fn caption(&self, words: Words, step: usize) -> String {
        let colour = words.colour(self.colour);
        let Some(outbreak) = step
            .checked_sub(1)
            .map(|index| &self.chain.outbreaks[index])
        else {
            let first = self.chain.first;
            let city = words.city(self.city());
            let is_early = first.before + first.added < FULL;
            let id = match first.effect {
                Effect::Blocked(shield) if self.held.is_some() => {
                    return say!(
                        words,
                        "log-spared",
                        city = city,
                        reason = words.shield(shield)
                    );
                }
                Effect::Infected if self.held.is_some() => "caption-held-room",
                Effect::Tipped if self.held.is_some() => "caption-held-full",
                Effect::Infected if self.gathered.is_some() => "caption-gathered",
                Effect::Tipped if self.gathered.is_some() => "caption-gathered-full",
                Effect::Infected if self.epidemic && self.setting.field.forewarned > 0 => {
                    "caption-forewarned"
                }
                Effect::Tipped if self.epidemic && self.setting.field.forewarned > 0 => {
                    "caption-forewarned-full"
                }
                Effect::Infected if self.epidemic && is_early => "caption-struck-in-season",
                Effect::Tipped if is_early => "caption-full-in-season",
                Effect::Blocked(shield) => {
                    return say!(
                        words,
                        "caption-spared",
                        by = self.by(),
                        city = city,
                        reason = words.shield(shield)
                    );
                }
                Effect::Infected if self.epidemic => "caption-struck",
                Effect::Infected => "caption-room",
                Effect::Tipped if self.epidemic => "caption-struck-full",
                Effect::Tipped => "caption-full",
                Effect::Exhausted => "caption-no-cube",
            };
            return say!(
                words,
                id,
                by = self.by(),
                city = city,
                colour = colour,
                before = first.before,
                cubes = self.gathered.unwrap_or(1)
            );
        };
        let reached = |effect| {
            outbreak
                .contacts
                .iter()
                .filter(move |contact| contact.effect == effect)
                .map(|contact| contact.city)
        };
        let city = words.city(outbreak.city);
        let tipped = reached(Effect::Tipped).count();
        let id = match self.chain.collapse.filter(|_| step == self.outbreaks()) {
            Some(Collapse::Outbreaks) => "caption-eighth",
            Some(Collapse::Cubes) => "caption-runs-out",
            None if tipped > 0 => "caption-tips",
            None if step == self.outbreaks() => "caption-last",
            None => "caption-spills",
        };
        let mut sentences = vec![say!(
            words,
            id,
            by = self.by(),
            city = city,
            colour = colour,
            count = tipped,
            tipped = words.cities(reached(Effect::Tipped))
        )];
        let has_a_volunteer = self.setting.field.volunteers.contains(&outbreak.city);
        sentences.extend(has_a_volunteer.then(|| words.volunteer_left(outbreak.city)));
        words.paragraph(&sentences)
    }

    /// Why the outbreak at `index` happened.
    pub fn reason(&self, words: Words, index: usize) -> String {
        let outbreak = &self.chain.outbreaks[index];
        let colour = words.colour(self.colour);
        let fills = |earlier: &&Outbreak| {
            earlier
                .contacts
                .iter()
                .any(|c| c.city == outbreak.city && c.added > 0)
        };
        let fillers: Vec<_> = self
            .chain
            .outbreaks
            .iter()
            .filter(fills)
            .map(|earlier| earlier.city)
            .collect();
        match outbreak.caused_by.map(|cause| words.city(cause)) {
            None if self.held.is_some() => say!(
                words,
                "reason-held",
                count = self.chain.first.before,
                colour = colour
            ),
            None => {
                say!(
                    words,
                    if self.setting.capacity(self.colour) < FULL {
                        "reason-in-season"
                    } else {
                        "reason-card"
                    },
                    by = self.by(),
                    count = self.chain.first.before,
                    colour = colour
                )
            }
            Some(cause) if fillers.is_empty() => {
                let count = self.setting.cubes[self.colour][outbreak.city];
                say!(
                    words,
                    "reason-full",
                    cause = cause,
                    count = count,
                    colour = colour
                )
            }
            Some(cause) => say!(
                words,
                "reason-filled",
                cause = cause,
                fillers = words.cities(fillers)
            ),
        }
    }
}
