#![cfg(not(target_arch = "wasm32"))]

use easygist::{Analysis, Easiness, EasinessOptions, ErrorCode, Level, PartOfSpeech, Sentence};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

fn analysis(text: &str) -> Analysis {
    Analysis::new(vec![text.into()]).unwrap()
}

fn score(text: &str, level: Level) -> Easiness {
    analysis(text).score_easiness(&EasinessOptions { level, ..Default::default() })
}

fn sentence(text: &str, level: Level) -> Sentence {
    let mut sentences = score(text, level).sentences;
    assert_eq!(sentences.len(), 1, "{text}");
    sentences.remove(0)
}

fn easiness(text: &str) -> f32 {
    sentence(text, Level::B1).easiness
}

/// Each as "written/lemma".
fn hard_words(text: &str, level: Level) -> Vec<String> {
    let words = score(text, level).sentences.into_iter().flat_map(|sentence| sentence.hard_words);
    words.map(|word| format!("{}/{}", &text[word.start as usize..word.end as usize], word.lemma)).collect()
}

const EASY_TEXT: &str = "My name is Anna. I live in a small house. I have a dog and a cat. We play in the garden \
    every day. My mother makes dinner at six. Then I read a book and go to bed.";
const MIDDLE_TEXT: &str = "More people are choosing to work from home these days. They save time because they do not \
    have to travel to an office. However, some of them say that they miss their colleagues. Companies are now looking \
    for ways to keep their teams together.";
const HARD_TEXT: &str = "The proliferation of supranational regulatory regimes has engendered considerable scepticism \
    regarding their democratic legitimacy. Proponents contend that technocratic insulation mitigates the myopia \
    endemic to electoral politics. Detractors retort that such arrangements entrench unaccountable elites and \
    attenuate parliamentary sovereignty.";

#[test]
fn long_common_words_are_easier_than_short_rare_ones() {
    assert!(
        easiness("Everybody remembered the beautiful afternoon.") > easiness("The curt sage did vex his kin.") + 0.5
    );
}

#[test]
fn the_scale_holds_beyond_the_training_range() {
    assert_eq!(sentence("Go home.", Level::B1).level, Level::A1);
    let chain = "The man who lived in the house that we saw when we went to the town last year told us that he did not \
        know if the people who came to see him on the day that his dog ran away would ever come back again, and so we \
        said that we would try to find them for him if he could tell us what they looked like and where they had gone.";
    assert!(sentence(chain, Level::B1).level >= Level::C1);
    assert_eq!(
        sentence(
            &format!("The dog saw that {}the cat ran.", "the cat ran, and the dog saw that ".repeat(17)),
            Level::B1
        )
        .level,
        Level::C2
    );
}

#[test]
fn texts_use_the_whole_scale() {
    let level = |text| score(text, Level::B1).level.unwrap();
    assert_eq!(level(EASY_TEXT), Level::A1);
    assert!([Level::A2, Level::B1].contains(&level(MIDDLE_TEXT)));
    assert!(level(HARD_TEXT) >= Level::C1);
}

#[test]
fn a_text_of_one_sentence_has_that_sentences_score_and_an_empty_one_has_none() {
    let scored = score("The committee postponed its decision.", Level::B1);
    assert_eq!(scored.easiness, Some(scored.sentences[0].easiness));
    assert_eq!(score(" ", Level::B1), Easiness { easiness: None, level: None, sentences: vec![] });
}

#[test]
fn a_heading_does_not_move_the_texts_level() {
    let headed = format!("# Epistemological ramifications\n\n{EASY_TEXT}");
    assert_eq!(score(&headed, Level::B1).easiness, score(EASY_TEXT, Level::B1).easiness);
}

#[test]
fn hard_words_have_lemmas_and_thin_out_as_the_reader_improves() {
    assert_eq!(hard_words("They forsook the larvae.", Level::B1), ["forsook/forsake", "larvae/larva"]);
    assert_eq!(hard_words("We like these toolchains.", Level::B1), ["toolchains/toolchain"]);
    let counts = Level::ALL.map(|level| hard_words(HARD_TEXT, level).len());
    assert!(counts.is_sorted_by(|a, b| a >= b) && counts[2] > 10 && counts[5] == 0, "{counts:?}");
}

