//! A zip with one `cordon.exe`.

use std::path::PathBuf;

use anyhow::Result;
use editpe::{
    Image, ResourceDirectory, ResourceEntry, ResourceEntryName, ResourceTable, VersionInfo,
    VersionStringTable,
    constants::*,
    types::{FixedFileInfo, VersionU16, VersionU32},
};
use xshell::cmd;

use crate::{
    archive, icon,
    project::{AUTHORS, COPYRIGHT, NAME, Project, processor},
};

const PROGRAM: &str = "cordon.exe";

pub fn package(project: &Project, target: &str) -> Result<Vec<PathBuf>> {
    cmd!(
        project.shell,
        "cargo build --locked --profile dist --target {target}"
    )
    .run()?;
    // Done to the linked program, so that an ordinary build needs no resource compiler.
    let mut image = Image::parse_file(project.built(target, PROGRAM))?;
    let mut resources = image.resource_directory().cloned().unwrap_or_default();
    describe(project, &mut resources)?;
    image.set_resource_directory(resources)?;
    // No console of its own. `src/cli/console.rs` joins a terminal's.
    image.set_subsystem(IMAGE_SUBSYSTEM_WINDOWS_GUI);
    let program = project.workbench("windows")?.join(PROGRAM);
    image.write_file(&program)?;

    let zip = project.package(&format!("windows-{}.zip", processor(target)));
    archive::zip(&program, &zip)?;
    Ok(vec![zip])
}

fn describe(project: &Project, resources: &mut ResourceDirectory) -> Result<()> {
    resources.set_main_icon(icon::ico(project)?)?;
    resources.set_version_info(&version_details(project)?)?;
    align(resources.root_mut());
    // It is text, and is written last, so it takes no padding.
    Ok(resources.set_manifest(include_str!("../cordon.manifest"))?)
}

/// editpe writes names and resources end to end, and the version details are misread unless they
/// start at a multiple of four bytes. The one name is the icon's, and a number does as well.
fn align(table: &mut ResourceTable) {
    if let Some(icon) = table.remove(ResourceEntryName::from_string("MAINICON")) {
        table.insert(ResourceEntryName::ID(1), icon);
    }
    for name in table.entries().into_iter().cloned().collect::<Vec<_>>() {
        match table.get_mut(name) {
            Some(ResourceEntry::Table(inner)) => align(inner),
            Some(ResourceEntry::Data(resource)) => {
                let mut bytes = resource.data().to_vec();
                bytes.resize(bytes.len().next_multiple_of(4), 0);
                resource.set_data(bytes);
            }
            None => {}
        }
    }
}

fn version_details(project: &Project) -> Result<VersionInfo> {
    let version = &project.version;
    let pair = |high: u64, low: u64| -> Result<u32> {
        Ok(u32::from(u16::try_from(high)?) << 16 | u32::from(u16::try_from(low)?))
    };
    let number = VersionU32 {
        major: pair(version.major, version.minor)?,
        minor: pair(version.patch, 0)?,
    };
    let version = version.to_string();
    let strings = [
        (VS_PRODUCT_NAME, NAME),
        // The task bar and Task Manager show this as the program's name.
        (VS_FILE_DESCRIPTION, NAME),
        (VS_COMMENTS, &project.description),
        (VS_COMPANY_NAME, AUTHORS),
        (VS_LEGAL_COPYRIGHT, COPYRIGHT),
        (VS_ORIGINAL_FILENAME, PROGRAM),
        (VS_FILE_VERSION, &version),
        (VS_PRODUCT_VERSION, &version),
    ];
    let (english, unicode) = (0x0409, 0x04b0);
    Ok(VersionInfo {
        info: FixedFileInfo {
            file_version: number,
            product_version: number,
            ..FixedFileInfo::default()
        },
        strings: vec![VersionStringTable {
            key: format!("{english:04x}{unicode:04x}"),
            strings: strings
                .map(|(key, text)| (key.into(), text.into()))
                .into_iter()
                .collect(),
        }],
        vars: vec![VersionU16 {
            major: english,
            minor: unicode,
        }],
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_version_details_start_at_a_multiple_of_four_bytes() -> Result<()> {
        let project = Project::open()?;
        let mut resources = ResourceDirectory::default();
        describe(&project, &mut resources)?;
        let details = version_details(&project)?.build();
        let section = resources.build(0);
        let start = section.windows(details.len()).position(|at| at == details);
        assert_eq!(start.map(|start| start % 4), Some(0));
        assert!(resources.get_main_icon()?.is_some());
        Ok(())
    }
}
