//! Trains models/easiness.bin.

use anyhow::Result;
use clap::Parser;
use easygist::easiness::words::Roles;
use easygist::easiness::{Reading, features, model};
use easygist::lexicon::Lexicon;
use easygist::model_file::Writer;
use easygist::models::Models;
use easygist::syntax::Syntax;
use easygist::text::Corpus;
use easygist_train::linear::{LeastSquares, dot};
use easygist_train::statistics::pearson;
use easygist_train::{Data, write_model};
use serde::Deserialize;

#[derive(Deserialize)]
struct Rated {
    text: String,
    cefr: f32,
}

fn read(text: &str) -> Result<Corpus> {
    let mut corpus = Corpus::empty(Lexicon::read(Models::embedded().lexicon), text.len());
    corpus.append(text.into())?;
    Ok(corpus)
}

fn main() -> Result<()> {
    let (data, models) = (Data::parse(), Models::embedded());
    let rows = |name: &str| -> Result<Vec<(Vec<f32>, f32)>> {
        let mut rows = Vec::new();
        for Rated { text, cefr } in data.records(&format!("easiness/{name}"))? {
            let corpus = read(&text.replace(" '", "'").replace(" n't", "n't"))?;
            if corpus.sentences.len() == 1 {
                let words = features::of_words(&corpus, 0, Roles::default().of(&corpus, 0));
                let tree = features::of_tree(Syntax::read(models.tagger, models.parser).parse(&corpus, 0));
                rows.push(([&[1.0][..], &words, &tree].concat(), cefr));
            }
        }
        Ok(rows)
    };
    let training = rows("cefr-sp-wiki.train")?;
    let [quick, full] = [0, features::OF_TREE].map(|more| {
        let columns = 1 + features::OF_WORDS + more;
        let mut problem = LeastSquares::new(columns);
        training.iter().for_each(|(row, cefr)| problem.add(&row[..columns], *cefr, 1.0));
        problem.solve(1.0, |column| column > 0)
    });
    for name in ["cefr-sp-wiki.dev", "cefr-sp-score.dev", "readme-en.dev"] {
        let (predicted, rated): (Vec<_>, Vec<_>) =
            rows(name)?.iter().map(|(row, cefr)| (dot(row, &full), *cefr)).unzip();
        println!("{name}: r = {:.3}", pearson(&predicted, &rated));
    }
    let file = |calibration: &[f32]| Writer::new(model::FORMAT).slice(&quick).slice(&full).slice(calibration).finish();
    let uncalibrated = Models { easiness: file(&[0.0, 1.0]), ..models };
    let mut problem = LeastSquares::new(2);
    for Rated { text, cefr } in data.records("easiness/cefr-texts.docs")? {
        let corpus = read(&text)?;
        if let Some(mean) = Reading::new(&uncalibrated).mean_difficulty(&corpus, &corpus.prose().collect::<Vec<_>>()) {
            problem.add(&[1.0, mean], cefr, 1.0);
        }
    }
    write_model("easiness", file(&problem.solve(0.0, |_| false)))
}
