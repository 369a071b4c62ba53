//! This made-up language shows up untranslated text, and text that has too little room.

use std::borrow::Cow;

/// Adds accents, and 40% to the length. Unlike `fluent-pseudo`, it uses only letters of the pictures' font.
pub fn pseudo(text: &str) -> Cow<'_, str> {
    const SMALL: &str = "àъçđéƒğĥîĵķļṃñöþǫřšţûўŵжýž";
    const CAPITALS: &str = "ÅБÇĐÉФĞĤÎĴĶĻṂÑÖÞǪŘŠŢÛЎŴЖÝŽ";
    let plain = ('a'..='z').chain('A'..='Z');
    let accents = plain.zip(SMALL.chars().chain(CAPITALS.chars()));
    let letters = text.chars().filter(char::is_ascii_alphabetic).count();
    let extra = (text.chars().count() * 2).div_ceil(5);
    let (mut changed, mut seen) = (String::new(), 0);
    for letter in text.chars() {
        match accents.clone().find(|&(plain, _)| plain == letter) {
            Some((_, accented)) => {
                let repeats = (seen + 1) * extra / letters - seen * extra / letters;
                changed.extend(std::iter::repeat_n(accented, 1 + repeats));
                seen += 1;
            }
            None => changed.push(letter),
        }
    }
    changed.into()
}
