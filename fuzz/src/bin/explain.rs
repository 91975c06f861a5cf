#![no_main]

use easygist::{ExplainOptions, LookupOptions, SourceSpan};
use easygist_fuzz::{Case, DICTIONARY};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut case = Case::new(bytes);
    let letters = usize::from(case.byte() % 24);
    let typed: String = case.texts[case.texts.len() - 1].chars().take(letters).collect();
    let lookup = LookupOptions::default();
    _ = DICTIONARY.look_up(&typed, &lookup);
    _ = DICTIONARY.compare_texts(&case.texts);
    let Some(mut analysis) = case.analysis() else { return };
    _ = analysis.find_word(&DICTIONARY, &typed, &lookup);
    _ = analysis.explain_at(&DICTIONARY, 0, case.byte().into(), &lookup);

    let options = ExplainOptions { level: case.level(), all: case.pick(&[false, true]), ..Default::default() };
    let words = analysis.explain(&DICTIONARY, &options).unwrap();
    assert!(words.is_sorted_by_key(|word| (word.document, word.start)));
    for word in &words {
        let document = word.document;
        case.assert_ordered(word.parts.iter().map(|part| SourceSpan { document, start: part.start, end: part.end }));
        assert_eq!((word.parts[0].start, word.parts[word.parts.len() - 1].end), (word.start, word.end));
        assert!(options.all || word.level > Some(options.level));
    }
    assert!(analysis.words_to_learn(&DICTIONARY, &options).unwrap().len() <= words.len());
});
