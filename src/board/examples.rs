//! The boards of the gallery.

use crate::family::examples;

pub const EXAMPLES: &[&str] = examples![
    "ttt-maker-maker",
    "ttt-maker-breaker",
    "ttt-avoider-enforcer",
    "ttt-monotone",
    "ttt-avoider-avoider",
    "ttt-discrepancy",
    "ttt-waiter-client",
    "ttt-client-waiter",
    "cube",
    "hex",
    "hex-11",
    "sim",
    "shannon",
    "bridg-it",
    "boxes",
    "clique",
    "connectivity",
    "hamilton",
    "progression",
    "own-sets",
    "fifteen",
];
