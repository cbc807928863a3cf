//! Bevy's renderer, made to work on OpenGL too. That can draw to a window only if it is opened on the
//! window's display, which Bevy does not do by itself.

use std::{error::Error, sync::Arc};

use bevy::{
    prelude::*,
    render::{
        RenderPlugin,
        renderer::{RenderAdapter, RenderAdapterInfo, RenderInstance, RenderQueue, WgpuWrapper},
        settings::{RenderCreation, WgpuSettings},
    },
    tasks::block_on,
    winit::DisplayHandleWrapper,
};
use wgpu::{Backends, DeviceDescriptor, Instance, InstanceDescriptor};

/// Takes the place of [`RenderPlugin`].
pub struct Renderer(pub WgpuSettings);

impl Plugin for Renderer {
    fn build(&self, app: &mut App) {
        let render_creation = match self.0.backends {
            // As with Bevy's own failures here, the panic hook goes on to the next adapter.
            Some(Backends::GL) => open_gl(app.world().resource()).expect("OpenGL opens"),
            _ => self.0.clone().into(),
        };
        app.add_plugins(RenderPlugin {
            render_creation,
            ..default()
        });
    }
}

fn open_gl(display: &DisplayHandleWrapper) -> Result<RenderCreation, Box<dyn Error>> {
    let instance = Instance::new(InstanceDescriptor {
        backends: Backends::GL,
        ..InstanceDescriptor::new_with_display_handle(Box::new(display.0.clone()))
    });
    let adapter = block_on(instance.request_adapter(&default()))?;
    let (device, queue) = block_on(adapter.request_device(&DeviceDescriptor {
        required_limits: adapter.limits(),
        ..default()
    }))?;
    Ok(RenderCreation::manual(
        device.into(),
        RenderQueue(Arc::new(WgpuWrapper::new(queue))),
        RenderAdapterInfo(WgpuWrapper::new(adapter.get_info())),
        RenderAdapter(Arc::new(WgpuWrapper::new(adapter))),
        RenderInstance(Arc::new(WgpuWrapper::new(instance))),
    ))
}
