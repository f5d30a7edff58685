//! Turning steps into the moves of the rules, with their taps, their changes of parent and the app's safe moves.

use super::layout::Layout;
use super::polish::polished;
use super::sets::{ALL, CardSet, each, lowest, next_home, only, to_card};
use super::state::{State, Step, Way};
use crate::cards::{Card, Move, Pile, Play};
use crate::games::{Position, without_circles};

/// The moves of a win for a player whose safe moves the app makes, or `None` if those spoil it.
/// `steps` need only go as far as where the cards can go home from the lowest up.
pub(super) fn followable_win(position: &Position, layout: &Layout, steps: &[Step]) -> Option<Vec<Move>> {
    let moves = Follower::new(position, true).win(layout, steps)?;
    // A card that the player has just taken down may be safe, and must not be sent up only to be taken down again.
    let may_circle = position.safe_move().is_some() && moves.iter().any(|next| next.suit_taken_down().is_some());
    Some(if may_circle { without_circles(position, &moves) } else { moves })
}

/// The moves of a win by the plain rules.
pub(super) fn plain_win(position: &Position, layout: &Layout, steps: &[Step]) -> Option<Vec<Move>> {
    Follower::new(position, false).win(layout, steps)
}

/// The moves for the steps, with the app's safe moves, as far as they can be made.
pub(super) fn followable_moves(position: &Position, layout: &Layout, steps: &[Step]) -> Vec<Move> {
    let mut follower = Follower::new(position, true);
    if let Some(steps) = polished(layout, steps) {
        follower.follow(&steps);
    }
    follower.moves
}

/// The steps that the moves make, or `None` if one of them is illegal.
pub(super) fn steps_of(start: &Position, moves: &[Move]) -> Option<Vec<Step>> {
    let mut position = start.clone();
    let mut steps = Vec::new();
    for &next in moves {
        let card = position.moved_card(next).map_or(0, only);
        match next.0 {
            Play::Cards { to: Pile::Foundation, .. } => steps.push(Step::up(card)),
            Play::Cards { from: Pile::FoundationOf(_), .. } => steps.push(Step::down(card)),
            Play::Cards { .. } if card & State::of(&position).built == 0 => steps.push(Step::across(card)),
            _ => {}
        }
        position.try_play(next).ok()?;
    }
    Some(steps)
}

/// `steps`, and then steps that send the rest home. Of the talon's cards, the one that takes the fewest taps goes first.
fn finished(layout: &Layout, mut steps: Vec<Step>) -> Option<Vec<Step>> {
    let mut state = layout.after(layout.start, steps.iter().copied())?;
    while state.home != ALL {
        let drawn = each(next_home(state.home) & state.talon);
        let nearest = || drawn.min_by_key(|&card| layout.taps_to(&state, card).unwrap_or(usize::MAX));
        let step = Step::up(if state.ready() == 0 { nearest()? } else { lowest(state.ready()) });
        state = layout.after(state, [step])?;
        steps.push(step);
    }
    Some(steps)
}

/// A player who follows steps on the real table.
struct Follower {
    position: Position,
    moves: Vec<Move>,
    /// Whether the app makes the safe moves.
    automatic: bool,
    /// The cards that the steps so far have at home. The app may have sent up more.
    home_by_steps: CardSet,
}

impl Follower {
    fn new(start: &Position, automatic: bool) -> Self {
        let mut position = start.clone();
        let moves = if automatic { position.make_safe_moves() } else { Vec::new() };
        Self { position, moves, automatic, home_by_steps: State::of(start).home }
    }

    fn win(mut self, layout: &Layout, steps: &[Step]) -> Option<Vec<Move>> {
        let steps = finished(layout, polished(layout, &finished(layout, steps.to_vec())?)?)?;
        self.follow(&steps)?;
        self.position.is_won().then_some(self.moves)
    }

    fn follow(&mut self, steps: &[Step]) -> Option<()> {
        for (index, step) in steps.iter().enumerate() {
            let (card, later) = (to_card(step.card), &steps[index + 1..]);
            match step.way {
                Way::Up => {
                    self.send_up(card, later)?;
                    self.home_by_steps |= step.card;
                }
                Way::Across => {
                    self.draw(card)?;
                    if !self.is_home(card) {
                        self.lay_in_column(card, later)?;
                    }
                }
                // It comes down when a card is to be laid on it.
                Way::Down => self.home_by_steps &= !step.card,
            }
        }
        Some(())
    }

    fn play(&mut self, next: Move) -> Option<()> {
        let has_taken_down = self.moves.iter().chain([&next]).any(|made| made.suit_taken_down().is_some());
        let held = if has_taken_down { self.position.cards_held_down(&self.moves, &[next]) } else { Vec::new() };
        self.position.try_play(next).ok()?;
        self.moves.push(next);
        if self.automatic {
            self.moves.extend(self.position.make_safe_moves_but_for(&held));
        }
        Some(())
    }

    fn is_home(&self, card: Card) -> bool {
        self.position.pile(Pile::FoundationOf(card.suit)).len() >= card.rank.into()
    }

    /// Taps until the card, if it is in the talon, is the top of the waste or has been sent home.
    fn draw(&mut self, card: Card) -> Option<()> {
        /// This many taps go through any talon twice.
        const MOST_TAPS: usize = 2 * Card::FACES;
        for _ in 0..MOST_TAPS {
            let Position { stock, waste, .. } = &self.position;
            if waste.last() == Some(&card) || !(stock.contains(&card) || waste.contains(&card)) {
                return Some(());
            }
            self.play(Move::STOCK)?;
        }
        None
    }

    fn send_up(&mut self, card: Card, later: &[Step]) -> Option<()> {
        self.draw(card)?;
        if let Some((pile @ Pile::Column(_), count @ 2..)) = self.position.find(card) {
            self.lay_in_column(self.position.lead(pile, count - 1)?, later)?;
        }
        if self.is_home(card) {
            return Some(());
        }
        let (from, _) = self.position.find(card)?;
        self.play(Move::cards(from, Pile::Foundation, 1))
    }

    /// Moves a card to a column, after taking down what that needs.
    fn lay_in_column(&mut self, card: Card, later: &[Step]) -> Option<()> {
        if let Some(&above) = self.position.pile(Pile::FoundationOf(card.suit)).get(usize::from(card.rank)) {
            self.lay_in_column(above, later)?;
        }
        if self.move_to_column(card, later).is_none() {
            let parents = card.suit.of_other_color().map(|suit| Card::new(card.rank + 1, suit));
            let may_come_down = |&parent: &Card| self.is_home(parent) && only(parent) & self.home_by_steps == 0;
            self.lay_in_column(parents.into_iter().find(may_come_down)?, later)?;
        }
        self.play(self.move_to_column(card, later)?)
    }

    /// Of two bare parents, it takes the one that the `later` steps send up last.
    fn move_to_column(&self, card: Card, later: &[Step]) -> Option<Move> {
        let (from, count) = self.position.find_to_play(card)?;
        let steps_until_up = |to: Pile| {
            let parent = self.position.lead(to, 1).map_or(0, only);
            later.iter().position(|&step| step == Step::up(parent)).unwrap_or(later.len())
        };
        let targets =
            self.position.column_piles().filter(|&to| self.position.check(Move::cards(from, to, count)).is_ok());
        targets.min_by_key(|&to| std::cmp::Reverse(steps_until_up(to))).map(|to| Move::cards(from, to, count))
    }
}
