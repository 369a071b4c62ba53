//! A CSV file that is written a row at a time, and zipped as it grows.

use std::io::{self, Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::language::{Language, t};

/// Without it, Excel reads the file in a legacy code page.
const BYTE_ORDER_MARK: &str = "\u{feff}";
const LARGEST_PLAIN_FILE: usize = 1 << 20;

pub struct Sheet {
    pub(super) language: Language,
    decimal_mark: String,
    csv: csv::Writer<Output>,
    rows: usize,
}

pub struct SheetFile {
    pub name: String,
    pub content: Vec<u8>,
    /// The header is not counted.
    pub rows: usize,
}

/// Holds the text until it is too large, and from then on only its compressed form.
struct Output {
    name: String,
    plain: Vec<u8>,
    zip: Option<ZipWriter<Cursor<Vec<u8>>>>,
}

impl Sheet {
    pub(super) fn new(language: Language, name: &str, header: &[&str]) -> io::Result<Self> {
        let decimal_mark = t!(language, export_decimal_mark);
        // Where the comma marks decimals, Excel splits cells only at semicolons.
        let (separator, other) = if decimal_mark == "," {
            (b';', b',')
        } else {
            (b',', b';')
        };
        let mut csv = csv::WriterBuilder::new()
            .delimiter(separator)
            // This quotes the cells that hold the other one, since LibreOffice can split at both.
            .comment(Some(other))
            .terminator(csv::Terminator::CRLF)
            .from_writer(Output {
                name: format!("foxgeese-{name}"),
                plain: BYTE_ORDER_MARK.into(),
                zip: None,
            });
        csv.write_record(header)?;
        Ok(Self {
            language,
            decimal_mark,
            csv,
            rows: 0,
        })
    }

    pub(super) fn add(&mut self, row: &[String]) -> io::Result<()> {
        self.rows += 1;
        Ok(self.csv.write_record(row)?)
    }

    /// With the wrong mark, a spreadsheet would read 2.5 as a date.
    pub(super) fn decimal(&self, number: f64) -> String {
        number.to_string().replace('.', &self.decimal_mark)
    }

    pub fn finish(self) -> io::Result<SheetFile> {
        let Output { name, plain, zip } = self.csv.into_inner().map_err(|it| it.into_error())?;
        let (name, content) = match zip {
            Some(zip) => (name + ".zip", zip.finish()?.into_inner()),
            None => (name + ".csv", plain),
        };
        let rows = self.rows;
        Ok(SheetFile {
            name,
            content,
            rows,
        })
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.zip.is_none() && self.plain.len() + bytes.len() > LARGEST_PLAIN_FILE {
            let zip = self.zip.insert(ZipWriter::new(Cursor::default()));
            zip.start_file(format!("{}.csv", self.name), SimpleFileOptions::default())?;
            zip.write_all(&std::mem::take(&mut self.plain))?;
        }
        match &mut self.zip {
            Some(zip) => zip.write(bytes),
            None => self.plain.write(bytes),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_separator_and_the_decimal_mark_are_those_of_the_readers_spreadsheet() {
        for (locale, expected) in [
            ("en-US", "a,b\r\n\"x;y\",2.5"),
            ("de", "a;b\r\n\"x;y\";\"2,5\""),
        ] {
            let mut sheet = Sheet::new(Language::of_locale(locale), "", &["a", "b"]).unwrap();
            sheet.add(&["x;y".to_owned(), sheet.decimal(2.5)]).unwrap();
            let text = String::from_utf8(sheet.finish().unwrap().content).unwrap();
            assert_eq!(text, format!("\u{feff}{expected}\r\n"));
        }
    }

    #[test]
    fn a_large_sheet_is_zipped_whole() {
        let mut sheet = Sheet::new(Language::ENGLISH, "games", &["a"]).unwrap();
        let rows = Vec::from_iter((0..1100).map(|row| format!("{row:01000}")));
        for row in &rows {
            sheet.add(std::slice::from_ref(row)).unwrap();
        }
        let file = sheet.finish().unwrap();
        assert_eq!((&file.name[..], file.rows), ("foxgeese-games.zip", 1100));
        let mut archive = zip::ZipArchive::new(Cursor::new(file.content)).unwrap();
        let text = io::read_to_string(archive.by_name("foxgeese-games.csv").unwrap()).unwrap();
        assert!(text == format!("\u{feff}a\r\n{}\r\n", rows.join("\r\n")));
    }
}
