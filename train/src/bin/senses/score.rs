//! How often `explain` agrees with the annotated corpora.

use crate::recent;
use crate::texts::Text;
use easygist::{Dictionary, ExplainOptions, Explanation, Level, PartOfSpeech};

fn explain_all(dictionary: &Dictionary, text: &Text) -> Vec<Explanation> {
    text.analysis()
        .explain(dictionary, &ExplainOptions { all: true, ..Default::default() })
        .expect("no language is needed")
}

fn percent(outcomes: &[bool]) -> String {
    let share = outcomes.iter().filter(|&&outcome| outcome).count() as f32 / outcomes.len() as f32;
    format!("{:.1}% of {}", 100.0 * share, outcomes.len())
}

pub fn senses(name: &str, dictionary: &mut Dictionary, texts: &[Text], is_semcor: bool) {
    let (mut keys_right, mut meanings_right, mut hard_right) = (Vec::new(), Vec::new(), Vec::new());
    for text in texts {
        let mut score = |dictionary: &Dictionary| {
            let explanations = explain_all(dictionary, text);
            for (span, keys) in &text.senses {
                let place = explanations.binary_search_by_key(&span.start, |found| found.start);
                let found = place.ok().map(|place| &explanations[place]);
                let key = found.and_then(|found| found.sense.as_ref());
                let is_same_meaning =
                    key.is_some_and(|key| keys.iter().any(|right| dictionary.share_a_sense(key, right)));
                keys_right.push(key.is_some_and(|key| keys.contains(key)));
                meanings_right.push(is_same_meaning);
                hard_right.extend(found.filter(|found| found.level > Some(Level::B1)).map(|_| is_same_meaning));
            }
        };
        if is_semcor { text.without_own_counts(dictionary, score) } else { score(dictionary) }
    }
    let [keys, meanings, hard] = [keys_right, meanings_right, hard_right].map(|outcomes| percent(&outcomes));
    println!("{name}: right key {keys}; a sense that covers it {meanings}; the same for words above B1 {hard}");
}

pub fn recent(dictionary: &Dictionary, texts: &[recent::Text]) {
    let mut choices = Vec::new();
    for text in texts {
        text.visit_choices(dictionary, |unit, is_right| {
            choices.extend(unit.choice.map(|choice| (choice.probability, unit.level > Some(Level::B1), is_right)))
        });
    }
    let among = |test: &dyn Fn(f32, bool) -> bool| {
        let some = choices.iter().filter(|&&(probability, is_hard, _)| test(probability, is_hard));
        percent(&some.map(|&(.., is_right)| is_right).collect::<Vec<_>>())
    };
    let (all, hard) = (among(&|_, _| true), among(&|_, is_hard| is_hard));
    println!("Recent prose, held out: right sense {all}; the same for words above B1 {hard}");
    for range in [0.0..0.6, 0.6..0.8, 0.8..0.9, 0.9..0.97, 0.97..f32::INFINITY] {
        println!(
            "  with a probability from {}: {}",
            range.start,
            among(&|probability, _| range.contains(&probability))
        );
    }
}

pub fn phrases(name: &str, dictionary: &Dictionary, texts: &[Text]) {
    let (mut found, mut marked) = (Vec::new(), Vec::new());
    for text in texts {
        let mut ours = explain_all(dictionary, text);
        ours.retain(|one| one.part_of_speech == PartOfSpeech::Verb && one.lemma.contains(' '));
        let overlap = |one: &Explanation, starts: &[u32]| {
            starts.iter().filter(|&&start| one.parts.iter().any(|part| (part.start..part.end).contains(&start))).count()
                > 1
        };
        let wanted =
            text.expressions.iter().filter(|theirs| theirs.kind.contains("VPC") || theirs.kind.contains("VID"));
        found.extend(wanted.map(|theirs| ours.iter().any(|one| overlap(one, &theirs.starts))));
        marked.extend(ours.iter().map(|one| text.expressions.iter().any(|theirs| overlap(one, &theirs.starts))));
    }
    println!(
        "{name}: phrasal verbs and idioms found {}; ours that people marked {}",
        percent(&found),
        percent(&marked)
    );
}
