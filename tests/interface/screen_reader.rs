//! A classic turn through the accessibility tree alone.

use bevy::a11y::ActionRequest;
use bevy_egui::{
    EguiOutput,
    egui::accesskit::{self, Action, Live, Node, NodeId, TreeUpdate},
};

use super::*;

fn tree(window: &mut Window) -> TreeUpdate {
    let world = window.app.world_mut();
    let output = world.query::<&EguiOutput>().single(world).unwrap();
    output.platform_output.accesskit_update.clone().unwrap()
}

#[track_caller]
fn node(window: &mut Window, label: &str) -> (NodeId, Node) {
    let nodes = tree(window).nodes;
    let labels: Vec<_> = nodes.iter().filter_map(|(_, node)| node.label()).collect();
    let found = nodes.iter().find(|(_, node)| node.label() == Some(label));
    found
        .unwrap_or_else(|| panic!("no {label:?} in {labels:#?}"))
        .clone()
}

#[track_caller]
fn ask(window: &mut Window, action: Action, label: &str) {
    let request = accesskit::ActionRequest {
        action,
        target_tree: accesskit::TreeId::ROOT,
        target_node: node(window, label).0,
        data: None,
    };
    window.app.world_mut().write_message(ActionRequest(request));
    window.frames(4);
}

/// All that a screen reader is told to read out.
fn announced(window: &mut Window) -> String {
    let nodes = tree(window).nodes;
    let live = nodes
        .iter()
        .filter(|(_, node)| node.live() == Some(Live::Polite));
    live.filter_map(|(_, node)| node.value())
        .collect::<Vec<_>>()
        .join(" ")
}

#[test]
fn cities_are_named_with_their_pieces_and_a_turn_is_played_and_announced() {
    let fields = r#"cubes: [("Miami", "yellow", 2)], infection_deck: ["Lima", "Essen"]"#;
    let mut window = playing("Medic", "", "", fields);
    let window = &mut window;
    let (_, atlanta) = node(window, "Atlanta: a research station, Medic and Researcher");
    assert!(atlanta.description().unwrap().contains("Washington"));

    ask(window, Action::Click, "Miami: 2 yellow cubes");
    node(window, "Miami: 2 yellow cubes and Medic");
    assert!(announced(window).contains("Miami"), "{}", announced(window));
    ask(window, Action::Click, "Treat");
    ask(window, Action::Click, "End turn");
    ask(window, Action::Click, "End the turn");
    window.made("drive Miami; treat yellow; end");
    let news = announced(window);
    assert!(news.contains("Lima") && news.contains("Essen"), "{news}");
    node(window, "Lima: 1 yellow cube");
}

#[test]
fn the_readers_focus_and_the_keyboards_are_one() {
    let mut window = playing("Medic", "", "", "");
    ask(&mut window, Action::Focus, "Chicago");
    assert_eq!(tree(&mut window).focus, node(&mut window, "Chicago").0);
    window.key(KeyCode::Enter, Key::Enter).made("drive Chicago");
}
