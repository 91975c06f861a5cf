//! The corpora that summaries are measured on, each at its usual length and by its usual measure.

use crate::rouge::{Measure, References, Scores};
use crate::summaries::Record;

/// (start of a corpus's name, words in a summary, whether it is scored by recall as DUC does)
const SETTINGS: [(&str, u32, bool); 14] = [
    ("duc2001-single", 100, false),
    ("duc2002-single", 100, false),
    ("duc2006", 250, true),
    ("duc2007", 250, true),
    ("duc", 100, true),
    ("tac", 100, true),
    ("cnn", 50, false),
    ("multinews", 250, false),
    ("wikipedia", 200, false),
    ("scisummnet", 150, false),
    ("scitldr", 30, false),
    ("squality", 400, false),
    ("gum", 55, false),
    ("", 100, false),
];

/// The words that a corpus's summaries may have, and how they are scored.
pub fn setting(corpus: &str) -> (u32, Measure) {
    let &(_, words, by_recall) =
        SETTINGS.iter().find(|(start, ..)| corpus.starts_with(start)).expect("the last fits all");
    (words, if by_recall { Measure::RecallAt(words as usize) } else { Measure::F1 })
}

pub fn score(corpus: &str, record: &Record, summary: &str) -> Scores {
    References::new(&record.references, setting(corpus).1).score(summary)
}

/// Where training ends in a training corpus, when the rest is kept for tuning.
pub fn tuning_start(corpus: &str, records: usize) -> usize {
    match corpus {
        "duc2006" => records - 15,
        "tac2010" => 0,
        "duc2002-single" | "duc2003" => records / 2,
        "scisummnet-train" | "wikipedia-train" => records * 3 / 4,
        _ if corpus.ends_with("-val") || corpus.starts_with("gum") => 0,
        _ => records,
    }
}
