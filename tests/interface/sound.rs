//! Sound and music: what the mixer makes, by measurement, and what a game asks of it.

use std::sync::{Arc, LazyLock, Mutex};

use super::*;
use crate::support::{
    dice::{crew, solo},
    window::instant_home,
};

const RATE: u32 = 48_000;
/// For minutes of music. Every partial of that fits.
const LOW_RATE: u32 = 8_000;

const ROUTINE: [Sound; 7] = {
    use Sound::*;
    [Tick, Move, Card, Dice, Treat, Infect, Gain]
};
const BIG: [Sound; 17] = {
    use Sound::*;
    [
        RateUp,
        Strike,
        Shuffle,
        Outbreak(0),
        Outbreak(7),
        Alarm,
        Epidemic,
        Brink,
        Cure,
        Eradicated,
        LostToOutbreaks,
        LostToCubes,
        LostToCards,
        LostToInfection,
        LostToTime,
        LostToWaste,
        Won,
    ]
};

fn mix(sounds: f32, music: f32, tension: f32) -> Mix {
    Mix {
        sounds,
        music,
        tension,
    }
}

fn take(mixer: &mut Mixer, count: u32) -> Vec<f32> {
    (0..count).map(|_| mixer.sample()).collect()
}

/// `sounds` at once, at full volume, until the mixer is silent.
fn alone(sounds: &[Sound], rate: u32) -> Vec<f32> {
    let mut mixer = Mixer::new(rate, mix(1.0, 0.0, 0.0));
    sounds
        .iter()
        .for_each(|&sound| mixer.obey(Order::Play(sound)));
    let samples = std::iter::from_fn(|| (!mixer.is_silent()).then(|| mixer.sample()));
    samples.take(20 * rate as usize).collect()
}

/// Once round the loop at full volume, and twenty seconds more.
fn music(tension: f32) -> Vec<f32> {
    let mut mixer = Mixer::new(LOW_RATE, mix(0.0, 1.0, tension));
    take(&mut mixer, (LOOP_SECONDS as u32 + 20) * LOW_RATE)
}

static CALM: LazyLock<Vec<f32>> = LazyLock::new(|| music(0.0));
static FULLEST: LazyLock<Vec<f32>> = LazyLock::new(|| music(1.0));

fn peak(samples: &[f32]) -> f32 {
    samples
        .iter()
        .fold(0.0, |peak, sample| peak.max(sample.abs()))
}

fn mean(samples: &[f32]) -> f32 {
    samples.iter().sum::<f32>() / samples.len() as f32
}

fn decibels(level: f32) -> f32 {
    20.0 * level.log10()
}

/// In dB below full scale.
fn rms(samples: &[f32]) -> f32 {
    let squares: Vec<_> = samples.iter().map(|sample| sample * sample).collect();
    decibels(mean(&squares).sqrt())
}

/// The RMS of the loudest tenth of a second.
fn loudest(samples: &[f32], rate: u32) -> f32 {
    let tenths = samples
        .windows(rate as usize / 10)
        .step_by(rate as usize / 40);
    tenths.map(rms).fold(f32::MIN, f32::max)
}

fn minus(these: &[f32], those: &[f32]) -> Vec<f32> {
    these.iter().zip(those).map(|(a, b)| a - b).collect()
}

fn steps(samples: &[f32]) -> Vec<f32> {
    minus(&samples[1..], samples)
}

/// How much of `hertz` there is.
fn strength(samples: &[f32], rate: u32, hertz: f32) -> f32 {
    let turn = |index: usize| std::f32::consts::TAU * hertz * index as f32 / rate as f32;
    let turned = samples
        .iter()
        .enumerate()
        .map(|(index, &sample)| Vec2::from_angle(turn(index)) * sample);
    turned.sum::<Vec2>().length()
}

