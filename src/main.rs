fn main() {
    maximin_app::start();
}
