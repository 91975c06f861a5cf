//! What a command shows while it runs, and what it leaves behind.

use anyhow::{Context, Result};
use flate2::{Compression, write::GzEncoder};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use std::io::Write;
use std::path::Path;

/// A bar on standard error, drawn only on a terminal. Use `.inc(1)` or `.wrap_iter(..)`.
pub fn progress(label: &str, steps: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {pos}/{len}, {eta} left").expect("a valid template");
    ProgressBar::new(steps as u64)
        .with_style(style)
        .with_message(label.to_owned())
        .with_finish(ProgressFinish::AndClear)
}

/// Writes `models/NAME.bin`, which the next build embeds, and prints what it adds to the package.
pub fn write_model(name: &str, file: &[u8]) -> Result<()> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("../models/{name}.bin"));
    // An untouched file spares a rebuild.
    if std::fs::read(&path).ok().as_deref() != Some(file) {
        std::fs::write(&path, file).with_context(|| format!("cannot write {}", path.display()))?;
    }
    let mut packed = GzEncoder::new(Vec::new(), Compression::best());
    packed.write_all(file)?;
    let kilobytes = |bytes: &[u8]| bytes.len() as f64 / 1000.0;
    println!("models/{name}.bin: {:.1} kB, {:.1} kB gzipped", kilobytes(file), kilobytes(&packed.finish()?));
    Ok(())
}
