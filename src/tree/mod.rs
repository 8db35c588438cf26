//! The page for game trees.

use leptos::prelude::*;
use maximin_core::internal::notation::{Family, Format, inspect_tree};

use crate::kit::{Export, Kit};

pub const KIT: Kit = Kit {
    family: Family::Tree,
    inspect: inspect_tree,
    worker: |_| "trees",
    exports: &[Export { format: Format::Efg, write: |game| Format::Efg.write(game) }],
    placeholder: "Type or paste a game tree",
    set_about: |_, _, _| (),
    board: || ().into_any(),
    toolbar: || ().into_any(),
    beside: || ().into_any(),
    tools: || ().into_any(),
    figure: |_| ().into_any(),
};
