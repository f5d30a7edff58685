//! What a search needs to know about a game.

/// One position of a game and the rules for playing on from it, restated for speed.
///
/// A proof of loss rests on the board alone, so `moves` may leave out only moves that can't be needed for a win.
pub(crate) trait Board {
    /// A position, packed so that it is cheap to copy.
    type State: Copy;
    type Move: Copy;
    /// What a move has changed, so that the costs needn't weigh the rest again.
    type Change;

    fn start(&self) -> Self::State;

    fn is_won(&self, state: &Self::State) -> bool;

    /// Offers every move but the one that starts the [next layer](Self::next_layer).
    fn for_each_move(&self, state: &Self::State, offer: impl FnMut(Self::Move));

    /// Makes a legal move, and all that follows from it by itself.
    fn apply(&self, state: &mut Self::State, next: Self::Move) -> Self::Change;

    /// A hash that is equal for states that play alike. A search looks at only one of them.
    fn fingerprint(&self, state: &Self::State) -> u64;

    /// Whether a quick test proves that the state can't be won.
    fn is_hopeless(&self, _state: &Self::State) -> bool {
        false
    }

    /// Whether a move helps often enough to be tried from the outset.
    fn is_likely(&self, _state: &Self::State, _next: Self::Move) -> bool {
        true
    }

    /// Whether the game falls into *layers*: stretches of play between moves that can never be taken back and that
    /// every win must make, such as the taps on a stock that is gone through once. States are compared only within a
    /// layer, since a later one always looks worse until its new cards have been played.
    fn has_layers(&self) -> bool {
        false
    }

    fn next_layer(&self, _state: &Self::State) -> NextLayer<Self::Move> {
        NextLayer::None
    }
}

/// How a state leads on to the next layer.
pub(crate) enum NextLayer<Move> {
    /// The state is in the last layer.
    None,
    /// There is a next layer, but the rules don't allow the move that starts it in this state.
    Blocked,
    Open(Move),
}

/// How a search ended.
#[derive(Debug, PartialEq)]
pub(crate) enum SearchResult<Move> {
    /// These moves win from the start.
    Won(Vec<Move>),
    /// Every state was looked at or ruled out.
    Lost,
    Unknown,
}