/// With `--nocapture`, it prints the figures of docs/sound.md.
#[test]
fn routine_sounds_are_short_and_soft_big_ones_are_not_and_none_clicks() {
    for (sounds, lengths, peaks, levels) in [
        (&ROUTINE[..], 0.5..1.0, -20.0..-10.0, -32.0..-23.0),
        (&BIG[..], 1.5..6.0, -13.0..-5.0, -22.0..-14.0),
    ] {
        for &sound in sounds {
            let samples = alone(&[sound], RATE);
            let length = samples.len() as f32 / RATE as f32;
            let (top, level) = (decibels(peak(&samples)), loudest(&samples, RATE));
            let figures = format!("{sound:?}: {length:.1} s, peak {top:.1}, loudest {level:.1}");
            println!("{figures}");
            assert!(
                lengths.contains(&length) && peaks.contains(&top) && levels.contains(&level),
                "{figures}"
            );
            assert!(mean(&samples).abs() < 5e-4, "{sound:?} has an offset");
            let ends = [&samples[..2], &samples[samples.len() - 100..]].concat();
            assert!(peak(&ends) < 1e-3, "{sound:?} clicks");
            // The room rings for half a second after the last note.
            let end = samples.len() - RATE as usize / 2;
            let [before, last] =
                [end - 500..end - 4, end - 4..end + 4].map(|part| peak(&steps(&samples[part])));
            assert!(last < 1.5 * before, "{sound:?} is cut off");
        }
    }
}

#[test]
fn a_sound_is_as_long_and_as_loud_at_any_rate() {
    for sound in [Sound::Card, Sound::Shuffle, Sound::Cure] {
        let [low, high] = [22_050, 96_000].map(|rate| {
            let samples = alone(&[sound], rate);
            (samples.len() as f32 / rate as f32, rms(&samples))
        });
        assert!(
            (low.0 - high.0).abs() < 0.01 && (low.1 - high.1).abs() < 2.0,
            "{sound:?}: {low:?}, {high:?}"
        );
    }
}

#[test]
fn no_two_big_moments_begin_alike() {
    let openings = BIG.map(|sound| alone(&[sound], LOW_RATE)[..LOW_RATE as usize].to_vec());
    for (index, first) in openings.iter().enumerate() {
        for (second, other) in openings[..index].iter().zip(BIG) {
            let apart = rms(&minus(first, second)) - rms(first).max(rms(second));
            assert!(apart > -3.0, "{:?} and {other:?}: {apart}", BIG[index]);
        }
    }
}

#[test]
fn a_chain_climbs_the_scale_and_stays_at_the_top() {
    let scale = [293.7, 349.2, 392.0, 440.0, 523.3, 587.3, 698.5, 784.0];
    let outbreak = |index| alone(&[Sound::Outbreak(index)], LOW_RATE);
    for (index, &hertz) in scale.iter().enumerate().skip(1) {
        let [before, now] =
            [index - 1, index].map(|index| strength(&outbreak(index), LOW_RATE, hertz));
        assert!(now > 2.0 * before, "outbreak {index}: {before}, {now}");
    }
    assert!(outbreak(47) == outbreak(7));
}

#[test]
fn the_loudest_sound_fits_over_the_peak_of_the_fullest_music() {
    let sound = BIG
        .map(|sound| peak(&alone(&[sound], RATE)))
        .into_iter()
        .fold(0.0, f32::max);
    assert!(
        sound + peak(&FULLEST) < CEILING,
        "{sound} + {}",
        peak(&FULLEST)
    );
}

#[test]
fn a_heap_of_sounds_is_turned_down_and_not_clipped() {
    let heap = alone(&[Sound::Epidemic; 6], RATE);
    assert!(6.0 * peak(&alone(&[Sound::Epidemic], RATE)) > 2.0);
    assert_eq!(peak(&heap), CEILING);
    // Cutting the tops off would leave thousands of samples there.
    let at_the_top = heap.iter().filter(|sample| sample.abs() == CEILING).count();
    assert!(at_the_top < 500, "{at_the_top}");
}

