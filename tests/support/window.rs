//! The real app with no display, driven by pointer events at widgets found by name.

use std::{path::PathBuf, time::Duration};

use bevy::{
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput},
        mouse::{MouseButtonInput, MouseScrollUnit, MouseWheel},
        touch::TouchPhase,
    },
    prelude::*,
    time::TimeUpdateStrategy,
    window::{PrimaryWindow, WindowCloseRequested, WindowEvent, WindowResized},
};
use bevy_egui::{EguiContext, EguiFullOutput, EguiOutput, EguiPostUpdateSet, egui};
use cordon::testing::{window::*, *};
use tempfile::TempDir;

/// Game time per frame.
const FRAME: Duration = Duration::from_millis(50);

#[derive(Clone, Debug, PartialEq)]
pub struct Widget {
    pub name: String,
    /// In the window's pixels.
    pub rect: Rect,
    pub enabled: bool,
}

/// Everything that egui painted in the last frame.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct Painted {
    pub texts: Vec<String>,
    /// The texts that were cut short.
    pub overflowing: Vec<String>,
    /// The size of the smallest letters, in points.
    pub smallest: Option<f32>,
    pub outlines: Vec<(egui::Rect, Option<(egui::Color32, egui::Color32)>)>,
}

impl Painted {
    fn add(&mut self, shape: &egui::Shape) {
        let colours = match shape {
            egui::Shape::Vec(shapes) => return shapes.iter().for_each(|shape| self.add(shape)),
            egui::Shape::Text(text) if text.galley.text().is_empty() => return,
            egui::Shape::Text(text) => {
                self.texts.push(text.galley.text().replace('\u{a0}', " "));
                let font = &text.galley.job.sections[0].format.font_id;
                if font.family != egui::FontFamily::Name("icons".into()) {
                    self.smallest =
                        Some(self.smallest.map_or(font.size, |size| size.min(font.size)));
                }
                self.overflowing
                    .extend(text.galley.elided.then(|| text.galley.text().into()));
                Some((text.fallback_color, text.fallback_color))
            }
            egui::Shape::Rect(rect) => Some((rect.fill, rect.stroke.color)),
            egui::Shape::Circle(circle) => Some((circle.fill, circle.stroke.color)),
            _ => None,
        };
        self.outlines.push((shape.visual_bounding_rect(), colours));
    }
}

fn note_painting(outputs: Query<&EguiFullOutput>, mut painted: ResMut<Painted>) {
    *painted = default();
    outputs
        .iter()
        .flat_map(|output| &output.0)
        .flat_map(|output| &output.shapes)
        .for_each(|clipped| painted.add(&clipped.shape));
}

#[derive(Resource)]
struct Quit;

pub struct Window {
    pub app: App,
    window: Entity,
    /// Where each left click went.
    pub clicks: Vec<Vec2>,
    /// Every frame since this was set.
    pub film: Option<Vec<(Painted, Vec<Widget>)>>,
    pub folder: std::sync::Arc<TempDir>,
    /// Each frame waits for the computer to finish thinking, so that a test always goes the same way.
    pub patient: bool,
}

/// A user's folder in which animations are off.
pub fn instant_home() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(
        Home::at(folder.path()).settings(),
        "(speed: Instant, theatre: Never)",
    )
    .unwrap();
    folder
}

impl Window {
    /// `cordon`, with animations off.
    pub fn menu() -> Self {
        Self::launch(instant_home().into(), None)
    }

    /// `cordon FILE` on a game, with animations off.
    pub fn of(game: &mut super::table::TestGame) -> Self {
        Self::opening(instant_home(), &game.0.to_save())
    }

    /// `cordon FILE` on a game, with the usual settings.
    pub fn animated(game: &mut super::table::TestGame) -> Self {
        Self::opening(tempfile::tempdir().unwrap(), &game.0.to_save())
    }

    pub fn opening(folder: TempDir, text: &str) -> Self {
        let file = folder.path().join("game.ron");
        std::fs::write(&file, text).unwrap();
        Self::launch(folder.into(), Some(file))
    }

    /// Quits, and starts `cordon` again in the same folder.
    pub fn restart(self) -> Self {
        let folder = self.folder.clone();
        drop(self);
        Self::launch(folder, None)
    }

    fn launch(folder: std::sync::Arc<TempDir>, file: Option<PathBuf>) -> Self {
        Self::on_a_system_in(Locale::English, folder, file)
    }

