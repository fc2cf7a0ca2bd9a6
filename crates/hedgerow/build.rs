//! Sets `cfg(optimised)`. Without optimisation every inlined call keeps stack space of its own, and the vector kernel
//! would overflow a thread's stack, so its parts are inlined only under this.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rustc-check-cfg=cfg(optimised)");
    if std::env::var("OPT_LEVEL").is_ok_and(|level| level != "0") {
        println!("cargo::rustc-cfg=optimised");
    }
}
