//! What the coach notices in a position of Josephine. Each thing is a row of its network's weights.
//!
//! Of the stock, it uses only which cards are in it.

use crate::solver::runs::{Face, Faces, NO_FACE, Out, Problem, State, bit, rank, suit};

/// How many values each kind of index has.
const RANKS: usize = 13;
const PLACES: usize = 6;
const PLACE_PAIRS: usize = PLACES * (PLACES + 1) / 2;
const OUTLETS: usize = 6;
const NEEDS: usize = 8;
const COVERS: usize = 12;
const DEPTHS: usize = 9;
const STOCK_SIZES: usize = 9;
const RUN_COUNTS: usize = 18;
const GAP_COUNTS: usize = 5;
const CLEARED_COUNTS: usize = 11;

#[derive(Clone, Copy)]
enum Feature {
    // Of one suit.
    Foundations,
    /// Where the two copies of a face are: by its rank, and by where its parents are.
    Twins,
    TwinsAndParents,
    StubCard,
    BuriedCard,
    WasteCard,
    WasteCover,
    WasteOutlet,
    // Of the whole.
    /// The outlets of the top three cards.
    Stub,
    WasteTop,
    /// The most runs on the way down the waste: if nothing is dealt, if all is, and at the better of the two.
    RunsUndealt,
    RunsDealt,
    RunsAtBest,
    RunsNow,
    Crowding,
    StockAndGaps,
    StockAndWaste,
    StockAndCleared,
    ClearedAndGaps,
}

/// The size of each index of each feature.
const SHAPES: [[usize; 3]; Feature::ClearedAndGaps as usize + 1] = [
    [RANKS + 1, RANKS + 1, 1],
    [RANKS, PLACE_PAIRS, 1],
    [PLACE_PAIRS, PLACE_PAIRS, 1],
    [3, 4, RANKS],
    [COVERS, NEEDS, 1],
    [DEPTHS, RANKS, 1],
    [COVERS, NEEDS, 2],
    [DEPTHS, OUTLETS, 4],
    [3, OUTLETS.pow(3), 1],
    [(OUTLETS + 1).pow(3), 1, 1],
    [RUN_COUNTS, 1, 1],
    [STOCK_SIZES, RUN_COUNTS, 1],
    [STOCK_SIZES, RUN_COUNTS, 1],
    [RUN_COUNTS, 1, 1],
    [16, 1, 1],
    [2 * STOCK_SIZES, GAP_COUNTS, 1],
    [2 * STOCK_SIZES, 20, 1],
    [2 * STOCK_SIZES, CLEARED_COUNTS, 1],
    [CLEARED_COUNTS, GAP_COUNTS, 1],
];

const FIRST_ROWS: [usize; SHAPES.len() + 1] = {
    let (mut first, mut index) = ([0; SHAPES.len() + 1], 0);
    while index < SHAPES.len() {
        first[index + 1] = first[index] + SHAPES[index][0] * SHAPES[index][1] * SHAPES[index][2];
        index += 1;
    }
    first
};

pub(super) const ROWS: usize = FIRST_ROWS[SHAPES.len()];
/// After the four suits.
pub(super) const WHOLE: usize = 4;

/// The rows that hold in a position.
#[derive(Clone, Default)]
pub(super) struct Features {
    pub(super) rows: [Vec<u16>; WHOLE + 1],
    /// A rough value, which the network corrects. It lets training start from a player that sometimes wins.
    pub(super) rough_value: f32,
}

/// How a card could leave the place where it lies.
#[derive(Clone, Copy)]
enum Outlet {
    Home,
    Parent,
    OnlyGap,
    BothParentsInStock,
    OneParentInStock,
    ParentsOnTable,
}

/// A state, with what is asked of it for many cards.
struct Survey<'a> {
    problem: &'a Problem,
    state: &'a State,
    stock: Faces,
    wanted: u64,
    next_home: u64,
    /// Of each suit's two foundations, the higher first.
    homes: [[usize; 2]; 4],
}

