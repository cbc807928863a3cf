//! What every screen reads, and where its requests go.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{Rect, Ui};

use super::{Command, Course, Storage, sound::Speaker};
use crate::{
    storage::Settings,
    teach::Lesson,
    window::{
        map::{MapCamera, Marks, Scene, Steer},
        ui::{Language, Outbox},
    },
};

#[derive(SystemParam)]
pub struct UiContext<'w> {
    pub words: Res<'w, Language>,
    pub camera: Res<'w, MapCamera>,
    pub scene: Res<'w, Scene>,
    pub storage: Res<'w, Storage>,
    pub course: Res<'w, Course>,
    pub speaker: Option<Res<'w, Speaker>>,
    pub commands: Res<'w, Outbox<Command>>,
    pub steering: Res<'w, Outbox<Steer>>,
}

impl UiContext<'_> {
    /// Gives the map `frame`, with no panning or zooming.
    pub fn frame_map(&self, frame: Rect) {
        self.steering
            .send_if(frame != self.camera.frame(), Steer::Frame(frame));
    }

    pub fn has_a_lesson_after(&self, lesson: &Lesson) -> bool {
        self.course.after(lesson, &self.storage.settings).is_some()
    }

    pub fn marks(&self, ui: &Ui) -> Marks<'_> {
        Marks {
            painter: ui.painter().with_clip_rect(self.camera.frame()),
            camera: &self.camera,
            scene: &self.scene,
        }
    }

    /// Changes a setting if a widget was `clicked`.
    pub fn configure(&self, clicked: bool, change: impl FnOnce(&mut Settings)) {
        if clicked {
            let mut settings = self.storage.settings.clone();
            change(&mut settings);
            self.commands.send(Command::Configure(settings));
        }
    }
}
