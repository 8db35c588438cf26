//! The crate's tests, as one program.

mod auction;
mod auction_form;
mod coalition_form;
mod coalitional;
mod comments;
mod errors;
mod formula_form;
mod formula_language;
mod formula_states;
mod gambit;
mod impartial;
mod link;
mod machines;
mod parameters;
mod player_lines;
mod positional;
mod positional_edits;
mod released;
mod states;
mod states_form;
mod table;
mod tree;
mod tree_edits;
mod tree_formulas;
mod tree_marks;
mod unread;
