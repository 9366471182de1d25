//! The page.

fn main() {
    squaredance::web::start_page();
}
