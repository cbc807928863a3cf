//! The map, the top bar and the piles.

use super::*;

#[test]
fn the_map_zooms_pans_and_fits_and_cities_stay_clickable() {
    let mut window = playing("Medic", "", "", "");
    let place = |window: &mut Window, name| window.settle().widget(name).rect.center();
    let miami = place(&mut window, "Miami");
    let chicago = place(&mut window, "Chicago");
    window
        .refuses("Fit the whole map", "whole map is in view")
        .hover("Miami")
        .wheel(4.0);
    let closer = place(&mut window, "Miami");
    assert!(
        closer.distance(miami) < 3.0,
        "the point under the wheel stays still"
    );
    assert!(closer.distance(place(&mut window, "Chicago")) > 1.3 * miami.distance(chicago));
    window.drag(closer + Vec2::X * 150.0, closer + Vec2::new(100.0, -30.0));
    assert!(place(&mut window, "Miami").distance(closer - Vec2::new(50.0, 30.0)) < 3.0);
    window
        .made("")
        .click("Miami")
        .made("drive Miami")
        .click("Fit the whole map");
    assert_eq!(place(&mut window, "Miami"), miami);
}

#[test]
fn each_loss_warns_as_it_comes_near() {
    let warnings = |fields: &str| {
        let painted = playing("Medic", "", "", fields).painted();
        painted
            .texts
            .iter()
            .filter(|text| *text == egui_phosphor::fill::WARNING)
            .count()
    };
    let cubes = ["Essen", "London", "Madrid", "Milan", "Paris", "Moscow"]
        .map(|city| format!(r#"("{city}", "blue", 3)"#))
        .join(",");
    assert_eq!(
        [
            "",
            "outbreaks: 5",
            "player_deck_size: 8",
            &format!("cubes: [{cubes}]")
        ]
        .map(warnings),
        [0, 1, 1, 1]
    );
}

#[test]
fn both_discard_piles_can_be_browsed() {
    let mut window = playing(
        "Medic",
        "",
        "",
        r#"infection_discard: ["Lima", "Paris"], player_discard: ["Airlift"]"#,
    );
    window.click("Infection discards*");
    let [newer, older] = [
        "Paris in Infection discards: 2",
        "Lima in Infection discards: 2",
    ]
    .map(|name| window.widget(name).rect.min.x);
    assert!(newer < older);
    window
        .hover("Airlift in Player discards: 1")
        .until("Fly any pawn to any city");
}

#[test]
fn a_crowded_table_fits_every_size_of_window() {
    let mut game = table(&format!(
        r#"players: [(role: "Contingency Planner", hand: [{SEVEN_CARDS}, "Tokyo", "Airlift"], stored: "Forecast"),
            (role: "Medic", hand: ["Paris", "Milan", "Madrid", "Moscow", "Mumbai", "Miami", "Seoul"]), (role: "Dispatcher"), (role: "Scientist")]"#
    ));
    let mut window = Window::of(&mut game);
    for (width, height) in [
        (1280.0, 720.0),
        (1024.0, 768.0),
        (2560.0, 1080.0),
        (3840.0, 2160.0),
    ] {
        let widgets = window.resize(width, height).settle().widgets();
        let screen = Rect::new(-1.0, -1.0, width + 1.0, height + 1.0);
        widgets.iter().for_each(|widget| {
            assert_eq!(screen.union(widget.rect), screen, "{widget:?} at {width}")
        });
        let cards: Vec<_> = widgets
            .iter()
            .filter(|widget| widget.name.ends_with(" card"))
            .collect();
        assert_eq!(cards.len(), 17);
        assert!(cards.iter().all(|a| {
            cards
                .iter()
                .all(|b| a == b || a.rect.intersect(b.rect).is_empty())
        }));
    }
    window.click("Tokyo card > Discard").made("discard Tokyo");
}
