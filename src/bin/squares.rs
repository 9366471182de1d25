//! The four panels about squares, and their workers. The page loads them after the dance has begun.

fn main() {
    squaredance::web::start_squares();
}
