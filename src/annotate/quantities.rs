//! The numbers of a sentence as values: "1,200", "twenty-five", "£4.7m", "two million", "about 15 to 30 minutes", "a third".

use super::{SentenceView, Stretch, TokenView};
use crate::text::{Class, Shape, WordKind};

const SMALL: &str = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen \
    sixteen seventeen eighteen nineteen";
const TENS: &str = "twenty thirty forty fifty sixty seventy eighty ninety";
/// From two: "first" is seldom a count.
const ORDINALS: &str = "second third fourth fifth sixth seventh eighth ninth tenth";
const SCALES: [(&str, f64); 6] = [
    ("dozen", 12.0),
    ("hundred", 1e2),
    ("thousand", 1e3),
    ("million", 1e6),
    ("billion bn", 1e9),
    ("trillion tn", 1e12),
];

/// Each with its size in seconds, metres or kilograms.
const MEASURES: [(&str, Unit, f64); 17] = [
    ("second", Unit::Time, 1.0),
    ("minute", Unit::Time, 60.0),
    ("hour", Unit::Time, 3600.0),
    ("day", Unit::Time, 86_400.0),
    ("week", Unit::Time, 604_800.0),
    ("month", Unit::Time, 2_629_800.0),
    ("year", Unit::Time, 31_557_600.0),
    ("decade", Unit::Time, 315_576_000.0),
    ("century centuries", Unit::Time, 3_155_760_000.0),
    ("cm centimetre centimeter", Unit::Length, 0.01),
    ("foot feet ft ft.", Unit::Length, 0.3048),
    ("metre meter", Unit::Length, 1.0),
    ("km kilometre kilometer", Unit::Length, 1000.0),
    ("mile", Unit::Length, 1609.3),
    ("gram", Unit::Weight, 0.001),
    ("kg kilo kilogram", Unit::Weight, 1.0),
    ("ton tonne", Unit::Weight, 1000.0),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    /// Of whatever follows it, or of nothing that is named.
    Count,
    Rank,
    Year,
    Percent,
    Money,
    Time,
    Length,
    Weight,
}

/// How the true value stands to the stated one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    Exactly,
    About,
    Above,
    Below,
}

#[derive(Clone, Copy)]
pub struct Quantity<'a> {
    /// The number, with its sign of money or its measure.
    pub tokens: Stretch<'a>,
    /// They differ for a range. A measure is in seconds, metres or kilograms.
    pub low: f64,
    pub high: f64,
    /// What its last digit that is not zero stands for: 100 in "1,200".
    pub step: f64,
    /// Of one of its measure: 60 for minutes.
    pub size: f64,
    pub unit: Unit,
    pub bound: Bound,
}

fn place_in(list: &str, token: TokenView) -> Option<f64> {
    list.split(' ').position(|word| word == token.key()).map(|place| place as f64)
}

fn scale(key: &str) -> Option<f64> {
    SCALES.iter().find(|(names, _)| names.split(' ').any(|name| name == key)).map(|&(_, scale)| scale)
}

/// A number in figures, and the letters after it.
fn figures(key: &str) -> Option<(f64, &str)> {
    let (digits, ending) = key.split_at(key.find(|c| !matches!(c, '0'..='9' | ',' | '.')).unwrap_or(key.len()));
    // "1,5" has a decimal comma.
    let point = digits.rfind(['.', ',']).filter(|&at| digits[at..].starts_with('.') || digits.len() - at != 4);
    let whole = digits.bytes().filter(u8::is_ascii_digit).fold(0.0, |sum, digit| 10.0 * sum + f64::from(digit - b'0'));
    let value = (point.map_or(digits.len(), |at| at + 1)..digits.len()).fold(whole, |value, _| value / 10.0);
    (1..16).contains(&digits.len()).then_some((value, ending))
}

/// The token after this one, over a hyphen.
fn following(token: TokenView) -> Option<TokenView> {
    token.next().and_then(|next| if next.is("-") { next.next() } else { Some(next) })
}