#[test]
fn the_music_goes_round_with_no_step_and_no_gap() {
    let second = LOW_RATE as usize;
    let seam = LOOP_SECONDS as usize * second;
    for music in [&CALM[..], &FULLEST[..]] {
        let ordinary = peak(&steps(&music[seam - second..seam - 1]));
        assert!(peak(&steps(&music[seam - 1..seam + 2])) <= ordinary);
        let quietest = music[second..]
            .chunks(second / 4)
            .map(rms)
            .fold(0.0, f32::min);
        assert!(quietest > rms(music) - 10.0, "{quietest}");
        let again = minus(&music[seam + 5 * second..], &music[5 * second..]);
        assert!(peak(&again) < 1e-3 && mean(music).abs() < 5e-4);
        // No shorter part of it repeats.
        for part in [2, 4, 8, 16] {
            assert!(rms(&minus(&music[seam / part..], music)) > rms(music) - 3.0);
        }
    }
}

#[test]
fn the_music_is_quieter_than_the_sounds() {
    for (name, music) in [("Calm", &CALM[..]), ("Fullest", &FULLEST[..])] {
        let (top, level) = (decibels(peak(music)), loudest(music, LOW_RATE));
        println!(
            "{name} music: peak {top:.1}, loudest {level:.1}, whole {:.1}",
            rms(music)
        );
        assert!((-31.0..-25.0).contains(&rms(music)));
    }
    let level = |sound| loudest(&alone(&[sound], LOW_RATE), LOW_RATE);
    let fullest = rms(&FULLEST);
    for sound in BIG {
        assert!(level(sound) > fullest + 5.0, "{sound:?}, at equal volumes");
    }
    let mut window = Window::menu();
    let usual = Ear::on(&mut window).mix();
    for sound in ROUTINE {
        assert!(
            level(sound) + decibels(usual.sounds) > fullest + decibels(usual.music) + 3.0,
            "{sound:?}, at the usual volumes"
        );
    }
}

#[test]
fn each_rise_in_tension_adds_to_the_music() {
    let opening = |tension| {
        take(
            &mut Mixer::new(LOW_RATE, mix(0.0, 1.0, tension)),
            8 * LOW_RATE,
        )
    };
    for pair in [0.0, 0.25, 0.4, 0.55, 0.7, 0.85, 1.0]
        .map(opening)
        .windows(2)
    {
        let added = rms(&minus(&pair[1], &pair[0])) - rms(&pair[0]);
        assert!(added > -20.0, "{added}");
    }
    assert!(
        rms(&steps(&FULLEST)) > rms(&steps(&CALM)) + 3.0,
        "it is busier"
    );
}

#[test]
fn a_change_of_tension_fades_in() {
    let second = LOW_RATE as usize;
    let mut mixer = Mixer::new(LOW_RATE, mix(0.0, 1.0, 0.0));
    let mut heard = take(&mut mixer, 3 * LOW_RATE);
    mixer.obey(Order::Set(mix(0.0, 1.0, 1.0)));
    heard.extend(take(&mut mixer, 12 * LOW_RATE));
    assert!(peak(&minus(&heard, &CALM)[..3 * second + second / 4]) < 0.02);
    assert!(peak(&minus(&heard, &FULLEST)[12 * second..]) < 0.002);
}

#[test]
fn the_music_ducks_under_a_big_moment_only_and_comes_back() {
    let second = LOW_RATE as usize;
    let under = |sound, at: usize| {
        let mut mixer = Mixer::new(LOW_RATE, mix(0.0, 1.0, 0.0));
        mixer.obey(Order::Play(sound));
        let heard = take(&mut mixer, 6 * LOW_RATE);
        rms(&heard[at..at + second / 4]) - rms(&CALM[at..at + second / 4])
    };
    assert!(under(Sound::Epidemic, second) < -6.0);
    assert!(under(Sound::Epidemic, 5 * second).abs() < 0.1);
    assert!(under(Sound::Gain, second / 4).abs() < 0.1);
}

