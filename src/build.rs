//! Fingerprints the source, so that a page can refuse a cached worker from another build.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::{fs, io, path::Path};

fn hash_tree(path: &Path, hasher: &mut DefaultHasher) -> io::Result<()> {
    if path.is_file() {
        fs::read(path)?.hash(hasher);
        return Ok(());
    }
    let entries = fs::read_dir(path)?.map(|entry| Ok(entry?.path()));
    let mut children = entries.collect::<io::Result<Vec<_>>>()?;
    children.sort();
    children
        .iter()
        .try_for_each(|child| hash_tree(child, hasher))
}

fn main() -> io::Result<()> {
    let mut hasher = DefaultHasher::new();
    hash_tree(Path::new("src"), &mut hasher)?;
    println!(
        "cargo::rustc-env=SQUAREDANCE_BUILD={:016x}",
        hasher.finish()
    );
    println!("cargo::rerun-if-changed=src");
    Ok(())
}
