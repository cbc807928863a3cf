use super::*;

#[test]
fn an_outbreak_spreads_its_own_colour_whatever_the_cities_are() {
    let mut game = table(
        r#"cubes: [("Madrid", "blue", 3), ("Algiers", "black", 3)], infection_deck: ["Madrid", "Tokyo"]"#,
    );
    game.play("end");
    assert_eq!(
        game.cubes(Blue),
        "Algiers 1, London 1, Madrid 3, New York 1, Paris 1, São Paulo 1"
    );
    assert_eq!(
        (game.cubes(Black), game.view().outbreaks),
        ("Algiers 3".into(), 1)
    );
}

#[test]
fn waiting_cities_break_out_first_come_first_served() {
    let cubes = ["Cairo", "Istanbul", "Algiers", "Paris", "Baghdad"]
        .map(|city| format!(r#"("{city}", "black", 3)"#))
        .join(",");
    let mut game = playing(
        "Medic",
        r#"hand: ["Airlift"]"#,
        &format!(r#"cubes: [{cubes}], infection_deck: ["Cairo"]"#),
    );
    game.play("end; continue");
    assert_eq!(game.outbreaks()[..3], ["Cairo", "Algiers", "Baghdad"]);

    let mut cubes = PerCity::default();
    ["Cairo", "Istanbul", "Algiers", "Paris", "Baghdad"]
        .into_iter()
        .for_each(|name| cubes[city(name)] = 3);
    let context = SpreadContext {
        map: world(),
        links: LinkChanges::default(),
        capacity: FULL,
        barriers: Barriers::default(),
        cubes,
        shields: Shields::default(),
        supply: None,
        outbreaks_left: None,
    };
    let chain = spread(context, city("Cairo"), 1);
    let causes: Vec<_> = chain
        .outbreaks
        .iter()
        .map(|o| {
            (
                world().name(o.city),
                o.caused_by.map_or("", |c| world().name(c)),
            )
        })
        .collect();
    assert_eq!(
        causes,
        [
            ("Cairo", ""),
            ("Algiers", "Cairo"),
            ("Baghdad", "Cairo"),
            ("Istanbul", "Cairo"),
            ("Paris", "Algiers")
        ]
    );
    let from_algiers: Vec<_> = chain.outbreaks[1]
        .contacts
        .iter()
        .map(|c| (world().name(c.city), c.effect))
        .collect();
    let already = Effect::Blocked(Shield::Already);
    assert_eq!(
        from_algiers,
        [
            ("Cairo", already),
            ("Istanbul", already),
            ("Madrid", Effect::Infected),
            ("Paris", Effect::Tipped)
        ]
    );
}

#[test]
fn neighbours_are_visited_alphabetically_whatever_their_accents() {
    let order: Vec<_> = world()
        .cities()
        .iter()
        .map(|city| world().name(city))
        .filter(|name| name.starts_with('S'))
        .collect();
    assert_eq!(
        order,
        [
            "San Francisco",
            "Santiago",
            "São Paulo",
            "Seoul",
            "Shanghai",
            "St. Petersburg",
            "Sydney"
        ]
    );
}

#[test]
fn a_city_filled_by_the_chain_can_be_tipped_by_it() {
    let cubes =
        r#"cubes: [("Algiers", "black", 3), ("Cairo", "black", 3), ("Istanbul", "black", 2)]"#;
    let mut game = table(&format!(r#"{cubes}, infection_deck: ["Algiers", "Tokyo"]"#));
    assert_eq!(
        game.play("end").outbreaks(),
        ["Algiers", "Cairo", "Istanbul"]
    );
}

#[test]
fn the_next_card_starts_afresh() {
    let mut game = table(
        r#"cubes: [("Lima", "yellow", 3), ("Santiago", "yellow", 3)], infection_deck: ["Lima", "Santiago"]"#,
    );
    assert_eq!(
        game.play("end").outbreaks(),
        ["Lima", "Santiago", "Santiago", "Lima"]
    );
    assert_eq!(
        game.cubes(Yellow),
        "Bogotá 2, Lima 3, Mexico City 2, Santiago 3"
    );
}

#[test]
fn a_cured_disease_still_spreads() {
    let mut game = table(
        r#"cured: ["yellow"], cubes: [("Santiago", "yellow", 3)], infection_deck: ["Santiago", "Lagos"]"#,
    );
    assert_eq!(
        game.play("end").cubes(Yellow),
        "Lagos 1, Lima 1, Santiago 3"
    );
}

#[test]
fn the_last_cube_of_a_cured_disease_eradicates_it() {
    let mut game = table(
        r#"cured: ["blue"], cubes: [("Atlanta", "blue", 2), ("Atlanta", "red", 1)], infection_deck: ["Paris", "Tokyo"]"#,
    );
    game.play("treat blue; treat red");
    assert_eq!(
        [Blue, Red].map(|colour| game.view().disease(colour)),
        [Disease::Eradicated, Disease::Active]
    );
    assert_eq!(
        (game.play("end").cubes(Blue), game.cubes(Red)),
        (String::new(), "Tokyo 1".into())
    );
}

#[test]
fn an_epidemic_on_an_eradicated_disease_still_increases_and_intensifies() {
    let mut game = table(
        r#"eradicated: ["red"], player_deck: ["Epidemic", "Airlift"], infection_bottom: ["Tokyo"], infection_discard: ["Lima"]"#,
    );
    game.play("end");
    assert_eq!(
        (
            game.cubes(Red),
            game.view().epidemics_resolved,
            game.infection_discard()
        ),
        (String::new(), 1, vec![])
    );
}

#[test]
fn the_first_reason_that_applies_is_given() {
    let here = CitySet::of(city("Lima"));
    let reason = |eradicated, quarantine, medic| {
        Shields {
            eradicated,
            quarantine,
            medic,
        }
        .over(city("Lima"))
    };
    assert_eq!(reason(true, here, here), Some(Shield::Eradicated));
    assert_eq!(reason(false, here, here), Some(Shield::Quarantine));
    assert_eq!(reason(false, CitySet::EMPTY, here), Some(Shield::Medic));
}
