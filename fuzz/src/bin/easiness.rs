#![no_main]

use easygist::EasinessOptions;
use easygist_fuzz::Case;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut case = Case::new(bytes);
    let Some(mut analysis) = case.analysis() else { return };
    let scored = analysis.score_easiness(&EasinessOptions { level: case.level(), ..Default::default() });
    case.assert_sentences(scored.sentences.iter());
    assert_eq!(scored.easiness.is_some_and(|easiness| (1.0..=5.0).contains(&easiness)), !scored.sentences.is_empty());

    let text = &case.texts[0];
    for offset in (0..=text.len() as u32).step_by(3) {
        if let Some(word) = analysis.word_at(0, offset).unwrap() {
            assert_eq!(text[word.start as usize..word.end as usize], word.text);
            assert!(!word.lemma.is_empty());
        }
    }
});
