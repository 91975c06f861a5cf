use easygist::Level;
use easygist::internals::hash;
use easygist::internals::lexicon::{Entry, Lexicon};
use easygist::internals::models::Models;

fn lexicon() -> Lexicon {
    Lexicon::read(Models::embedded().lexicon)
}

fn entry(key: &str) -> Entry {
    lexicon().get(hash::word(key))
}

#[test]
fn inflections_have_their_lemma_and_its_level() {
    for (form, lemma) in [("went", "go"), ("mice", "mouse"), ("studies", "study"), ("stopped", "stop"), ("was", "be")] {
        assert_eq!(lexicon().lemma(form), lemma);
        assert_eq!(entry(form).difficulty(), entry(lemma).difficulty(), "{form}");
    }
    for word in ["news", "number", "the", "zzyzxes"] {
        assert_eq!(lexicon().lemma(word), word);
    }
}

#[test]
fn british_and_american_spellings_are_equally_hard() {
    for (british, american) in
        [("colours", "color"), ("centre", "center"), ("analyse", "analyze"), ("travelled", "traveled")]
    {
        assert_eq!(entry(british).difficulty(), entry(american).difficulty(), "{british}");
    }
}

#[test]
fn levels_follow_familiarity_and_not_length() {
    assert!(Level::nearest(entry("grandmother").difficulty()) <= Level::A2);
    assert!(Level::nearest(entry("gaffe").difficulty()) >= Level::C1);
    assert!(entry("the").is_cet4() && entry("went").is_cet4() && !entry("gaffe").is_cet4());
}

#[test]
fn names_and_foreign_words_are_not_dictionary_words() {
    for key in ["der", "les", "que", "london", "obama"] {
        assert!(entry(key).is_known() && !entry(key).is_dictionary_word(), "{key}");
    }
    for key in ["the", "whom", "n't", "smartphone", "tweeted", "monday"] {
        assert!(entry(key).is_dictionary_word() && !entry(key).is_name(), "{key}");
    }
    assert!(entry("london").is_name() && entry("john").is_name());
}

#[test]
fn made_up_words_are_almost_never_found() {
    let found = (0..100_000).filter(|number| entry(&format!("word{number}")).is_known()).count();
    assert!(found < 10, "{found}");
}
