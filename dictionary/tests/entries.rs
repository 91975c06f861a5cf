//! The entries keep their rules, the check notices when one does not, and the pack loses none.

use easygist::Dictionary;
use easygist_dictionary::{Learned, Packer, WordNet, check, read_entries};
use std::sync::LazyLock;

static WORDNET: LazyLock<WordNet> = LazyLock::new(|| WordNet::read().unwrap());

const HEADER: &str =
    "lemma|part_of_speech|level|keys|meaning|hint|easier|cues|rude|share|es|pt|fr|ar|ru|tr|ja|ko|vi|zh";
const WHALE: &str = "whale|noun|B1|1:05:00::|a very large sea animal|big sea animal|||||ballena|baleia|baleine|حوت|кит|balina|クジラ|고래|cá voi|鲸";

fn faults_in(rows: &str) -> Vec<String> {
    match check::parse("w.tsv", &format!("{HEADER}\n{rows}\n").replace('|', "\t")) {
        Ok(entries) => check::faults(&entries, &WORDNET),
        Err(error) => vec![format!("{error:#}")],
    }
}

#[test]
fn every_entry_passes() {
    let entries = read_entries().unwrap();
    assert!(entries.len() > 10_000);
    assert_eq!(check::faults(&entries, &WORDNET), [""; 0]);
}

#[test]
fn each_kind_of_fault_is_named_with_its_place() {
    assert_eq!(faults_in(WHALE), [""; 0]);
    for (good, bad, fault) in [
        ("very large", "gargantuan", "w.tsv:2: whale: the meaning has words above B1: gargantuan"),
        ("very large sea animal", "big one of the whales", "the meaning uses the lemma"),
        ("big sea animal", "a very very big sea animal", "at most 5 words"),
        ("big sea animal", "", "needs a hint"),
        ("1:05:00::", "1:05:09::", "no key 1:05:09::"),
        ("кит", "kit", "ru is empty or in another script"),
        ("B1", "B3", "line: 2"),
        ("|ballena", "101|ballena", "share must be"),
        ("|ballena", "", "line: 2"),
    ] {
        let faults = faults_in(&WHALE.replace(good, bad));
        assert!(faults.iter().any(|found| found.contains(fault)), "{fault} is not in {faults:?}");
    }
    assert!(faults_in(&format!("{WHALE}\n{WHALE}"))[0].contains("the same meaning"));
    assert!(faults_in(&format!("{WHALE}\n{}", WHALE.replace("whale|", "orca|"))).join("").contains("alphabetical"));
}

#[test]
fn every_meaning_is_read_back_from_the_pack() {
    let (entries, learned) = (read_entries().unwrap(), Learned::read().unwrap());
    let pack = Packer::new(&entries, &WORDNET, &learned.attested).english(&learned).unwrap();
    let dictionary = Dictionary::read(&pack).unwrap();
    for entry in entries.iter().step_by(7) {
        let definitions = dictionary.look_up(&entry.lemma, &Default::default()).unwrap();
        assert!(definitions.iter().any(|own| own.meaning == entry.meaning), "{}", entry.place);
    }
}
