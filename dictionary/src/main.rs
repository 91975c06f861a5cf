//! Checks every entry. Given a folder, it also writes the packs there.

use anyhow::{Result, ensure};
use easygist::Language;
use easygist_dictionary::{Learned, Packer, WordNet, check, read_entries};
use std::path::PathBuf;

fn main() -> Result<()> {
    let (entries, wordnet) = (read_entries()?, WordNet::read()?);
    let faults = check::faults(&entries, &wordnet);
    ensure!(faults.is_empty(), "the entries have {} faults:\n{}", faults.len(), faults.join("\n"));
    let headwords = entries.chunk_by(|one, next| one.lemma == next.lemma);
    let phrases = headwords.clone().filter(|senses| senses[0].lemma.contains([' ', '-'])).count();
    println!("{} senses of {} words and {phrases} phrases, with no fault", entries.len(), headwords.count() - phrases);

    let Some(folder) = std::env::args_os().nth(1).map(PathBuf::from) else { return Ok(()) };
    std::fs::create_dir_all(&folder)?;
    let write = |name: &str, pack: Vec<u8>| {
        println!("{name}.pack: {} kB", pack.len() / 1000);
        std::fs::write(folder.join(format!("{name}.pack")), pack)
    };
    let learned = Learned::read()?;
    let packer = Packer::new(&entries, &wordnet, &learned.attested);
    write("en", packer.english(&learned)?)?;
    for language in Language::ALL {
        write(language.code(), packer.translations(language)?)?;
    }
    Ok(())
}
