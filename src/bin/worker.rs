//! The workers of the dance, built for speed.

fn main() {
    squaredance::web::start_worker();
}