/// The value that starts at a token, its last token, and the letters that end its figures.
fn number<'a>(first: TokenView<'a>) -> Option<(f64, TokenView<'a>, &'a str)> {
    let spelled = |token| place_in(SMALL, token).or_else(|| place_in(TENS, token).map(|place| 20.0 + 10.0 * place));
    let (mut group, ending) = match first.word().kind {
        WordKind::Number => figures(first.key())?,
        _ if first.is("twice") => (2.0, ""),
        _ if first.is("a") => first.next().and_then(|next| scale(next.key())).map(|_| (1.0, ""))?,
        _ => spelled(first).map(|value| (value, "")).or_else(|| Some((2.0 + place_in(ORDINALS, first)?, "th")))?,
    };
    let (mut total, mut last) = (0.0, first);
    while let Some(next) = following(last).filter(|next| next.index < first.index + 12) {
        let is_open = last.word().kind == WordKind::Word && group % 10.0 == 0.0;
        let next = next.next().filter(|_| next.is("and") && last.is("hundred")).unwrap_or(next);
        match (scale(next.key()), spelled(next)) {
            (Some(scale), _) if scale < 1e3 => group *= scale,
            (Some(scale), _) if group > 0.0 => (total, group) = (total + group * scale, 0.0),
            (_, Some(value)) if is_open && (value < 10.0 || group % 100.0 == 0.0) => group += value,
            _ => break,
        }
        last = next;
    }
    Some((total + group, last, ending))
}

fn bound(before: Option<TokenView>) -> Bound {
    let Some(before) = before else { return Bound::Exactly };
    let word = before.previous().filter(|_| before.is_among("than to")).unwrap_or(before);
    if word.is_among("more over above least") {
        Bound::Above
    } else if word.is_among("less fewer under below up within") {
        Bound::Below
    } else if word.is_among("about around roughly approximately nearly almost some close estimated") {
        Bound::About
    } else {
        Bound::Exactly
    }
}

/// "Half", "a fifth", "two-thirds" or "one in ten", as a rough percentage.
fn fraction(first: TokenView) -> Option<Quantity> {
    let count = if first.is("a") { Some(1.0) } else { place_in(SMALL, first) };
    let (share, last) = match (count, following(first)) {
        _ if first.is("half") && !first.previous().is_some_and(|before| before.is_among("first second other -")) => {
            (0.5, first)
        }
        (Some(count), Some(next)) if next.is("in") && !first.is("a") => {
            next.next().and_then(|whole| Some((count / place_in(SMALL, whole).filter(|&all| all > count)?, whole)))?
        }
        // "A third child" is a rank.
        (Some(count), Some(next)) if next.next().is_none_or(|after| after.word().stop) => {
            let parts =
                ORDINALS.split(' ').chain(["quarter"]).position(|part| next.key().trim_end_matches('s') == part);
            (count / [3.0, 4.0, 5.0, 6.0, 7.0, 8.0, 9.0, 10.0, 4.0].get(parts?.checked_sub(1)?)?, next)
        }
        _ => return None,
    };
    let (tokens, percent) = (first.sentence.stretch(first.index..last.index + 1), 100.0 * share);
    let bound = Some(bound(first.previous())).filter(|&bound| bound != Bound::Exactly).unwrap_or(Bound::About);
    Some(Quantity { tokens, low: percent, high: percent, step: 10.0, size: 1.0, unit: Unit::Percent, bound })
}

