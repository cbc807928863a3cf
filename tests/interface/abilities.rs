//! Every role's ability, by pointer.

use super::*;

#[test]
fn the_scientist_cures_with_four() {
    playing(
        "Scientist",
        r#"hand: ["Essen", "London", "Milan", "Paris"]"#,
        "",
        "",
    )
    .click("Cure > Discover the cure")
    .made("cure blue with Essen, London, Milan, Paris");
}

#[test]
fn the_medic_clears_a_colour_and_cured_cubes_on_the_way() {
    let mut window = playing(
        "Medic",
        "",
        "",
        r#"cured: ["yellow"], cubes: [("Atlanta", "blue", 3), ("Miami", "yellow", 2)]"#,
    );
    assert_eq!(cubes_on_show(&window.app), 5);
    assert_eq!(
        cubes_on_show(&window.click("blue cubes in Atlanta > Bogotá").app),
        0
    );
    window
        .click("Log")
        .expect("The Medic clears 2 cured yellow cubes from Miami.");
}

#[test]
fn the_quarantine_specialist_is_seen_to_keep_cubes_out() {
    playing(
        "Quarantine Specialist",
        "",
        "",
        r#"infection_deck: ["Lima", "Tokyo"]"#,
    )
    .click("Bogotá > End turn > End the turn > Log")
    .expect("No cube for Lima: quarantine keeps it out.");
}

#[test]
fn any_card_is_taken_from_or_given_by_the_researcher() {
    let mut window = playing("Medic", "", r#"hand: ["Paris", "Lima", "Cairo"]"#, "");
    window
        .click("Lima card > Pass the card > End turn > End the turn > Share")
        .refuses("Pass the card", "pick the card");
    window
        .click("Cairo card > Pass the card")
        .made("take Lima from Researcher; end; give Cairo to Medic");
}

#[test]
fn the_dispatcher_moves_other_pawns_and_joins_them() {
    let mut window = playing(
        "Dispatcher",
        r#"hand: ["Karachi", "Lima"]"#,
        r#"city: "Santiago""#,
        "",
    );
    window
        .click("Researcher pawn > Lima > Lima card > Tokyo > Fly > Karachi card > Direct flight*");
    window
        .click("Move Player 1")
        .hover("Karachi")
        .expect("Join a teammate")
        .click("Karachi");
    window.made("dispatch Researcher drive Lima; dispatch Researcher charter Tokyo; dispatch Researcher direct Karachi; dispatch Dispatcher join Karachi");
}

#[test]
fn the_operations_expert_builds_and_flies() {
    let mut window = playing(
        "Operations Expert",
        r#"city: "Miami", hand: ["Paris", "Essen"]"#,
        "",
        "",
    );
    window.refuses("Operations flight", "Miami has no research station");
    window
        .click("Chennai > Operations flight: any card > Essen card > Fly")
        .made("drive Atlanta; redeploy Chennai with Essen");
    window
        .click("Undo > Build > Operations flight > Paris card > Lagos > Fly")
        .made("build; redeploy Lagos with Paris");
    window.refuses("Operations flight", "already used");
}

#[test]
fn the_planner_stores_an_event_and_plays_it() {
    let mut window = playing(
        "Contingency Planner",
        "",
        "",
        r#"player_discard: ["Lima", "Government Grant"]"#,
    );
    window
        .click("Store an event > Government Grant in Player* > Store it")
        .expect("Stored")
        .refuses("Store an event", "already stored");
    window
        .click("Government Grant card > Cairo > Play the event")
        .made("store Government Grant; play Government Grant Cairo");
    window.refuses("Store an event", "no event in the player discard pile");
}
