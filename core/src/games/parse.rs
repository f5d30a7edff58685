//! Positions from text. One that no game could come to by its count of cards is refused.

use super::position::Column;
use super::{Card, Goal, KING, Position, Talon, Variant};
use serde::Deserialize;

/// In place of a card whose face is not known.
pub(super) const UNSEEN: &str = "??";

/// The text is no position, or none that a game could come to. It reads as the reason.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct PositionError(#[from] Reason);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Reason {
    #[error("not a position: {0}")]
    Json(String),
    #[error("{0:?} is not a card")]
    NotACard(String),
    #[error("there are too many of {0}")]
    Surplus(Card),
    #[error("{0} is missing")]
    Missing(Card),
    #[error("the game has {0} columns")]
    ColumnCount(usize),
    #[error("the hidden cards of column {0} aren't as a deal leaves them")]
    Hidden(usize),
    #[error("the whole suit in column {0} would have gone home")]
    WholeSuit(usize),
    #[error("no foundation of this game ends with {0}")]
    Foundation(Card),
    #[error("the stock, waste or reserve can't have that many cards in this game")]
    Talon,
    #[error("there are {0} unseen cards, but {1} are left for them")]
    UnseenCount(usize, usize),
    #[error("column {0} has more cards out of order than a deal gives it")]
    Stub(usize),
}

/// The keys of a `Notation`.
#[derive(Deserialize)]
pub(super) struct Written {
    game: Variant,
    pub(super) columns: Vec<Vec<String>>,
    stock: Vec<String>,
    waste: Vec<String>,
    reserve: Vec<Option<String>>,
    foundations: Vec<String>,
}

impl Written {
    pub(super) fn from_json(json: &str) -> Result<Self, PositionError> {
        // The parser's message may quote any amount of the text.
        Ok(serde_json::from_str(json).map_err(|error| Reason::Json(error.to_string().chars().take(120).collect()))?)
    }

    /// With the cards that are named nowhere in the places of the unseen ones.
    pub(super) fn with_unseen_cards_named(mut self) -> Result<Self, PositionError> {
        let is_unseen = |name: &String| name.strip_prefix('#').unwrap_or(name) == UNSEEN;
        let mut pack = Pack::new(self.game);
        for name in self.columns.iter().flatten().chain(&self.stock).filter(|name| !is_unseen(name)) {
            pack.take_named(name.strip_prefix('#').unwrap_or(name))?;
        }
        self.waste.iter().chain(self.reserve.iter().flatten()).try_for_each(|name| pack.take_named(name).map(drop))?;
        for name in &self.foundations {
            pack.take_up_to(face(name)?)?;
        }
        let places = self.columns.iter_mut().flatten().chain(&mut self.stock);
        let places: Vec<&mut String> = places.filter(|name| is_unseen(name)).collect();
        if places.len() != pack.0.len() {
            return Err(Reason::UnseenCount(places.len(), pack.0.len()).into());
        }
        places.into_iter().zip(pack.0).for_each(|(name, card)| *name = name.replace(UNSEEN, &card.to_string()));
        Ok(self)
    }
}

/// The cards that are not yet placed.
struct Pack(Vec<Card>);

impl Pack {
    fn new(variant: Variant) -> Self {
        Self(variant.rules().pack().collect())
    }

    fn take(&mut self, face: Card) -> Result<Card, Reason> {
        let index = self.0.iter().position(|card| card.face() == face.face()).ok_or(Reason::Surplus(face))?;
        Ok(self.0.remove(index))
    }

    fn take_named(&mut self, name: &str) -> Result<Card, Reason> {
        self.take(face(name)?)
    }

    /// The cards of the foundation that ends with `top`.
    fn take_up_to(&mut self, top: Card) -> Result<Vec<Card>, Reason> {
        (1..=top.rank).map(|rank| self.take(Card { rank, ..top })).collect()
    }

    fn take_all(&mut self, names: &[String]) -> Result<Vec<Card>, Reason> {
        names.iter().map(|name| self.take_named(name)).collect()
    }
}

fn face(name: &str) -> Result<Card, Reason> {
    Card::parse(name).ok_or_else(|| Reason::NotACard(name.chars().take(10).collect()))
}

impl Position {
    /// Reads what `to_json` writes. Which twin is which is not written, and so not kept.
    #[cfg_attr(not(any(test, feature = "lab")), expect(dead_code, reason = "the app reads only the short form"))]
    pub(crate) fn from_json(json: &str) -> Result<Self, PositionError> {
        Self::build(Written::from_json(json)?)
    }

