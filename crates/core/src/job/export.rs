//! The job that writes a game or its solution as a file.

use serde::{Deserialize, Serialize};

use super::Event;
use crate::analysis::Allowance;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Request {}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Answer {}

pub(super) fn write(_: &crate::Game, _: &Request, _: Allowance, _: &mut dyn FnMut(Event)) {}
