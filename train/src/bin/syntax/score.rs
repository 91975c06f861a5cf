//! Tag accuracy, attachment scores, and the precision of the relations that rewriting rests on.

use crate::treebank::{Record, universal};
use easygist::internals::annotate::Relation::{self, *};
use easygist::internals::annotate::parser::Parser;
use easygist::internals::annotate::tagger::Tagger;
use easygist::internals::text::{Class, Vocabulary};

const REPORTED: [(&str, &[Relation]); 8] = [
    ("subject", &[Subject, PassiveSubject]),
    ("object", &[Object]),
    ("apposition", &[Apposition]),
    ("relative clause", &[RelativeClause]),
    ("adverbial clause", &[AdverbialClause]),
    ("coordination", &[Conjunct]),
    ("particle", &[Particle]),
    ("reported speech", &[ClausalComplement]),
];

/// From the treebank's tokens and our own tags. As in the CoNLL tasks, punctuation counts and subtypes do not.
pub fn print(name: &str, records: &[Record], vocabulary: &mut Vocabulary, tagger: Tagger, parser: Parser) {
    let ([mut tokens, mut tagged, mut attached, mut labelled], mut by_relation) = ([0; 4], [[0; 3]; REPORTED.len()]);
    for record in records {
        let gold = record.read(vocabulary);
        let clues = tagger.index.gather(vocabulary, &gold.tokens);
        let tags = tagger.tag(&clues);
        for (token, item) in parser.parse(&clues, &tags).iter().enumerate() {
            let is_attached = item.head == gold.heads[token];
            tokens += 1;
            tagged += u32::from(Some(tags[token].tag) == gold.tags[token]);
            attached += u32::from(is_attached);
            labelled += u32::from(is_attached && universal(item.relation.name()) == universal(&record.deprels[token]));
            for ((_, relations), counts) in REPORTED.iter().zip(&mut by_relation) {
                let counts_here = |relation: Relation, head: u32| {
                    let speaks = || vocabulary.word(gold.tokens[head as usize].word).class.contains(Class::SPEECH);
                    relations.contains(&relation) && (relation != ClausalComplement || speaks())
                };
                let (ours, theirs) =
                    (counts_here(item.relation, item.head), counts_here(gold.relations[token], gold.heads[token]));
                counts
                    .iter_mut()
                    .zip([ours && theirs && is_attached, ours, theirs])
                    .for_each(|(count, add)| *count += u32::from(add));
            }
        }
    }
    let percent = |part: u32, whole: u32| 100.0 * f64::from(part) / f64::from(whole);
    let [tagged, attached, labelled] = [tagged, attached, labelled].map(|right| percent(right, tokens));
    println!("{name}, {tokens} tokens: tags {tagged:.2}, unlabelled attachment {attached:.2}, labelled {labelled:.2}");
    let cell = |((name, _), [right, ours, theirs]): (&(&str, _), [u32; 3])| {
        format!("{name} {:.0} / {:.0}", percent(right, ours), percent(right, theirs))
    };
    println!("  precision / recall: {}", REPORTED.iter().zip(by_relation).map(cell).collect::<Vec<_>>().join(", "));
}
