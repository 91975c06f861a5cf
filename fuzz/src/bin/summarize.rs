#![no_main]

use easygist::internals::Inspect;
use easygist::{Method, SourceSpan, SummarizeOptions};
use easygist_fuzz::Case;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut case = Case::new(bytes);
    let Some(mut analysis) = case.analysis() else { return };
    let mut options = SummarizeOptions {
        method: case.pick(&[Method::Coverage, Method::Hybhsum, Method::Centroid, Method::Graph]),
        easiness: case.pick(&[0.0, 0.3, 1.0, f32::MIN_POSITIVE]),
        level: case.level(),
        ..SummarizeOptions::default()
    };
    match case.byte() % 4 {
        0 => options.words = Some(case.pick(&[1, 7, 30, 100, u32::MAX])),
        1 => options.sentences = Some(case.pick(&[1, 2, 5, u32::MAX])),
        2 => options.ratio = Some(case.pick(&[f64::MIN_POSITIVE, 0.2, 1.0])),
        _ => {}
    }
    match case.byte() % 4 {
        0 => options.query = case.texts.last().cloned(),
        1 => {
            options.focus =
                Some([case.span()].map(|span| SourceSpan { document: 0, start: span.start, end: span.end }).into())
        }
        _ => {}
    }
    let Ok(summary) = analysis.summarize(&options) else { return assert!(options.focus.is_some()) };

    // Sentences of several documents are interleaved by subject.
    let mut chosen: Vec<_> = summary.sentences.iter().collect();
    if case.texts.len() > 1 {
        chosen.sort_by_key(|chosen| chosen.sentence.index);
    }
    case.assert_sentences(chosen.iter().map(|chosen| &chosen.sentence));
    assert!(chosen.iter().all(|chosen| (0.0..=1.0).contains(&chosen.informativeness)));
    assert!(options.focus.is_some() || chosen.is_empty() == analysis.text().sentences.is_empty());
    assert!(options.sentences.is_none_or(|limit| chosen.len() <= limit as usize));
    let words = summary.text.split_whitespace().count();
    assert!(chosen.len() == 1 || options.words.is_none_or(|limit| words <= limit as usize));
    assert_eq!(analysis.summarize(&options).unwrap().text, summary.text);
});
