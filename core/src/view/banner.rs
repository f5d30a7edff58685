//! The one message below the columns. It takes its room from them, so it never covers a card.

use super::commands::Commands;
use super::geometry::TALL;
use super::layout::{GAP, Layout, TOUCH};
use super::widgets::{LINE_HEIGHT, button, caption, lines, text_width};
use crate::boundary::{Board, Caption, Command, Frame, Justify, Palette, Panel};
use crate::interface::{Action, PageId, Start};
use crate::play::{Game, Outlook, Refusal, finishing_moves};
use crate::rules::Status;
use crate::session::{Advice, Request, Session, refusal_text};

const PADDING: f32 = 10.0;
const WIDEST: f32 = 640.0;
const TEXT_SIZE: f32 = 15.0;
const TITLE_FACTOR: f32 = 1.6;

pub(super) struct Banner {
    title: Option<String>,
    text: String,
    /// The first is the one to take.
    commands: Vec<Command>,
}

pub(super) struct PlacedBanner {
    banner: Banner,
    pub(super) frame: Frame,
    size: f32,
    words: Frame,
    buttons: Frame,
}

pub(super) fn banner(session: &Session, remark: Option<Refusal>, today: i32, commands: Commands) -> Option<Banner> {
    let game = session.game()?;
    let words = commands.language;
    let say = |text: String, offers: &[(&str, Action)]| {
        Some(Banner {
            title: None,
            text,
            commands: offers.iter().map(|&(key, action)| commands.named(key, action)).collect(),
        })
    };
    let way_out =
        if game.turns() > 0 && !game.is_lost_deal() { ("way-back", Action::WayBack) } else { next_game(session) };
    let status = game.position().status();
    if status == Status::Won {
        return Some(win_banner(session, game, today, commands));
    }
    if let Some(text) = session.advice_text(words) {
        let play = session.hinted_move().map(|next| ("play-it", Action::Play(next)));
        return match (session.advice(), play) {
            (Some(Advice::NoWayBack), _) => say(text, &[next_game(session)]),
            (_, Some(play)) if game.outlook() == Outlook::Yes || game.turns() == 0 => say(text, &[play]),
            (_, Some(play)) if game.outlook() == Outlook::No => say(text, &[way_out, play]),
            (_, Some(play)) => say(text, &[play, way_out]),
            (Some(Advice::NoIdea), _) => say(text, &[way_out]),
            _ => say(text, &[("ok", Action::Dismiss)]),
        };
    }
    match remark.and_then(|refusal| refusal_text(refusal, words)) {
        _ if matches!(session.waiting_for(), Some(Request::Hint | Request::WayBack)) => say(words.say("thinking"), &[]),
        Some(remark) => say(remark, &[("ok", Action::Dismiss)]),
        None if status == Status::Stuck => say(words.say("stuck"), &[way_out]),
        None if finishing_moves(game.position()).is_some() => {
            say(words.say("can-finish"), &[("finish", Action::Finish)])
        }
        None if session.settings().show_outlook && game.outlook() == Outlook::No => {
            say(words.say("verdict-no"), &[way_out])
        }
        None if !session.settings().tip_seen => say(words.say("first-tip"), &[("got-it", Action::Dismiss)]),
        None => None,
    }
}

/// From the daily deal, the way on is the player's own game if that is under way.
fn next_game(session: &Session) -> (&'static str, Action) {
    let variant = session.variant();
    let is_waiting = session.settings().daily && session.state(variant).game(false).is_some_and(Game::is_under_way);
    if is_waiting {
        ("leave-daily", Action::Resume(variant))
    } else {
        ("next-deal", Action::Start(variant, Start::New))
    }
}

