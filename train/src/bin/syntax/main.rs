//! Trains models/tagger.bin and models/parser.bin, and scores them.
//!
//! The treebanks are too small for such plain networks, so these also learn from text that a large parser has labelled
//! (teacher.py): `--unlabelled` writes that text, and `--labelled` reads it back.

mod clusters;
mod network;
mod parsing;
mod phrases;
mod schedule;
mod score;
mod tagging;
mod treebank;
mod unlabelled;

use anyhow::Result;
use clap::Parser as _;
use easygist::internals::annotate::parser::Parser;
use easygist::internals::annotate::tagger::Tagger;
use easygist::internals::lexicon::Lexicon;
use easygist::internals::models::Models;
use easygist::internals::text::Vocabulary;
use easygist_train::{Data, write_model};
use std::path::{Path, PathBuf};
use treebank::{Record, Sentence};

#[derive(clap::Parser)]
struct Arguments {
    #[command(flatten)]
    data: Data,
    /// Write sentences for the teacher to this file, and do nothing else
    #[arg(long)]
    unlabelled: Option<PathBuf>,
    /// Train on the treebanks and on this file of the teacher's. Without it, the embedded models are scored.
    #[arg(long)]
    labelled: Option<PathBuf>,
    /// Score on the test files, not the development ones
    #[arg(long)]
    test: bool,
}

fn main() -> Result<()> {
    let Arguments { data, unlabelled, labelled, test } = Arguments::parse();
    let mut models = Models::embedded();
    let mut vocabulary = Vocabulary::new(Lexicon::read(models.lexicon), 0);
    if let Some(path) = unlabelled {
        let lines = unlabelled::sentences(&data, vocabulary.lexicon)?
            .into_iter()
            .map(|tokens| serde_json::json!(tokens).to_string() + "\n");
        return Ok(std::fs::write(path, lines.collect::<String>())?);
    }
    if let Some(path) = labelled {
        let (sentences, gold) = read_training(&data, &path, &mut vocabulary)?;
        models.tagger = tagging::train(&vocabulary, &sentences, gold);
        models.parser = parsing::train(&vocabulary, Tagger::read(models.tagger), &sentences, gold);
        write_model("tagger", models.tagger)?;
        write_model("parser", models.parser)?;
    }
    let (tagger, parser) = (Tagger::read(models.tagger), Parser::read(models.parser));
    let split = if test { "test" } else { "dev" };
    for name in ["ewt", "gum-open"].map(|treebank| format!("{treebank}.tagged.{split}")) {
        score::print(&name, &treebank::records(&data, &name)?, &mut vocabulary, tagger, parser);
    }
    phrases::print(&data, &format!("masc.trees.{split}"), models)
}

/// The treebanks' sentences and then the teacher's, with the number of the former.
fn read_training(data: &Data, labelled: &Path, vocabulary: &mut Vocabulary) -> Result<(Vec<Sentence>, usize)> {
    let held_out: Vec<String> = data.key_points("test")?.into_iter().map(|record| record.id).collect();
    let mut sentences = Vec::new();
    for name in ["ewt.tagged.train", "gum-open.tagged.train"] {
        let records = treebank::records(data, name)?;
        sentences.extend(
            records.iter().filter(|record| !held_out.contains(&record.doc)).map(|record| record.read(vocabulary)),
        );
    }
    let gold = sentences.len();
    for line in std::fs::read_to_string(labelled)?.lines() {
        sentences.extend(Some(serde_json::from_str::<Record>(line)?.read(vocabulary)).filter(Sentence::is_projective));
    }
    let tokens = |part: &[Sentence]| part.iter().map(|sentence| sentence.tokens.len()).sum::<usize>();
    println!("{} tokens from treebanks, {} from the teacher", tokens(&sentences[..gold]), tokens(&sentences[gold..]));
    Ok((sentences, gold))
}
