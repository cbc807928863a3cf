//! Files that give the same result as a clean one.

use unicode_normalization::UnicodeNormalization;

use super::*;

const CLEAN: &str = r#"(
    title: "Leçon à São Paulo",
    players: [(role: "Operations Expert", name: "Zoë", city: "Bogotá", hand: ["Montréal", "One Quiet Night"]), (role: "Medic")],
    cubes: [("São Paulo", "yellow", 3), ("St. Petersburg", "blue", 1)],
    moves: ["drive São Paulo", "treat yellow", "end"],
)
"#;

#[track_caller]
fn assert_same(bytes: &[u8]) {
    let mut clean = open(CLEAN.as_bytes()).unwrap();
    let mut typed = open(bytes).unwrap();
    assert_eq!(
        (typed.history.position(), typed.notes),
        (clean.history.position(), clean.notes)
    );
}

#[test]
fn every_encoding_that_notepad_saves() {
    let windows = CLEAN.replace('\n', "\r\n");
    let utf16 = |mark: &str, bytes: fn(u16) -> [u8; 2]| {
        format!("{mark}{windows}")
            .encode_utf16()
            .flat_map(bytes)
            .collect::<Vec<_>>()
    };
    assert_same(windows.as_bytes());
    assert_same(format!("\u{feff}{windows}").as_bytes());
    for mark in ["\u{feff}", ""] {
        assert_same(&utf16(mark, u16::to_le_bytes));
        assert_same(&utf16(mark, u16::to_be_bytes));
    }
    assert_same(&encoding_rs::WINDOWS_1252.encode(&windows).0);
}

fn title(bytes: &[u8]) -> Result<String, String> {
    open(bytes).map(|record| record.notes.title.unwrap())
}

#[test]
fn short_western_texts_in_windows_1252_are_read_right() {
    for text in [
        "é",
        "Leçon",
        "El Niño",
        "¿Qué pasó?",
        "“Gruß“",
        "“PASÓ”",
        "Zoë’s café…",
        "½ × 3 €",
        "Ärger in Köln",
        "Bogotá",
    ] {
        let file = format!("(title: \"{text}\")");
        assert_eq!(
            title(&encoding_rs::WINDOWS_1252.encode(&file).0).as_deref(),
            Ok(text)
        );
    }
}

#[test]
fn other_encodings_are_refused_on_the_line_unless_only_comments_need_them() {
    use encoding_rs::{BIG5, EUC_JP, EUC_KR, GBK, SHIFT_JIS, WINDOWS_1251};
    let japanese = [
        "感染の連鎖",
        "テスト",
        "東京のアウトブレイク",
        "はじめての授業",
        "授業の予定表",
    ];
    let samples = japanese
        .into_iter()
        .flat_map(|text| [(SHIFT_JIS, text), (EUC_JP, text)]);
    let others = [
        (GBK, "疫情的连锁反应"),
        (BIG5, "疫情的連鎖反應"),
        (EUC_KR, "감염의 연쇄"),
        (WINDOWS_1251, "Цепная реакция"),
    ];
    for (encoding, text) in samples.chain(others) {
        let read = |file: String| title(&encoding.encode(&file).0);
        let refusal =
            read(format!("(seed: 1,\ntitle: \"{text}\",\ncured: [\"red\"])")).unwrap_err();
        assert!(
            refusal.contains("line 2") && refusal.contains("as UTF-8"),
            "{text}: {refusal}"
        );
        assert_eq!(
            read(format!("// {text}\n(title: \"A\")")).as_deref(),
            Ok("A")
        );
    }
}

#[test]
fn a_stray_byte_in_utf_8_garbles_nothing() {
    assert_same(&[b"// caf\xe9\n", CLEAN.as_bytes()].concat());
    for text in ["Bogotá", "東京の授業", "Цепь"] {
        let file = format!("(title: \"{text}\")");
        assert_eq!(
            title(&[file.as_bytes(), b" // \x92\n"].concat()).as_deref(),
            Ok(text)
        );
        let (start, end) = file.as_bytes().split_at(9);
        assert!(
            title(&[start, b"\xe9", end].concat())
                .unwrap_err()
                .contains("as UTF-8")
        );
    }
}

#[test]
fn any_space_or_line_end_will_do_outside_a_text_and_is_kept_inside_one() {
    for space in ['\u{3000}', '\u{2003}', '\u{202f}', '\u{2009}'] {
        assert_same(
            CLEAN
                .replace(": ", &format!(":{space}"))
                .replace("    ", &space.to_string())
                .as_bytes(),
        );
        let file = format!("({space}title: \"a{space}b\")");
        assert_eq!(title(file.as_bytes()), Ok(format!("a{space}b")));
    }
    for end in ['\u{2028}', '\u{2029}', '\u{85}'] {
        assert_same(
            CLEAN
                .replace(",\n", &format!(", // a note{end}"))
                .as_bytes(),
        );
    }
}

