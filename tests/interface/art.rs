//! The illustrations.

use std::collections::HashSet;

use cordon::testing::{express, rapid};

use super::*;

#[test]
fn every_file_draws_something_and_all_of_them_stay_small() {
    let mut bytes = 0;
    for file in ART
        .files()
        .chain(ART.dirs().flat_map(|folder| folder.files()))
    {
        let name = file
            .path()
            .with_extension("")
            .to_string_lossy()
            .replace('\\', "/");
        let pixels = Illustration::find(&name)
            .and_then(|picture| picture.draw([48, 48]))
            .unwrap()
            .pixels;
        assert!(pixels.iter().collect::<HashSet<_>>().len() > 8, "{name}");
        bytes += file.contents().len();
    }
    assert!((500_000..1_500_000).contains(&bytes), "{bytes}");
}

#[test]
fn each_role_has_its_own_portrait_and_each_event_its_picture() {
    let classic = Role::ALL[..Role::WITH_FIELDWORK]
        .iter()
        .map(|&role| Character::classic(role));
    let crew = rapid::Role::ALL.map(Character::crew);
    let everyone = classic
        .chain(crew)
        .chain([None, Some(express::Role::EmergencyResponse)].map(Character::express));
    let untinted = |character: Character| character.portrait.tinted(palette::PIECE_WHITE);
    assert_eq!(everyone.map(untinted).collect::<HashSet<_>>().len(), 21);
    assert!(
        Event::ALL[..Event::WITH_FIELDWORK]
            .iter()
            .all(|&event| Illustration::of_event(event).is_some())
    );
}

#[test]
fn pawns_differ_in_outline_at_the_size_that_the_map_shows() {
    let outline = |role: &Role| {
        let pixels = Character::classic(*role)
            .pawn
            .draw([27, 40])
            .unwrap()
            .pixels;
        pixels
            .iter()
            .map(|pixel| pixel.a() > 127)
            .collect::<Vec<_>>()
    };
    let outlines: Vec<_> = Role::ALL[..Role::WITH_FIELDWORK]
        .iter()
        .map(outline)
        .collect();
    for (index, one) in outlines.iter().enumerate() {
        for other in &outlines[..index] {
            let count = |wanted: fn(bool, bool) -> bool| {
                one.iter()
                    .zip(other)
                    .filter(|(a, b)| wanted(**a, **b))
                    .count()
            };
            let (apart, either) = (count(|a, b| a != b), count(|a, b| a || b));
            assert!(apart * 10 > either, "pawn {index}: {apart} of {either}");
        }
    }
}
