fn main() {
    maximin_worker::serve(maximin_core::internal::job::run_any);
}
