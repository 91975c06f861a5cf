//! Every analysis of some texts, from JSON to JSON. The package's tests compare the WebAssembly build with this one.
//!
//! ```sh
//! echo '{"texts": ["Bees fly far."], "summaries": [{"words": 50}], "draft": "Bees fly."}' | cargo run --example json
//! ```

use easygist::{Analysis, Dictionary, Document, EasinessOptions, ExplainOptions, SummarizeOptions, TopicOptions};
use serde::Deserialize;

#[derive(Deserialize)]
struct Request {
    texts: Vec<String>,
    /// One summary is made for each.
    summaries: Vec<SummarizeOptions>,
    /// A written summary, to trace back to the texts.
    draft: String,
    /// The path of `en.pack`. With it, every word is explained and the draft is checked.
    dictionary: Option<String>,
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let request: Request = serde_json::from_reader(std::io::stdin().lock())?;
    let mut analysis = Analysis::new(request.texts.into_iter().map(Document::from).collect())?;
    let summaries: Vec<_> =
        request.summaries.iter().map(|options| analysis.summarize(options)).collect::<Result<_, _>>()?;
    let (mut explanations, mut feedback) = (Vec::new(), None);
    if let Some(path) = request.dictionary {
        let dictionary = Dictionary::read(&std::fs::read(path)?)?;
        explanations = analysis.explain(&dictionary, &ExplainOptions { all: true, ..Default::default() })?;
        feedback = Some(analysis.check_summary(&dictionary, &request.draft, &Default::default())?);
    }
    let results = serde_json::json!({
        "summaries": summaries,
        "explanations": explanations,
        "feedback": feedback,
        "easiness": analysis.score_easiness(&EasinessOptions::default()),
        "topics": analysis.topics(&TopicOptions::default())?,
        "decomposition": analysis.decompose(&request.draft)?,
    });
    println!("{results}");
    Ok(())
}
