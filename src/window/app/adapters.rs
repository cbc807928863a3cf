//! Which graphics adapter to draw with. Whether one works shows only by trying it, and a process gets
//! one try, so Cordon starts itself again for the next.

use std::{env, io, process::Command};

use bevy::{render::settings::WgpuSettings, tasks::block_on};
use wgpu::{Backends, DeviceType, Instance, InstanceDescriptor};

/// How many have failed so far.
const FAILED: &str = "CORDON_FAILED_ADAPTERS";

pub fn failed() -> usize {
    env::var(FAILED)
        .ok()
        .and_then(|count| count.parse().ok())
        .unwrap_or(0)
}

/// The best that has not failed: a graphics card before software, and OpenGL last of either.
pub fn next() -> Option<WgpuSettings> {
    let allowed = Backends::from_env().unwrap_or(Backends::all());
    let of = |backends: Backends| {
        let descriptor = InstanceDescriptor {
            backends: backends & allowed,
            ..InstanceDescriptor::new_without_display_handle_from_env()
        };
        let adapters = block_on(Instance::new(descriptor).enumerate_adapters(backends));
        let mut adapters: Vec<_> = adapters.iter().map(wgpu::Adapter::get_info).collect();
        // The game is light, and a laptop's own adapter spares its battery.
        adapters.sort_by_key(|adapter| adapter.device_type != DeviceType::IntegratedGpu);
        adapters
    };
    let is_hardware = |adapter: &wgpu::AdapterInfo| adapter.device_type != DeviceType::Cpu;
    let (cards, software): (Vec<_>, Vec<_>) =
        of(Backends::PRIMARY).into_iter().partition(is_hardware);
    let rest = std::iter::once_with(|| {
        let (old_cards, old_software): (Vec<_>, Vec<_>) =
            of(Backends::GL).into_iter().partition(is_hardware);
        [old_cards, software, old_software].concat()
    });
    let adapter = cards.into_iter().chain(rest.flatten()).nth(failed())?;
    Some(WgpuSettings {
        backends: Some(adapter.backend.into()),
        adapter_name: Some(adapter.name),
        ..Default::default()
    })
}

/// Gives way to a copy of this process that passes over the present adapter. Returns only if it cannot.
pub fn try_the_next() -> io::Error {
    let mut again = match env::current_exe() {
        Ok(program) => Command::new(program),
        Err(error) => return error,
    };
    again
        .args(env::args_os().skip(1))
        .env(FAILED, (failed() + 1).to_string());
    #[cfg(unix)]
    return std::os::unix::process::CommandExt::exec(&mut again);
    #[cfg(not(unix))]
    match again.spawn() {
        Ok(_) => std::process::exit(0),
        Err(error) => error,
    }
}