#[test]
fn the_mixer_has_two_volumes_and_falls_silent_without_a_click() {
    let heard = |sounds, music| {
        let mut mixer = Mixer::new(LOW_RATE, mix(sounds, music, 1.0));
        mixer.obey(Order::Play(Sound::Cure));
        take(&mut mixer, 2 * LOW_RATE)
    };
    let (sound, music) = (heard(1.0, 0.0), heard(0.0, 1.0));
    let wanted: Vec<_> = sound
        .iter()
        .zip(&music)
        .map(|(sound, music)| 0.5 * sound + 0.25 * music)
        .collect();
    assert!(peak(&sound) > 0.1 && peak(&music) > 0.05);
    assert!(peak(&minus(&heard(0.5, 0.25), &wanted)) < 1e-4);

    let mut mixer = Mixer::new(LOW_RATE, mix(1.0, 1.0, 0.0));
    let before = take(&mut mixer, 3 * LOW_RATE).len();
    mixer.obey(Order::Set(Mix::default()));
    let after = take(&mut mixer, 3 * LOW_RATE);
    assert!(peak(&minus(&after[..40], &CALM[before..])) < 0.005);
    assert!(mixer.is_silent() && after.last() == Some(&0.0));
}

/// Stands in for the speaker.
struct Ear(Arc<Mutex<Vec<Order>>>);

impl Ear {
    fn on(window: &mut Window) -> Self {
        let orders = Arc::new(Mutex::new(Vec::new()));
        let ear = Self(orders.clone());
        window.app.insert_resource(Speaker::new(move |order| {
            orders.lock().unwrap().push(order)
        }));
        window.frames(1);
        ear
    }

    fn orders(&self) -> Vec<Order> {
        self.0.lock().unwrap().clone()
    }

    /// Those since the last call.
    fn sounds(&self) -> Vec<Sound> {
        let mut orders = self.0.lock().unwrap();
        let played = orders.extract_if(.., |order| matches!(order, Order::Play(_)));
        played
            .filter_map(|order| match order {
                Order::Play(sound) => Some(sound),
                Order::Set(_) => None,
            })
            .collect()
    }

    fn big_moments(&self) -> Vec<Sound> {
        let sounds = self.sounds().into_iter();
        sounds.filter(|sound| !ROUTINE.contains(sound)).collect()
    }

    fn mix(&self) -> Mix {
        let latest = self
            .orders()
            .into_iter()
            .rev()
            .find_map(|order| match order {
                Order::Set(mix) => Some(mix),
                Order::Play(_) => None,
            });
        latest.unwrap_or_default()
    }
}

/// A window that shows each entry in its turn, and never opens the theatre.
fn paced(save: &str) -> Window {
    let folder = tempfile::tempdir().unwrap();
    let settings = "(speed: Fast, theatre: Never)";
    std::fs::write(Home::at(folder.path()).settings(), settings).unwrap();
    Window::opening(folder, save)
}

fn classic_save(fields: &str) -> String {
    game(
        "Scientist",
        r#"hand: ["Essen", "London", "Milan", "Paris"]"#,
        "",
        fields,
    )
    .0
    .to_save()
}

/// The big moments that follow from `clicks`, and whether the music is still playing.
fn moments(save: &str, clicks: &str) -> (Vec<Sound>, bool) {
    let mut window = paced(save);
    let ear = Ear::on(&mut window);
    for name in clicks.split(" > ") {
        window.click(name).settle();
    }
    (ear.big_moments(), ear.mix().music > 0.0)
}

/// A scenario's field for three cubes in each of `cities`.
fn full(colour: &str, cities: &[&str]) -> String {
    let cubes: Vec<_> = cities
        .iter()
        .map(|city| format!("({city:?}, {colour:?}, 3)"))
        .collect();
    format!("cubes: [{}]", cubes.join(","))
}

const END: &str = "End turn > End the turn";
const CURE: &str = "Cure > Discover the cure";
const CHAIN: &str = r#"cubes: [("Algiers", "black", 3), ("Cairo", "black", 3), ("Istanbul", "black", 3)], infection_deck: ["Algiers", "Osaka"]"#;
const EIGHT_CITIES: [&str; 8] = [
    "Essen", "London", "Madrid", "Milan", "Paris", "Moscow", "Cairo", "Lagos",
];

