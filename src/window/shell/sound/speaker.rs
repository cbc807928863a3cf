//! The audio device, on a thread of its own. It is open only while there is something to hear.

use std::{
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, Receiver, RecvTimeoutError},
    },
    thread,
    time::Duration,
};

use cpal::{
    Device, FromSample, SampleFormat, SizedSample, Stream, StreamConfig, StreamError,
    traits::{DeviceTrait, HostTrait, StreamTrait},
};

use super::mixer::{Mix, Mixer, Order};

/// After the last order, if there is no music. It is longer than any sound.
const KEPT_OPEN: Duration = Duration::from_secs(8);

pub fn start(lacks_a_device: Arc<AtomicBool>) -> impl FnMut(Order) + Send + Sync {
    let (orders, inbox) = mpsc::channel();
    thread::spawn(move || serve(&inbox, &lacks_a_device));
    move |order| _ = orders.send(order)
}

/// With no device an order goes nowhere, and the next one tries again.
fn serve(inbox: &Receiver<Order>, lacks_a_device: &AtomicBool) -> Option<()> {
    let mut mix = Mix::default();
    let mut output: Option<Output> = None;
    loop {
        let order = if output.is_some() && mix.music == 0.0 {
            match inbox.recv_timeout(KEPT_OPEN) {
                Err(RecvTimeoutError::Timeout) => {
                    output = None;
                    continue;
                }
                order => order.ok()?,
            }
        } else {
            inbox.recv().ok()?
        };
        if let Order::Set(wanted) = order {
            mix = wanted;
        }
        let audible = mix.music > 0.0 || matches!(order, Order::Play(_));
        output.take_if(|output| output.shared.lost.load(Ordering::Relaxed));
        if output.is_none() && audible {
            output = Output::open(mix);
            lacks_a_device.store(output.is_none(), Ordering::Relaxed);
        }
        if let Some(output) = &output {
            output.shared.mixer().obey(order);
        }
    }
}

/// The open device. Dropping it closes it.
struct Output {
    _stream: Stream,
    shared: Arc<Shared>,
}

/// What the device's own thread uses too.
struct Shared {
    mixer: Mutex<Mixer>,
    /// The device has gone, as headphones do, so the next order opens whichever is the default.
    lost: AtomicBool,
}

impl Shared {
    fn mixer(&self) -> MutexGuard<'_, Mixer> {
        self.mixer.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Output {
    fn open(mix: Mix) -> Option<Self> {
        let device = cpal::default_host().default_output_device()?;
        let usual = device.default_output_config().ok()?;
        let (format, config): (_, StreamConfig) = (usual.sample_format(), usual.into());
        let shared = Arc::new(Shared {
            mixer: Mutex::new(Mixer::new(config.sample_rate.0, mix)),
            lost: AtomicBool::new(false),
        });
        let stream = match format {
            SampleFormat::I16 => build::<i16>(&device, &config, &shared),
            SampleFormat::I32 => build::<i32>(&device, &config, &shared),
            SampleFormat::U16 => build::<u16>(&device, &config, &shared),
            _ => build::<f32>(&device, &config, &shared),
        }?;
        stream.play().ok()?;
        Some(Self {
            _stream: stream,
            shared,
        })
    }
}

fn build<T: SizedSample + FromSample<f32>>(
    device: &Device,
    config: &StreamConfig,
    shared: &Arc<Shared>,
) -> Option<Stream> {
    let channels = usize::from(config.channels).max(1);
    let (playing, failing) = (shared.clone(), shared.clone());
    let fill = move |output: &mut [T], _: &_| {
        let mut mixer = playing.mixer();
        for frame in output.chunks_mut(channels) {
            frame.fill(T::from_sample(mixer.sample()));
        }
    };
    // On Windows, any error ends the stream. ALSA also reports here the gaps that it recovers from.
    let fail = move |error| {
        let lost = cfg!(windows) || matches!(error, StreamError::DeviceNotAvailable);
        failing.lost.fetch_or(lost, Ordering::Relaxed);
    };
    device.build_output_stream(config, fill, fail, None).ok()
}