    pub fn on_a_system_in(
        locale: Locale,
        folder: std::sync::Arc<TempDir>,
        file: Option<PathBuf>,
    ) -> Self {
        let mut app = headless(Home::at(folder.path()), locale, file);
        let between = note_painting
            .after(EguiPostUpdateSet::EndPass)
            .before(EguiPostUpdateSet::ProcessOutput);
        app.insert_resource(TimeUpdateStrategy::ManualDuration(FRAME))
            .init_resource::<Painted>()
            .add_systems(PostUpdate, between)
            .add_systems(
                Last,
                (|mut commands: Commands| commands.insert_resource(Quit))
                    .run_if(on_message::<AppExit>),
            );
        app.update();
        let world = app.world_mut();
        world
            .query::<&mut EguiContext>()
            .single_mut(world)
            .unwrap()
            .get_mut()
            .enable_accesskit();
        let window = world
            .query_filtered::<Entity, With<PrimaryWindow>>()
            .single(world)
            .unwrap();
        let mut window = Self {
            app,
            window,
            clicks: Vec::new(),
            film: None,
            folder,
            patient: true,
        };
        window.frames(6);
        window
    }

    /// Accepts the name that "Save as" offers, and returns the file once it is written.
    #[track_caller]
    pub fn save_as(&mut self, button: &str) -> PathBuf {
        let exports = self.home().exports();
        let before = super::files_under(&self.click(button).home().exports());
        finish_writing(&self.expect("Save as").click("Save").app);
        self.frames(4).expect("Open folder").click("OK");
        let mut after = super::files_under(&exports).into_iter();
        after.find(|file| !before.contains(file)).unwrap()
    }

    pub fn home(&self) -> Home {
        Home::at(self.folder.path())
    }

    pub fn frames(&mut self, count: usize) -> &mut Self {
        for _ in 0..count {
            self.app.update();
            while self.patient && is_thinking(&self.app) {
                std::thread::sleep(Duration::from_millis(1));
            }
            if self.film.is_some() {
                let frame = (self.painted(), self.widgets());
                self.film
                    .iter_mut()
                    .zip([frame])
                    .for_each(|(film, frame)| film.push(frame));
            }
        }
        self
    }

    /// Runs until a real window would stop drawing.
    #[track_caller]
    pub fn settle(&mut self) -> &mut Self {
        assert!(
            (0..3000).any(|_| is_idle(&self.frames(1).app)),
            "the window never comes to rest"
        );
        self
    }

    /// Runs until `words` are on screen.
    #[track_caller]
    pub fn until(&mut self, words: &str) -> &mut Self {
        assert!(
            (0..1500).any(|_| self.shows(words) || self.frames(1).shows(words)),
            "never saw {words:?}"
        );
        self
    }

    pub fn painted(&self) -> Painted {
        self.app.world().resource::<Painted>().clone()
    }

    pub fn shows(&self, words: &str) -> bool {
        self.app
            .world()
            .resource::<Painted>()
            .texts
            .iter()
            .any(|text| text.contains(words))
    }

    #[track_caller]
    pub fn expect(&mut self, words: &str) -> &mut Self {
        assert!(
            self.shows(words),
            "{words:?} is not among {:#?}",
            self.painted().texts
        );
        self
    }

    /// Those in the order in which they lie on screen, row by row.
    pub fn widgets(&mut self) -> Vec<Widget> {
        let world = self.app.world_mut();
        let output = world.query::<&EguiOutput>().single(world).unwrap();
        let nodes = output
            .platform_output
            .accesskit_update
            .iter()
            .flat_map(|update| &update.nodes);
        let widget = |(_, node): &(_, egui::accesskit::Node)| {
            let egui::accesskit::Rect { x0, y0, x1, y1 } = node.bounds()?;
            let [x0, y0, x1, y1] =
                [x0, y0, x1, y1].map(|points| points as f32 * output.pixels_per_point);
            let rect = Rect::new(x0, y0, x1, y1);
            Some(Widget {
                name: node.author_id().or(node.label())?.into(),
                rect,
                enabled: !node.is_disabled(),
            })
        };
        let mut widgets: Vec<_> = nodes.filter_map(widget).collect();
        widgets.sort_by_key(|widget| {
            (
                widget.rect.min.y as i32,
                widget.rect.min.x as i32,
                widget.name.clone(),
            )
        });
        widgets
    }

