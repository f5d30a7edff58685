//! What a coach notices in a state. Each thing that it notices picks one row of a network's weights.

/// A question with up to three whole numbers for an answer, such as "how deep in the waste is this card, and what is its
/// rank?" It owns one row for each possible answer.
#[derive(Clone, Copy)]
pub(in crate::games) struct Feature {
    first_row: usize,
    /// How many values each number of the answer has. A number that isn't used has one.
    sizes: [usize; 3],
}

impl Feature {
    pub(in crate::games) const fn first(sizes: [usize; 3]) -> Self {
        Self { first_row: 0, sizes }
    }

    /// The feature whose rows come right after those of `previous`.
    pub(in crate::games) const fn after(previous: Self, sizes: [usize; 3]) -> Self {
        Self { first_row: previous.end(), sizes }
    }

    /// How many rows this feature and those before it own together.
    pub(in crate::games) const fn end(self) -> usize {
        self.first_row + self.sizes[0] * self.sizes[1] * self.sizes[2]
    }

    /// The row for an answer. A number that is too large counts as the largest.
    // Inlining turns the sizes into constants.
    #[inline(always)]
    pub(in crate::games) fn row(self, [first, second, third]: [usize; 3]) -> u16 {
        let [firsts, seconds, thirds] = self.sizes;
        let offset = (first.min(firsts - 1) * seconds + second.min(seconds - 1)) * thirds + third.min(thirds - 1);
        (self.first_row + offset) as u16
    }
}

/// The rows that a state picks.
#[derive(Clone, Default)]
pub(in crate::games) struct Features {
    /// The rows of each *part* of the table. Parts are things of one kind, such as the suits or the columns.
    pub(in crate::games) of_part: Vec<Vec<u16>>,
    pub(in crate::games) of_table: Vec<u16>,
    /// A first guess at the value, which the network corrects. With it, training starts from a player that sometimes
    /// wins, and so has something to learn from.
    pub(in crate::games) rough_value: f32,
}

impl Features {
    /// Forgets every row, and makes room for so many parts.
    pub(in crate::games) fn clear(&mut self, parts: usize) {
        self.of_part.resize_with(parts, Vec::new);
        self.of_part.iter_mut().for_each(Vec::clear);
        self.of_table.clear();
    }
}
