fn main() {
    maximin_app::start(&maximin_app::tree::KIT);
}