#[test]
fn each_big_moment_of_the_classic_game_has_its_own_sound_and_an_ending_stops_the_music() {
    use Sound::*;
    let epidemic = r#"player_deck: ["Epidemic", "Tokyo"], infection_bottom: ["Lima"]"#;
    let no_cubes = format!(
        r#"{}, infection_deck: ["Chicago"]"#,
        full("blue", &EIGHT_CITIES)
    );
    let last_cure = r#"cured: ["red", "black", "yellow"], cubes: [("Paris", "blue", 1)]"#;
    for (fields, clicks, sounds, goes_on) in [
        (
            epidemic,
            END,
            &[Epidemic, RateUp, Strike, Shuffle, Outbreak(0)][..],
            true,
        ),
        (CHAIN, END, &[Outbreak(0), Outbreak(1), Outbreak(2)], true),
        (
            &format!("outbreaks: 5, {CHAIN}"),
            END,
            &[Outbreak(0), Brink, Outbreak(2), LostToOutbreaks],
            false,
        ),
        (&no_cubes, END, &[LostToCubes], false),
        ("player_deck_size: 1", END, &[LostToCards], false),
        ("", CURE, &[Cure, Eradicated], true),
        (last_cure, CURE, &[Cure, Won], false),
    ] {
        assert_eq!(
            moments(&classic_save(fields), clicks),
            (sounds.to_vec(), goes_on),
            "{fields}"
        );
    }
}

#[test]
fn the_theatre_sounds_a_chain_once_as_it_shows_it() {
    let mut window = Window::animated(&mut game(
        "Medic",
        "",
        "",
        &format!("outbreaks: 4, {CHAIN}"),
    ));
    let ear = Ear::on(&mut window);
    window.click(END).until("One card, 3 outbreaks");
    assert_eq!(
        (window.screen(), ear.big_moments()),
        (Screen::Theatre, vec![])
    );
    window.settle();
    assert_eq!(
        ear.big_moments(),
        [Sound::Outbreak(0), Sound::Outbreak(1), Sound::Brink]
    );
    assert_eq!(ear.mix().tension, 1.0);
}

#[test]
fn the_dice_games_have_their_big_moments_too() {
    use Sound::*;
    let roll = "Roll for research > Confirm > Keep red and black";
    let dice = r#"colour_dice: ["black", "red", "red"]"#;
    for (fields, first) in [
        ("marker: 6", &[RateUp, Epidemic][..]),
        ("marker: 2", &[Epidemic]),
        ("marker: 15", &[LostToInfection]),
    ] {
        let (sounds, _) = moments(&solo(&format!("{fields}, {dice}")).0.to_save(), roll);
        assert!(sounds.starts_with(first), "{fields}: {sounds:?}");
    }
    for (tokens, sound) in [(1, Brink), (0, LostToTime)] {
        let mut window = paced(&crew(&format!("seconds: 10, tokens: {tokens}")).0.to_save());
        let ear = Ear::on(&mut window);
        window.click("Start the timer").frames(210);
        assert_eq!(ear.big_moments(), [sound]);
    }
}

