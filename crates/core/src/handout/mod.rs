//! A document that stands alone, to save or to print.
