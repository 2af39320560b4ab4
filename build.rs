//! Both folders are embedded in the binary, so a new file in either must cause a rebuild.

fn main() {
    println!("cargo::rerun-if-changed=locales");
    println!("cargo::rerun-if-changed=migrations");
}
