//! The way to every screen, in any language.

use cordon::testing::*;

use super::window::Window;

/// Each screen's name, and what to click from the main menu, as the ids of messages.
pub const SCREENS: [(&str, &str); 33] = [
    ("main menu", ""),
    ("learn", "learn"),
    ("rules", "reference"),
    ("keys", "learn keys"),
    ("settings", "menu-settings"),
    ("record", "results"),
    ("daily deal", "daily"),
    ("puzzles", "puzzles"),
    ("puzzle", "puzzles puzzle"),
    ("about", "about"),
    ("saved games", "menu-games"),
    ("classic setup", "menu-new"),
    ("Express setup", "game-express"),
    ("Rapid setup", "game-rapid"),
    ("classic board", "menu-quick"),
    ("hint", "menu-quick advice"),
    ("trial", "menu-quick advice trial trial-compare"),
    ("log", "menu-quick bar-log"),
    ("history", "menu-quick bar-history"),
    ("pause", "menu-quick bar-menu"),
    ("Express board", "game-express setup-start"),
    ("Rapid board, clock stopped", "game-rapid setup-start"),
    ("lessons", "menu-lessons"),
    ("lesson", "menu-lessons lesson"),
    ("sandbox", "menu-sandbox"),
    ("map tools", "menu-sandbox tool-map map-add"),
    ("maps", "menu-sandbox tool-map maps"),
    ("new lesson", "menu-sandbox keep-lesson"),
    ("bench", "menu-sandbox bench"),
    ("guess", "menu-sandbox bench model-sir bench-tab-many"),
    (
        "curves",
        "menu-sandbox bench strategy-hubs bench-tab-compare",
    ),
    ("bench lesson", "menu-lessons bench-lesson"),
    ("guide", "learn guide"),
];

impl Window {
    /// The label of the message `id`, or of the first lesson or guide.
    pub fn label(&self, id: &str) -> String {
        let words = cordon::testing::window::words(&self.app);
        match id {
            "lesson" => Lesson::built_in(1).told_in(words).0,
            "bench-lesson" => Lesson::built_in(9).told_in(words).0,
            "puzzle" => words.message("puzzles-number", [("number", 2.into())]),
            "guide" => words.message("learn-start", [("game", words.game(Kind::Classic).into())]),
            _ => words.message(id, []),
        }
    }

    #[track_caller]
    pub fn visit(&mut self, path: &str) -> &mut Self {
        for id in path.split_whitespace() {
            let label = self.label(id);
            self.click(&label);
        }
        self
    }
}