    /// A short form that names only the cards that matter: `columns` parted by `|`, and `stock` with its next card first.
    /// The others go home if they can. What is left lies in the waste, or else in the last column, lowest card first.
    pub(crate) fn from_columns(game: Variant, columns: &str, stock: &str) -> Result<Self, PositionError> {
        let rules = game.rules();
        let names = |text: &str| text.split_whitespace().map(String::from).collect::<Vec<_>>();
        let mut columns: Vec<Vec<String>> = columns.split('|').map(names).collect();
        columns.resize(rules.columns().max(columns.len()), Vec::new());
        let mut written = Written {
            game,
            columns,
            stock: names(stock),
            waste: Vec::new(),
            reserve: vec![None; rules.reserve_places()],
            foundations: Vec::new(),
        };
        let mut pack = Pack::new(game);
        for name in written.columns.iter().flatten().chain(&written.stock) {
            pack.take_named(name.trim_start_matches('#'))?;
        }
        for ace in (0..rules.foundations()).map(|index| rules.card(13 * index)) {
            let is_left = |card: &Card| pack.0.iter().any(|left| left.face() == card.face());
            let pile: Vec<Card> = (1..=KING).map(|rank| Card { rank, ..ace }).take_while(is_left).collect();
            if let Some(top) = pile.last().filter(|top| rules.goal == Goal::AceUp || top.rank == KING) {
                written.foundations.push(top.to_string());
                pile.iter().try_for_each(|&card| pack.take(card).map(drop))?;
            }
        }
        pack.0.sort_by_key(|card| card.rank);
        let rest = match rules.talon {
            Talon::Waste => &mut written.waste,
            _ => &mut written.columns[rules.columns() - 1],
        };
        rest.extend(pack.0.iter().map(Card::to_string));
        Self::build(written)
    }

    pub(super) fn build(written: Written) -> Result<Self, PositionError> {
        let (rules, mut pack) = (written.game.rules(), Pack::new(written.game));
        if written.columns.len() != rules.columns() {
            return Err(Reason::ColumnCount(rules.columns()).into());
        }
        let columns = written.columns.iter().enumerate().map(|(index, names)| {
            let hidden = names.iter().filter(|name| name.starts_with('#')).count();
            let is_as_dealt = hidden < names.len().max(1)
                && hidden <= rules.hidden_in(index)
                && names[..hidden].iter().all(|name| name.starts_with('#'));
            let cards = names.iter().map(|name| pack.take_named(name.strip_prefix('#').unwrap_or(name)));
            let column = Column { cards: cards.collect::<Result<_, _>>()?, hidden };
            match is_as_dealt {
                false => Err(Reason::Hidden(index + 1)),
                true if rules.goal == Goal::WholeSuits && column.run() == usize::from(KING) => {
                    Err(Reason::WholeSuit(index + 1))
                }
                true => Ok(column),
            }
        });
        let columns = columns.collect::<Result<_, _>>()?;
        let reserve = written.reserve.iter().map(|place| place.as_ref().map(|name| pack.take_named(name)).transpose());
        let mut position = Self {
            variant: written.game,
            columns,
            reserve: reserve.collect::<Result<_, _>>()?,
            stock: pack.take_all(&written.stock)?.into_iter().rev().collect(),
            waste: pack.take_all(&written.waste)?,
            foundations: vec![Vec::new(); rules.foundations()],
        };
        for name in &written.foundations {
            let top = face(name)?;
            let is_possible = rules.goal == Goal::AceUp || top.rank == KING;
            let free = position.foundation_for(Card { rank: 1, ..top }).filter(|_| is_possible);
            let free = free.ok_or(Reason::Foundation(top))?;
            position.foundations[free] = pack.take_up_to(top)?;
        }
        match pack.0.first() {
            Some(&card) => Err(Reason::Missing(card).into()),
            None if position.has_possible_talon() => Ok(position),
            None => Err(Reason::Talon.into()),
        }
    }

    /// Where cards reach a column only by fitting on it, all but those that were dealt lie on a card that they fit.
    pub(super) fn check_stubs(&self) -> Result<(), PositionError> {
        let rules = self.rules();
        let has_tall_stub = |column: &Column| {
            let mut pairs = column.cards.windows(2).skip(rules.rows.len() - 1);
            rules.talon == Talon::Waste && pairs.any(|pair| !rules.lands(pair[1], Some(pair[0])))
        };
        self.columns.iter().position(has_tall_stub).map_or(Ok(()), |index| Err(Reason::Stub(index + 1).into()))
    }

    fn has_possible_talon(&self) -> bool {
        let (rules, stock, waste) = (self.rules(), self.stock.len(), self.waste.len());
        let dealt = rules.talon_cards().checked_sub(stock + waste);
        self.reserve.len() == rules.reserve_places()
            && match rules.talon {
                Talon::None | Talon::Reserve => stock + waste == 0,
                Talon::Waste => dealt.is_some(),
                Talon::Once | Talon::Rows => {
                    waste == 0 && (stock == 0 || dealt.is_some_and(|dealt| dealt % rules.columns() == 0))
                }
            }
    }
}