#[test]
fn the_real_time_clock_ticks_through_its_last_ten_seconds_and_then_rings() {
    let mut window = Window::opening(instant_home(), r#"(game: "rapid", seconds: 12)"#);
    let ear = Ear::on(&mut window);
    window.click("Start the timer").frames(250);
    assert_eq!(
        ear.sounds(),
        [&[Sound::Dice][..], &[Sound::Tick; 10], &[Sound::Alarm]].concat()
    );
}

#[test]
fn the_tension_rises_as_each_loss_of_each_game_nears() {
    let express = |fields: &str| solo(fields).0.to_save();
    let rapid = |fields: &str| crew(fields).0.to_save();
    let four = ["Seattle", "Boise", "Boston", "Denver"];
    for saves in [
        [0, 4, 7].map(|count| classic_save(&format!("outbreaks: {count}"))),
        [2, 6, 8].map(|count| classic_save(&full("blue", &EIGHT_CITIES[..count]))),
        [30, 8, 1].map(|count| classic_save(&format!("player_deck_size: {count}"))),
        [0, 2, 3].map(|count| express(&format!("outbreaks: {count}"))),
        [1, 3, 4].map(|count| express(&full("green", &four[..count]))),
        [0, 11, 15].map(|space| express(&format!("marker: {space}"))),
        ["tokens: 3", "tokens: 1", "tokens: 0, time_left: 5"].map(rapid),
        [0, 8, 10].map(|waste| rapid(&format!("waste: {waste}"))),
    ] {
        let [far, nearer, next] = saves
            .each_ref()
            .map(|save| Ear::on(&mut paced(save)).mix().tension);
        assert!(
            far == 0.0 && (0.3..0.7).contains(&nearer) && (0.95..=1.0).contains(&next),
            "{far}, {nearer}, {next}: {}",
            saves[2]
        );
    }
}

#[test]
fn the_tension_waits_for_playback_and_the_menu_is_calm() {
    let mut window = paced(&classic_save(&format!("outbreaks: 2, {CHAIN}")));
    let ear = Ear::on(&mut window);
    window.click(END).settle();
    let mut tensions = Vec::new();
    for order in ear.orders() {
        match order {
            Order::Set(mix) => tensions.push((7.0 * mix.tension).round()),
            Order::Play(Sound::Outbreak(index)) => {
                assert_eq!(tensions.last(), Some(&(index as f32 + 3.0)))
            }
            Order::Play(_) => {}
        }
    }
    tensions.dedup();
    assert_eq!(tensions, [2.0, 3.0, 4.0, 5.0]);
    window.click("Menu > Main menu").settle();
    assert!(ear.mix().tension == 0.0 && ear.mix().music > 0.0);
    let told = ear.orders().len();
    window.frames(40);
    assert!(is_idle(&window.app) && ear.orders().len() == told);
}

#[test]
fn each_volume_is_set_by_itself_by_mouse_or_keys_and_is_kept() {
    let mut window = Window::menu();
    let ear = Ear::on(&mut window);
    let percents =
        || [ear.mix().sounds, ear.mix().music].map(|level| (100.0 * level.sqrt()).round() as u8);
    assert_eq!(percents(), [60, 35]);
    window.click("Settings > Music volume 80%");
    assert_eq!((percents(), ear.sounds()), ([60, 80], vec![]));
    window.click("Volume 20%");
    assert_eq!((percents(), ear.sounds()), ([20, 80], vec![Sound::Gain]));
    for (control, wanted) in [
        ("Music", [20, 0]),
        ("Music", [20, 35]),
        ("Mute", [0, 0]),
        ("Music volume 50%", [20, 50]),
    ] {
        window.steer(control).keys("Enter");
        assert_eq!(percents(), wanted, "{control}");
    }
    let settings = Settings::load(&window.restart().home()).unwrap();
    assert_eq!((settings.volume, settings.music), (20, 50));
}

#[test]
fn a_muted_game_gives_the_speaker_nothing_to_do() {
    let mut window = playing("Medic", "", "", CHAIN);
    let ear = Ear::on(&mut window);
    window.click("Miami").settle();
    assert_eq!(ear.sounds(), [Sound::Move]);
    window.keys("Ctrl+m");
    let told = ear.orders();
    window.click(END).settle();
    assert_eq!(
        (ear.mix(), ear.orders(), window.view().outbreaks),
        (Mix::default(), told, 3)
    );
}

#[test]
fn settings_says_when_there_is_no_audio_device() {
    let speaker = Speaker::new(|_| {});
    let lacks_a_device = speaker.lacks_a_device.clone();
    let mut window = Window::menu();
    window.app.insert_resource(speaker);
    assert!(!window.click("Settings").shows("No speakers"));
    lacks_a_device.store(true, std::sync::atomic::Ordering::Relaxed);
    window
        .frames(3)
        .expect("No speakers or headphones were found");
}
