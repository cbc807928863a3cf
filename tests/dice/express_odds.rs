//! The odds of the research roll, against every way that the rules let the dice fall.

use std::collections::HashMap;

use cordon::testing::{
    engine::Game,
    express::{Die, Express, Face, Happening, Move, Research, Step, View, legal_moves},
};

use crate::support::dice::{open, solo};

const CURES: [&str; 4] = [
    "",
    r#""blue""#,
    r#""blue", "red""#,
    r#""blue", "red", "green""#,
];

fn names(faces: &[Face]) -> String {
    format!(
        "{:?}",
        faces.iter().map(|face| face.name()).collect::<Vec<_>>()
    )
}

fn position(cured: &str, dice: &[Die], script: &[Face]) -> Express {
    let die = |die: &Die| {
        format!(
            "(face: {:?}, kept: {}, second_chance: {})",
            die.face.name(),
            die.kept,
            die.second_chance
        )
    };
    let dice = dice.iter().map(die).collect::<Vec<_>>().join(", ");
    let fields = format!(
        r#"role: "Researcher", phase: "research", actions_left: 0, cured: [{cured}], dice: [{dice}], colour_dice: {}"#,
        names(script)
    );
    Express::start(solo(&fields).0.history.start())
}

fn scripts(dice: usize) -> Vec<Vec<Face>> {
    (0..dice).fold(vec![Vec::new()], |all, _| {
        let longer = all
            .iter()
            .flat_map(|script| Face::ALL.map(|face| [&script[..], &[face]].concat()));
        longer.collect()
    })
}

/// The table after the first roll that follows `chosen`, for each way that it can fall.
fn rolls(cured: &str, dice: &[Die], chosen: Move) -> Vec<View> {
    let roll = |script: Vec<Face>| {
        let mut game = position(cured, dice, &script);
        game.take_journal();
        game.play(chosen).unwrap();
        let mut journal = game.take_journal().into_iter();
        journal
            .find(|entry| matches!(entry.what, Happening::Rolled(_)))
            .unwrap()
            .view
    };
    scripts(if chosen == Move::Reroll { 1 } else { 2 })
        .into_iter()
        .map(roll)
        .collect()
}

fn lying(faces: &[Face], second_chances: bool) -> Vec<Die> {
    let die = |&face: &Face| Die {
        face,
        kept: false,
        second_chance: second_chances && face == Face::Black,
    };
    faces.iter().map(die).collect()
}

fn mean(values: Vec<f64>) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

/// Arbitrary, and different for every pair.
fn worth([a, b]: [Face; 2]) -> f64 {
    let (a, b) = (a.min(b) as u8, a.max(b) as u8);
    f64::from((a * 6 + b) * 7 % 37) - if b == Face::Black as u8 { 25.0 } else { 0.0 }
}

struct Enumeration {
    cured: &'static str,
    known: HashMap<Vec<(Face, bool, bool)>, f64>,
}

impl Enumeration {
    fn best(&mut self, dice: &[Die]) -> f64 {
        let mut key: Vec<_> = dice
            .iter()
            .map(|die| (die.face, die.kept, die.second_chance))
            .collect();
        key.sort();
        if let Some(&known) = self.known.get(&key) {
            return known;
        }
        let moves = position(self.cured, dice, &[]).legal_moves();
        let best = moves
            .into_iter()
            .map(|chosen| self.after(dice, chosen))
            .fold(f64::MIN, f64::max);
        *self.known.entry(key).or_insert(best)
    }

    fn first_roll(&mut self, second_chances: bool) -> f64 {
        let view = solo(&format!("cured: [{}]", self.cured)).view();
        let rolls = scripts(3)
            .into_iter()
            .filter(|faces| faces.iter().any(|&face| view.can_keep(face)));
        mean(
            rolls
                .map(|faces| self.best(&lying(&faces, second_chances)))
                .collect(),
        )
    }

    fn after(&mut self, dice: &[Die], chosen: Move) -> f64 {
        if let Move::Keep(faces) = chosen {
            let kept = dice.iter().filter(|die| die.kept).map(|die| die.face);
            if let [a, b] = kept.chain(faces).collect::<Vec<_>>()[..] {
                return worth([a, b]);
            }
        }
        let rolls = rolls(self.cured, dice, chosen);
        let value = |view: View| match view.turn.step {
            Step::Research => Some(self.best(&view.dice)),
            _ => (chosen == Move::Reroll).then(|| self.first_roll(false)),
        };
        mean(rolls.into_iter().filter_map(value).collect())
    }
}

fn near(said: f64, counted: f64) {
    assert!((said - counted).abs() < 1e-9, "{said} is not {counted}");
}

#[test]
fn every_choice_is_worth_what_enumeration_gives() {
    for cured in CURES {
        let mut enumeration = Enumeration {
            cured,
            known: HashMap::new(),
        };
        let start = solo(&format!(r#"role: "Researcher", cured: [{cured}]"#)).view();
        let research = Research::of(&start, |pair| [worth(pair)]);
        near(research.expected(&start)[0], enumeration.first_roll(true));
        let mut without_the_role = start;
        without_the_role.turn.role = None;
        near(
            research.expected(&without_the_role)[0],
            enumeration.first_roll(false),
        );
        for faces in scripts(3)
            .into_iter()
            .filter(|faces| faces.is_sorted() && start.can_keep(faces[2]))
        {
            let dice = lying(&faces, true);
            let view = position(cured, &dice, &[]).view();
            for chosen in legal_moves(&view) {
                near(
                    research.after(&view, chosen)[0],
                    enumeration.after(&dice, chosen),
                );
            }
        }
    }
}

#[test]
fn the_odds_of_rolling_on_are_those_of_the_second_dice_that_the_rules_offer() {
    for cured in CURES {
        let dice = lying(&[Face::White; 3], false);
        let mut rolls = rolls(cured, &dice, Move::keep([Face::White]));
        rolls.retain(|view| view.turn.step == Step::Research);
        let said = position(cured, &dice, &[]).view().odds_of_rolling_on();
        for face in Face::ALL {
            let offers = rolls
                .iter()
                .map(|view| legal_moves(view).contains(&Move::keep([face])).into());
            near(said[face as usize], mean(offers.collect()));
        }
    }
    near(
        solo("").view().odds_of_rolling_on()[Face::Black as usize],
        11.0 / 36.0,
    );
}

const THREE_BLUES: &str = r#"role: "Researcher", cured: ["blue"], colour_dice: ["blue", "blue", "blue", "black", "red", "blue", "red"]"#;

#[test]
fn a_roll_with_nothing_to_keep_leaves_the_researcher_the_second_chance() {
    let mut game = solo(THREE_BLUES);
    assert!(game.0.to_save().contains("version: 1"));
    assert!(game.play("end").0.to_save().contains("version: 2"));
    assert!(
        game.reloaded()
            .play("reroll")
            .legal()
            .contains(&"keep red, red".into())
    );
    let spent = r#"role: "Researcher", cured: ["blue"], colour_dice: ["blue", "blue", "black", "blue", "black", "red", "red"]"#;
    solo(spent)
        .play("end; reroll")
        .refuses("reroll", "only once");
}

#[test]
fn a_version_1_save_that_was_denied_that_chance_keeps_its_history() {
    let save = solo(THREE_BLUES).play("end").0.to_save();
    let older = save
        .replace("version: 2", "version: 1")
        .replace(", second_chance: true", "");
    assert!(save.contains("second_chance") && !older.contains("second_chance"));
    let mut game = open::<Express>(&older).unwrap();
    assert!(!game.0.notes.history_lost);
    game.play("reroll");
}
