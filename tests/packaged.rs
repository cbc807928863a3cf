//! A download, on a system of its own, beside this build. `.ci/trials` sets each up and runs these.
#![cfg(target_os = "linux")]

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::{Command, Stdio},
    thread::sleep,
    time::Duration,
};

use cordon::testing::*;

use crate::support::{
    desktop::{Desktop, GO, Running, wait_until},
    files_under, project_file,
    window::Window,
};

/// Only there so that a failure ends.
const PATIENCE: Duration = Duration::from_secs(180);

fn given(variable: &str) -> PathBuf {
    env::var_os(variable).expect("`.ci/trials` sets it").into()
}

/// A script that becomes the download's program, in [`folder`].
fn launcher() -> PathBuf {
    given("TRIAL_LAUNCHER")
}

/// Where that program keeps games and settings, of its own accord.
fn folder() -> PathBuf {
    given("TRIAL_FOLDER")
}

fn printed(program: &Path, arguments: &str) -> String {
    let mut command = Command::new(program);
    let output = command
        .args(arguments.split(' '))
        .current_dir(folder())
        .output()
        .unwrap();
    let error = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{arguments}: {error}");
    String::from_utf8(output.stdout).unwrap()
}

#[track_caller]
fn both_print_the_same(arguments: &str) {
    let ours = printed(Path::new(env!("CARGO_BIN_EXE_cordon")), arguments);
    assert!(!ours.is_empty());
    assert_eq!(printed(&launcher(), arguments), ours, "{arguments}");
}

#[test]
#[ignore = "needs a download, set up by `.ci/trials`"]
fn a_seed_gives_the_same_deal_and_the_same_hint() {
    both_print_the_same("licences");
    both_print_the_same(
        "experiment --model sir --transmission 0.3 --recovery 0.4 --protect best --count 2 --json",
    );
    for seed in 0..10 {
        for game in ["classic", "express"] {
            let text = format!(r#"(game: "{game}", seed: {seed}, deal: true)"#);
            fs::write(folder().join("配る.ron"), text).unwrap();
            for command in ["replay", "hint", "risk"] {
                both_print_the_same(&format!("{command} 配る.ron --json"));
            }
        }
    }
    fs::copy(
        project_file("assets/scenarios/chain.ron"),
        folder().join("chain.ron"),
    )
    .unwrap();
    both_print_the_same("explain chain.ron --city Cairo");
}

#[test]
#[ignore = "needs a download, set up by `.ci/trials`"]
fn the_computer_plays_whole_games_move_for_move_the_same() {
    for (games, count) in [
        ("classic --bot quick", 100),
        ("classic --bot strong", 3),
        ("express", 100),
        ("rapid", 100),
    ] {
        let played = |program: &Path, by: &str| {
            fs::remove_dir_all(folder().join(by)).ok();
            printed(
                program,
                &format!("simulate {games} --games {count} --save {by}"),
            );
            let saves = files_under(&folder().join(by));
            saves.iter().map(|save| moves_in(save)).collect::<Vec<_>>()
        };
        let ours = played(Path::new(env!("CARGO_BIN_EXE_cordon")), "ours");
        assert_eq!(ours.len(), count);
        assert!(played(&launcher(), "theirs") == ours, "{games}");
    }
}

fn moves_in(save: &Path) -> Vec<String> {
    match Document::read(save).unwrap().into_game().unwrap() {
        AnyRecord::Classic(record) => record.written(record.history.moves()),
        AnyRecord::Express(record) => record.written(record.history.moves()),
        AnyRecord::Rapid(record) => record.written(record.history.moves()),
    }
}

#[test]
#[ignore = "needs a download, set up by `.ci/trials`"]
fn each_game_is_played_killed_and_resumed() {
    let home = Home::at(folder());
    let desktop = Desktop::start();
    let resume = Window::menu().widget("Continue").rect;
    let start = |arguments: &[&str]| {
        desktop.centre_the_pointer();
        let mut command = desktop.command(&launcher(), &folder());
        command.env_remove("CORDON_HOME").stderr(Stdio::null());
        Running(command.args(arguments).spawn().unwrap())
    };
    let saved = || match &home.list().games[..] {
        [] => Vec::new(),
        [game] => moves_in(&game.file),
        _ => panic!("a resumed game stays one game"),
    };
    for (game, keys) in [
        ("classic", &["h", "a", "ctrl+Return"][..]),
        ("express", &["h", "a", "ctrl+Return"]),
        // A slow frame stops the clock and opens the menu, where Space does nothing.
        ("rapid", &["space", "ctrl+Return"]),
    ] {
        let play_until = |moves: usize| {
            let enough = wait_until(PATIENCE, || {
                for key in keys {
                    desktop.key(key);
                    sleep(Duration::from_millis(700));
                }
                saved().len() >= moves
            });
            enough.unwrap_or_else(|| panic!("{game} stopped at {:?}", saved()));
            saved()
        };
        fs::remove_dir_all(home.autosaves()).ok();
        fs::write(
            home.settings(),
            "(speed: Instant, theatre: Never, full_screen: true)",
        )
        .unwrap();
        let text = format!(r#"(game: "{game}", seed: 7, deal: true)"#);
        fs::write(folder().join("配る.ron"), text).unwrap();
        let cordon = start(&["配る.ron"]);
        let before = play_until(8);
        drop(cordon);

        let _cordon = start(&[]);
        let beside_the_label = resume.center().with_x(resume.min.x + 30.0);
        wait_until(PATIENCE, || desktop.shows(beside_the_label, GO)).expect("the menu appears");
        desktop.click(resume.center());
        let after = play_until(before.len() + 8);
        // The clock's last move grows for as long as nothing else happens.
        let kept = before.len() - usize::from(game == "rapid");
        assert_eq!(after[..kept], before[..kept], "{game}");
    }
}
