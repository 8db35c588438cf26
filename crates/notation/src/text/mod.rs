//! What the notations of several families share.

mod ascii;
mod cells;
mod comma;
mod date;
mod decode;
mod effort;
mod error;
pub mod gambit;
pub mod heading;
pub mod html;
pub mod interval;
mod lines;
mod markup;
mod number;
pub mod parameter;
mod part;
mod quotes;
pub mod relabel;
mod typed;
pub mod wrapper;

pub use cells::{Pieces, Separator, columns, pieces, trimmed};
pub use comma::Comma;
pub use date::{DATE_ADVICE, is_date};
pub use decode::{check_size, check_text, decode, decode_by};
pub use effort::{Effort, too_many_steps};
pub(crate) use error::{
    bail, brief, counted, error, excerpt, left_out, too_many_digits, too_many_payoffs, too_many_players,
};
pub use heading::{Heading, is_heading};
pub use lines::{Line, Lines, content_lines, has_content, is_hashed, plain_lines};
pub use markup::{collapsed, push_apart};
pub use number::{
    CURRENCIES, Counted, DigitCount, Fault, check_digits, has_groups, has_leading_zero, is_sign, is_spreadsheet_error,
    is_word, looks_numeric, mixed_number, payoff, spelled, without_sign_and_units,
};
pub use part::Part;
pub use quotes::{quote, quoted_if, quoted_length, unquote, unquote_csv, unquoted};
pub use typed::typed_number;
