//! The worker, which computes while the page stays responsive.

fn main() {
    squaredance::web::start_worker();
}
