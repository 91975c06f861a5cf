#![no_main]

use easygist::{CheckOptions, PointStatus, SourceSpan, Span, Wording};
use easygist_fuzz::{Case, DICTIONARY};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // The summary is the first text with a few bytes replaced by the start of the last, so that the two nearly agree.
    let mut case = Case::new(bytes);
    let (Span { start, end }, first) = (case.span(), case.texts[0].as_bytes().to_vec());
    let (before, after) = first.split_at(first.len().min(start as usize));
    let patch: Vec<u8> = case.texts[case.texts.len() - 1].bytes().take(end as usize % 16).collect();
    let summary =
        String::from_utf8_lossy(&[before, &patch, after.get(end as usize % 8..).unwrap_or_default()].concat())
            .into_owned();
    let points =
        (case.byte().is_multiple_of(4)).then(|| vec![SourceSpan { document: u32::from(case.byte() % 2), start, end }]);
    let Some(mut analysis) = case.analysis() else { return };
    let Ok(feedback) = analysis.check_summary(&DICTIONARY, &summary, &CheckOptions { points }) else { return };

    let document = case.texts.len() as u32;
    case.texts.push(summary);
    let in_summary = |start, end| SourceSpan { document, start, end };
    case.assert_sentences(feedback.points.iter().map(|point| &point.sentence));
    case.assert_ordered(feedback.conflicts.iter().map(|conflict| in_summary(conflict.start, conflict.end)));
    case.assert_ordered(feedback.spelling.iter().map(|slip| in_summary(slip.start, slip.end)));
    feedback.conflicts.iter().for_each(|conflict| case.assert_ordered([conflict.source]));
    assert!(feedback.points.iter().all(|point| point.status != PointStatus::Made || point.nearest.is_some()));
    for sentence in feedback.sentences.iter().filter(|sentence| sentence.wording == Wording::Own) {
        assert!(sentence.traced.phrases.iter().all(|phrase| !phrase.copied));
    }
});
