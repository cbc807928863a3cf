//! The game's icon, drawn afresh at each size that a system asks for.

use std::{fs, path::Path};

use anyhow::{Context, Result};
use image::{
    ExtendedColorType,
    codecs::ico::{IcoEncoder, IcoFrame},
};
use resvg::{
    tiny_skia::{Pixmap, Transform},
    usvg::{Options, Tree},
};

use crate::project::Project;

fn png(project: &Project, size: u32) -> Result<Vec<u8>> {
    let svg = project.shell.read_file("assets/art/icon.svg")?;
    let tree = Tree::from_str(&svg, &Options::default(), &Default::default())?;
    let mut pixmap = Pixmap::new(size, size).context("an icon has no size")?;
    let scale = size as f32 / tree.size().width();
    resvg::render(
        &tree,
        Transform::from_scale(scale, scale),
        &mut pixmap.as_mut(),
    );
    Ok(pixmap.encode_png()?)
}

/// For Linux and macOS. Returns a pattern for each file, which is how cargo-packager takes them.
pub fn write_pngs(project: &Project, folder: &Path) -> Result<Vec<String>> {
    let write = |size| {
        let file = folder.join(format!("icon-{size}.png"));
        fs::write(&file, png(project, size)?)?;
        Ok(glob::Pattern::escape(&file.to_string_lossy()))
    };
    [16, 32, 64, 128, 256, 512].into_iter().map(write).collect()
}

/// For Windows.
pub fn ico(project: &Project) -> Result<Vec<u8>> {
    let frame = |size| {
        let png = png(project, size)?;
        Ok(IcoFrame::with_encoded(
            png,
            size,
            size,
            ExtendedColorType::Rgba8,
        )?)
    };
    let sizes = [16, 24, 32, 48, 64, 256].into_iter();
    let frames: Vec<_> = sizes.map(frame).collect::<Result<_>>()?;
    let mut ico = Vec::new();
    IcoEncoder::new(&mut ico).encode_images(&frames)?;
    Ok(ico)
}