#[test]
fn contractions_and_compounds_of_easy_words_are_easy() {
    let text = "I can't go, she won't come and they'll send an e-mail to my brother's well-known friend.";
    assert_eq!(hard_words(text, Level::A2), [""; 0]);
    assert_eq!(hard_words("He is a well-dressed, self-effacing man.", Level::B1), ["effacing/efface"]);
    assert_eq!(hard_words("They must co-ordinate it.", Level::A1).last().unwrap(), "co-ordinate/coordinate");
}

#[test]
fn names_numbers_and_addresses_are_never_hard() {
    for text in [
        "Brzezinski went to Szczecin with NATO in 1977.",
        "Thatcher said no. Reed Hastings said yes. Amber Heard came too.",
        "We go to Parliament.",
        "We like Mr Chandler. Chandler likes us.",
        "Go to www.example.org/zygote or write to quokka@example.org for the thirteenth time.",
        "Merkel And Sarkozy Go To Reykjavik\n\nThey like the city.",
        "MERKEL GOES TO REYKJAVIK\n\nShe likes the city.",
    ] {
        assert_eq!(hard_words(text, Level::A1), [""; 0], "{text}");
    }
}

#[test]
fn a_capital_does_not_hide_a_hard_word() {
    assert_eq!(hard_words("Obfuscation is bad.", Level::B1), ["Obfuscation/obfuscation"]);
    assert_eq!(hard_words("She said: “Obfuscation is bad.”", Level::B1), ["Obfuscation/obfuscation"]);
    assert_eq!(
        hard_words("Merkel Denounces the Tariffs\n\nShe is angry.", Level::B1),
        ["Denounces/denounce", "Tariffs/tariff"]
    );
}

#[test]
fn reasons_name_what_is_hard() {
    let reasons = |text, level| sentence(text, level).reasons;
    assert_eq!(reasons("I like cats.", Level::B1), [""; 0]);
    assert_eq!(reasons("It was a gaffe.", Level::B1), ["1 hard word"]);
    let clauses = "Although it was raining, we went out, and the children played while we talked.";
    assert_eq!(reasons(clauses, Level::A1).last().unwrap(), "4 clauses");
    assert!(reasons(clauses, Level::A1).contains(&"long: 14 words".to_owned()));
    let late = "The report on the causes of the fire at the old factory near the river was lost.";
    assert!(reasons(late, Level::A2).contains(&"main verb after 15 words".to_owned()));
    let quoted = "“The fire at the old factory near the river started in the kitchen last year,” she said.";
    assert!(reasons(quoted, Level::A2).iter().all(|reason| !reason.starts_with("main verb")));
}

#[test]
fn the_word_at_a_place_is_read_in_its_context() {
    let text = "She left her left shoe in Oslo's park, and he won't say where he lives. The leaves fell in 1990.";
    let mut analysis = analysis(text);
    let mut at = |part: &str| {
        let word = analysis.word_at(0, text.find(part).unwrap() as u32).unwrap()?;
        assert_eq!(word.text, text[word.start as usize..word.end as usize]);
        Some((format!("{}/{}", word.text, word.lemma), word.part_of_speech, word.level.is_some()))
    };
    let word = |both: &str, part, has_level| Some((both.to_owned(), part, has_level));
    assert_eq!(at("left her"), word("left/leave", PartOfSpeech::Verb, true));
    assert_eq!(at("ft shoe"), word("left/left", PartOfSpeech::Adjective, true));
    assert_eq!(at("'s park"), word("Oslo/oslo", PartOfSpeech::Noun, false));
    assert_eq!(at("'t say"), word("won't/will", PartOfSpeech::Verb, true));
    assert_eq!(at("lives"), word("lives/live", PartOfSpeech::Verb, true));
    assert_eq!(at("leaves"), word("leaves/leaf", PartOfSpeech::Noun, true));
    assert_eq!(at("1990"), word("1990/1990", PartOfSpeech::Other, false));
    assert_eq!([at(" "), at(",")], [None, None]);
    assert_eq!(analysis.word_at(0, 1000), Ok(None));
    assert_eq!(analysis.word_at(1, 0).unwrap_err().code, ErrorCode::BadInput);
}

