//! Moves as people type them.

use cordon::testing::{Move, MoveError, Ruleset, Words};

fn standard(typed: &str) -> String {
    match Move::read(typed, Ruleset::base()) {
        Ok(chosen) => chosen.written(Ruleset::base().map),
        Err(error) => Words::ENGLISH.move_error(&MoveError::Unreadable(error)),
    }
}

#[test]
fn case_accents_full_stops_and_spacing_do_not_matter() {
    for (typed, expected) in [
        ("  DRIVE   sao paulo ", "drive São Paulo"),
        ("direct St Petersburg", "direct St. Petersburg"),
        ("charter st.petersburg", "charter St. Petersburg"),
        ("shuttle Bogota\u{301}", "shuttle Bogotá"),
        (
            "redeploy hochiminh city WITH montreal",
            "redeploy Ho Chi Minh City with Montréal",
        ),
        (
            "Dispatch quarantinespecialist JOIN new\tyork",
            "dispatch Quarantine Specialist join New York",
        ),
        (
            "cure BLUE with paris,essen ,  London,Milan",
            "cure blue with Paris, Essen, London, Milan",
        ),
        ("give tokyo to medic", "give Tokyo to Medic"),
        (
            "play airlift operations expert to tokyo",
            "play Airlift Operations Expert to Tokyo",
        ),
        (
            "play government  grant lima from paris",
            "play Government Grant Lima from Paris",
        ),
        ("Play OneQuietNight.", "play One Quiet Night"),
        ("ＥＮＤ", "end"),
    ] {
        assert_eq!(standard(typed), expected);
    }
}

#[test]
fn a_bad_move_says_what_is_wrong_with_it() {
    for (typed, expected) in [
        (
            "drve Paris",
            r#""drve" is not a move. Did you mean "drive"?"#,
        ),
        (
            "drive Pariss",
            r#""Pariss" is not a city. Did you mean "Paris"?"#,
        ),
        (
            "drive Atlantis Deep Station",
            r#""Atlantis Deep Station" is not a city."#,
        ),
        (
            "give Limaa to Medic",
            r#""Limaa" is not a card. Did you mean "Lima"?"#,
        ),
        (
            "dispatch Quarantine drive Lima",
            r#""Quarantine" is not a role. Did you mean "Quarantine Specialist"?"#,
        ),
        (
            "cure blue with Paris, Esen, Milan",
            r#""Esen" is not a city. Did you mean "Essen"?"#,
        ),
        (
            "play Airlfit Medic to Lima",
            r#""Airlfit" is not an event. Did you mean "Airlift"?"#,
        ),
        ("treat", "It stops where a colour should come."),
        ("", "It stops where a move should come."),
        ("give Lima", r#"The word "to" is missing."#),
        ("end turn", r#""turn" is left over at the end."#),
        (
            "order Lima, Lima, Lima, Lima, Lima, Lima, Lima",
            "That move lists at most 6.",
        ),
    ] {
        assert_eq!(standard(typed), expected);
    }
}
