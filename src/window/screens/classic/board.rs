//! The map in play: what is lit, and what a click on it reports.

use bevy_egui::egui::{CursorIcon, Rect, Sense, Stroke, StrokeKind, Ui, vec2};

use super::{
    Intent, PanelContext, asking::Pointed, draft::Draft, effects, field_notes, odds,
    offers::Offers, popover, puzzle, team, turn_puzzle,
};
use crate::{
    classic::{Play, Table, ability::CityUse},
    i18n::say,
    outbreak::{City, Colour},
    window::{
        map::{self, Marks},
        play::{Control, layout::shade_the_edges},
        theme,
        ui::widgets::{Aim, Speaks, aimed, column},
    },
};

pub fn show(ui: &mut Ui, frame: Rect, cx: &PanelContext) {
    let mut ui = column(ui, "board", frame);
    ui.set_clip_rect(frame);
    let sea = map::steer(
        &mut ui,
        frame,
        &cx.shell.camera,
        &cx.shell.steering,
        cx.words,
        |ui| {
            let brink = cx.view.outbreaks + 1 == cx.view.ruleset.last_outbreak;
            shade_the_edges(ui.painter(), frame, brink);
            let asking = cx.session.state.asking;
            if let Some(offers) = cx
                .offers()
                .filter(|_| cx.session.state.hint.is_none() && asking.is_none())
            {
                light_choices(&cx.marks(ui), cx, offers);
            }
            if let Some(Pointed::City(city)) = asking.and_then(|asking| asking.pointed) {
                cx.marks(ui).ring(city, 4.0, theme::text());
            }
            let hovered = sense_pieces(ui, cx);
            field_notes::sense_checkpoints(ui, cx);
            effects::paint(&cx.marks(ui), cx);
            odds::mark_the_map(&cx.marks(ui), cx, hovered);
            field_notes::show(ui, frame, cx);
            team::show_on_the_map(ui, frame, cx);
            cx.session
                .plan_on_show()
                .into_iter()
                .for_each(|(advice, colour)| advice.show(ui, frame, cx, colour));
            puzzle::show_goal(ui, frame, cx);
            turn_puzzle::mark_the_map(&cx.marks(ui), cx);
            crate::window::play::coach::show_way_back(ui, frame, cx);
            match (cx.draft(), hovered) {
                (Some((&Draft::Travel(city), offers)), _) => popover::ask(ui, cx, offers, city),
                (_, Some(city)) if !cx.session.is_running() && asking.is_none() => {
                    popover::preview(ui, cx, city)
                }
                _ => {}
            }
        },
    );
    let choosing_a_way = matches!(cx.session.draft(), Some(Draft::Travel(_)));
    cx.ask(sea.clicked() && choosing_a_way, Intent::Cancel);
    cx.control(sea.clicked() && !choosing_a_way, Control::Skip);
    cx.ask(sea.secondary_clicked(), Intent::Cancel);
}

fn light_choices(marks: &Marks, cx: &PanelContext, offers: &Offers) {
    let Some(draft) = cx
        .session
        .draft()
        .filter(|draft| !matches!(draft, Draft::Travel(_)))
    else {
        for city in cx.view.map().cities() {
            if let Some(route) = offers.free_route(city) {
                marks.within_reach(city, route.actions());
            }
            let ticket =
                cx.sees(cx.view.turn.active) && cx.view.active().hand.cities().contains(city);
            let flight = offers
                .routes(city)
                .first()
                .filter(|route| offers.can_afford(route));
            if ticket && flight.is_some_and(|route| route.fare.is_some()) {
                marks.ticket(city);
            }
        }
        return;
    };
    let targets = draft
        .play()
        .map_or_else(|| draft.targets(offers), |draft| draft.lit_targets(offers));
    targets
        .iter()
        .for_each(|city| marks.ring(city, 1.8, theme::go()));
    draft
        .picked_cities()
        .iter()
        .for_each(|city| marks.ring(city, 4.0, theme::text()));
    match *draft {
        Draft::Play(draft) => draw_picks(marks, offers, draft.play),
        Draft::Charter { to: Some(to) } | Draft::PaidTrip { to: Some(to), .. } => {
            marks.flight(offers.origin(), to, theme::go())
        }

        Draft::Build { from: Some(from) } => {
            marks.flight(from, offers.view.active().city, theme::go())
        }
        Draft::Order(cards) => {
            for (place, city) in cards.into_iter().enumerate() {
                marks.ring(city, 2.4, theme::event());
                marks.badge(city, place + 1, theme::event());
            }
        }
        _ => {}
    }
}

