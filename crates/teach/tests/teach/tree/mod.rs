mod figure;
mod normal_form;
mod parameters;
mod play;
mod subgame_perfect;
mod subgames;
