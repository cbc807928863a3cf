//! Autosaves, named saves and settings in the user's folder.

use std::fs;

use tempfile::TempDir;

use super::*;

struct Disk {
    folder: TempDir,
    home: Home,
    writer: FileWriter,
}

fn disk() -> Disk {
    let folder = tempfile::tempdir().unwrap();
    Disk {
        home: Home::at(folder.path().join("home")),
        folder,
        writer: FileWriter::new(|| {}),
    }
}

impl Disk {
    /// Makes each of `moves` and autosaves after it.
    fn play(&self, autosave: &Autosave, record: &mut Record, moves: &str) {
        for typed in moves.split(';') {
            play_typed(&mut record.history, typed).unwrap();
            autosave.store(record.to_save(), &self.writer);
            self.writer.finish();
        }
    }

    /// A game that was left after `moves`.
    fn left_after(&self, moves: &str) -> std::path::PathBuf {
        let autosave = Autosave::new(&self.home);
        self.play(&autosave, &mut table("").0, moves);
        autosave.file().into()
    }
}

fn last_move(file: &Path) -> String {
    Document::read(file)
        .unwrap()
        .into_record::<Classic>()
        .unwrap()
        .history
        .moves()
        .last()
        .unwrap()
        .written(world())
}

#[test]
fn a_new_game_leaves_the_unfinished_one_and_continue_takes_the_latest() {
    let disk = disk();
    let first = disk.left_after("drive Miami");
    let second = disk.left_after("drive Chicago; end");
    disk.play(
        &Autosave::new(&disk.home),
        &mut table("player_deck_size: 0").0,
        "end",
    );
    let listing = disk.home.list();
    let summaries: Vec<_> = listing
        .games
        .iter()
        .map(|game| {
            game.summary
                .as_ref()
                .map(|summary| (summary.turn, summary.outcome))
        })
        .collect();
    assert_eq!(
        summaries,
        [
            Some((1, Some(Outcome::Cards))),
            Some((2, None)),
            Some((1, None))
        ]
    );
    assert_eq!(
        (&listing.unfinished().unwrap().file, last_move(&first)),
        (&second, "drive Miami".into())
    );
}

#[test]
fn a_resumed_autosave_is_written_in_place() {
    let disk = disk();
    let file = disk.left_after("drive Miami");
    let mut resumed = disk.home.resume(&file).unwrap();
    disk.play(
        &resumed.autosave,
        classic(&mut resumed.game),
        "drive Bogota",
    );
    assert_eq!(
        (last_move(&file), disk.home.list().games.len()),
        ("drive Bogotá".into(), 1)
    );
}

#[test]
fn two_copies_of_one_game_do_not_overwrite_each_other() {
    let disk = disk();
    let file = disk.left_after("drive Miami");
    let mut one = disk.home.resume(&file).unwrap();
    let mut other = disk.home.resume(&file).unwrap();
    disk.play(&one.autosave, classic(&mut one.game), "drive Bogota");
    disk.play(
        &other.autosave,
        classic(&mut other.game),
        "drive Washington",
    );
    assert_eq!(
        [&one, &other].map(|copy| last_move(copy.autosave.file())),
        ["drive Bogotá", "drive Washington"]
    );
    assert_eq!(
        delete_games(&disk.home.list().games).unwrap_err().kind(),
        std::io::ErrorKind::ResourceBusy
    );
}

#[test]
fn a_damaged_autosave_falls_back_and_is_left_as_it_is() {
    let disk = disk();
    let file = disk.left_after("drive Miami; drive Bogota; drive Lima");
    let damaged = fs::read(&file).unwrap()[..300].to_vec();
    fs::write(&file, &damaged).unwrap();
    assert!(
        disk.home
            .list()
            .unfinished()
            .is_some_and(|game| game.damage.is_some() && game.summary.is_some())
    );

    let mut resumed = disk.home.resume(&file).unwrap();
    assert!(matches!(
        *resumed.damage.unwrap().cause,
        Cause::CutOff { .. }
    ));
    assert_eq!(classic(&mut resumed.game).history.moves().len(), 2);
    disk.play(
        &resumed.autosave,
        classic(&mut resumed.game),
        "drive Buenos Aires",
    );
    assert_eq!(fs::read(&file).unwrap(), damaged);
    assert_eq!(
        disk.home.list().unfinished().unwrap().file,
        resumed.autosave.file()
    );
}

