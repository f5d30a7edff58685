//! Josephine's lessons. Their texts are the keys `josephine-lesson-*` in `lessons.ftl`.

use crate::games::practice::Lesson;

pub(super) const JOSEPHINE_LESSONS: &[Lesson] = &[];
