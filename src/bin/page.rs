//! The page: the frame round the panels, and the dance.

fn main() {
    squaredance::web::start_page();
}