#[test]
fn every_kind_of_ron_string_is_read() {
    for (written, text) in [
        (r##"r#"5" tall"#"##, "5\" tall"),
        (r#"r"C:\Lessons\""#, "C:\\Lessons\\"),
        (r##"r#"Al”, city: “Lima"#"##, "Al”, city: “Lima"),
        ("\"two\nlines\"", "two\nlines"),
        ("\"“a”, or: “b”\"", "“a”, or: “b”"),
    ] {
        assert_eq!(
            title(format!("(title: {written})").as_bytes()).as_deref(),
            Ok(text)
        );
    }
    let mut record = open(b"()").unwrap();
    record.notes.title = Some("Al”, city: “Lima".into());
    assert_eq!(title(record.to_save().as_bytes()).ok(), record.notes.title);
}

#[test]
fn decomposed_accents_and_unusual_spaces() {
    assert_same(CLEAN.nfd().collect::<String>().as_bytes());
    assert_same(CLEAN.replace(' ', "\u{a0}").as_bytes());
    assert_same(
        format!("// Old Mac line ends\n{CLEAN}")
            .replace('\n', "\r")
            .as_bytes(),
    );
}

#[test]
fn comments_and_blank_lines() {
    let commented = CLEAN.replace(
        ",\n",
        ", // it's “fine” [here\n\n /* and \"here /* too */ */\n",
    );
    assert_same(format!("\n\n// A lesson\n{commented}\n// The end, with no line break").as_bytes());
    assert_same(format!("#![enable(implicit_some)]\n{CLEAN}").as_bytes());
}

#[test]
fn any_letter_case_or_spacing_in_names_and_no_accents() {
    let typed = CLEAN
        .replace("\"São Paulo", "\" sao  PAULO")
        .replace("drive São Paulo", "Drive SaoPaulo")
        .replace("St. Petersburg", "st petersburg")
        .replace("Bogotá", "BOGOTA")
        .replace("Montréal", "montreal")
        .replace("Operations Expert", "operations-expert")
        .replace("yellow", "Yellow");
    assert_same(typed.as_bytes());
}

#[test]
fn curly_quotes_and_brackets_are_welcome_inside_a_title() {
    assert_eq!(
        open("(title: \"The “big” one (it's [bad\")".as_bytes())
            .unwrap()
            .notes
            .title
            .unwrap(),
        "The “big” one (it's [bad"
    );
}

#[test]
fn every_field_has_its_default() {
    let mut game = TestGame(open(b"()").unwrap());
    let view = game.view();
    assert_eq!(
        view.players
            .iter()
            .map(|player| player.role)
            .collect::<Vec<_>>(),
        [Role::Scientist, Role::Researcher]
    );
    assert_eq!(
        (
            game.city_of(1),
            game.stations(),
            game.actions(),
            game.hand(0)
        ),
        ("Atlanta", vec!["Atlanta"], 4, vec![])
    );
    assert_eq!(
        (
            view.epidemics,
            view.player_deck_size(),
            game.infection_deck().len()
        ),
        (4, 57, 48)
    );
    assert_eq!(
        game.position(),
        open(br#"(version: 1, game: "Classic", seed: 0, deal: false)"#)
            .unwrap()
            .history
            .position()
    );
}

#[test]
fn the_game_and_the_version_are_read_as_ron_reads_them() {
    let kind = |text: &str| {
        Document::parse(std::path::Path::new("test.ron"), text.as_bytes())
            .map(|document| document.kind())
    };
    assert_eq!(
        kind(r#"(seed: 1, game: Some("express"))"#),
        Ok(Kind::Express)
    );
    assert_eq!(kind(r#"(version: 0x1, game: r"rapid")"#), Ok(Kind::Rapid));
    assert_eq!(
        kind(r#"(title: "game: \"rapid\"", lesson: (game: "rapid"))"#),
        Ok(Kind::Classic)
    );
    assert_eq!(kind(r#"Scenario(game: "express")"#), Ok(Kind::Express));
    let cause = |text| *kind(text).unwrap_err().cause;
    assert_eq!(
        cause(r#"(version: 3, new: [1 2], game: "chess")"#),
        Cause::NewerVersion("3".into())
    );
    assert_eq!(
        cause(r#"(level: "easy" game: "rapid")"#),
        Cause::MissingComma(r#""easy""#.into())
    );
    assert!(matches!(
        cause(r#"(level "easy", game: "rapid")"#),
        Cause::Expected {
            what: Expected::Colon,
            ..
        }
    ));
}