#[test]
fn playing_on_from_a_named_save_or_a_scenario_leaves_its_file_alone() {
    let disk = disk();
    let named = disk.home.new_save("Lesson 3");
    let scenario = disk.folder.path().join("lesson.ron");
    disk.writer
        .write(Purpose::Named, named.clone(), table("").0.to_save());
    disk.writer
        .write(Purpose::Named, scenario.clone(), "()".into());
    disk.writer.finish();
    for file in [named, scenario] {
        let before = fs::read(&file).unwrap();
        let mut resumed = disk.home.resume(&file).unwrap();
        disk.play(&resumed.autosave, classic(&mut resumed.game), "drive Miami");
        assert_eq!(fs::read(&file).unwrap(), before);
    }
}

#[test]
fn a_typed_name_never_leaves_the_folder() {
    let home = Home::at("home");
    for name in [
        "../../etc/passwd",
        "/root",
        "C:\\Windows",
        "..",
        "",
        "con",
        "a\0b",
        "℀／x",
        &"長".repeat(500),
    ] {
        let file = home.new_save(name);
        assert_eq!(file.parent().unwrap(), home.saves(), "{name}");
        let name = file.file_name().unwrap().to_str().unwrap();
        assert!(
            name.len() < 200
                && name
                    .strip_suffix(".ron")
                    .unwrap()
                    .chars()
                    .all(|c| c.is_alphanumeric() || c == '-'),
            "{name}"
        );
    }
    assert_ne!(home.new_save("twice"), home.new_save("twice"));
}

#[test]
fn a_failed_write_is_reported_and_the_next_one_catches_up() {
    let disk = disk();
    let blocker = disk.folder.path().join("home");
    fs::write(&blocker, "a file where the folder should be").unwrap();
    let autosave = Autosave::new(&disk.home);
    let mut record = table("").0;
    disk.play(&autosave, &mut record, "drive Miami");
    assert!(disk.writer.reports().pop().unwrap().result.is_err());
    fs::remove_file(blocker).unwrap();
    disk.play(&autosave, &mut record, "drive Bogota");
    assert!(disk.writer.reports().pop().unwrap().result.is_ok());
    assert_eq!(
        classic(&mut disk.home.resume(autosave.file()).unwrap().game)
            .history
            .moves()
            .len(),
        2
    );
}

#[test]
fn a_reader_never_sees_half_a_file() {
    let disk = disk();
    let autosave = Autosave::new(&disk.home);
    let mut record = random_deal(4);
    let mut choose = mixed(4, 9);
    autosave.store(record.to_save(), &disk.writer);
    disk.writer.finish();
    while let Some(chosen) = choose(&record.history.view()) {
        record.history.play(chosen).unwrap();
        autosave.store(record.to_save(), &disk.writer);
        assert!(
            !Document::read(autosave.file())
                .unwrap()
                .into_record::<Classic>()
                .unwrap()
                .notes
                .history_lost
        );
    }
}

#[test]
fn deleting_a_game_leaves_nothing_of_it() {
    let disk = disk();
    disk.left_after("drive Miami; drive Bogota");
    delete_games(&disk.home.list().games).unwrap();
    assert_eq!(fs::read_dir(disk.home.autosaves()).unwrap().count(), 0);
}

#[test]
fn the_list_is_read_a_part_at_a_time_and_only_changed_files_are_read_again() {
    let disk = disk();
    let files =
        ["drive Miami", "drive Chicago", "drive Washington"].map(|moves| disk.left_after(moves));
    for (file, age) in files.iter().zip([300, 200, 100]) {
        let changed = std::time::SystemTime::now() - std::time::Duration::from_secs(age);
        fs::File::options()
            .write(true)
            .open(file)
            .unwrap()
            .set_modified(changed)
            .unwrap();
    }
    let first = disk.home.list_more(&SaveList::default(), 1);
    assert_eq!(
        (&first.games[0].file, first.games.len(), first.unread),
        (&files[2], 1, 2)
    );
    let all = disk.home.list_more(&first, 5);
    assert_eq!((all.games.len(), all.unread), (3, 0));
    fs::write(&files[0], "(").unwrap();
    fs::remove_file(&files[1]).unwrap();
    let later = disk.home.list_more(&all, 0);
    assert_eq!((later.games.len(), later.unread), (1, 1));
    assert!(std::sync::Arc::ptr_eq(&later.games[0], &first.games[0]));
}

