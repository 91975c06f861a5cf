//! Names, tags, lemmas and trees.
#![cfg(not(target_arch = "wasm32"))]

use easygist::internals::annotate::{Annotated, Relation, SentenceView};
use easygist::internals::lexicon::Lexicon;
use easygist::internals::models::Models;
use easygist::internals::text::Corpus;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use std::ops::Range;

fn annotate(text: &str) -> Annotated {
    let models = Models::embedded();
    let mut corpus = Corpus::empty(Lexicon::read(models.lexicon), text.len());
    corpus.append(text.into()).unwrap();
    Annotated::new(corpus, models)
}

fn keys(sentence: SentenceView, tokens: Range<usize>) -> String {
    let words = sentence.tokens_in(tokens).filter(|token| !token.tag().is_punctuation());
    words.map(|token| token.key()).collect::<Vec<_>>().join(" ")
}

/// There is one root, and each word's phrase is the word itself and its dependents' phrases, side by side.
fn assert_well_formed(text: &Annotated) {
    for sentence in (0..text.sentences.len()).map(|index| text.sentence(index)) {
        assert_eq!(sentence.root().span(), 0..sentence.tokens().len());
        for token in sentence.tokens() {
            assert_eq!(token.head().is_none(), token.relation() == Relation::Root);
            assert!(token.children().all(|child| child.head().unwrap().index == token.index));
            let mut parts: Vec<_> = token.children().map(|child| child.span()).collect();
            parts.insert(parts.partition_point(|part| part.end <= token.index), token.index..token.index + 1);
            assert!(parts.windows(2).all(|pair| pair[0].end == pair[1].start));
            assert_eq!(parts[0].start..parts[parts.len() - 1].end, token.span());
        }
    }
}

#[test]
fn the_relations_that_rewriting_needs_are_found_with_their_heads() {
    use Relation::*;
    for (text, relation, head, phrase) in [
        ("The old man sat on a chair.", Subject, "sat", "the old man"),
        ("The council closed the old bridge.", Object, "closed", "the old bridge"),
        ("Anna Voss, a local doctor, led the campaign.", Apposition, "anna", "a local doctor"),
        ("I met a man who sells cars.", RelativeClause, "man", "who sells cars"),
        ("We stayed at home because it was raining.", AdverbialClause, "stayed", "because it was raining"),
        ("Prices rose, but wages fell.", Conjunct, "rose", "but wages fell"),
        ("They put the meeting off.", Particle, "put", "off"),
    ] {
        let text = annotate(text);
        let found = text.sentence(0).tokens().find(|token| token.relation() == relation).expect(phrase);
        assert_eq!((found.head().unwrap().key(), keys(found.sentence, found.span()).as_str()), (head, phrase));
    }
}

#[test]
fn reported_speech_is_found_on_either_side_of_its_verb() {
    for text in ["She said that the plan works.", "\"The plan works,\" she said."] {
        let text = annotate(text);
        let said = text.sentence(0).tokens().find_map(|token| token.reported_speech());
        assert_eq!(said.map(|said| said.key()), Some("works"));
    }
}

#[test]
fn a_clause_is_found_without_a_keyword_and_not_made_up_from_one() {
    let subordinates = |text| annotate(text).sentence(0).phrases().subordinate;
    assert_eq!(subordinates("I think you are right."), 1);
    assert_eq!(subordinates("After lunch, we bought apples, pears and plums in that shop."), 0);
}

#[test]
fn names_are_told_from_words_that_only_open_a_sentence() {
    let text = annotate("Later Anna Voss met NASA's staff in March. Voss left. Rivers rose, as rivers do.");
    let names = |index| text.sentence(index).names().map(|name| keys(text.sentence(index), name)).collect::<Vec<_>>();
    assert_eq!([0, 1, 2].map(names), [&["anna voss", "nasa", "march"][..], &["voss"], &[]]);
}

#[test]
fn words_that_no_table_has_are_tagged_by_their_endings_and_places() {
    let text = annotate("The florbs were zibbling a quonkish drawp.");
    let tags: Vec<_> = text.sentence(0).tokens().map(|token| token.tag().name()).collect();
    assert_eq!(tags, ["DT", "NNS", "VBD", "VBG", "DT", "JJ", "NN", "."]);
}

#[test]
fn a_run_on_of_fifty_thousand_words_needs_no_deep_stack() {
    let parse = || {
        let text = annotate(&"he said that she thinks ".repeat(10_000));
        assert_well_formed(&text);
        let sentences = (0..text.sentences.len()).map(|index| text.sentence(index));
        sentences.inspect(|sentence| assert!(sentence.tree().depth() > 2)).map(|own| own.phrases().verb).sum::<u32>()
    };
    assert!(std::thread::Builder::new().stack_size(256 * 1024).spawn(parse).unwrap().join().unwrap() > 19_000);
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(3), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn any_tokens_give_one_whole_tree(
        words in prop::collection::vec("the|of|that|and|who|is|to|ran|Paris|[,.?(\"-]|[a-z]{1,9}|\\PC", 1..80),
    ) {
        assert_well_formed(&annotate(&words.join(" ")));
    }
}

#[test]
fn anaphors_are_traced_to_where_the_text_introduced_them() {
    use easygist::internals::annotate::AnaphorKind::*;
    let text = annotate(
        "Anna Voss wrote a report for the World Trade Organization (WTO). It rained all week. She left. \
        The report was long. But Voss did not trust the WTO. Tom said that he was tired. It is hard to say why.",
    );
    let found = |index| {
        let anaphors = text.sentence(index).anaphors().iter().filter(|anaphor| anaphor.kind != LocalPronoun);
        anaphors.map(|anaphor| (anaphor.kind, anaphor.antecedent.map(|own| own.introduction))).collect::<Vec<_>>()
    };
    assert_eq!(found(2), [(Pronoun, Some(0))]);
    assert_eq!(found(3), [(Definite, Some(0))]);
    assert_eq!(found(4), [(Connective, None), (ShortName, Some(0)), (Abbreviation, Some(0))]);
    assert_eq!([found(5), found(6)], [[], []]);
}
