//! The built-in lessons, in order.

use std::sync::{Arc, LazyLock};

use crate::teach::{LESSON_FILES, Lesson};

pub static LESSONS: LazyLock<Vec<Arc<Lesson>>> = LazyLock::new(|| {
    (0..LESSON_FILES.len())
        .map(|index| Lesson::built_in(index).into())
        .collect()
});

/// The built-in lesson that follows `lesson`.
pub fn next_lesson(lesson: &Arc<Lesson>) -> Option<Arc<Lesson>> {
    LESSONS
        .iter()
        .skip_while(|other| !Arc::ptr_eq(other, lesson))
        .nth(1)
        .cloned()
}
