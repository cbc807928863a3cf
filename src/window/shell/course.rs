//! The lessons on offer: the built-in ones and the teacher's own, in the class's order.

use std::{
    fs, io,
    path::{Path, PathBuf},
    sync::{Arc, LazyLock},
};

use bevy::prelude::Resource;

use super::Storage;
use crate::{
    storage::{Document, Home, Kind, Purpose, Settings, write_whole},
    teach::{LESSON_FILES, Lesson},
};

/// Of the teacher's own files. More than this are not read.
const MOST_LISTED: usize = 200;

static BUILT_IN: LazyLock<Vec<Arc<Lesson>>> = LazyLock::new(|| {
    (0..LESSON_FILES.len())
        .map(|index| Lesson::built_in(index).into())
        .collect()
});

#[derive(Clone)]
pub struct Listed {
    pub file_name: String,
    /// `None` for a file that does not open as a lesson.
    pub lesson: Option<Arc<Lesson>>,
    /// `None` for a built-in one.
    pub file: Option<PathBuf>,
}

#[derive(Resource, Default)]
pub struct Course(Vec<Listed>);

fn read(file: &Path) -> Option<Lesson> {
    let document = Document::read(file)
        .ok()
        .filter(|document| document.kind() == Kind::Classic)?;
    Lesson::of(document.into_record().ok()?).ok()
}

/// Into a folder beside the others, so that nothing is lost.
fn put_away(file: &Path, home: &Home) -> io::Result<()> {
    let folder = home.lessons().join("removed");
    fs::create_dir_all(&folder)?;
    fs::rename(file, folder.join(file.file_name().unwrap_or_default()))
}

impl Course {
    pub fn refresh(&mut self, storage: &Storage) {
        storage.writer.finish();
        let built_in = BUILT_IN.iter().map(|lesson| Listed {
            file_name: lesson.file_name.clone(),
            lesson: Some(lesson.clone()),
            file: None,
        });
        let own = storage
            .home
            .lesson_files()
            .into_iter()
            .take(MOST_LISTED)
            .map(|file| {
                let file_name =
                    format!("lessons/{}", file.file_name().unwrap_or_default().display());
                let lesson = read(&file).map(|mut lesson| {
                    lesson.file_name = file_name.clone();
                    lesson.into()
                });
                let file = Some(file);
                Listed {
                    file_name,
                    lesson,
                    file,
                }
            });
        self.0 = built_in.chain(own).collect();
    }

    pub fn in_order(&self, settings: &Settings) -> Vec<&Listed> {
        let mut listed: Vec<_> = self.0.iter().collect();
        let place = |name: &String| settings.lesson_order.iter().position(|known| known == name);
        listed.sort_by_cached_key(|listed| place(&listed.file_name).unwrap_or(usize::MAX));
        listed
    }

    pub fn after(&self, lesson: &Lesson, settings: &Settings) -> Option<Arc<Lesson>> {
        let later = self
            .in_order(settings)
            .into_iter()
            .skip_while(|listed| listed.file_name != lesson.file_name);
        later.skip(1).find_map(|listed| listed.lesson.clone())
    }

    pub fn add(&mut self, title: &str, text: String, storage: &Storage) {
        storage
            .writer
            .write(Purpose::Lesson, storage.home.new_lesson(title), text);
        self.refresh(storage);
    }

    pub fn remove(&mut self, file: PathBuf, storage: &Storage) {
        let home = storage.home.clone();
        storage
            .writer
            .write_with(Purpose::Course, file, move |file| put_away(file, &home));
        self.refresh(storage);
    }

    /// Lists a copy of a lesson that was opened from elsewhere, in place of one of the same title.
    pub fn adopt(&mut self, lesson: &Lesson, opened: &Path, storage: &Storage) {
        self.refresh(storage);
        let Ok(text) = fs::read(opened) else {
            return;
        };
        let own = || {
            self.0
                .iter()
                .filter_map(|listed| Some((listed.file.as_ref()?, listed.lesson.as_ref()?)))
        };
        let is_built_in = LESSON_FILES
            .iter()
            .any(|(_, known)| known.as_bytes() == text);
        if is_built_in || own().any(|(file, _)| fs::read(file).is_ok_and(|known| known == text)) {
            return;
        }
        let older = own()
            .find(|(_, other)| other.title == lesson.title)
            .map(|(file, _)| file.clone());
        let home = storage.home.clone();
        storage.writer.write_with(
            Purpose::Course,
            home.new_lesson(&lesson.title),
            move |file| {
                write_whole(file, text)?;
                older.map_or(Ok(()), |older| put_away(&older, &home))
            },
        );
        self.refresh(storage);
    }
}
