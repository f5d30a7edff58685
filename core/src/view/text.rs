//! How much room text takes. The core has no fonts, so it goes by widths that are a little above those of the systems'
//! own. Where that is still too little, the shell shrinks the text further.

use crate::boundary::Caption;

/// No text is ever smaller than this.
pub(super) const SMALLEST_TEXT: f32 = 12.0;
/// The height of a line, in text sizes.
pub(super) const LINE_HEIGHT: f32 = 1.25;
/// Bold text is this many times as wide.
const BOLD_WIDTH: f32 = 1.04;
/// Text that doesn't fit is tried again at this share of its size.
const SHRINK_STEP: f32 = 0.96;
/// Rounding may leave a frame this much smaller than the text that it was made for.
const SLACK: f32 = 0.05;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Weight {
    Regular,
    Bold,
}

/// The width of a character, in text sizes.
fn letter_width(letter: char) -> f32 {
    match letter {
        '\u{FE0E}' => 0.0,
        ' ' | 'i' | 'j' | 'l' | 'I' | '.' | ',' | ':' | ';' | '!' | '’' | '\'' | '·' => 0.26,
        'f' | 'r' | 't' | '(' | ')' | '-' => 0.35,
        'm' | 'w' | 'M' | 'W' | 'æ' | 'Æ' | '%' | '…' | '♣' | '♦' | '♥' | '♠' => 0.87,
        'A'..='Z' | 'Ø' | 'Å' => 0.65,
        '0'..='9' => 0.58,
        _ => 0.56,
    }
}

/// The width of text on one line.
pub(super) fn text_width(text: &str, size: f32, weight: Weight) -> f32 {
    let regular = size * text.chars().map(letter_width).sum::<f32>();
    if weight == Weight::Bold { BOLD_WIDTH * regular } else { regular }
}

pub(super) fn widest_word(text: &str, size: f32, weight: Weight) -> f32 {
    text.split(' ').map(|word| text_width(word, size, weight)).fold(0.0, f32::max)
}

/// How many lines text takes when it is broken between words. A word that is too wide gets a line to itself.
pub(super) fn line_count(text: &str, size: f32, weight: Weight, width: f32) -> usize {
    let space = text_width(" ", size, weight);
    let (mut lines, mut used) = (1, 0.0);
    for word in text.split(' ').map(|word| text_width(word, size, weight)) {
        if used > 0.0 && used + word > width + SLACK {
            (lines, used) = (lines + 1, 0.0);
        }
        used += word + space;
    }
    lines
}

/// The height that text needs in this width.
pub(super) fn text_height(text: &str, size: f32, weight: Weight, width: f32) -> f32 {
    line_count(text, size, weight, width) as f32 * size * LINE_HEIGHT
}

impl Caption {
    /// Whether all of it shows in its frame, with no word broken.
    pub(crate) fn fits(&self) -> bool {
        let weight = if self.bold { Weight::Bold } else { Weight::Regular };
        let Self { ref text, frame, size, .. } = *self;
        let most_lines = (((frame.height + SLACK) / (size * LINE_HEIGHT)) as usize).min(self.lines as usize);
        if text_width(text, size, weight) <= frame.width + SLACK {
            return most_lines >= 1;
        }
        widest_word(text, size, weight) <= frame.width + SLACK
            && line_count(text, size, weight, frame.width) <= most_lines
    }

    /// Makes the text smaller until it fits, but never smaller than anyone can read.
    pub(super) fn shrink_to_fit(&mut self) {
        self.size = self.size.min(self.frame.height / LINE_HEIGHT).max(SMALLEST_TEXT);
        while self.size > SMALLEST_TEXT && !self.fits() {
            self.size = (SHRINK_STEP * self.size).max(SMALLEST_TEXT);
        }
    }

    /// Whether it would fit at the smallest size.
    pub(super) fn can_fit(&self) -> bool {
        Self { size: SMALLEST_TEXT, ..self.clone() }.fits()
    }
}
