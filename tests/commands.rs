//! The `cordon` binary and the promised library.

use std::process::Command;

use serde_json::{Value, json};

use crate::support::{files_under, project_file};

struct Ran {
    status: Option<i32>,
    out: String,
    error: String,
}

impl Ran {
    fn lines(&self) -> Vec<Value> {
        self.out
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    }
}

/// Runs `cordon` with no display, in a folder where `game.ron` holds `text`.
fn cordon(text: &str, arguments: &[&str]) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("game.ron"), text).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_cordon"));
    command
        .args(arguments)
        .current_dir(&folder)
        .env("CORDON_HOME", folder.path())
        .env("LANGUAGE", "en")
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY");
    let output = command.output().unwrap();
    let [out, error] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Ran {
        status: output.status.code(),
        out,
        error,
    }
}

const REPLAY: [&str; 3] = ["replay", "game.ron", "--json"];

#[test]
fn replay_prints_the_promised_keys_for_the_start_and_each_move() {
    let ran = cordon(
        r#"(players: [(role: "contingency planner", city: "sao paulo", stored: "forecast"), (role: "Medic", hand: ["Tokyo"])],
            cubes: [("Paris", "blue", 2), ("Paris", "black", 1)], cured: ["black", "red"], outbreaks: 1, epidemics_resolved: 3,
            player_deck: ["Lima", "Essen", "Epidemic"], player_deck_size: 3, player_discard: ["Milan"],
            infection_deck: ["Lagos"], infection_bottom: ["Cairo"], infection_discard: ["Delhi"], moves: ["DRIVE bogota", "End"])"#,
        &REPLAY,
    );
    assert_eq!((ran.status, ran.error.as_str()), (Some(0), ""));
    let mut lines = ran.lines();
    assert_eq!(
        lines.iter().map(|line| &line["move"]).collect::<Vec<_>>(),
        [&Value::Null, &json!("drive Bogotá"), &json!("end")]
    );
    let deck = lines[2]
        .as_object_mut()
        .unwrap()
        .remove("infection_deck")
        .unwrap();
    assert_eq!(
        (&deck[0], &deck[46], &deck[47]),
        (&json!("Lagos"), &json!("Cairo"), &Value::Null)
    );
    let expected = json!({
        "move": "end", "phase": "window", "active": "Contingency Planner", "actions_left": 0, "outcome": null,
        "outbreaks": 1, "epidemics_resolved": 3, "infection_rate": 3,
        "cubes": {"Paris": {"blue": 2, "black": 1}}, "stations": ["Atlanta"],
        "diseases": {"blue": "active", "yellow": "active", "black": "cured", "red": "eradicated"},
        "players": [
            {"role": "Contingency Planner", "city": "Bogotá", "hand": ["Lima", "Essen"], "stored": "Forecast"},
            {"role": "Medic", "city": "Atlanta", "hand": ["Tokyo"], "stored": null},
        ],
        "player_deck": ["Epidemic"], "player_discard": ["Milan"], "infection_discard": ["Delhi"],
        "legal": ["continue", "play Forecast"],
    });
    assert_eq!(lines[2], expected);
}

#[test]
fn an_illegal_move_stops_the_replay_with_its_number_and_reason() {
    let ran = cordon(
        "(moves: [\n\"drive Miami\",\n\"drive Tokyo\",\n\"end\"])",
        &REPLAY,
    );
    assert_eq!((ran.status, ran.lines().len()), (Some(1), 2));
    assert_eq!(
        ran.error,
        "cordon: game.ron, line 3: Move 2, \"drive Tokyo\", cannot be made. Miami is not linked to Tokyo.\n"
    );
}

