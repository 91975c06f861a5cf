#![cfg(not(target_arch = "wasm32"))]

use easygist::lexicon::Lexicon;
use easygist::models::Models;
use easygist::syntax::{Label, Syntax, Tree};
use easygist::text::Corpus;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn trees(text: &str) -> Vec<Tree> {
    let models = Models::embedded();
    let mut corpus = Corpus::empty(Lexicon::read(models.lexicon), text.len());
    corpus.append(text.into()).unwrap();
    let mut syntax = Syntax::read(models.tagger, models.parser);
    (0..corpus.sentences.len()).map(|sentence| syntax.parse(&corpus, sentence).clone()).collect()
}

/// One phrase covers the sentence, no two cross, and the depth is the deepest nesting.
fn assert_well_formed(tree: &Tree) {
    // The start, end and height of each phrase that has no parent yet.
    let mut orphans: Vec<(u32, u32, u32)> = Vec::new();
    for phrase in &tree.constituents {
        let mut height = 1;
        while let Some((_, end, inner)) = orphans.pop_if(|orphan| orphan.0 >= phrase.start) {
            assert!(end <= phrase.end);
            height = height.max(inner + 1);
        }
        assert!(phrase.start < phrase.end && orphans.last().is_none_or(|orphan| orphan.1 <= phrase.start));
        orphans.push((phrase.start, phrase.end, height));
    }
    assert_eq!(orphans, [(0, tree.tags.len() as u32, tree.depth)]);
}

#[test]
fn plain_sentences_get_their_textbook_trees() {
    for (text, tree) in [
        ("The old man sat on a chair.", "(S (NP DT JJ NN) (VP VBD (PP IN (NP DT NN))) .)"),
        ("She said that they can't come.", "(S (NP PRP) (VP VBD (SBAR IN (S (NP PRP) (VP MD RB (VP VB))))) .)"),
        (
            "I met a man who sells cars.",
            "(S (NP PRP) (VP VBD (NP (NP DT NN) (SBAR (WHNP WP) (S (VP VBZ (NP NNS)))))) .)",
        ),
    ] {
        assert_eq!(trees(text)[0].to_string(), tree);
    }
}

#[test]
fn a_clause_is_found_without_a_keyword_and_not_made_up_from_one() {
    let subordinates = |text| trees(text)[0].count(Label::Subordinate);
    assert_eq!(subordinates("I think you are right."), 1);
    assert_eq!(subordinates("After lunch, we bought apples, pears and plums in that shop."), 0);
}

#[test]
fn words_that_no_table_has_are_tagged_by_their_endings_and_places() {
    let tags: Vec<_> =
        trees("The florbs were zibbling a quonkish drawp.")[0].tags.iter().map(|tag| tag.name()).collect();
    assert_eq!(tags, ["DT", "NNS", "VBD", "VBG", "DT", "JJ", "NN", "."]);
}

#[test]
fn a_run_on_of_fifty_thousand_words_needs_no_deep_stack() {
    let parse = || trees(&"he said that she thinks ".repeat(10_000));
    let trees = std::thread::Builder::new().stack_size(256 * 1024).spawn(parse).unwrap().join().unwrap();
    trees.iter().for_each(assert_well_formed);
    assert!(trees.iter().map(|tree| tree.count(Label::VerbPhrase)).sum::<usize>() > 19_000);
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(3), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn any_tokens_give_one_whole_tree(
        words in prop::collection::vec("the|of|that|and|who|is|to|ran|Paris|[,.?(\"-]|[a-z]{1,9}|\\PC", 1..80),
    ) {
        trees(&words.join(" ")).iter().for_each(assert_well_formed);
    }
}
