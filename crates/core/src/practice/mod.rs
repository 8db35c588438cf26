//! Questions about a game, and the marking of answers to them.
