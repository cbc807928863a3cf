//! Every setting: those of the window and its sound, beside those of play.

use bevy_egui::egui::{Sense, Ui, vec2};

use crate::{
    engine::Locale,
    i18n::say,
    storage::{SCALES, Settings},
    window::{
        shell::{
            Command, UiContext,
            settings::{language_name, show_settings},
            sound,
        },
        theme,
        ui::widgets::{Button, Speaks, choice, hotspot, icon, side_by_side, text},
    },
};

const WIDTH: f32 = 460.0;

pub fn show(ui: &mut Ui, shell: &UiContext) {
    side_by_side(
        ui,
        WIDTH,
        |ui| show_the_windows(ui, shell),
        |ui| {
            show_settings(ui, shell, None);
            show_sound(ui, shell);
        },
    );
}

fn heading(ui: &mut Ui, title: String) {
    ui.add_space(4.0);
    text(title).bold().quiet().show(ui);
}

fn show_the_windows(ui: &mut Ui, shell: &UiContext) {
    let words = **shell.words;
    let mut wanted = shell.storage.settings.clone();
    heading(ui, say!(words, "settings-language"));
    let languages: [_; Locale::ALL.len() + 1] =
        std::array::from_fn(|place| place.checked_sub(1).map(|place| Locale::ALL[place]));
    choice(
        ui,
        WIDTH,
        &mut wanted.language,
        languages.map(|locale| {
            (
                locale,
                locale.map_or_else(|| say!(words, "language-system"), language_name),
            )
        }),
    );
    heading(ui, say!(words, "settings-scale"));
    let scales: [_; SCALES.len() + 1] =
        std::array::from_fn(|place| place.checked_sub(1).map(|place| SCALES[place]));
    choice(
        ui,
        WIDTH,
        &mut wanted.scale,
        scales.map(|scale| {
            (
                scale,
                scale.map_or_else(
                    || say!(words, "scale-fit"),
                    |percent| say!(words, "percent", percent = percent),
                ),
            )
        }),
    );
    text(say!(words, "scale-note")).quiet().show(ui);
    for (title, setting, options) in [
        (
            say!(words, "settings-window"),
            &mut wanted.full_screen,
            [
                (false, say!(words, "window-windowed")),
                (true, say!(words, "window-full")),
            ],
        ),
        (
            say!(words, "settings-theme"),
            &mut wanted.light,
            [
                (false, say!(words, "theme-dark")),
                (true, say!(words, "theme-light")),
            ],
        ),
        (
            say!(words, "settings-motion"),
            &mut wanted.reduced_motion,
            [
                (false, say!(words, "motion-full")),
                (true, say!(words, "motion-reduced")),
            ],
        ),
        (
            say!(words, "settings-tips"),
            &mut wanted.tips,
            [
                (true, say!(words, "tips-on")),
                (false, say!(words, "tips-off")),
            ],
        ),
    ] {
        heading(ui, title);
        choice(ui, WIDTH, setting, options);
    }
    shell
        .commands
        .send_if(wanted != shell.storage.settings, Command::Configure(wanted));
}

fn show_sound(ui: &mut Ui, shell: &UiContext) {
    let words = **shell.words;
    let settings = &shell.storage.settings;
    heading(ui, say!(words, "settings-sound"));
    ui.horizontal(|ui| {
        let mute = Button::new(say!(words, "sound-mute"))
            .icon(if settings.muted {
                icon::SPEAKER_X
            } else {
                icon::SPEAKER_HIGH
            })
            .selected(settings.muted)
            .width(124.0)
            .height(34.0);
        shell.configure(mute.show(ui), |settings| settings.muted ^= true);
        let name = |percent| say!(words, "sound-volume", percent = percent);
        show_volume(ui, shell, settings.volume, name, |settings| {
            &mut settings.volume
        });
    });
    ui.horizontal(|ui| {
        let playing = settings.music > 0;
        let music = Button::new(say!(words, "sound-music"))
            .icon(icon::MUSIC_NOTES)
            .selected(playing)
            .width(124.0)
            .height(34.0);
        shell.configure(music.show(ui), |settings| {
            settings.music = if playing {
                0
            } else {
                Settings::default().music
            };
        });
        let name = |percent| say!(words, "sound-music-volume", percent = percent);
        show_volume(ui, shell, settings.music, name, |settings| {
            &mut settings.music
        });
    });
    if shell
        .speaker
        .as_deref()
        .is_some_and(sound::Speaker::has_no_device)
    {
        text(say!(words, "sound-no-device")).quiet().show(ui);
    } else if !sound::IS_BUILT_IN {
        text(say!(words, "sound-missing")).quiet().show(ui);
    }
}

/// Ten rising bars, lit as far as `now`. A click on one sets the `volume` and ends a mute.
fn show_volume(
    ui: &mut Ui,
    shell: &UiContext,
    now: u8,
    name: impl Fn(u8) -> String,
    volume: impl Fn(&mut Settings) -> &mut u8,
) {
    ui.spacing_mut().item_spacing.x = 0.0;
    for step in 1..=10_u8 {
        let (_, slot) = ui.allocate_space(vec2(26.8, 34.0));
        let name = name(10 * step);
        let response = hotspot(ui, slot, &name, Sense::click()).tip(name);
        shell.configure(response.clicked(), |settings| {
            *volume(settings) = 10 * step;
            settings.muted = false;
        });
        let fill = if response.hovered() {
            theme::text()
        } else if !shell.storage.settings.muted && 10 * step <= now {
            theme::go()
        } else {
            theme::edge()
        };
        ui.painter().rect_filled(
            slot.with_min_y(slot.bottom() - 8.0 - 2.6 * f32::from(step))
                .shrink2(vec2(3.0, 0.0)),
            3.0,
            fill,
        );
    }
}
