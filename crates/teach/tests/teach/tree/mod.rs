mod beliefs;
mod figure;
mod normal_form;
mod parameters;
mod play;
mod signalling;
mod subgame_perfect;
mod subgames;
