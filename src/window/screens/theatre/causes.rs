//! The panel beside the theatre's map: the tree of causes, the what-ifs, and the ways to keep it.

use bevy_egui::egui::{
    Align, Align2, Color32, CursorIcon, Rect, ScrollArea, Sense, Stroke, Ui, pos2, vec2,
};

use super::{Intent, Theatre};
use crate::{
    engine::fresh_seed,
    i18n::{Words, say},
    outbreak::Effect,
    teach::{Change, Handout, SandboxPosition},
    window::{
        shell::{Command, Export, UiContext},
        theme,
        ui::{
            Outbox,
            widgets::{
                Button, column, hotspot, icon, panel, plate, take_bottom, take_left, take_top, text,
            },
        },
    },
};

const HEAD: f32 = 44.0;
const CONTACT: f32 = 19.0;
const WHAT_IF: f32 = 32.0;
const INDENT: f32 = 14.0;

/// The colour in which a contact is told.
pub fn tone(effect: Effect) -> Color32 {
    match effect {
        Effect::Infected | Effect::Blocked(crate::outbreak::Shield::Already) => theme::quiet(),
        Effect::Tipped => theme::danger(),
        Effect::Blocked(_) => theme::go(),
        Effect::Exhausted => theme::doom(),
    }
}

pub fn show(
    ui: &mut Ui,
    side: Rect,
    theatre: &Theatre,
    shell: &UiContext,
    intents: &Outbox<Intent>,
) {
    let story = theatre.story();
    let (card, cards) = theatre.cards();
    let words = shell.words.on(story.setting.map);
    panel(ui, side, "causes");
    let mut rest = side.shrink(14.0);
    let head = take_top(&mut rest, 50.0, 10.0);
    text(if theatre.revealed().1 {
        story.title(words)
    } else {
        say!(words, "worksheet-title")
    })
    .bold()
    .size(23.0)
    .fit(head.width())
    .at(ui.painter(), head.left_top(), Align2::LEFT_TOP);
    let subtitle = match theatre.trying {
        Some(index) => text(say!(
            words,
            "theatre-what-if",
            change = theatre.what_ifs[index].change.label(words)
        ))
        .colour(theme::go()),
        None if cards > 1 => text(say!(
            words,
            "theatre-card-of",
            card = story.card(words),
            number = card,
            all = cards
        ))
        .quiet(),
        None => text(story.card(words)).quiet(),
    };
    subtitle
        .size(15.0)
        .fit(head.width())
        .at(ui.painter(), head.left_bottom(), Align2::LEFT_BOTTOM);
    if theatre.is_for_teaching() {
        show_keepsakes(ui, take_bottom(&mut rest, 44.0, 12.0), theatre, shell);
    }
    if theatre.real().outbreaks() > 0 && theatre.revealed().1 && !theatre.hides_what_ifs {
        explain_the_role(ui, &mut rest, theatre, words);
        let rows = theatre
            .what_ifs
            .len()
            .clamp(1, if rest.height() < 500.0 { 4 } else { 5 });
        show_what_ifs(
            ui,
            take_bottom(&mut rest, 30.0 + WHAT_IF * rows as f32, 10.0),
            theatre,
            words,
            intents,
        );
    }
    // Every outbreak is spelled out where they all fit, and otherwise only the present one.
    let contacts: usize = story
        .chain
        .outbreaks
        .iter()
        .map(|outbreak| outbreak.contacts.len())
        .sum();
    let roomy =
        story.outbreaks() as f32 * (HEAD + 12.0) + contacts as f32 * CONTACT <= rest.height();
    ScrollArea::vertical()
        .auto_shrink(false)
        .show(&mut column(ui, "tree", rest), |ui| {
            show_tree(ui, theatre, words, roomy, intents)
        });
}