impl Features {
    /// Looks at `state`, whose stock holds the cards `stock`.
    pub(super) fn read(&mut self, problem: &Problem, state: &State, stock: Faces) {
        self.rows.iter_mut().for_each(Vec::clear);
        let height = |layer: u64, suit: usize| (layer >> (16 * suit + 1)).trailing_ones() as usize;
        let homes = std::array::from_fn(|suit| [height(state.home.once, suit), height(state.home.twice, suit)]);
        let survey = Survey { problem, state, stock, wanted: state.wanted(), next_home: state.next_home(), homes };
        let (buried, waste) = (self.read_stubs(&survey), self.read_waste(&survey));
        self.read_twins(&survey, [state.home, state.loose, state.anchors(), buried, waste, stock]);
        let most_runs = self.read_runs(&survey);
        let (stock_size, gaps, cleared) = (stock.len().div_ceil(4), state.gaps(), usize::from(state.cleared));
        self.note(WHOLE, Feature::StockAndGaps, [stock_size, gaps, 0]);
        self.note(WHOLE, Feature::StockAndWaste, [stock_size, waste.len() / 2, 0]);
        self.note(WHOLE, Feature::StockAndCleared, [stock_size, cleared, 0]);
        self.note(WHOLE, Feature::ClearedAndGaps, [cleared, gaps, 0]);
        let burdens = 0.17 * waste.len() as f32 + 0.13 * buried.len() as f32 + 0.12 * most_runs as f32;
        self.rough_value = 3.7 + 0.35 * gaps.min(3) as f32 + 0.01 * state.home.len() as f32 - burdens;
    }

    /// An index that is too large counts as the largest.
    #[inline(always)]
    fn note(&mut self, part: usize, feature: Feature, [first, second, third]: [usize; 3]) {
        let [firsts, seconds, thirds] = SHAPES[feature as usize];
        let row = (first.min(firsts - 1) * seconds + second.min(seconds - 1)) * thirds + third.min(thirds - 1);
        self.rows[part].push((FIRST_ROWS[feature as usize] + row) as u16);
    }

    /// Gives the cards under the anchors.
    fn read_stubs(&mut self, survey: &Survey) -> Faces {
        let mut buried = Faces::default();
        let stubs = (0..survey.problem.columns).map(|column| survey.problem.stub(survey.state, column));
        for stub in stubs.filter(|stub| !stub.is_empty()) {
            let (mut above, mut outlets) = (0, 0);
            for (depth, &face) in stub.iter().rev().enumerate() {
                self.note(suit(face), Feature::StubCard, [stub.len() - 2, depth, rank(face) - 1]);
                if depth > 0 {
                    buried.add(face);
                    self.note(suit(face), Feature::BuriedCard, [cover(face, above), survey.need(face), 0]);
                }
                if depth < 3 {
                    outlets = outlets * OUTLETS + survey.outlet(face, above) as usize;
                }
                above |= bit(face);
            }
            self.note(WHOLE, Feature::Stub, [stub.len() - 2, outlets, 0]);
        }
        buried
    }

    /// Gives its cards.
    fn read_waste(&mut self, survey: &Survey) -> Faces {
        const FIRST_OF_STEP: [usize; DEPTHS - 1] = [1, 2, 3, 5, 8, 12, 18, 28];
        let (mut above, mut nearest, mut outlets, mut step) = (Faces::default(), [NO_FACE; 3], 0, 0);
        for (depth, face) in survey.problem.waste(survey.state).enumerate() {
            step += usize::from(FIRST_OF_STEP.get(step) == Some(&depth));
            let (outlet, is_under_child) = (survey.outlet(face, 0) as usize, above.once & bit(face - 1) != 0);
            let near_kin = 2 * usize::from(nearest.contains(&(face + 1))) + usize::from(nearest.contains(&(face - 1)));
            self.note(suit(face), Feature::WasteCard, [step, rank(face) - 1, 0]);
            self.note(
                suit(face),
                Feature::WasteCover,
                [cover(face, above.once), survey.need(face), is_under_child.into()],
            );
            self.note(suit(face), Feature::WasteOutlet, [step, outlet, near_kin]);
            if depth < 3 {
                outlets = outlets * (OUTLETS + 1) + outlet + 1;
            }
            nearest = [face, nearest[0], nearest[1]];
            above.add(face);
        }
        self.note(WHOLE, Feature::WasteTop, [outlets, 0, 0]);
        above
    }