#[test]
fn scoring_in_steps_gives_the_same_result() {
    let text = [EASY_TEXT, MIDDLE_TEXT, HARD_TEXT].join("\n\n").repeat(80);
    let mut stepped = analysis(&text);
    let mut shares = vec![0.0];
    while shares[shares.len() - 1] < 1.0 {
        shares.push(stepped.score_more());
    }
    assert!(shares.len() > 3 && shares.is_sorted_by(|a, b| a < b));
    assert_eq!(stepped.score_easiness(&EasinessOptions::default()), score(&text, Level::B1));
}

// Each slot's choices are in pairs: a common word, and a rarer one to swap in.
const ADJECTIVES: &[[&str; 2]] =
    &[["happy", "jubilant"], ["important", "salient"], ["beautiful", "comely"], ["old", "decrepit"], ["tired", "wan"]];
const SUBJECTS: &[[&str; 2]] =
    &[["teacher", "pedagogue"], ["grandmother", "crone"], ["friend", "confidant"], ["legislator", "potentate"]];
const VERBS: &[[&str; 2]] =
    &[["bought", "procured"], ["understood", "fathomed"], ["saw", "espied"], ["scrutinized", "expurgated"]];
const OBJECTS: &[[&str; 2]] =
    &[["book", "tome"], ["newspaper", "gazette"], ["letter", "missive"], ["manuscript", "palimpsest"]];
const CLAUSES: &[&str] = &[
    " when it was hot",
    " because he had to",
    ", and we went home",
    ", which I like",
    " although the authorities had prohibited it",
    " so that she could go",
];

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(3), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn a_clause_or_a_rarer_word_never_makes_a_sentence_easier(
        slots in [select(ADJECTIVES), select(SUBJECTS), select(VERBS), select(OBJECTS)],
        mut rare in any::<[bool; 4]>(),
        swapped in 0..4usize,
        clauses in prop::collection::vec(select(CLAUSES), 0..12),
        added in select(CLAUSES),
    ) {
        let write = |rare: [bool; 4], added: &str| {
            let [adjective, subject, verb, object] = std::array::from_fn(|slot| slots[slot][usize::from(rare[slot])]);
            format!("The {adjective} {subject} {verb} the {object}{}{added}.", clauses.concat())
        };
        rare[swapped] = false;
        let (plain, longer) = (write(rare, ""), write(rare, added));
        rare[swapped] = true;
        prop_assert!(easiness(&longer) <= easiness(&plain), "{longer}");
        prop_assert!(easiness(&write(rare, "")) <= easiness(&plain), "{}", write(rare, ""));
    }

    #[test]
    fn any_text_gives_scores_and_spans_that_hold_together(
        pieces in prop::collection::vec("the |of the |gaffes|Obama|co|-|n't|'s|ca|\\. |“|”|\n\n| |é|\\PC", 0..60),
        level in select(&Level::ALL[..]),
    ) {
        let text = pieces.concat();
        let Ok(mut analysis) = Analysis::new(vec![text.as_str().into()]) else { return Ok(()) };
        for sentence in analysis.score_easiness(&EasinessOptions { level, ..Default::default() }).sentences {
            prop_assert!((1.0..=5.0).contains(&sentence.easiness));
            prop_assert!(sentence.level <= level || !sentence.prose || !sentence.reasons.is_empty());
            let mut end = sentence.start;
            for word in &sentence.hard_words {
                prop_assert!(end <= word.start && word.start < word.end && word.level > level);
                end = word.end;
            }
            prop_assert!(end <= sentence.end);
        }
        for offset in 0..=text.len() as u32 {
            if let Some(word) = analysis.word_at(0, offset).unwrap() {
                prop_assert!(!word.lemma.is_empty() && text.get(word.start as usize..word.end as usize).is_some());
            }
        }
    }
}
