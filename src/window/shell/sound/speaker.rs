//! The audio device, on a thread of its own. It is open only while there is something to hear.

use std::{
    collections::VecDeque,
    sync::{Arc, Mutex, PoisonError, mpsc},
    thread,
    time::Duration,
};

use cpal::{
    Device, FromSample, SampleFormat, SizedSample, Stream, StreamConfig,
    traits::{DeviceTrait, HostTrait, StreamTrait},
};

use crate::window::shell::Sound;

/// Longer than any sound.
const KEPT_OPEN: Duration = Duration::from_secs(8);

/// The samples still to be played, with every sound mixed in.
type Queue = Arc<Mutex<VecDeque<f32>>>;

pub fn start() -> impl FnMut(Sound, f32) + Send + Sync {
    let (orders, inbox) = mpsc::channel::<(Sound, f32)>();
    thread::spawn(move || {
        // ALSA would fill the terminal with complaints about a machine that has no sound card.
        #[cfg(not(any(windows, target_os = "macos")))]
        let _quiet = alsa::Output::local_error_handler();
        while let Ok(first) = inbox.recv() {
            // With no device the thread ends, and later sounds go nowhere.
            let queue = Queue::default();
            let Some((_stream, rate)) = open(&queue) else {
                return;
            };
            for (sound, loudness) in [first]
                .into_iter()
                .chain(std::iter::from_fn(|| inbox.recv_timeout(KEPT_OPEN).ok()))
            {
                let samples = sound.samples(rate);
                let mut queue = queue.lock().unwrap_or_else(PoisonError::into_inner);
                let length = queue.len().max(samples.len());
                queue.resize(length, 0.0);
                queue
                    .iter_mut()
                    .zip(samples)
                    .for_each(|(mixed, sample)| *mixed += sample * loudness);
            }
        }
    });
    move |sound, loudness| _ = orders.send((sound, loudness))
}

/// Returns the stream and its samples a second.
fn open(queue: &Queue) -> Option<(Stream, u32)> {
    let device = cpal::default_host().default_output_device()?;
    let usual = device.default_output_config().ok()?;
    let (format, config, queue): (_, StreamConfig, _) =
        (usual.sample_format(), usual.into(), queue.clone());
    let rate = config.sample_rate;
    let stream = match format {
        SampleFormat::I16 => build::<i16>(&device, config, queue),
        SampleFormat::I32 => build::<i32>(&device, config, queue),
        SampleFormat::U16 => build::<u16>(&device, config, queue),
        _ => build::<f32>(&device, config, queue),
    }?;
    stream.play().ok().map(|()| (stream, rate))
}

fn build<T: SizedSample + FromSample<f32>>(
    device: &Device,
    config: StreamConfig,
    queue: Queue,
) -> Option<Stream> {
    let channels = usize::from(config.channels).max(1);
    let fill = move |output: &mut [T], _: &_| {
        let mut queue = queue.lock().unwrap_or_else(PoisonError::into_inner);
        output.chunks_mut(channels).for_each(|frame| {
            frame.fill(T::from_sample(
                queue.pop_front().unwrap_or(0.0).clamp(-1.0, 1.0),
            ))
        });
    };
    device.build_output_stream(config, fill, |_| {}, None).ok()
}
