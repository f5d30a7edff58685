//! Wasp's lessons. Their texts are the keys `wasp-lesson-*` in `lessons.ftl`.

use crate::games::practice::Lesson;
use crate::games::practice::Prompt::{Ask, Tell};

pub(super) const WASP_LESSONS: &[Lesson] =
    &[Lesson { tip: 1, deal: 10, lead_in: "", prompts: &[Tell("7-1/5"), Tell("6-7"), Ask("1-6/9")] }];