#[test]
fn a_bad_file_is_status_1_and_bad_usage_is_status_2() {
    let ran = cordon(r#"(stations: ["Pariss"])"#, &REPLAY);
    assert_eq!((ran.status, ran.out.as_str()), (Some(1), ""));
    assert_eq!(
        cordon("", &["replay", "nowhere.ron"]).error,
        "cordon: nowhere.ron: There is no such file.\n"
    );
    assert_eq!(cordon("", &["nowhere.ron"]).status, Some(1));
    assert_eq!(
        [&["replay"][..], &["--colour"], &["replay", "a", "b"]]
            .map(|usage| cordon("", usage).status),
        [Some(2); 3]
    );
}

#[test]
fn replay_tells_people_the_story() {
    let ran = cordon(
        include_str!("../assets/scenarios/chain.ron"),
        &["replay", "game.ron"],
    );
    assert!(
        ran.out
            .contains("Outbreak 2 of 8, in Cairo, set off by Algiers."),
        "{}",
        ran.out
    );
    assert!(ran.out.contains("Blue (active): Paris 2\n"), "{}", ran.out);
}

#[test]
#[cfg(any(target_os = "linux", not(feature = "window")))]
fn without_a_display_the_window_says_what_to_do() {
    for arguments in [&[][..], &["game.ron"]] {
        let ran = cordon("()", arguments);
        assert_eq!(
            (ran.status, ran.error.lines().count()),
            (Some(1), 1),
            "{}",
            ran.error
        );
        assert!(ran.error.contains("cordon replay FILE"), "{}", ran.error);
    }
    assert!(
        cordon("(seed: x)", &["game.ron"])
            .error
            .starts_with("cordon: game.ron, line 1:")
    );
}

#[test]
fn the_library_opens_every_shipped_scenario_and_plays_to_the_end() {
    for file in files_under(&project_file("assets/scenarios")) {
        let mut game = cordon::Game::open(&file).unwrap();
        while let Some(typed) = game.legal_moves().pop() {
            game.play(&typed).unwrap();
        }
        assert!(game.outcome().is_some());
        assert_eq!(
            game.play("end").unwrap_err().to_string(),
            "The game is over."
        );
    }
}

#[test]
fn explain_prints_the_chain_what_was_added_and_what_was_blocked() {
    let file = r#"(players: [(role: "Quarantine Specialist", city: "Buenos Aires"), (role: "Medic")], cubes: [("Lima", "yellow", 3), ("Santiago", "yellow", 3)])"#;
    let ran = cordon(file, &["explain", "game.ron", "--city", "lima", "--json"]);
    let expected = json!({
        "outbreaks": [{"city": "Lima", "caused_by": null}, {"city": "Santiago", "caused_by": "Lima"}],
        "added": {"Mexico City": 1},
        "blocked": [{"city": "Bogotá", "from": "Lima", "reason": "quarantine"}, {"city": "Lima", "from": "Santiago", "reason": "already"}],
        "loss": null,
    });
    assert_eq!(ran.lines(), [expected]);
    assert_eq!(
        cordon(
            file,
            &[
                "explain", "game.ron", "--city", "Lima", "--colour", "RED", "--json"
            ]
        )
        .lines()[0]["added"],
        json!({"Lima": 1})
    );
    assert!(
        cordon(file, &["explain", "game.ron", "--city", "Lima"])
            .out
            .contains("One cube fewer in Santiago: 1 outbreak")
    );
    let misspelt = cordon(file, &["explain", "game.ron", "--city", "Limma"]);
    assert!(
        misspelt.status != Some(0) && misspelt.error.contains("Did you mean \"Lima\""),
        "{}",
        misspelt.error
    );
}

#[test]
fn explain_writes_a_picture_or_says_why_it_cannot() {
    let folder = tempfile::tempdir().unwrap();
    let explain = |out: &str| {
        cordon(
            "()",
            &[
                "explain",
                "game.ron",
                "--city",
                "Lima",
                "--svg",
                folder.path().join(out).to_str().unwrap(),
            ],
        )
    };
    assert_eq!(explain("chain.svg").status, Some(0));
    assert!(
        std::fs::read_to_string(folder.path().join("chain.svg"))
            .unwrap()
            .starts_with("<svg")
    );
    assert!(explain("missing/chain.svg").error.contains("cannot write"));
}

#[test]
fn risk_prints_the_promised_keys() {
    let ran = cordon(
        r#"(cubes: [("Santiago", "yellow", 3)], epidemics_resolved: 4)"#,
        &["risk", "game.ron", "--json"],
    );
    let risk = &ran.lines()[0];
    assert_eq!(
        [
            &risk["epidemic"],
            &risk["any_outbreak"],
            &risk["expected_outbreaks"]
        ],
        [&json!(0.0), &json!(0.0625), &json!(0.0625)]
    );
    assert_eq!(
        (&risk["cities"]["Lima"], &risk["if_epidemic"]),
        (&json!({"drawn": 0.0625, "outbreak": 0.0}), &Value::Null)
    );
}

#[test]
fn the_dice_games_replay_with_an_outcome() {
    let express = cordon(r#"(game: "express", marker: 15, colour_dice: ["black", "red", "red"], moves: ["pass", "KEEP black, red"])"#, &REPLAY).lines();
    assert_eq!(
        [
            &express[1]["move"],
            &express[1]["phase"],
            &express[1]["dice"][0],
            &express[2]["outcome"]
        ],
        [
            &json!("end"),
            &json!("research"),
            &json!({"face": "black", "kept": false}),
            &json!("infection")
        ]
    );
    let rapid = cordon(
        r#"(game: "rapid", tokens: 0, moves: ["roll", "clock 3.5", "clock 0"])"#,
        &REPLAY,
    )
    .lines();
    assert_eq!(
        [
            &rapid[0]["legal"],
            &rapid[2]["time_left"],
            &rapid[3]["outcome"]
        ],
        [&json!(["roll", "clock 0"]), &json!(3.5), &json!("time")]
    );
    assert!(
        cordon(
            r#"(game: "rapid", moves: ["roll"])"#,
            &["replay", "game.ron"]
        )
        .out
        .contains("Player 1 rolls")
    );
}

#[test]
fn explain_risk_and_hint_work_on_express() {
    let file = r#"(game: "express", cubes: [("Seattle", "blue", 3), ("Miami", "green", 3)])"#;
    assert_eq!(
        cordon(
            file,
            &["explain", "game.ron", "--city", "seattle", "--json"]
        )
        .lines()[0]["added"],
        json!({"Billings": 1, "Portland": 1})
    );
    assert_eq!(
        cordon(file, &["risk", "game.ron", "--json"]).lines()[0]["cities"]
            .as_object()
            .unwrap()
            .len(),
        24
    );
    assert_eq!(
        cordon(file, &["hint", "game.ron", "--bot", "quick", "--json"]).lines()[0]["moves"],
        json!([
            "drive Miami",
            "treat green",
            "treat green",
            "treat green",
            "end"
        ])
    );
    assert_eq!(
        cordon(r#"(game: "rapid")"#, &["risk", "game.ron"]).status,
        Some(1)
    );
}

#[test]
fn a_simulation_gives_the_same_counts_on_any_number_of_threads_and_can_save_its_games() {
    for game in ["express", "rapid"] {
        let folder = tempfile::tempdir().unwrap();
        let counts = |threads| {
            let mut figures = cordon(
                "",
                &[
                    "simulate",
                    game,
                    "--games",
                    "12",
                    "--seed",
                    "3",
                    "--threads",
                    threads,
                    "--save",
                    folder.path().to_str().unwrap(),
                    "--json",
                ],
            )
            .lines()
            .remove(0);
            assert!(figures["seconds"].take().is_number());
            figures
        };
        let figures = counts("1");
        assert_eq!(figures, counts("3"));
        let won = files_under(folder.path())
            .iter()
            .filter(|file| {
                cordon::Game::open(file).unwrap().outcome() == Some(cordon::Outcome::Won)
            })
            .count();
        assert!(
            figures["games"] == 12 && figures["won"] == won && won > 2,
            "{figures}"
        );
    }
    assert_eq!(
        cordon("", &["simulate", "express", "--level", "heroic"]).status,
        Some(2)
    );
}

#[test]
fn hint_suggests_a_classic_turn_that_replays() {
    let file = r#"(cubes: [("Miami", "yellow", 3), ("Bogotá", "yellow", 3)], players: [(role: "Medic"), (role: "Scientist")]"#;
    for bot in ["quick", "strong"] {
        let hint = &cordon(
            &format!("{file})"),
            &["hint", "game.ron", "--bot", bot, "--json"],
        )
        .lines()[0];
        assert!(
            hint["moves"]
                .as_array()
                .unwrap()
                .contains(&json!("treat yellow"))
                && hint["why"]
                    .as_str()
                    .unwrap()
                    .contains("chance of a chain of 2"),
            "{hint}"
        );
        assert_eq!(
            cordon(&format!("{file}, moves: {})", hint["moves"]), &REPLAY).status,
            Some(0)
        );
    }
}

#[test]
fn simulate_classic_counts_the_same_on_any_number_of_threads_and_refuses_bad_roles() {
    let run = |threads| {
        let mut line = cordon(
            "",
            &[
                "simulate",
                "classic",
                "--bot",
                "quick",
                "--games",
                "4",
                "--roles",
                "Medic,scientist",
                "--no-events",
                "--threads",
                threads,
                "--json",
            ],
        )
        .lines()
        .remove(0);
        line.as_object_mut().unwrap().remove("seconds").unwrap();
        line
    };
    assert_eq!((run("1"), &run("3")["games"]), (run("3"), &json!(4)));
    for arguments in [
        &["classic", "--roles", "Medic,Medic"][..],
        &["classic", "--roles", "Nurse"],
        &["classic", "--epidemics", "8"],
        &["express", "--bot", "strongest"],
    ] {
        assert_eq!(
            cordon("", &[&["simulate"], arguments].concat()).status,
            Some(2),
            "{arguments:?}"
        );
    }
}

#[test]
fn a_picture_never_overwrites_its_scenario_by_any_path() {
    let folder = tempfile::tempdir().unwrap();
    let at = |name: &str| folder.path().join(name);
    std::fs::write(at("a.ron"), "()").unwrap();
    std::fs::create_dir(at("sub")).unwrap();
    std::fs::hard_link(at("a.ron"), at("hard.svg")).unwrap();
    #[cfg(unix)]
    std::os::unix::fs::symlink(at("a.ron"), at("soft.svg")).unwrap();
    let input = at("a.ron").display().to_string();
    let explain = |out: &str| {
        cordon(
            "",
            &[
                "explain",
                &input,
                "--city",
                "Cairo",
                "--svg",
                &at(out).display().to_string(),
            ],
        )
    };
    for out in ["a.ron", "sub/../a.ron", "hard.svg", "soft.svg"]
        .into_iter()
        .filter(|out| at(out).exists())
    {
        let ran = explain(out);
        assert!(
            ran.status == Some(1) && ran.error.contains("would be overwritten"),
            "{out}"
        );
    }
    std::fs::write(at("other.ron"), "(seed: 2)").unwrap();
    assert!(
        explain("other.ron")
            .error
            .contains("is a scenario or a save")
    );
    assert_eq!(
        [explain("b.svg").status, explain("b.svg").status],
        [Some(0); 2]
    );
    assert_eq!(std::fs::read_to_string(&input).unwrap(), "()");
}

#[test]
fn risk_has_columns_with_plain_names_and_says_which_turn_an_epidemic_is_in() {
    let headings = |ran: &Ran| {
        let line = ran
            .out
            .lines()
            .find(|line| line.starts_with("City"))
            .unwrap();
        line.split("  ")
            .map(str::trim)
            .filter(|cell| !cell.is_empty())
            .map(String::from)
            .collect::<Vec<_>>()
    };
    let risk = |text| cordon(text, &["risk", "game.ron"]);
    assert_eq!(
        headings(&risk("()")),
        ["City", "Drawn", "Outbreak", "Outbreak if an epidemic"]
    );
    assert_eq!(headings(&risk(r#"(game: "express")"#))[1], "Rolled");
    let waiting = risk(
        r#"(players: [(role: "Medic", hand: ["Airlift"]), (role: "Scientist")], player_deck: ["Lima", "Paris"], moves: ["end"])"#,
    );
    assert!(
        waiting.out.starts_with("This turn's infections")
            && waiting.out.contains("Epidemic in the next turn's draw"),
        "{}",
        waiting.out
    );
}

#[test]
fn experiment_prints_the_promised_keys_and_the_same_histogram_as_csv() {
    let map = r#"(map: (cities: [(name: "Hub", links: ["A", "B", "C"]), (name: "A"), (name: "B"), (name: "C")]))"#;
    let run = |more: &str| {
        let line = format!("experiment --map game.ron --model sir --trials 400 {more}");
        cordon(map, &line.split(' ').collect::<Vec<_>>())
    };
    let all = &run("--json").lines()[0];
    for (key, value) in [
        ("trials", json!(400)),
        ("mean", json!(4.0)),
        ("interval", json!([4.0, 4.0])),
        ("histogram", json!([0, 0, 0, 0, 400])),
        ("protected", json!([])),
    ] {
        assert_eq!(all[key], value, "{key}");
    }
    assert_eq!(run("--csv").out, "size,trials\n0,0\n1,0\n2,0\n3,0\n4,400\n");
    for (flags, protected) in [
        ("--protect hubs --count 2", json!(["A", "Hub"])),
        ("--protect best", json!(["Hub"])),
        ("--protect random", json!([])),
        ("--cities c,b", json!(["B", "C"])),
    ] {
        assert_eq!(
            run(&format!("{flags} --json")).lines()[0]["protected"],
            protected
        );
    }
    assert!(run("--protect best").out.contains("no proof"));
}

#[test]
fn experiment_names_the_flag_that_is_wrong() {
    for (flags, reason) in [
        ("--density 3.5", "--density: 3.5 is out of range"),
        ("--density NaN", "--density: NaN"),
        ("--transmission -0.1", "--transmission: -0.1"),
        ("--transmission 0,5", "--transmission"),
        ("--recovery 0", "above 0"),
        ("--trials 0", "--trials: 0"),
        ("--protect hubs --count 49", "--count: 49"),
        ("--model seir", "--model"),
        ("--cities Pariss", "Paris"),
        ("--cities Paris,paris", "twice"),
        ("--cities Paris --protect hubs", "cannot be used with"),
    ] {
        let ran = cordon(
            "",
            &format!("experiment {flags}").split(' ').collect::<Vec<_>>(),
        );
        assert!(
            ran.status == Some(2) && ran.out.is_empty() && ran.error.contains(reason),
            "{flags}: {}",
            ran.error
        );
    }
}

#[test]
fn daily_prints_a_deal_that_opens_or_says_that_it_has_no_date() {
    let ran = cordon("", &["daily", "Cordon 2027-01-31: lost unaided"]);
    assert!(
        ran.out
            .starts_with("// The daily deal of 2027-01-31. Par is "),
        "{}",
        ran.out
    );
    assert_eq!(
        cordon(&ran.out, &REPLAY).lines()[0]["players"]
            .as_array()
            .unwrap()
            .len(),
        3
    );
    let ran = cordon("", &["daily", "tomorrow"]);
    assert!(ran.status == Some(2) && ran.error.contains("2026-01-31"));
}

#[test]
fn puzzles_writes_proved_ones_and_replaces_no_file() {
    let folder = tempfile::tempdir().unwrap();
    let arguments = [
        "puzzles",
        folder.path().to_str().unwrap(),
        "--count",
        "1",
        "--games",
        "6",
    ];
    for count in 1..=2 {
        assert!(cordon("", &arguments).out.contains("possible turns"));
        assert_eq!(files_under(folder.path()).len(), count);
    }
    let puzzle = std::fs::read_to_string(&files_under(folder.path())[0]).unwrap();
    assert!(puzzle.contains(r#"goal: "win""#));
    assert!(
        cordon(&puzzle, &["hint", "game.ron"])
            .out
            .contains("This wins the game")
    );
}

#[test]
fn hint_simulate_and_daily_have_a_strong_player_for_both_dice_games() {
    for (game, fields) in [
        ("express", r#"cubes: [("Miami", "green", 3)]"#),
        ("rapid", r#"dice: ["water", "water", "plane"]"#),
    ] {
        let file = format!(r#"(game: "{game}", {fields}"#);
        let hint = &cordon(&format!("{file})"), &["hint", "game.ron", "--json"]).lines()[0];
        assert!(
            hint["moves"][0].is_string() && hint["why"].as_str().unwrap().ends_with('.'),
            "{hint}"
        );
        assert_eq!(
            cordon(&format!("{file}, moves: {})", hint["moves"]), &REPLAY).status,
            Some(0)
        );
        assert_eq!(
            cordon(
                "",
                &[
                    "simulate", game, "--bot", "strong", "--games", "1", "--json"
                ]
            )
            .lines()[0]["games"],
            1
        );
        let deal = cordon("", &["daily", "2027-01-31", "--game", game]).out;
        assert!(
            deal.contains(game) && cordon(&deal, &REPLAY).status == Some(0),
            "{deal}"
        );
    }
}
