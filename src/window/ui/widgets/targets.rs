//! Everything on screen that can be clicked, for the keyboard to move among and a guide to point at.

use bevy_egui::egui::{Context, Id, Key, LayerId, Rect, Response, Ui};

/// What a target is to the keyboard.
#[derive(Clone, Copy, PartialEq)]
pub enum Aim {
    Control,
    /// What a player most likely wants next.
    Primary,
    /// Tab stops once for all of them, and the arrows go from one to another.
    City,
    Text,
    /// Left and Right move along it.
    Slider,
    /// Something else does the same, so the ring passes it by.
    Spare,
    /// It only hides what is under it.
    Cover,
}

#[derive(Clone)]
pub struct Target {
    pub id: Id,
    pub name: String,
    pub rect: Rect,
    pub clip: Rect,
    pub layer: LayerId,
    pub aim: Aim,
    pub key: Option<Key>,
    pub enabled: bool,
}

#[derive(Clone, Default)]
pub struct Targets {
    pass: u64,
    /// In the order in which they were drawn.
    pub list: Vec<Target>,
    pub arrows_taken: bool,
    /// The one that a list should scroll to.
    pub sought: Option<Id>,
}

/// Those of the pass that is being drawn.
pub fn with<T>(ctx: &Context, look: impl FnOnce(&mut Targets) -> T) -> T {
    let pass = ctx.cumulative_pass_nr();
    ctx.data_mut(|data| {
        let targets = data.get_temp_mut_or_default::<Targets>(Id::NULL);
        if std::mem::replace(&mut targets.pass, pass) != pass {
            targets.list.clear();
            targets.arrows_taken = false;
        }
        look(targets)
    })
}

/// Between passes: those of the last one.
pub fn last<T>(ctx: &Context, look: impl FnOnce(&mut Targets) -> T) -> T {
    ctx.data_mut(|data| look(data.get_temp_mut_or_default(Id::NULL)))
}

/// `blocked` is given for a control that can be disabled.
pub fn offer(ui: &Ui, response: &Response, name: &str, aim: Aim, blocked: Option<bool>) {
    let target = Target {
        id: response.id,
        name: name.into(),
        rect: response.rect,
        clip: ui.clip_rect(),
        layer: response.layer_id,
        aim,
        key: None,
        enabled: blocked != Some(true),
    };
    let sought = with(ui.ctx(), |targets| {
        targets.list.push(target);
        targets
            .sought
            .take_if(|sought| *sought == response.id)
            .is_some()
    });
    if sought {
        ui.scroll_to_rect(response.rect.expand(6.0), None);
    }
}

/// Gives the target that was offered last a key that clicks it.
pub fn bind_the_last(ctx: &Context, key: Option<Key>) {
    if key.is_some() {
        with(ctx, |targets| {
            targets
                .list
                .last_mut()
                .into_iter()
                .for_each(|target| target.key = key)
        });
    }
}

/// The key for the item at `place` in a row.
pub fn number_key(place: usize) -> Option<Key> {
    [
        Key::Num1,
        Key::Num2,
        Key::Num3,
        Key::Num4,
        Key::Num5,
        Key::Num6,
        Key::Num7,
    ]
    .get(place)
    .copied()
}
