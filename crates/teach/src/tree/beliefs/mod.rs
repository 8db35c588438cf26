//! Beliefs in trees: weak perfect Bayesian and sequential equilibria.

pub mod answer;
mod bayes_question;
mod class;
pub mod exercises;
pub mod found;
pub(crate) mod generator;
mod objections;
mod range_question;
pub mod sections;
pub mod shown;
mod support;
mod tables;
mod trembles;
pub mod trial;
mod words;
