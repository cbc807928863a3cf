//! The window driven by the keyboard alone.

use bevy::{
    input::{ButtonState, keyboard::Key},
    prelude::*,
};
use cordon::testing::window::ring;

use super::window::Window;

fn key(name: &str) -> (KeyCode, Key) {
    match name {
        "Tab" => (KeyCode::Tab, Key::Tab),
        "Enter" => (KeyCode::Enter, Key::Enter),
        "Esc" => (KeyCode::Escape, Key::Escape),
        "Space" => (KeyCode::Space, Key::Space),
        "Left" => (KeyCode::ArrowLeft, Key::ArrowLeft),
        "Right" => (KeyCode::ArrowRight, Key::ArrowRight),
        "Up" => (KeyCode::ArrowUp, Key::ArrowUp),
        "Down" => (KeyCode::ArrowDown, Key::ArrowDown),
        "Shift" => (KeyCode::ShiftLeft, Key::Shift),
        "Ctrl" if cfg!(target_os = "macos") => (KeyCode::SuperLeft, Key::Super),
        "Ctrl" => (KeyCode::ControlLeft, Key::Control),
        "F1" => (KeyCode::F1, Key::F1),
        "F2" => (KeyCode::F2, Key::F2),
        "F11" => (KeyCode::F11, Key::F11),
        letter => (KeyCode::Fn, Key::Character(letter.into())),
    }
}

impl Window {
    /// Presses each of `keys`, such as "Tab Shift+Enter e".
    pub fn keys(&mut self, keys: &str) -> &mut Self {
        for chord in keys.split(' ') {
            let (modifier, name) = chord.split_once('+').unzip();
            modifier
                .into_iter()
                .for_each(|modifier| _ = self.hold(modifier, true));
            let (code, logical) = key(name.unwrap_or(chord));
            self.key(code, logical);
            modifier
                .into_iter()
                .for_each(|modifier| _ = self.hold(modifier, false));
        }
        self
    }

    pub fn hold(&mut self, name: &str, down: bool) -> &mut Self {
        let (code, logical) = key(name);
        self.key_goes(
            if down {
                ButtonState::Pressed
            } else {
                ButtonState::Released
            },
            code,
            &logical,
        )
        .frames(2)
    }

    pub fn ring(&self) -> String {
        ring(&self.app).map(|(name, _)| name).unwrap_or_default()
    }

    /// Steers the ring to the target at `goal`, in points, as a player would: by the arrow that points
    /// most nearly at it and has not been tried from here.
    #[track_caller]
    pub fn steer_to(&mut self, goal: bevy_egui::egui::Rect) -> &mut Self {
        let mut tried = Vec::new();
        for _ in 0..120 {
            let Some((_, rect)) = ring(&self.app) else {
                self.keys("Tab");
                continue;
            };
            let way = goal.center() - rect.center();
            if way.length() < 2.0 {
                return self;
            }
            let arrows = [
                ("Left", -way.x),
                ("Right", way.x),
                ("Up", -way.y),
                ("Down", way.y),
            ];
            let arrow = arrows
                .into_iter()
                .filter(|(arrow, _)| !tried.contains(&(rect, *arrow)))
                .max_by(|a, b| a.1.total_cmp(&b.1))
                .map_or("Tab", |(arrow, _)| arrow);
            tried.push((rect, arrow));
            self.keys(arrow);
        }
        panic!("the ring never got to {goal:?}, by {tried:?}");
    }

    #[track_caller]
    pub fn steer(&mut self, name: &str) -> &mut Self {
        let rect = self.widget(name).rect;
        let zoom = self.egui().pixels_per_point();
        self.steer_to(bevy_egui::egui::Rect::from_min_max(
            (rect.min / zoom).to_array().into(),
            (rect.max / zoom).to_array().into(),
        ))
    }
}
