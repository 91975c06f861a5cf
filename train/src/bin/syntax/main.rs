//! Trains models/tagger.bin and models/parser.bin, and scores them. They read the lexicon's classes, so a new lexicon
//! calls for this too.

mod network;
mod parsing;
mod score;
mod tagging;
mod treebank;

use anyhow::Result;
use clap::Parser as _;
use easygist::lexicon::Lexicon;
use easygist::models::Models;
use easygist::syntax::parser::Parser;
use easygist::syntax::tagger::Tagger;
use easygist::text::Vocabulary;
use easygist_train::{Data, write_model};
use rayon::prelude::*;
use treebank::{Reader, Sentence, Treebank};

#[derive(clap::Parser)]
struct Arguments {
    #[command(flatten)]
    data: Data,
    /// Score the embedded models on the test files, and train nothing
    #[arg(long)]
    test: bool,
}

/// The parser learns from tags as wrong as those it will get: each fold is tagged by a tagger that never saw it.
const FOLDS: usize = 3;

fn main() -> Result<()> {
    let Arguments { data, test } = Arguments::parse();
    let mut models = Models::embedded();
    let mut reader = Reader { data: &data, vocabulary: Vocabulary::new(Lexicon::read(models.lexicon), 0) };
    if !test {
        (models.tagger, models.parser) = train(&mut reader)?;
        write_model("tagger", models.tagger)?;
        write_model("parser", models.parser)?;
    }
    let (tagger, parser) = (Tagger::read(models.tagger), Parser::read(models.parser));
    let split = if test { "test" } else { "dev" };
    for (name, treebank) in [("ewt", Treebank::Ewt), ("gum-open", Treebank::Gum)] {
        let sentences = reader.tagged(&format!("{name}.tagged.{split}"), treebank)?;
        println!("{name} {split}: {}", score::tags(&reader.vocabulary, tagger, &sentences));
    }
    for (name, treebank) in [("masc", Treebank::Masc), ("gum-open", Treebank::Gum)] {
        let sentences = reader.trees(&format!("{name}.trees.{split}"), treebank, 1)?;
        println!("{name} {split}: {}", score::trees(&reader.vocabulary, tagger, parser, &sentences));
    }
    Ok(())
}

fn train(reader: &mut Reader) -> Result<(&'static [u8], &'static [u8])> {
    let tagged = reader.tagged("ewt.tagged.train", Treebank::Ewt)?;
    let mut trees = reader.trees("masc.trees.train", Treebank::Masc, 1)?;
    trees.extend(reader.trees("gum-open.trees.train", Treebank::Gum, 1)?);
    trees.extend(reader.trees("craft.trees.train", Treebank::Craft, 3)?);
    let vocabulary = &reader.vocabulary;
    let all: Vec<&Sentence> = tagged.iter().chain(&trees).collect();
    let index = tagging::index(vocabulary, &all);

    // Runs of sentences, so that a fold's tagger has seen little of its documents.
    let fold_of = |tree: usize| tree / 100 % FOLDS;
    let tagger_without = |fold: usize| {
        let others = trees.iter().enumerate().filter(|&(tree, _)| fold_of(tree) != fold).map(|(_, tree)| tree);
        Tagger::read(tagging::train(vocabulary, index, &tagged.iter().chain(others).collect::<Vec<_>>(), 2))
    };
    let taggers: Vec<Tagger> = (0..FOLDS).into_par_iter().map(tagger_without).collect();
    let tag = |(tree, sentence)| {
        let mut tagged = parsing::Tagged { sentence, clues: Vec::new(), tags: Vec::new() };
        index.gather(vocabulary, &sentence.tokens, &mut tagged.clues);
        taggers[fold_of(tree)].tag(&tagged.clues, &mut tagged.tags);
        tagged
    };
    let trees: Vec<_> = trees.iter().enumerate().map(tag).collect();
    Ok(rayon::join(|| tagging::train(vocabulary, index, &all, 12), || parsing::train(&trees)))
}
