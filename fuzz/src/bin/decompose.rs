#![no_main]

use easygist::SourceSpan;
use easygist_fuzz::Case;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // The last text is the summary. If it is the only one, it is traced to itself.
    let mut case = Case::new(bytes);
    let document = case.texts.len() - 1;
    let summary = if document > 0 { case.texts.remove(document) } else { case.texts[0].clone() };
    let Some(mut analysis) = case.analysis() else { return };
    let Ok(traced) = analysis.decompose(&summary) else { return };
    case.texts.insert(document, summary);

    assert!((0.0..=1.0).contains(&traced.copied));
    let in_summary = |start, end| SourceSpan { document: document as u32, start, end };
    let phrases = traced.sentences.iter().flat_map(|sentence| &sentence.phrases);
    case.assert_ordered(traced.sentences.iter().map(|sentence| in_summary(sentence.start, sentence.end)));
    case.assert_ordered(phrases.clone().map(|phrase| in_summary(phrase.start, phrase.end)));
    phrases.for_each(|phrase| case.assert_ordered(phrase.source));
    traced.missed.iter().for_each(|sentence| case.assert_sentences([sentence].into_iter()));
});