    fn read_twins(&mut self, survey: &Survey, places: [Faces; PLACES]) {
        // A face's first copy is in the first place that holds it, so its place is the number of places before that.
        let mut so_far = Faces::default();
        let up_to = places.map(|place| {
            so_far = so_far.plus(place);
            so_far
        });
        let pair = |face: Face| {
            let first = up_to.iter().filter(|set| set.once & bit(face) == 0).count();
            let second = up_to.iter().filter(|set| set.twice & bit(face) == 0).count();
            second * (second + 1) / 2 + first
        };
        for (suit, [high, low]) in survey.homes.into_iter().enumerate() {
            self.note(suit, Feature::Foundations, [high, low, 0]);
            let mut parents = None;
            for rank in (low + 1..=RANKS).rev() {
                let twins = pair((16 * suit + rank) as Face);
                self.note(suit, Feature::Twins, [rank - 1, twins, 0]);
                if let Some(parents) = parents.replace(twins) {
                    self.note(suit, Feature::TwinsAndParents, [twins, parents, 0]);
                }
            }
        }
    }

    /// Gives the most runs on the way down the waste, with all of the stock dealt.
    fn read_runs(&mut self, survey: &Survey) -> usize {
        const ROOMY: usize = 6;
        let mut undealt = Out::of(survey.problem, survey.state);
        let mut dealt = undealt.plus(survey.stock);
        self.note(WHOLE, Feature::RunsNow, [undealt.runs(), 0, 0]);
        let (mut most, mut crowding) = ([undealt.runs(), dealt.runs(), 0], 0_usize);
        for face in survey.problem.waste(survey.state) {
            undealt.add(face);
            dealt.add(face);
            let (without, with) = (undealt.runs(), dealt.runs());
            most = [most[0].max(without), most[1].max(with), most[2].max(without.min(with))];
            crowding += with.saturating_sub(ROOMY);
        }
        let stock_size = survey.stock.len().div_ceil(8);
        self.note(WHOLE, Feature::RunsUndealt, [most[0], 0, 0]);
        self.note(WHOLE, Feature::RunsDealt, [stock_size, most[1], 0]);
        self.note(WHOLE, Feature::RunsAtBest, [stock_size, most[2], 0]);
        self.note(WHOLE, Feature::Crowding, [crowding.isqrt(), 0, 0]);
        most[1]
    }
}

impl Survey<'_> {
    /// `above` will have been played by the time that the card is reached.
    fn outlet(&self, face: Face, above: u64) -> Outlet {
        match self.stock.copies(face + 1) {
            _ if self.next_home & bit(face) != 0 => Outlet::Home,
            _ if (self.wanted | above >> 1) & bit(face) != 0 => Outlet::Parent,
            _ if rank(face) == RANKS => Outlet::OnlyGap,
            2 => Outlet::BothParentsInStock,
            1 => Outlet::OneParentInStock,
            _ => Outlet::ParentsOnTable,
        }
    }

    /// How far its foundation is from it, in four steps; and four more if its twin is home.
    fn need(&self, face: Face) -> usize {
        let [high, low] = self.homes[suit(face)];
        if rank(face) > high { ((rank(face) - high) / 2).min(3) } else { 4 + ((rank(face) - low) / 2).min(3) }
    }
}

/// What lies on a card: none, one or more of the higher cards of its suit; its parent; its twin.
fn cover(face: Face, above: u64) -> usize {
    let from_twin_up = (above >> (16 * suit(face)) & 0xFFFF) >> rank(face);
    4 * (from_twin_up >> 1).count_ones().min(2) as usize + (from_twin_up & 3) as usize
}