    /// A `name` that ends in `*` matches any that starts like it.
    pub fn find(&mut self, name: &str) -> Option<Widget> {
        let matches = |found: &str| {
            name.strip_suffix('*')
                .map_or(found == name, |start| found.starts_with(start))
        };
        self.widgets()
            .into_iter()
            .find(|widget| matches(&widget.name))
    }

    #[track_caller]
    pub fn widget(&mut self, name: &str) -> Widget {
        match self.find(name) {
            Some(widget) => widget,
            None => panic!("no {name:?} among {:?}", self.painted().texts),
        }
    }

    pub fn move_to(&mut self, position: Vec2) -> &mut Self {
        self.app
            .world_mut()
            .write_message(WindowEvent::from(CursorMoved {
                window: self.window,
                position,
                delta: None,
            }));
        self.frames(1)
    }

    pub fn button(&mut self, button: MouseButton, state: ButtonState) -> &mut Self {
        self.app
            .world_mut()
            .write_message(WindowEvent::from(MouseButtonInput {
                button,
                state,
                window: self.window,
            }));
        self.frames(1)
    }

    pub fn press(&mut self) -> &mut Self {
        self.button(MouseButton::Left, ButtonState::Pressed)
            .frames(1)
    }

    pub fn release(&mut self) -> &mut Self {
        self.button(MouseButton::Left, ButtonState::Released)
            .frames(2)
    }

    #[track_caller]
    pub fn hover(&mut self, name: &str) -> &mut Self {
        let centre = self.widget(name).rect.center();
        self.move_to(centre).frames(2)
    }

    pub fn click_at(&mut self, position: Vec2, button: MouseButton) -> &mut Self {
        self.clicks.push(position);
        self.move_to(position)
            .button(button, ButtonState::Pressed)
            .button(button, ButtonState::Released)
            .frames(3)
    }

    /// The pointer arrives and presses within one frame, as on a touch screen or a slow machine.
    pub fn jab(&mut self, name: &str) -> &mut Self {
        let moved = CursorMoved {
            window: self.window,
            position: self.widget(name).rect.center(),
            delta: None,
        };
        self.app.world_mut().write_message(WindowEvent::from(moved));
        self.button(MouseButton::Left, ButtonState::Pressed)
            .release()
    }

    /// Clicks each of `names`, which are separated by ` > `.
    #[track_caller]
    pub fn click(&mut self, names: &str) -> &mut Self {
        for name in names.split(" > ") {
            let widget = self.widget(name);
            assert!(widget.enabled, "{name:?} is disabled");
            self.pause_before(widget.rect.center())
                .click_at(widget.rect.center(), MouseButton::Left);
        }
        self
    }

    /// So that a second click in one place is no double click. Rapid Response's tests keep their own time.
    fn pause_before(&mut self, position: Vec2) -> &mut Self {
        let is_again = self
            .clicks
            .last()
            .is_some_and(|last| last.distance(position) < 12.0);
        let is_timed = rapid_record(&self.app).is_some();
        self.frames(if is_again && !is_timed { 8 } else { 0 })
    }

    #[track_caller]
    pub fn right_click(&mut self, name: &str) -> &mut Self {
        let centre = self.widget(name).rect.center();
        self.click_at(centre, MouseButton::Right)
    }

    pub fn drag(&mut self, from: Vec2, to: Vec2) -> &mut Self {
        self.move_to(from).press();
        (1..=6).for_each(|step| _ = self.move_to(from.lerp(to, step as f32 / 6.0)).frames(1));
        self.release()
    }

    /// Holds one widget down, slides to another and lets go.
    #[track_caller]
    pub fn slide(&mut self, from: &str, to: &str) -> &mut Self {
        self.hover(from).press().frames(1).hover(to).release()
    }

    pub fn wheel(&mut self, lines: f32) -> &mut Self {
        let wheel = MouseWheel {
            unit: MouseScrollUnit::Line,
            x: 0.0,
            y: lines,
            window: self.window,
            phase: TouchPhase::Moved,
        };
        self.app.world_mut().write_message(wheel);
        self.frames(4)
    }

    pub fn key(&mut self, key_code: KeyCode, logical_key: Key) -> &mut Self {
        self.key_goes(ButtonState::Pressed, key_code, &logical_key)
            .key_goes(ButtonState::Released, key_code, &logical_key)
            .frames(3)
    }