#[test]
fn two_copies_keep_each_others_settings_and_solved_lessons() {
    let disk = disk();
    let copies = [(); 2].map(|()| SettingsFile::new(&disk.home, Settings::default()));
    let [mut one, mut other] = [(); 2].map(|()| Settings::default());
    let store = |copy: usize, settings: &Settings| {
        copies[copy].store(settings.clone(), &disk.writer);
        disk.writer.finish();
        Settings::load(&disk.home).unwrap()
    };
    (one.speed, one.lessons_solved) = (Speed::Fast, vec!["A loop".into()]);
    assert_eq!(store(0, &one), one);
    (other.light, other.lessons_solved) = (true, vec!["A chain".into()]);
    store(1, &other);
    one.volume = 10;
    let all = store(0, &one);
    assert_eq!((all.speed, all.light, all.volume), (Speed::Fast, true, 10));
    assert_eq!(all.lessons_solved, ["A loop", "A chain"]);
    one.speed = Speed::Normal;
    assert_eq!(store(0, &one).speed, Speed::Normal);
}

#[test]
fn settings_are_version_2_only_while_the_music_has_a_volume_of_its_own() {
    let disk = disk();
    let copy = SettingsFile::new(&disk.home, Settings::default());
    let written = [0, Settings::default().music].map(|music| {
        let mut settings = Settings::default();
        settings.music = music;
        copy.store(settings, &disk.writer);
        disk.writer.finish();
        assert_eq!(Settings::load(&disk.home).unwrap().music, music);
        let text = fs::read_to_string(disk.home.settings()).unwrap();
        (text.contains("version: 2"), text.contains("music"))
    });
    assert_eq!(written, [(true, true), (false, false)]);
}

#[test]
fn settings_that_were_damaged_while_a_copy_ran_are_not_overwritten() {
    let disk = disk();
    let copy = SettingsFile::new(&disk.home, Settings::default());
    write_whole(&disk.home.settings(), "(speed: Fast,").unwrap();
    copy.store(Settings::default(), &disk.writer);
    disk.writer.finish();
    assert!(disk.writer.reports()[0].result.is_err());
    assert_eq!(
        fs::read_to_string(disk.home.settings()).unwrap(),
        "(speed: Fast,"
    );
}

#[test]
fn mistakes_in_the_settings_name_what_would_do() {
    let disk = disk();
    for (text, cause) in [
        (
            "(speed: fast)",
            "`fast` is not one of the choices here: Slow, Normal, Fast, Instant",
        ),
        ("(speed: \"Fast\")", "Expected a word without quotes"),
        (
            "(light: true\nmuted: true)",
            "line 1: A comma is missing after true",
        ),
    ] {
        write_whole(&disk.home.settings(), text).unwrap();
        let message = Words::ENGLISH.file_error(&Settings::load(&disk.home).unwrap_err());
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_typed_result_counts_however_it_is_spelt_or_says_why_not() {
    let disk = disk();
    for (name, fields) in [
        (
            "a",
            r#"game: "Classic", level: "Heroico", roles: ["衛生兵"], outcome: "Won""#,
        ),
        (
            "b",
            r#"game: "classic", level: "heroic", roles: ["medic"], outcome: "wonn""#,
        ),
    ] {
        let file = disk.home.results().join(name).with_extension("ron");
        write_whole(&file, format!("(version: 1, {fields}, practice: false)")).unwrap();
    }
    let results = Results::load(&disk.home);
    let wanted = |finish: &GameResult| finish.level == "heroic" && finish.roles == ["Medic"];
    assert_eq!(
        results.count(Kind::Classic, Ledger::Unaided, wanted),
        [1, 0]
    );
    let message = Words::ENGLISH.file_error(&results.unreadable[0]);
    assert!(
        message.contains(r#""wonn" is not an outcome. Did you mean "won"?"#),
        "{message}"
    );
}

#[test]
fn a_scenario_among_the_saves_is_listed_as_a_game() {
    let disk = disk();
    let file = disk.home.saves().join("lesson.ron");
    write_whole(&file, r#"(title: "Week 3", seed: 4)"#).unwrap();
    let listed = &disk.home.list().games[0];
    let title = listed.summary.as_ref().unwrap().notes.title.as_deref();
    assert_eq!((title, listed.damage.is_none()), (Some("Week 3"), true));
}

#[test]
fn a_write_is_tried_again_only_while_its_error_may_pass() {
    use std::io::{Error, ErrorKind};
    let attempts_with = |kind: ErrorKind, failures: usize| {
        let mut attempts = 0;
        let attempt = || {
            attempts += 1;
            (attempts > failures).then_some(()).ok_or(Error::from(kind))
        };
        let result = persevere(attempt, |error| error.kind() == ErrorKind::ResourceBusy);
        (result.is_ok(), attempts)
    };
    assert_eq!(attempts_with(ErrorKind::ResourceBusy, 2), (true, 3));
    assert_eq!(attempts_with(ErrorKind::ResourceBusy, 99), (false, 7));
    assert_eq!(attempts_with(ErrorKind::StorageFull, 2), (false, 1));
}
