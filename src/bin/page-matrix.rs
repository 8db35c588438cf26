fn main() {
    maximin_app::start(&maximin_app::table::MATRIX_KIT);
}