    pub fn key_goes(
        &mut self,
        state: ButtonState,
        key_code: KeyCode,
        logical_key: &Key,
    ) -> &mut Self {
        let text = if let Key::Character(text) = logical_key {
            Some(text.clone())
        } else {
            None
        };
        self.app.world_mut().write_message(KeyboardInput {
            key_code,
            logical_key: logical_key.clone(),
            state,
            text,
            repeat: false,
            window: self.window,
        });
        self
    }

    /// Composes `text` in an input method, and commits it.
    pub fn compose(&mut self, reading: &str, text: &str) -> &mut Self {
        let window = self.window;
        for event in [
            Ime::Enabled { window },
            Ime::Preedit {
                window,
                value: reading.into(),
                cursor: Some((reading.len(), reading.len())),
            },
            Ime::Preedit {
                window,
                value: String::new(),
                cursor: None,
            },
            Ime::Commit {
                window,
                value: text.into(),
            },
        ] {
            self.app.world_mut().write_message(event);
            self.frames(2);
        }
        self
    }

    pub fn egui(&mut self) -> egui::Context {
        let world = self.app.world_mut();
        world
            .query::<&mut EguiContext>()
            .single_mut(world)
            .unwrap()
            .get_mut()
            .clone()
    }

    pub fn entity(&self) -> Entity {
        self.window
    }

    pub fn real(&self) -> &bevy::window::Window {
        self.app.world().get(self.window).unwrap()
    }

    /// Replaces what a text box holds.
    #[track_caller]
    pub fn type_into(&mut self, name: &str, text: &str) -> &mut Self {
        self.click(name).key(KeyCode::End, Key::End);
        (0..8).for_each(|_| _ = self.key(KeyCode::Backspace, Key::Backspace));
        self.key(KeyCode::KeyA, Key::Character(text.into()))
    }

    /// The same, however long that is.
    pub fn replace_all(&mut self, name: &str, text: &str) -> &mut Self {
        self.click(name).key(KeyCode::End, Key::End);
        (0..500).for_each(|_| {
            _ = self.key_goes(ButtonState::Pressed, KeyCode::Backspace, &Key::Backspace)
        });
        self.key(KeyCode::Backspace, Key::Backspace)
            .key(KeyCode::KeyA, Key::Character(text.into()))
    }

    /// Clicks the close button in the window's frame.
    pub fn close(&mut self) -> &mut Self {
        let window = self.window;
        self.app
            .world_mut()
            .write_message(WindowCloseRequested { window });
        self.frames(4)
    }

    pub fn has_quit(&self) -> bool {
        self.app.world().contains_resource::<Quit>()
    }

    pub fn resize(&mut self, width: f32, height: f32) -> &mut Self {
        let world = self.app.world_mut();
        world
            .get_mut::<bevy::window::Window>(self.window)
            .unwrap()
            .resolution
            .set(width, height);
        world.write_message(WindowResized {
            window: self.window,
            width,
            height,
        });
        self.frames(6)
    }

    pub fn drop_file(&mut self, path_buf: PathBuf) -> &mut Self {
        self.app
            .world_mut()
            .write_message(FileDragAndDrop::DroppedFile {
                window: self.window,
                path_buf,
            });
        self.frames(4)
    }

    pub fn screen(&self) -> Screen {
        screen_in(self.app.world()).unwrap()
    }

    pub fn record(&self) -> &Record {
        record(&self.app).expect("a game is in play")
    }

    pub fn view(&self) -> View {
        self.record().history.view()
    }

    /// The game's moves, separated by semicolons.
    pub fn moves(&self) -> String {
        self.record()
            .history
            .moves()
            .map(|made| super::table::written(&made))
            .collect::<Vec<_>>()
            .join("; ")
    }

    #[track_caller]
    pub fn made(&mut self, moves: &str) -> &mut Self {
        assert_eq!(self.moves(), moves, "{:?}", self.painted().texts);
        self
    }

    /// Checks that a control is disabled, and gives `reason` when hovered.
    #[track_caller]
    pub fn refuses(&mut self, name: &str, reason: &str) -> &mut Self {
        assert!(!self.widget(name).enabled, "{name:?} is enabled");
        self.move_to(Vec2::ZERO).hover(name).expect(reason)
    }
}