/// The way of whatever an ability would move.
fn draw_picks(marks: &Marks, offers: &Offers, play: Play) {
    let pawn = play.pawn().and_then(|role| offers.view.seat_of(role));
    let pawn = offers.view.city(pawn.unwrap_or(offers.view.turn.active));
    let ways = [
        (Some(pawn), play.city_for(CityUse::Destination)),
        (
            play.city_for(CityUse::StationSource),
            play.city_for(CityUse::StationSite),
        ),
    ];
    for (from, to) in ways.into_iter().filter_map(|(from, to)| from.zip(to)) {
        marks.flight(from, to, theme::event());
    }
    let centre = play.city_for(CityUse::Target).unwrap_or(pawn);
    for (_, city) in play
        .cities()
        .filter(|&(used, city)| used == CityUse::Linked && city != centre)
    {
        marks.arrow(centre, city, theme::event(), 1.0);
    }
}

/// Reports clicks on cities, cubes and pawns. Returns the city under the pointer.
fn sense_pieces(ui: &Ui, cx: &PanelContext) -> Option<City> {
    let words = cx.words;
    let camera = &cx.shell.camera;
    let unit = cx.shell.camera.unit();
    let mut hovered = None;
    // `direct` is a piece that means something of its own, rather than its city.
    let mut sense = |(rect, aim): (Rect, Aim),
                     name: String,
                     city: City,
                     intent: Intent,
                     direct: Option<String>| {
        let response =
            aimed(ui, rect, &name, Sense::click(), aim).on_hover_cursor(CursorIcon::PointingHand);
        let response = match aim {
            Aim::City => response
                .spoken(|| cx.shell.scene.describe(city, words))
                .described(|| describe_the_way(cx, city)),
            _ => response,
        };
        cx.ask(response.clicked(), intent);
        let may_travel = cx
            .offers()
            .is_some_and(|offers| !offers.routes(city).is_empty());
        let free = cx
            .session
            .draft()
            .is_none_or(|draft| matches!(draft, Draft::Travel(_)));
        cx.ask(
            response.secondary_clicked() && may_travel && free,
            Intent::Draft(Draft::Travel(city)),
        );
        match direct.filter(|_| response.hovered()) {
            Some(hint) => {
                ui.painter().rect_stroke(
                    rect.expand(2.5),
                    6.0,
                    Stroke::new(1.5, theme::go()),
                    StrokeKind::Outside,
                );
                response.tip(hint);
            }
            None => hovered = hovered.or(response.hovered().then_some(city)),
        }
    };
    let acting = cx
        .offers()
        .is_some_and(|offers| offers.view.check_action().is_ok())
        && cx.session.state.asking.is_none();
    let draft = cx.session.draft();
    // Cubes and pawns come first, so that a crowded city never covers its neighbour's marker.
    for (city, colour) in cx
        .view
        .map()
        .cities()
        .iter()
        .flat_map(|city| Colour::CLASSIC.map(|colour| (city, colour)))
    {
        if let Some(rect) = map::cubes_rect(&cx.shell.scene, camera, city, colour) {
            let treats = acting
                && city == cx.view.active().city
                && matches!(draft, None | Some(Draft::Treat));
            let hint = treats.then(|| say!(words, "hint-treat", colour = words.colour(colour)));
            let name = say!(
                words,
                "piece-cubes",
                colour = words.colour(colour),
                city = words.city(city)
            );
            sense(
                (rect.expand(1.5), Aim::Spare),
                name,
                city,
                Intent::Cubes(city, colour),
                hint,
            );
        }
    }
    for seat in cx.view.seats().take(cx.shell.scene.pawns.len()) {
        let player = cx.view.player(seat);
        let dispatching = draft.is_none() && cx.offers().is_some_and(Offers::chooses_a_mover);
        let picks = dispatching
            || draft
                .and_then(Draft::play)
                .is_some_and(|draft| draft.asks_for_a_pawn());
        let hint = picks.then(|| say!(words, "hint-pawn", player = cx.name(seat)));
        let name = say!(words, "piece-pawn", role = words.role(player.role));
        sense(
            (
                map::pawn_rect(&cx.shell.scene, camera, seat.index()),
                Aim::Spare,
            ),
            name,
            player.city,
            Intent::Pawn(seat),
            hint,
        );
    }
    for city in cx.view.map().cities() {
        let name = Rect::from_center_size(
            camera.city(city) + vec2(0.0, 20.0 * unit),
            vec2(52.0, 16.0) * unit,
        );
        sense(
            (name, Aim::Spare),
            say!(words, "piece-name", city = words.city(city)),
            city,
            Intent::City(city),
            None,
        );
        let marker = Rect::from_center_size(camera.city(city), vec2(26.0, 28.0) * unit);
        sense(
            (marker, Aim::City),
            words.city(city),
            city,
            Intent::City(city),
            None,
        );
    }
    hovered
}

/// What the rings and links show.
fn describe_the_way(cx: &PanelContext, city: City) -> String {
    let words = cx.words;
    let route = cx.offers().and_then(|offers| offers.free_route(city));
    let way = route.map(|route| {
        say!(
            words,
            "spoken-way",
            actions = say!(words, "actions", count = route.actions())
        )
    });
    let links = say!(
        words,
        "spoken-links",
        cities = words.cities(cx.view.links(city))
    );
    words.paragraph(&way.into_iter().chain([links]).collect::<Vec<_>>())
}
