//! A review's summary: how the game went, its graph, and a card for each moment that mattered.
//!
//! It is a sheet, so each part takes the height that it needs. In a wide window, the cards stand beside the graph.

use super::graph::{Graph, add_disc};
use super::{color_of_moment, color_of_outlook};
use crate::boundary::{Caption, Command, Frame, Justify, Panel};
use crate::interface::{Action, ReviewAction};
use crate::play::Outlook;
use crate::session::{KeyMoment, Review, Wording};
use crate::view::commands::Commands;
use crate::view::layout::{GAP, Layout, TOUCH};
use crate::view::message_box::background;
use crate::view::scene::Scene;
use crate::view::text::{LINE_HEIGHT, Weight, text_height, text_width};
use crate::view::theme::{ON_TABLE, QUIET_ON_TABLE, WARNING};
use crate::view::widgets::{caption, leading_button, paragraph, plain_button, title};

const TITLE_SIZE: f32 = 24.0;
const TEXT_SIZE: f32 = 16.0;
const SMALL_SIZE: f32 = 13.0;
const MARGIN: f32 = 3.0 * GAP;
const SPACE: f32 = 2.0 * GAP;
const PADDING: f32 = 3.0 * GAP;
const DISC: f32 = 24.0;
/// The widest that the sheet is with one side and with two, and the narrowest that it is with two.
const WIDEST_SIDE: f32 = 600.0;
const WIDEST_PAIR: f32 = 1080.0;
const NARROWEST_PAIR: f32 = 700.0;
/// The graph is this many times as wide as it is high, unless that makes it higher than this share of the window.
const GRAPH_ASPECT: f32 = 2.6;
const HIGHEST_GRAPH_SHARE: f32 = 0.36;
/// A text of the summary may take any number of lines.
const MOST_LINES: i32 = 40;

/// Something that the summary tells of, on a panel of its own.
struct Card {
    /// Its number in the graph.
    number: Option<usize>,
    title: Option<String>,
    color: i32,
    text: String,
    /// The last is the one that the player most likely wants.
    offers: Vec<Offer>,
}

/// A button of a card.
struct Offer {
    command: Command,
    /// What is written on it, which is the start of what is spoken.
    caption: String,
}

struct Summary<'a> {
    review: &'a Review,
    wording: &'a Wording<'a>,
    commands: Commands,
    layout: &'a Layout,
    scene: &'a mut Scene,
}

pub(in crate::view) fn add_summary(
    review: &Review,
    layout: &Layout,
    wording: &Wording,
    commands: Commands,
    scene: &mut Scene,
) {
    let (scale, zoom) = (layout.scale, layout.zoom);
    let mut summary = Summary { review, wording, commands, layout, scene };

    // The sheet has no lower edge, so only the tops of these rooms count.
    let room = layout.safe.inset(MARGIN * zoom, MARGIN * zoom);
    let is_wide = room.width >= NARROWEST_PAIR * scale;
    let mut first = room.centered(room.width.min(if is_wide { WIDEST_PAIR } else { WIDEST_SIDE } * scale), room.height);
    summary.add_heading(&mut first);
    let beside = is_wide.then(|| {
        let cards = first.take_right((first.width - 2.0 * SPACE * zoom) / 2.0);
        first.take_right(2.0 * SPACE * zoom);
        cards
    });
    summary.add_graph(&mut first);
    let mut second = beside.unwrap_or(first);
    summary.add_cards(&mut second);
    summary.add_ways_on(if is_wide { &mut first } else { &mut second });
    // It starts at the top of the window, so that nothing moves when the cards come.
    let bottom = (first.y.max(second.y) + MARGIN * zoom).max(layout.safe.bottom());
    scene.make_sheet("review", bottom, layout.safe, layout.window);
}

