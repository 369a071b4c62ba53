//! A made-up language, in which English that is left and room that is lacking stand out.

use std::borrow::Cow;

/// Accented, and 40% longer. Its letters are all in the pictures' font, unlike `fluent-pseudo`'s.
pub fn pseudo(text: &str) -> Cow<'_, str> {
    const SMALL: &str = "àъçđéƒğĥîĵķļṃñöþǫřšţûўŵжýž";
    const CAPITALS: &str = "ÅБÇĐÉФĞĤÎĴĶĻṂÑÖÞǪŘŠŢÛЎŴЖÝŽ";
    let accents = || {
        ('a'..='z')
            .chain('A'..='Z')
            .zip(SMALL.chars().chain(CAPITALS.chars()))
    };
    let letters = text.chars().filter(char::is_ascii_alphabetic).count();
    let extra = (text.chars().count() * 2).div_ceil(5);
    let (mut changed, mut seen) = (String::new(), 0);
    for letter in text.chars() {
        match accents().find(|&(plain, _)| plain == letter) {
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