fn show_tree(ui: &mut Ui, theatre: &Theatre, words: Words, roomy: bool, intents: &Outbox<Intent>) {
    let story = theatre.story();
    ui.spacing_mut().item_spacing.y = 6.0;
    // The card of the latest outbreak at each depth, which is the cause of the next one deeper.
    let mut causes: Vec<Rect> = Vec::new();
    for (index, depth) in story
        .tree()
        .into_iter()
        .filter(|(index, _)| *index < theatre.revealed().0)
    {
        let outbreak = &story.chain.outbreaks[index];
        let step = index + 1;
        let open = step == theatre.step || (roomy && step < theatre.step);
        let height = HEAD
            + if open {
                outbreak.contacts.len() as f32 * CONTACT + 6.0
            } else {
                0.0
            };
        let (_, row) = ui.allocate_space(vec2(ui.available_width(), height));
        let rect = row.with_min_x(row.left() + INDENT * depth.min(6) as f32);
        let response = hotspot(
            ui,
            rect,
            &say!(
                words,
                "theatre-outbreak",
                number = step,
                city = words.city(outbreak.city)
            ),
            Sense::click(),
        );
        intents.send_if(response.clicked(), Intent::Seek(step));
        if step == theatre.step && theatre.progress() < 1.0 {
            ui.scroll_to_rect(rect, None::<Align>);
        }
        let painter = ui.painter();
        causes.truncate(depth);
        if let Some(cause) = causes.last() {
            let corner = pos2(cause.left() + 6.0, rect.top() + HEAD / 2.0);
            painter.line(
                vec![
                    pos2(corner.x, cause.bottom()),
                    corner,
                    pos2(rect.left(), corner.y),
                ],
                Stroke::new(1.5, theme::link()),
            );
        }
        causes.push(rect);
        let (fill, edge) = match response.on_hover_cursor(CursorIcon::PointingHand).hovered() {
            _ if step == theatre.step => (
                theme::mix(theme::inset(), theme::danger(), 0.1),
                theme::danger(),
            ),
            true => (theme::raised(), theme::link()),
            false => (theme::inset(), theme::inset()),
        };
        plate(painter, rect, fill, edge);
        let (disc, number, ink) = if step <= theatre.step {
            (theme::danger(), theme::ink(), theme::text())
        } else {
            (theme::raised(), theme::quiet(), theme::quiet())
        };
        let centre = rect.left_top() + vec2(21.0, HEAD / 2.0);
        let left = rect.left() + 41.0;
        painter.circle_filled(centre, 12.0, disc);
        text(step.to_string()).bold().size(14.0).colour(number).at(
            painter,
            centre,
            Align2::CENTER_CENTER,
        );
        text(words.city(outbreak.city))
            .bold()
            .size(15.0)
            .colour(ink)
            .at(painter, pos2(left, centre.y - 8.0), Align2::LEFT_CENTER);
        let reason = text(story.reason(words, index))
            .quiet()
            .fit(rect.right() - left - 6.0);
        reason.at(painter, pos2(left, centre.y + 9.0), Align2::LEFT_CENTER);
        for (contact, line) in outbreak.contacts.iter().zip(0_u8..).filter(|_| open) {
            let y = rect.top() + HEAD + CONTACT * (f32::from(line) + 0.5);
            let result = text(words.contact(contact))
                .colour(tone(contact.effect))
                .at(painter, pos2(rect.right() - 10.0, y), Align2::RIGHT_CENTER);
            text(words.city(contact.city))
                .fit(result.left() - left - 6.0)
                .at(painter, pos2(left, y), Align2::LEFT_CENTER);
        }
    }
}

/// The first that a what-if names, for those who have never played.
fn explain_the_role(ui: &Ui, rest: &mut Rect, theatre: &Theatre, words: Words) {
    let role = theatre
        .what_ifs
        .iter()
        .find_map(|tried| match tried.change {
            Change::PawnIn(role, _) => Some(role),
            _ => None,
        });
    if let Some(role) = role.filter(|_| theatre.is_for_teaching()) {
        let note = say!(
            words,
            "handout-role",
            role = words.role(role),
            ability = words.ability(role)
        );
        let note = text(note).quiet().wrap(rest.width(), 3);
        let place = take_bottom(rest, note.lay_out(ui.painter()).size().y, 2.0);
        note.at(ui.painter(), place.min, Align2::LEFT_TOP);
    }
}

