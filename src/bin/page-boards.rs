fn main() {
    maximin_app::start(&maximin_app::board::KIT);
}
