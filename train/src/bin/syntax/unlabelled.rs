//! Gathers open text of several genres for the teacher to label.

use anyhow::Result;
use easygist::internals::lexicon::Lexicon;
use easygist::internals::text::{Corpus, Token};
use easygist_train::Data;
use serde::Deserialize;

/// Each corpus of summaries, with the most bytes to take from one of its texts.
const CORPORA: [(&str, usize); 3] = [("wikipedia-train", 1500), ("openstax.train", 3200), ("squality-train", 30_000)];
const LENGTHS: std::ops::RangeInclusive<usize> = 4..=55;

/// Sentences as the text layer splits them, each a list of tokens.
pub fn sentences(data: &Data, lexicon: Lexicon) -> Result<Vec<Vec<String>>> {
    let (held_out, mut texts) = (data.held_out()?, semcor(data)?);
    for (name, bytes) in CORPORA {
        for record in held_out.filter(data.summaries(name)?) {
            let text = &record.documents[0];
            texts.extend(
                text[..text.floor_char_boundary(bytes)].rsplit_once(". ").map(|(whole, _)| format!("{whole}.")),
            );
        }
    }
    let mut corpus = Corpus::empty(lexicon, 0);
    texts.into_iter().try_for_each(|text| corpus.append(text.into()))?;
    let tokens = |sentence: usize| {
        let written = |token: &Token| match corpus.vocabulary.key(token.word) {
            "“" | "”" => "\"",
            _ => corpus.written(token, corpus.sentences[sentence].document),
        };
        corpus.tokens_of(sentence).iter().map(written).map(str::to_owned).collect::<Vec<_>>()
    };
    Ok((0..corpus.sentences.len()).map(tokens).filter(|tokens| LENGTHS.contains(&tokens.len())).collect())
}

/// The Brown corpus's news, essays and fiction, typed out again.
fn semcor(data: &Data) -> Result<Vec<String>> {
    #[derive(Deserialize)]
    struct Record {
        tokens: Vec<String>,
    }
    let typed = |record: Record| easygist_train::cefr::typed(&record.tokens.join(" ").replace('_', " "));
    Ok(data.records("meaning/semcor.train")?.into_iter().map(typed).collect())
}
