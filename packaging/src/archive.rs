//! What a download comes in, and its checksum.

use std::{
    fs::{self, File},
    io,
    path::Path,
};

use anyhow::{Context, Result};
use flate2::{Compression, write::GzEncoder};
use sha2::{Digest, Sha256};
use zip::{ZipWriter, write::FileOptions};

fn name_of(file: &Path) -> Result<&str> {
    let name = file.file_name().and_then(|name| name.to_str());
    name.with_context(|| format!("{} has no name", file.display()))
}

pub fn zip(program: &Path, archive: &Path) -> Result<()> {
    let mut zip = ZipWriter::new(File::create(archive)?);
    let options = FileOptions::default().compression_level(Some(9));
    zip.start_file(name_of(program)?, options)?;
    io::copy(&mut File::open(program)?, &mut zip)?;
    zip.finish()?;
    Ok(())
}

/// Unlike a bare download, this keeps the program's right to run.
pub fn tar(program: &Path, archive: &Path) -> Result<()> {
    let mut tar = tar::Builder::new(GzEncoder::new(File::create(archive)?, Compression::best()));
    tar.mode(tar::HeaderMode::Deterministic);
    tar.append_path_with_name(program, name_of(program)?)?;
    tar.into_inner()?.finish()?;
    Ok(())
}

/// Beside `file`, as `sha256sum --check` reads it.
pub fn write_checksum(file: &Path) -> Result<()> {
    let line = format!(
        "{:x}  {}\n",
        Sha256::digest(fs::read(file)?),
        name_of(file)?
    );
    Ok(fs::write(file.with_added_extension("sha256"), line)?)
}
