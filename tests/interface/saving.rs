//! Autosave, the list of games, the history and settings, from the window.

use std::fs;

use super::*;

#[test]
fn continue_resumes_inside_an_epidemic_a_forecast_and_a_discard() {
    let hands = (
        format!("hand: [{SEVEN_CARDS}]"),
        r#"hand: ["Resilient Population", "Forecast"]"#,
    );
    let mut window = playing(
        "Medic",
        &hands.0,
        hands.1,
        r#"player_deck: ["Epidemic", "Paris"]"#,
    );
    window.click("Wait, event! > End turn > End the turn");
    let mut window = window.restart();
    assert_eq!(
        window
            .widgets()
            .iter()
            .find(|widget| widget.rect.max.x < 800.0)
            .unwrap()
            .name,
        "Continue"
    );
    window
        .click("Continue")
        .settle()
        .made("end")
        .expect("Before the infection discards go back")
        .click("Continue");
    let mut window = window.restart();
    window
        .click("Continue")
        .expect("over the limit")
        .click("Forecast card > Play the event");
    window
        .restart()
        .click("Continue > Put them back")
        .expect("over the limit");
}

#[test]
fn a_new_game_leaves_the_unfinished_one_in_the_list() {
    let mut window = playing("Medic", r#"name: "Ann""#, "", "");
    window
        .click("Miami > Menu > Main menu > Quick start > Menu > Saved games")
        .expect("Ann and Player 2")
        .expect("In progress");
    window
        .click("Open game 2")
        .made("drive Miami")
        .click("Bogotá > Menu > Saved games > Delete game 2 > Delete for good");
    assert_eq!(window.home().list().games.len(), 1);
    window
        .click("Delete game 1 > Delete for good")
        .frames(2)
        .expect("No games yet")
        .click("Back")
        .refuses("Continue", "no unfinished");
}

#[test]
fn a_named_save_stays_as_it_was_saved() {
    let mut window = playing("Medic", "", "", "");
    window
        .click("Miami > Menu")
        .type_into("Name of the save", "../Lesson 3")
        .click("Save");
    finish_writing(&window.app);
    window
        .frames(2)
        .expect("Saved as")
        .click("Back to the game > Bogotá > Menu > Saved games")
        .expect("../Lesson 3")
        .expect("Named save");
    window.click("Open game 2").made("drive Miami");
}

#[test]
fn a_file_opens_from_the_dialog_and_by_dropping_it() {
    let mut window = Window::menu();
    window.click("Open a file > assets > scenarios > firebreak.ron");
    assert_eq!(
        window.record().notes.title.as_deref(),
        Some("A firebreak, just in time")
    );
    window
        .drop_file(crate::support::project_file("assets/scenarios/chain.ron"))
        .made("end");
}

#[test]
fn a_folder_that_cannot_be_written_warns_while_play_goes_on() {
    let mut window = playing("Medic", "", "", "");
    let blocker = window.home().autosaves();
    fs::write(&blocker, "").unwrap();
    finish_writing(&window.click("Miami").app);
    window
        .frames(2)
        .expect("This game is not being saved")
        .click("Menu > Main menu > Continue > Bogotá");
    fs::remove_file(blocker).unwrap();
    finish_writing(&window.click("Lima").app);
    assert!(!window.frames(2).shows("not being saved"));
    window
        .restart()
        .click("Continue")
        .made("drive Miami; drive Bogotá; drive Lima");
}

#[test]
fn a_damaged_autosave_is_reported_and_the_one_before_opens() {
    let mut window = playing("Medic", "", "", "");
    finish_writing(&window.click("Miami").app);
    finish_writing(&window.click("Bogotá").app);
    fs::write(&window.home().list().games[0].file, "(version: 1,").unwrap();
    window
        .restart()
        .click("Continue")
        .expect("cut off")
        .click("OK")
        .made("drive Miami");
}

#[test]
fn a_save_that_no_longer_replays_says_so() {
    let save = table("")
        .play("drive Miami")
        .0
        .to_save()
        .replace("drive Miami", "drive Tokyo");
    let mut window = Window::opening(crate::support::window::instant_home(), &save);
    window
        .expect("history is unavailable")
        .click("OK > Bogotá")
        .made("drive Bogotá");
}

#[test]
fn the_history_steps_scrubs_and_branches() {
    let mut window = Window::of(table("").play("drive Miami; end; drive Chicago; end"));
    window
        .click("Bogotá > History")
        .refuses("Play from here", "where the game stands")
        .click("Step back")
        .expect("4 actions left");
    let track = window.widget("Timeline").rect;
    window
        .drag(track.center(), track.min)
        .expect("Turn 1")
        .click("Lima")
        .expect("looking at the past");
    assert_eq!(cubes_on_show(&window.app), 0);
    window
        .click("Back to the game")
        .made("drive Miami; end; drive Chicago; end; drive Bogotá");
    assert_eq!(cubes_on_show(&window.app), 4);

    window
        .click("History")
        .drag(track.center(), track.min)
        .click("Step forward > Step forward > Play from here");
    window
        .click("Washington")
        .made("drive Miami; drive Washington")
        .click("Menu > Saved games")
        .expect("Branch from turn 1 · Practice");
    assert!(
        !window
            .click("Open game 2")
            .made("drive Miami; end; drive Chicago; end; drive Bogotá")
            .record()
            .notes
            .practice
    );
}

#[test]
fn a_finished_game_can_be_replayed() {
    let mut window = Window::of(table("player_deck_size: 0").play("drive Miami; end"));
    window
        .click("Replay the game > Step back")
        .expect("Player 1 drives to Miami.")
        .click("Play from here");
    assert_eq!(window.made("drive Miami").view().turn.outcome(), None);
}

#[test]
fn settings_persist_and_a_damaged_file_is_left_alone() {
    let mut window = Window::menu();
    window.click("Settings > Fast > Stop every time");
    let window = window.restart();
    let file = window.home().settings();
    let settings = Settings::load(&window.home()).unwrap();
    assert_eq!(
        (settings.speed, settings.ask_at_every_window),
        (Speed::Fast, true)
    );

    fs::write(&file, "(sped: Fast)").unwrap();
    let mut window = window.restart();
    finish_writing(
        &window
            .expect("Did you mean \"speed\"?")
            .click("OK > Settings > Slow")
            .app,
    );
    assert_eq!(fs::read_to_string(file).unwrap(), "(sped: Fast)");
}

#[test]
fn the_list_is_searched_and_only_what_is_both_shown_and_selected_is_deleted() {
    let window = Window::menu();
    for number in 0..40 {
        let mut game = table(&format!("epidemics: {}", 4 + number % 2 * 2));
        game.0.notes.title = Some(format!(
            "{} {number}",
            if number < 30 { "Lección" } else { "Club" }
        ));
        write_whole(&window.home().new_save("a"), game.0.to_save()).unwrap();
    }
    let mut window = window.restart();
    let search = "Search by name, level, result or date";
    window
        .click("Saved games")
        .expect("Classic, Heroic")
        .refuses("Delete 0 selected", "Select some games");
    window
        .click("Select all 40")
        .type_into(search, "leccion HEROIC");
    window
        .click("Select game 1 > Delete 14 selected")
        .expect("Delete these 14 games?")
        .click("Keep");
    assert_eq!(window.home().list().games.len(), 40);
    window
        .click("Delete 14 selected > Delete for good")
        .expect("Lección 29");
    assert_eq!(window.home().list().games.len(), 26);
    window
        .type_into(search, "zz")
        .expect("No saved game matches");
}

/// Moves in two games that the autosaves' folder has refused, and a click on the window's close button.
fn closing_with_unsaved_moves() -> Window {
    let mut window = playing("Medic", "", "", "");
    fs::write(window.home().autosaves(), "").unwrap();
    window
        .click("Miami > Menu > Main menu > Quick start")
        .close();
    assert!(!window.expect("moves of 2 games would be lost").has_quit());
    window
}

fn moves_saved_in(folder: &std::path::Path) -> Vec<usize> {
    let moves = |file: &std::path::PathBuf| {
        Document::read(file)
            .unwrap()
            .into_record::<Classic>()
            .unwrap()
            .history
            .moves()
            .len()
    };
    let mut counts: Vec<_> = crate::support::files_under(folder)
        .iter()
        .map(moves)
        .collect();
    counts.sort();
    counts
}

#[test]
fn closing_with_moves_unsaved_asks_and_can_save_elsewhere() {
    let mut window = closing_with_unsaved_moves();
    assert!(
        !window
            .click("Try again")
            .expect("cannot write")
            .click("OK")
            .has_quit()
    );
    let elsewhere = window.folder.path().join("stick");
    window
        .click("Save elsewhere")
        .replace_all("Folder or file", &elsewhere.display().to_string());
    assert!(window.click("Save here and quit").has_quit());
    assert_eq!(moves_saved_in(&elsewhere), [0, 1]);
}

#[test]
fn closing_saves_what_was_refused_once_there_is_room_or_lets_it_go() {
    let mut window = closing_with_unsaved_moves();
    assert!(!window.click("Close").shows("would be lost"));
    fs::remove_file(window.home().autosaves()).unwrap();
    assert!(window.close().has_quit());
    assert_eq!(moves_saved_in(&window.home().autosaves()), [0, 1]);
    assert!(
        closing_with_unsaved_moves()
            .click("Quit without saving")
            .has_quit()
    );
    assert!(Window::menu().close().has_quit());
}

#[test]
fn letters_that_cannot_be_drawn_are_refused_as_they_are_typed_and_explained_in_a_file() {
    let mut window = playing("Medic", r#"name: "سارة""#, "", "");
    window
        .expect("font lacks some of the letters")
        .click("OK > Menu");
    window
        .type_into("Name of the save", "Юля😀花子")
        .expect("cannot draw that letter")
        .click("Save");
    finish_writing(&window.app);
    assert_eq!(
        window.home().list().games[0]
            .summary
            .as_ref()
            .unwrap()
            .notes
            .title
            .as_deref(),
        Some("Юля花子")
    );
    let mut window = Window::menu();
    window
        .click("New game")
        .type_into("Name of player 1", "Al😀")
        .expect("cannot draw that letter");
    assert!(!window.shows("😀"));
}

#[test]
fn a_named_save_makes_up_for_a_failed_autosave_until_the_next_move() {
    let saved_by_name = || {
        let mut window = playing("Medic", "", "", "");
        fs::write(window.home().autosaves(), "").unwrap();
        finish_writing(&window.click("Miami").app);
        window
            .click("Menu")
            .expect("a file has the name that a folder needs");
        assert!(!window.shows("also saved by itself"));
        finish_writing(&window.click("Save").app);
        window
    };
    assert!(saved_by_name().close().has_quit());
    let mut window = saved_by_name();
    window.click("Back to the game > Bogotá").close();
    assert!(!window.expect("would be lost").has_quit());
}

#[test]
fn a_crash_is_offered_once_at_the_next_launch_and_its_report_is_kept() {
    let window = Window::menu();
    report_crash(&window.home(), "the cause");
    report_crash(&window.home(), "a consequence");
    let mut window = window.restart();
    assert!(!window.expect("closed unexpectedly").shows("the cause"));
    window.click("Show the report").expect("the cause");
    let window = window.restart();
    assert!(!window.shows("closed unexpectedly"));
    let kept = crate::support::files_under(&window.folder.path().join("crashes"));
    let reports: Vec<_> = kept.iter().flat_map(fs::read_to_string).collect();
    assert!(matches!(&reports[..], [report] if report.contains("the cause")));
}
