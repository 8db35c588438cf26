//! The sizes past which input is refused.

pub const TEXT_BYTES: usize = 64 * 1024 * 1024;
pub const PAYOFFS: usize = 8_000_000;
pub const DIGITS_IN_ALL: usize = 64_000_000;
pub const PLAYERS: usize = 64;
/// The profiles that strict dominance leaves, for finding every equilibrium of three or more players.
pub const PROFILES_TO_MIX: usize = 4_096;
pub const STATES: usize = 100_000;
pub const PARAMETERS: usize = 64;
/// For working out the formulas of a game while it is read.
pub const FORMULA_STEPS: usize = 1_000_000_000;
/// The bids of an auction's grid, and the values of one bidder.
pub const AUCTION_AMOUNTS: usize = 2_000;
/// The players of a coalitional game whose coalitions are listed, and of a weighted vote.
pub const LISTED_PLAYERS: usize = 20;
pub const VOTERS: usize = 1_000;
/// The table that counts the coalitions of a vote by weight.
pub const VOTE_COUNT_BYTES: usize = 1_000 << 20;
pub const CORE_VERTICES: usize = 100_000;
pub const MINIMAL_WINNING: usize = 100_000;
/// The boards in a sum of impartial games, the digits of a heap, and the most that a subtraction game takes at once.
pub const SUMMANDS: usize = 64;
pub const HEAP_DIGITS: usize = 10_000;
pub const MOST_TAKEN: usize = 100_000;
/// The largest heap whose nim value is worked out in search of a period, without splits and with them.
pub const HEAP_VALUES: usize = 10_000_000;
pub const SPLIT_HEAP_VALUES: usize = 200_000;
pub const WYTHOFF_HEAP: usize = 2_000;
pub const SEARCHED_HEAP: usize = 100_000;
pub const CHOMP_BARS: usize = 200_000_000;
pub const ELEMENTS: usize = 1_024;
pub const SETS: usize = 1_000_000;
/// The sizes of all listed sets together: about what the longest text could spell out.
pub const SET_MEMBERS: usize = 32_000_000;
/// For deciding, while reading, whether a player owns a Hamilton cycle.
pub const TOUR_STEPS: usize = 100_000;
pub const NODES: usize = 2_000_000;
