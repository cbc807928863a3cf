//! The guided first games, and the rules reference.

use super::*;
use crate::support::window::instant_home;

/// Does what each step's marks say, by mouse or by keyboard. `each` sees every step.
pub fn follow(window: &mut Window, kind: Kind, by_keys: bool, mut each: impl FnMut(&mut Window)) {
    let words = words(&window.app);
    let (guide, _) = Guide::built_in(kind);
    let press = |window: &mut Window, name: &str| {
        _ = if by_keys {
            window.steer(name).keys("Enter")
        } else {
            window.click(name)
        }
    };
    press(window, &window.label("learn"));
    press(
        window,
        &words.message("learn-start", [("game", words.game(kind).into())]),
    );
    for step in &guide.steps {
        while window.settle().screen() == Screen::Theatre {
            each(window);
            window.keys("Esc");
        }
        each(window.expect(&words.message(&format!("guide-{}-{}", kind.name(), step.say), [])));
        let repeats = if step.moves.windows(2).all(|pair| pair[0] == pair[1]) {
            step.moves.len()
        } else {
            1
        };
        for point in step.point.iter().cycle().take(step.point.len() * repeats) {
            let ctx = window.frames(12).egui();
            let rect = guide_mark(&window.app, &ctx, point).unwrap_or_else(|| {
                panic!(
                    "{}: no {point:?} among {:?}",
                    step.say,
                    window.painted().texts
                )
            });
            match point {
                Point::Cubes(..) if by_keys => window.keys("t"),
                Point::Key(key) if by_keys => window.keys(&if key.len() == 1 {
                    key.to_lowercase()
                } else {
                    key.clone()
                }),
                _ if by_keys => window.steer_to(rect).keys("Enter"),
                _ => window.click_at(
                    Vec2::new(rect.center().x, rect.center().y) * ctx.pixels_per_point(),
                    MouseButton::Left,
                ),
            };
            each(window);
        }
        match step.moves.is_empty() && step.say != "done" {
            true if by_keys => _ = window.keys("Ctrl+Enter"),
            true => press(window, &window.label("guide-next")),
            false => {}
        }
    }
}

fn outcome(window: &Window) -> Option<Outcome> {
    let dice = express_record(&window.app)
        .map(|record| record.history.outcome())
        .or(rapid_record(&window.app).map(|record| record.history.outcome()));
    dice.unwrap_or_else(|| window.record().history.outcome())
}

#[test]
fn each_guide_is_won_by_clicking_its_marks_and_leaves_no_save() {
    for kind in Kind::ALL {
        let mut window =
            Window::on_a_system_in(Locale::English, tempfile::tempdir().unwrap().into(), None);
        follow(&mut window, kind, false, |_| {});
        assert_eq!(
            (outcome(&window), window.home().list().games.len()),
            (Some(Outcome::Won), 0)
        );
        assert_eq!(window.click("New game").screen(), Screen::Setup(kind));
    }
}

#[test]
fn each_game_is_won_with_the_keyboard_alone() {
    for kind in Kind::ALL {
        let mut window = Window::on_a_system_in(Locale::English, instant_home().into(), None);
        follow(&mut window, kind, true, |_| {});
        assert_eq!(
            (outcome(&window), window.clicks.len()),
            (Some(Outcome::Won), 0)
        );
    }
}

#[test]
fn the_classic_guides_words_tell_what_really_happens() {
    let mut window = Window::menu();
    follow(&mut window, Kind::Classic, false, |_| {});
    let broke_out = |entry: &Entry| {
        if let Happening::BrokeOut { chain, index, .. } = &entry.what {
            Some(world().name(chain.outbreaks[*index].city))
        } else {
            None
        }
    };
    let journal = window.record().history.journal();
    assert_eq!(
        journal.iter().filter_map(broke_out).collect::<Vec<_>>(),
        ["Cairo", "Algiers"]
    );
    let turned: Vec<_> = journal
        .iter()
        .filter_map(|entry| {
            if let Happening::Turned(city) = entry.what {
                Some(world().name(city))
            } else {
                None
            }
        })
        .collect();
    assert_eq!(turned[4], "Algiers");
}

#[test]
fn a_guide_refuses_other_moves_follows_undo_and_can_be_left_for_a_saved_game() {
    let mut window = Window::menu();
    window
        .click("Learn to play > Learn Classic > Next > Next > Chicago")
        .expect("The guide asks for another move")
        .made("");
    window
        .click("Miami")
        .expect("Treating takes one cube")
        .click("Undo")
        .expect("Click Miami");
    window
        .click("Leave the guide > Chicago")
        .made("drive Chicago");
    let mut window = window.restart();
    assert!(
        window
            .click("Continue")
            .made("drive Chicago")
            .record()
            .notes
            .practice
    );
}

#[test]
fn the_rapid_guide_gives_its_refusal_while_the_pointer_is_still_on_the_room() {
    Window::menu()
        .click("Learn to play > Learn Rapid Response > Next > Start > Water")
        .expect("The guide asks for another move");
}

#[test]
fn the_reference_finds_the_cases_that_people_get_wrong() {
    let mut window = Window::menu();
    let articles = Words::ENGLISH.reference();
    for (typed, name) in [
        ("CHARTER direct", "Direct or charter"),
        ("station colour", "Any station cures"),
        ("eradicate", "do not need to eradicate"),
    ] {
        window
            .keys("F2")
            .key(KeyCode::KeyA, Key::Character(typed.into()))
            .click("Often got wrong")
            .expect(name)
            .keys("Esc");
    }
    window
        .click("Rules")
        .type_into("Search the rules", "xylophone")
        .expect("Nothing matches");
    for kind in Kind::ALL {
        assert!(
            [ArticleKind::Rule, ArticleKind::Trap, ArticleKind::Ours]
                .iter()
                .all(|&nature| articles
                    .iter()
                    .any(|article| (article.game, article.nature) == (kind, nature)))
        );
    }
}