fn win_banner(session: &Session, game: &Game, today: i32, commands: Commands) -> Banner {
    let (words, variant) = (commands.language, session.variant());
    let record = &session.state(variant).record;
    let result = |key: &str, millis: u64, moves: usize| {
        let helped = ("helped", if game.progress.helped { "yes" } else { "no" }.into());
        words
            .fill(key, [("time", words.duration(millis).into()), ("moves", words.count("moves", moves).into()), helped])
    };
    let mut sentences = vec![result("won-result", game.progress.millis, game.turns())];
    if let (Some(millis), Some(moves)) = (record.best_millis, record.fewest_moves) {
        sentences.extend(game.progress.set_record.then(|| words.say("won-record")));
        sentences.push(result("won-best", millis, moves));
    }
    let days = record.days_in_a_row(today) as usize;
    if game.progress.day.is_some() && days > 0 {
        sentences.push(words.count("days-in-a-row", days) + ".");
    } else if record.streak > 1 {
        sentences.push(words.count("won-streak", record.streak as usize));
    }
    let (key, action) = next_game(session);
    let commands =
        vec![commands.named(key, action), commands.named("statistics", Action::Open(PageId::Statistics(variant)))];
    Banner { title: Some(words.say("won")), text: sentences.join(" "), commands }
}

impl Banner {
    /// Takes the banner's room from the bottom of the table, with smaller text if it would take too much.
    pub(super) fn place(self, layout: &mut Layout) -> PlacedBanner {
        let share = if self.title.is_some() { 0.65 } else { 0.4 };
        let most = (layout.table.height * share).min(layout.table.height - layout.card_width() * TALL - 24.0);
        let width = layout.table.width.min(WIDEST * layout.scale.sqrt()) - GAP;
        let inner = width - 2.0 * PADDING;
        let mut size = TEXT_SIZE * layout.scale;
        let (height, buttons_width) = loop {
            let widest =
                self.commands.iter().map(|command| text_width(&command.label, size) + 24.0).fold(76.0, f32::max);
            let beside = (widest + GAP) * self.commands.len() as f32;
            let height_beside = self.words_height(size, inner - beside - PADDING).max(TOUCH);
            let height_below = self.words_height(size, inner) + TOUCH + PADDING;
            let is_beside = beside < inner * 0.55 && height_beside <= height_below;
            let height = if is_beside { height_beside } else { height_below } + 2.0 * PADDING;
            if height <= most || size <= 10.0 {
                break (height, is_beside.then_some(beside));
            }
            size -= 1.0;
        };
        let frame = layout.table.take_bottom(height).centered(width, height);
        layout.table.take_bottom(6.0);
        let mut words = frame.inset(PADDING, PADDING);
        let buttons = match buttons_width {
            Some(width) => words.take_right(width).centered(width, TOUCH),
            None => words.take_bottom(TOUCH),
        };
        words = if buttons_width.is_some() {
            words.take_left(words.width - GAP)
        } else {
            words.take_top(words.height - PADDING)
        };
        PlacedBanner { banner: self, frame, size, words: words.inset(GAP, 0.0), buttons }
    }

    fn words_height(&self, size: f32, width: f32) -> f32 {
        (lines(&self.text, size, width) + if self.title.is_some() { TITLE_FACTOR } else { 0.0 }) * size * LINE_HEIGHT
    }
}

impl PlacedBanner {
    pub(super) fn add_to(&self, board: &mut Board, palette: Palette) {
        let Self { ref banner, size, mut words, .. } = *self;
        board.panels.push(Panel { frame: self.frame, color: palette.surface, radius: 16.0 });
        if let Some(title) = &banner.title {
            let frame = words.take_top(size * TITLE_FACTOR * LINE_HEIGHT);
            let title = caption(title.clone(), frame, size * TITLE_FACTOR, palette.accent);
            board.captions.push(Caption { bold: true, justify: Justify::Left, ..title });
        }
        let text = caption(banner.text.clone(), words, size, palette.text);
        board.captions.push(Caption { lines: 12, justify: Justify::Left, ..text });
        for (index, (command, frame)) in
            banner.commands.iter().zip(self.buttons.split(banner.commands.len(), 6.0)).enumerate()
        {
            let (fill, color) =
                if index == 0 { (palette.accent, palette.on_accent) } else { (palette.page, palette.text) };
            board.controls.push(button(command.clone(), frame, size, fill, color));
        }
    }
}