impl Summary<'_> {
    fn add_heading(&mut self, room: &mut Frame) {
        let (words, scale) = (self.commands.language, self.layout.scale);
        let (title_size, size) = (TITLE_SIZE * scale, TEXT_SIZE * scale);
        let close = self.commands.named("close", Action::Review(ReviewAction::Close));
        let close_width = text_width(&close.label, size, Weight::Bold) + 8.0 * GAP * self.layout.zoom;
        let name = words.say(if self.review.is_lost() { "review" } else { "summary-title" });
        let name_height = text_height(&name, title_size, Weight::Bold, room.width - close_width - 2.0 * GAP);
        let mut line = room.take_top(name_height.max(self.button_height()));
        let close_frame = line.take_right(close_width).take_top(self.button_height());
        self.scene.buttons.push(plain_button(close, close_frame, size, true));
        self.scene.captions.push(title(name, line.inset(GAP, 0.0), title_size));

        let game = words.game_name(self.review.played().position().variant);
        let outcome = format!("{game} · {}", words.count("moves", self.review.last_turn()));
        let frame = room.take_top(text_height(&outcome, size, Weight::Regular, room.width - 2.0 * GAP));
        self.scene.captions.push(paragraph(outcome, frame.inset(GAP, 0.0), size, QUIET_ON_TABLE));
        room.take_top(SPACE * self.layout.zoom);
    }

    /// A won game whose coach states no chances has no graph, since it would be a straight line.
    fn add_graph(&mut self, room: &mut Frame) {
        let has_chances = self.review.has_chances();
        if self.review.is_won() && !has_chances {
            return;
        }
        let (words, zoom) = (self.commands.language, self.layout.zoom);
        let (padding, size) = (PADDING * zoom, SMALL_SIZE * self.layout.scale);
        let name = words.say(if has_chances { "graph-of-chances" } else { "graph-of-verdicts" });
        let top = room.y;
        let mut inside = room.inset(padding, 0.0).moved(0.0, padding);
        let name_frame = inside.take_top(text_height(&name, size, Weight::Regular, inside.width));
        self.scene.captions.push(paragraph(name, name_frame, size, QUIET_ON_TABLE));

        let mut plot =
            inside.take_top((inside.width / GRAPH_ASPECT).min(HIGHEST_GRAPH_SHARE * self.layout.safe.height));
        let percent = |share: f32| words.count("stat-percent", (100.0 * share) as usize);
        let labels = plot.take_left(if has_chances { text_width(&percent(1.0), size, Weight::Regular) } else { 0.0 });
        let graph = Graph::filling(self.review, plot, DISC * self.layout.scale);
        for share in [0.0, 0.5, 1.0].into_iter().filter(|_| has_chances) {
            let height = size * LINE_HEIGHT;
            let frame = Frame { y: graph.y_of(share) - height / 2.0, height, ..labels };
            let label = caption(percent(share), frame, size, QUIET_ON_TABLE);
            self.scene.captions.push(Caption { justify: Justify::Right, spoken: false, ..label });
        }
        if !self.review.is_won() {
            self.add_legend(&mut inside);
        }
        self.scene.add_beneath_layers(background(room.take_top(inside.y + padding - top)));
        graph.add_to(self.scene);
        room.take_top(SPACE * zoom);
    }

    /// Says what the line's colours mean, on as many lines as that takes.
    fn add_legend(&mut self, room: &mut Frame) {
        let size = SMALL_SIZE * self.layout.scale;
        let (height, dot) = (size * LINE_HEIGHT, 0.7 * size);
        room.take_top(GAP);
        let mut line = room.take_top(height);
        for (outlook, key) in
            [(Outlook::Yes, "graph-yes"), (Outlook::NotKnown, "graph-not-known"), (Outlook::No, "graph-no")]
        {
            let text = self.commands.language.say(key);
            let width = text_width(&text, size, Weight::Regular);
            if size + width > line.width {
                line = room.take_top(height);
            }
            let frame = line.take_left(size).take_left(dot).centered(dot, dot);
            self.scene.panels.push(Panel { frame, color: color_of_outlook(outlook), radius: dot / 2.0 });
            let label = paragraph(text, line.take_left(width.min(line.width)), size, QUIET_ON_TABLE);
            self.scene.captions.push(Caption { spoken: false, ..label });
            line.take_left(size.min(line.width));
        }
    }

    fn add_cards(&mut self, room: &mut Frame) {
        let cards = self.cards();
        // One button leads: the offer to try the moment that mattered most.
        let tried = self.review.moments().iter().enumerate().filter(|(_, moment)| self.review.awaits_try(moment));
        let leading = tried.max_by(|(_, one), (_, other)| one.weight().total_cmp(&other.weight()));
        for card in cards {
            let leads = leading.is_some_and(|(index, _)| card.number == Some(index + 1));
            self.add_card(card, leads, room);
        }
    }

    fn cards(&self) -> Vec<Card> {
        let (review, words) = (self.review, self.commands.language);
        let remark = |text: String| Card { number: None, title: None, color: ON_TABLE, text, offers: Vec::new() };
        if !review.is_summary_ready() {
            return vec![remark(words.say(if review.is_lost() {
                "summary-looking"
            } else {
                "summary-looking-through"
            }))];
        }
        let mut cards: Vec<Card> =
            (1..).zip(review.moments()).map(|(number, moment)| self.card(number, moment)).collect();
        let is_hinted = review.has_left_out_hinted_choice();
        cards.extend(is_hinted.then(|| remark(words.say("summary-hinted"))));
        if review.is_won() {
            cards.extend(cards.is_empty().then(|| remark(words.say("summary-no-close-calls"))));
            cards.extend(self.wasted_card());
            cards.extend(self.par_card());
        } else if !review.is_complete() && review.is_lost() && !cards.is_empty() {
            cards.push(remark(words.say("summary-still-looking")));
        } else if !review.moments().iter().any(KeyMoment::is_turning_point) {
            cards.push(remark(self.wording.summary(review)));
        }
        cards.extend(review.is_lost_without_mistake().then(|| remark(words.say("summary-no-mistake"))));
        cards
    }

    fn card(&self, number: usize, moment: &KeyMoment) -> Card {
        let (words, turn) = (self.commands.language, moment.turn);
        let offer = |key: &str, action: ReviewAction| {
            let caption = words.say(key);
            let label = words.fill("moment-button", [("button", caption.as_str().into()), ("move", (turn + 1).into())]);
            Offer { command: self.commands.labelled(label, Action::Review(action)), caption }
        };
        let mut offers = vec![offer("see-it", ReviewAction::GoTo(turn))];
        if self.review.awaits_try(moment) {
            offers.push(offer("try-it", ReviewAction::Try(turn)));
        } else if !moment.better.is_empty() {
            offers.push(offer("show-me", ReviewAction::ShowBetter(turn)));
        }
        let name = self.wording.moment_name(moment);
        Card {
            number: Some(number),
            title: Some(words.fill("moment-title", [("move", (turn + 1).into()), ("name", name.into())])),
            color: color_of_moment(moment),
            text: self.wording.moment(moment, self.review, self.review.awaits_try(moment)),
            offers,
        }
    }

    fn wasted_card(&self) -> Option<Card> {
        let (words, count) = (self.commands.language, self.review.wasted_turns().len());
        // Leaving such moves out can leave cards to be sent home by hand, so it needn't beat par. It would read as if it did.
        let meets_par = self.review.par().is_some_and(|par| self.review.last_turn() <= par);
        (count > 0 && !meets_par).then(|| Card {
            number: None,
            title: Some(words.count("wasted-title", count)),
            color: WARNING,
            text: words.count("wasted-text", count),
            offers: vec![self.offer("see-it", ReviewAction::FirstWasted)],
        })
    }

    fn par_card(&self) -> Option<Card> {
        let par = self.review.par()?;
        Some(Card {
            number: None,
            title: Some(self.commands.language.count("par-title", par)),
            color: ON_TABLE,
            text: self.wording.against_par(self.review.last_turn(), par),
            offers: vec![self.offer("show-me", ReviewAction::ShowPar)],
        })
    }

    fn offer(&self, key: &str, action: ReviewAction) -> Offer {
        let command = self.commands.named(key, Action::Review(action));
        Offer { caption: command.label.clone(), command }
    }

    fn add_card(&mut self, card: Card, leads: bool, room: &mut Frame) {
        let (zoom, size) = (self.layout.zoom, TEXT_SIZE * self.layout.scale);
        let (top, padding) = (room.y, PADDING * zoom);
        let mut inside = room.inset(padding, 0.0).moved(0.0, padding);
        let background_index = self.scene.panels.len();
        if let Some(text) = card.title {
            let disc = DISC * self.layout.scale;
            let indent = if card.number.is_some() { disc + SPACE * zoom } else { 0.0 };
            let mut line = inside.take_top(text_height(&text, size, Weight::Bold, inside.width - indent).max(disc));
            let disc_frame = line.take_left(indent).take_left(disc).centered(disc, disc);
            if let Some(number) = card.number {
                add_disc(number, card.color, disc_frame, self.scene);
            }
            self.scene.captions.push(Caption { color: card.color, ..title(text, line, size) });
            inside.take_top(GAP * zoom);
        }
        let frame = inside.take_top(text_height(&card.text, size, Weight::Regular, inside.width));
        self.scene.captions.push(Caption { lines: MOST_LINES, ..paragraph(card.text, frame, size, ON_TABLE) });
        if !card.offers.is_empty() {
            inside.take_top(SPACE * zoom);
            self.add_offers(card.offers, leads, inside.take_top(self.button_height()));
        }
        self.scene.panels.insert(background_index, background(room.take_top(inside.y + padding - top)));
        room.take_top(SPACE * zoom);
    }

    /// The last button stands at the thumb's end of the row.
    fn add_offers(&mut self, offers: Vec<Offer>, leads: bool, row: Frame) {
        const PLACES: usize = 2;
        let size = TEXT_SIZE * self.layout.scale;
        let (count, frames) = (offers.len(), row.split(PLACES, SPACE * self.layout.zoom));
        for ((number, Offer { command, caption }), frame) in (1..).zip(offers).zip(frames.skip(PLACES - count)) {
            let frame = if self.layout.left_hand { frame.mirrored(row) } else { frame };
            let is_leading = leads && number == count;
            let mut button = if is_leading {
                leading_button(command, frame, size)
            } else {
                plain_button(command, frame, size, true)
            };
            button.caption.text = caption;
            self.scene.buttons.push(button);
        }
    }

    /// The ways to the table.
    fn add_ways_on(&mut self, room: &mut Frame) {
        let (review, words) = (self.review, self.commands.language);
        let mut commands = vec![self.commands.named("go-through", Action::Review(ReviewAction::GoThrough))];
        commands.extend(review.turning_point().filter(|_| review.is_complete()).map(|turn| {
            self.commands.labelled(words.count("play-on-from", turn + 1), Action::Review(ReviewAction::PlayOn(turn)))
        }));
        for command in commands {
            let frame = room.take_top(self.button_height());
            self.scene.buttons.push(plain_button(command, frame, TEXT_SIZE * self.layout.scale, true));
            room.take_top(SPACE * self.layout.zoom);
        }
    }

    /// Large text may need two lines on a button.
    fn button_height(&self) -> f32 {
        (TOUCH * self.layout.zoom).max(2.0 * TEXT_SIZE * self.layout.scale * LINE_HEIGHT)
    }
}
