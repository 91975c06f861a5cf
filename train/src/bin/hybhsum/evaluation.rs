//! ROUGE of a model's summaries, made as the product makes them.

use anyhow::Result;
use easygist::internals::Inspect;
use easygist::internals::models::Models;
use easygist::{Analysis, Method, SummarizeOptions};
use easygist_train::benchmarks;
use easygist_train::rouge::Scores;
use easygist_train::summaries::Record;

pub struct Benchmark {
    pub corpus: &'static str,
    pub records: Vec<Record>,
}

impl Benchmark {
    pub fn score(&self, model: &'static [u8], with_query: bool) -> Result<Scores> {
        let models = Models { hybhsum: model, ..Models::embedded() };
        let score = |record: &Record| {
            let options = SummarizeOptions {
                method: Method::Hybhsum,
                words: Some(benchmarks::setting(self.corpus).0),
                easiness: 0.0,
                query: record.query().filter(|_| with_query),
                ..SummarizeOptions::default()
            };
            let summary = Analysis::with_models(record.input(), models)?.summarize(&options)?;
            Ok(benchmarks::score(self.corpus, record, &summary.text))
        };
        Ok(Scores::mean(&self.records.iter().map(score).collect::<Result<Vec<_>>>()?))
    }

    pub fn report(&self, model: &'static [u8]) -> Result<()> {
        print!("{} ({} records), ROUGE-1 / -2 / -SU4: {}", self.corpus, self.records.len(), self.score(model, false)?);
        if self.records.iter().any(|record| record.query().is_some()) {
            print!(", and with the query {}", self.score(model, true)?);
        }
        println!();
        Ok(())
    }
}
