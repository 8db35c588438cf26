//! The job that gives the steps of a lecture.

use serde::{Deserialize, Serialize};

use super::Event;
use crate::analysis::Allowance;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Request {}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Answer {}

pub(super) fn on_table(_: &crate::table::Table, _: &Request, _: Allowance, _: &mut dyn FnMut(Event)) {}

pub(super) fn on_tree(_: &crate::tree::Tree, _: &Request, _: Allowance, _: &mut dyn FnMut(Event)) {}

pub(super) fn on_board(_: &crate::positional::Positional, _: &Request, _: Allowance, _: &mut dyn FnMut(Event)) {}
