//! `sqlx::migrate!` embeds the migrations, but cannot ask for a rebuild when one is added.

fn main() {
    println!("cargo::rerun-if-changed=migrations");
}