fn quantity(first: TokenView) -> Option<Quantity> {
    let (mut low, mut last, mut ending) = number(first)?;
    let sign = first.previous().filter(|sign| sign.is_among("$ £ € ¥"));
    let before = sign.unwrap_or(first).previous();
    let mut high = low;
    let joins = |joint: &TokenView| {
        joint.is_among("to or - —") && !before.is_some_and(|before| before.is("from"))
            || joint.is("and") && before.is_some_and(|before| before.is("between"))
    };
    let second = last.next().filter(joins).and_then(TokenView::next).and_then(|next| Some((next, number(next)?)));
    if let Some((start, (value, end, letters))) = second.filter(|(_, (value, ..))| *value > low) {
        // In "two to three million" both have the scale.
        low *= scale(end.key()).filter(|&scale| end.index > start.index && low * scale < value).unwrap_or(1.0);
        (high, last, ending) = (value, end, letters);
    }
    let measure = |key: &str| {
        let is_named = |name: &str| key == name || key.strip_suffix('s') == Some(name);
        MEASURES.iter().find(|(names, ..)| names.split(' ').any(is_named)).map(|&(_, unit, size)| (unit, size))
    };
    let is_year = first.word().kind == WordKind::Number
        && first.key().trim_end_matches('s').len() == 4
        && (1000.0..2200.0).contains(&low);
    let next = following(last).filter(|_| ending.is_empty());
    let named = next.and_then(|next| match measure(next.key()) {
        None if next.is_among("% percent") => Some((next, (Unit::Percent, 1.0))),
        None if next.is("per") => next.next().filter(|cent| cent.is("cent")).map(|cent| (cent, (Unit::Percent, 1.0))),
        None if next.is_among("dollars euros pounds") => Some((next, (Unit::Money, 1.0))),
        measure => Some((next, measure?)),
    });
    let (unit, size) = match ending {
        "m" if sign.is_some() => (Unit::Money, 1e6),
        _ if sign.is_some() => (Unit::Money, scale(ending).unwrap_or(1.0)),
        "st" | "nd" | "rd" | "th" => (Unit::Rank, 1.0),
        "s" if is_year => {
            high += if high % 100.0 == 0.0 { 99.0 } else { 9.0 };
            (Unit::Year, 1.0)
        }
        "" => named.map_or((if is_year { Unit::Year } else { Unit::Count }, 1.0), |(_, named)| named),
        _ => measure(ending).or_else(|| Some((Unit::Count, scale(ending)?)))?,
    };
    last = named.map_or(last, |(token, _)| token);
    let mut step = 1e12;
    while step > 1e-3 && (high / step - (high / step).round()).abs() * step > 1e-9 * high {
        step /= 10.0;
    }
    let tokens = first.sentence.stretch(sign.unwrap_or(first).index..last.index + 1);
    Some(Quantity { tokens, low: low * size, high: high * size, step: step * size, size, unit, bound: bound(before) })
}

impl<'a> SentenceView<'a> {
    /// In order. A number that is part of a name ("Covid-19") is none, nor is a bare "one" or "one day".
    pub fn quantities(self) -> Vec<Quantity<'a>> {
        let (mut found, mut done) = (Vec::new(), 0);
        for token in self.tokens() {
            let Some(quantity) = (token.index >= done).then(|| fraction(token).or_else(|| quantity(token))).flatten()
            else {
                continue;
            };
            done = quantity.tokens.end;
            let is_joined = !token.has(Shape::SPACED) && token.previous().is_some_and(|before| before.is("-"));
            let is_pronoun = token.is("one")
                && (done == token.index + 1 || token.next().is_some_and(|next| next.is("day")))
                && !token.previous().is_some_and(|before| before.is("only"));
            let is_name = token.is_name() && !token.is_in(Class::CALENDAR) && token.index > 0;
            found.extend((!is_joined && !is_pronoun && !is_name).then_some(quantity));
        }
        found
    }
}

impl<'a> Quantity<'a> {
    /// The words that say what is counted: "old wooden boats".
    pub fn counted(self) -> impl Iterator<Item = TokenView<'a>> + Clone {
        let after = self.tokens.sentence.tokens().skip(self.tokens.end);
        after.filter(|token| !token.is("-")).take(3).take_while(|token| !token.word().stop)
    }

    /// Whether it is a fair way to state another, if need be by rounding.
    pub fn restates(self, other: Self) -> bool {
        let gap = (self.low - other.high).max(other.low - self.high);
        let share = gap / other.high.max(1e-9);
        match (self.bound, other.bound) {
            _ if share < 1e-6 => true,
            (Bound::Above, _) if self.low < other.high => true,
            (Bound::Below, _) if self.high > other.low => true,
            (Bound::About, _) if self.unit == Unit::Year => gap <= 5.0,
            _ if matches!(self.unit, Unit::Year | Unit::Rank) => false,
            (Bound::Exactly, Bound::Exactly) => gap <= self.step / 2.0 && share <= 0.15,
            _ => share <= 0.12 || gap <= self.step / 2.0 && share <= 0.25,
        }
    }
}
