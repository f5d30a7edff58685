//! Josephine's lessons. Their texts are the keys `josephine-lesson-*` in `lessons.ftl`.

use crate::games::practice::Lesson;
use crate::games::practice::Prompt::{Ask, Tell};

pub(super) const JOSEPHINE_LESSONS: &[Lesson] = &[
    Lesson { tip: 1, deal: 2680, lead_in: "", prompts: &[Tell("3-8"), Tell("3-4"), Tell("3-2"), Ask("2-3/2")] },
    Lesson {
        tip: 2,
        deal: 1490,
        lead_in: "7-3 10-3 1-9 8-7 s w-8 s s s s s s s s w-3 s s s s s s w-3 s s s s w-f s 10-f w-f 10-2 s s s s s s \
            s s w-f s s s s s w-1 s s s s w-1 5-1 2-5/2 5-6/3 5-10 6-10/4 10-6/6 5-8 2-3 8-f 8-f 8-f w-8 \
            1-10/4 9-f 2-1 4-9 7-5/2 10-7/4 w-1 w-10 s s 9-10 s s s w-9 9-f 5-f 9-5 s s s w-4 4-f 4-f 4-7 \
            3-4/6 4-3/6 w-4 w-7 5-7/2 w-f w-5 s w-2",
        prompts: &[Tell("6-2/7"), Tell("w-6"), Ask("w-8")],
    },
    Lesson {
        tip: 3,
        deal: 4711,
        lead_in: "3-2 6-3 8-9 6-3 s w-8 s w-1 s s s s s s s s 6-f 1-6/2 1-6 8-f 8-f 8-4 2-4/2 7-8 3-7/3 3-9 4-3/4 \
            4-f s w-f s s w-9 9-f 9-f 9-f 9-f s s s s w-4 5-4 s s s w-4 s w-7 s 10-f 7-10/5 10-7/6 10-7 7-f \
            7-f 7-f 7-f 7-f 7-f 7-f 7-f w-7 3-7/4 w-3 s s s s s s w-10 s w-f w-f s s s s s w-2 2-f 2-f s",
        prompts: &[Tell("s"), Ask("w-8"), Ask("1-8")],
    },
    Lesson {
        tip: 4,
        deal: 2_137_535_906,
        lead_in: "7-10 3-10 9-5 s w-10 s s s s s s s s s w-2 5-2/2 s w-4 s w-4 s s w-5 9-5 s w-1 s s s s s s s w-f s \
            w-5 s w-3 10-3/4 s s s w-4 4-f 4-f 4-f 4-f s w-4 s w-10 10-f 10-f s w-f s s 1-f 1-f 1-7 1-8 s s s \
            w-f s w-2 s s s s w-2 s w-6 4-6/4 8-4/2 s s w-4 w-4 s s s w-7 7-f 7-f 7-f s w-1 s s s w-4 1-4/2 \
            6-1/6 6-9 s s w-f s s w-10 10-f 10-f s s s w-1 1-f 1-f 1-f 1-f 10-f w-10 s s 5-2 2-f 2-f 2-f 2-f \
            2-f 9-f 9-f 3-7/6 3-5 3-7 6-3 6-3 3-f 3-f w-3 w-6 w-9 6-9 w-6 s w-4 4-f 4-f 4-f 4-f 4-f 4-f 9-4/2 \
            w-9 s s w-f s w-8 8-f 1-8/2 1-f w-1",
        prompts: &[Tell("3-1"), Tell("2-3/2"), Ask("2-3")],
    },
    Lesson {
        tip: 5,
        deal: 1_631_575_027,
        lead_in: "8-4 10-6 3-2 1-7 5-8 7-f 7-f s s s s s w-f s w-9 s w-8 1-8 s s s w-5 2-5/2 2-4 s s s s s w-6 5-6/4 \
            5-10 5-3 9-5/2 9-f 10-9/2 10-9 s s w-f s w-6 10-6 2-10 2-7 7-2/2 s 3-f 3-f 3-f s s s w-8 s s w-9 \
            9-f 4-f 4-f 4-f s s s s w-7 6-7/9 s w-f s w-f s w-2 s s w-10 s 7-f 7-f 7-f 7-f 7-f 7-f 7-f 7-f 6-f \
            7-6/3 6-7/4 6-f w-6 w-7 s w-f s w-8 8-f 8-f 8-f 8-f 8-f 8-f 8-f w-8 s s w-5 s s s w-10 10-f 10-f \
            10-f w-10 s s w-7 s s w-8 s w-4 10-4 w-10 w-8 s w-f s s s w-3 3-f 3-f 4-3/3 4-f 4-9 w-4 w-f s s s \
            s s s s s w-2 2-f 2-f 2-f 2-f w-2 8-2/2 1-8 1-8 w-1 s w-7 s w-f 8-f 8-f s",
        prompts: &[Tell("w-3"), Tell("w-3"), Ask("w-8"), Ask("w-7")],
    },
];
