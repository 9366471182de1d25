//! The worker, which does all the heavy work, and is built for speed.

fn main() {
    squaredance::web::start_worker();
}