fn show_what_ifs(
    ui: &Ui,
    mut rest: Rect,
    theatre: &Theatre,
    words: Words,
    intents: &Outbox<Intent>,
) {
    let painter = ui.painter();
    let heading = take_top(&mut rest, 26.0, 4.0);
    if theatre.trying.is_some() {
        intents.send_if(
            Button::new(say!(words, "theatre-real"))
                .icon(icon::ARROW_U_UP_LEFT)
                .at(ui, heading),
            Intent::Try(None),
        );
    } else {
        text(say!(words, "what-if-title"))
            .bold()
            .size(16.0)
            .fit(heading.width())
            .at(painter, heading.left_center(), Align2::LEFT_CENTER);
    }
    if theatre.what_ifs.is_empty() {
        text(say!(words, "theatre-no-what-if"))
            .quiet()
            .wrap(rest.width(), 2)
            .at(painter, rest.left_top(), Align2::LEFT_TOP);
    }
    for (index, what_if) in theatre
        .what_ifs
        .iter()
        .enumerate()
        .take((rest.height() / WHAT_IF).round() as usize)
    {
        let rect = take_top(&mut rest, WHAT_IF - 4.0, 4.0);
        let label = what_if.change.label(words);
        let chosen = theatre.trying == Some(index);
        let response =
            hotspot(ui, rect, &label, Sense::click()).on_hover_cursor(CursorIcon::PointingHand);
        intents.send_if(response.clicked(), Intent::Try((!chosen).then_some(index)));
        let edge = if chosen {
            theme::go()
        } else if response.hovered() {
            theme::text()
        } else {
            theme::edge()
        };
        plate(
            painter,
            rect,
            theme::mix(
                theme::raised(),
                theme::go(),
                if chosen { 0.15 } else { 0.0 },
            ),
            edge,
        );
        let result = text(say!(
            words,
            "outbreak-count",
            count = what_if.story.outbreaks()
        ))
        .bold()
        .colour(theme::go());
        let result = result.at(
            painter,
            rect.right_center() - vec2(9.0, 0.0),
            Align2::RIGHT_CENTER,
        );
        text(label).fit(result.left() - rect.left() - 15.0).at(
            painter,
            rect.left_center() + vec2(9.0, 0.0),
            Align2::LEFT_CENTER,
        );
    }
}

fn show_keepsakes(ui: &Ui, mut row: Rect, theatre: &Theatre, shell: &UiContext) {
    let words = **shell.words;
    let story = theatre.story();
    let width = (row.width() - 12.0) / 3.0;
    let mut button = |label, hint, icon, blocked| {
        Button::new(label)
            .icon_above(icon)
            .hint(hint)
            .blocked(blocked)
            .at(ui, take_left(&mut row, width, 6.0))
    };
    let unfit = (!story.fits_the_sandbox()).then(|| say!(words, "theatre-no-sandbox"));
    if button(
        say!(words, "theatre-sandbox"),
        say!(words, "theatre-sandbox-hint"),
        icon::PAINT_BRUSH,
        unfit,
    ) {
        shell
            .commands
            .send(Command::Sandbox(Box::new(SandboxPosition::before(
                story,
                fresh_seed(),
            ))));
    }
    if button(
        say!(words, "theatre-slide"),
        say!(words, "theatre-slide-hint"),
        icon::IMAGE,
        None,
    ) {
        shell
            .commands
            .send(Command::Export(Export::Slide(story.clone().into())));
    }
    if button(
        say!(words, "handout"),
        say!(words, "handout-hint"),
        icon::PRINTER,
        None,
    ) {
        let handout = theatre.lesson.as_ref().filter(|_| theatre.trying.is_none());
        let handout = handout.map_or_else(
            || Handout::of_story(story, words),
            |lesson| Handout::of_lesson(lesson, words),
        );
        shell
            .commands
            .send(Command::Export(Export::Handout(handout.into())));
    }
}
