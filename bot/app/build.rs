//! Embeds the Fluent files, and lists each English message with its arguments as a type. `t!` names
//! those types, so a missing message or argument does not compile, and an unused message is dead code.
//! A translation may lack a message, but not add one, or an argument.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use fluent_syntax::parser::parse;

const LOCALES: &str = "assets/locales";
const ENGLISH: &str = "en-US";
/// The files that are read in every language: the slash commands, and the words of typed dates.
const COMMAND_FILES: [&str; 3] = ["calendar.ftl", "commands.ftl", "common.ftl"];

type Messages = BTreeMap<String, Pattern<String>>;

/// One language's files.
struct Folder {
    code: String,
    commands: String,
    all: String,
    /// By message.
    arguments: BTreeMap<String, BTreeSet<String>>,
}

fn main() -> Result<(), Box<dyn Error>> {
    // `sqlx::migrate!` embeds the migrations, but cannot ask for a rebuild when one is added.
    println!("cargo::rerun-if-changed=migrations");
    println!("cargo::rerun-if-changed={LOCALES}");
    let mut paths = Vec::from_iter(listed(Path::new(LOCALES), Path::is_dir)?);
    paths.sort_by_key(|path| !path.ends_with(ENGLISH));
    let folders = paths.iter().map(|path| Folder::read(path));
    let folders: Vec<Folder> = folders.collect::<Result<_, _>>()?;
    let english = &folders[0];
    folders.iter().try_for_each(|it| it.compare(english))?;

    let listed = Vec::from_iter(folders.iter().map(|it| (&it.code, &it.commands, &it.all)));
    let mut code = format!("pub const FOLDERS: &[(&str, &str, &str)] = &{listed:?};\n");
    for (id, names) in &english.arguments {
        let fields = String::from_iter(names.iter().map(|name| format!("pub {name}: Given,")));
        writeln!(code, "pub struct {id} {{ {fields} }}")?;
    }
    Ok(fs::write(
        Path::new(&env::var("OUT_DIR")?).join("messages.rs"),
        code,
    )?)
}

fn listed(folder: &Path, is_wanted: fn(&Path) -> bool) -> io::Result<BTreeSet<PathBuf>> {
    let paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths: BTreeSet<PathBuf> = paths.collect::<io::Result<_>>()?;
    paths.retain(|path| is_wanted(path));
    Ok(paths)
}

impl Folder {
    fn read(path: &Path) -> Result<Self, Box<dyn Error>> {
        let (mut commands, mut all, mut messages) = (String::new(), String::new(), Messages::new());
        for file in listed(path, |file| file.extension() == Some("ftl".as_ref()))? {
            let at_fault = |cause: String| format!("{}: {cause}", file.display());
            let source = fs::read_to_string(&file).map_err(|cause| at_fault(cause.to_string()))?;
            // Some editors begin a file with this mark.
            let source = source.trim_start_matches('\u{feff}');
            read(source, &mut messages).map_err(at_fault)?;
            writeln!(all, "{source}")?;
            if COMMAND_FILES.iter().any(|name| file.ends_with(name)) {
                writeln!(commands, "{source}")?;
            }
        }
        let code = path.file_name().unwrap_or_default().display().to_string();
        let mut by_message = BTreeMap::new();
        for (id, pattern) in &messages {
            let mut names = BTreeSet::new();
            arguments(pattern, &messages, &mut names)
                .map_err(|cause| format!("{code}, {id}: {cause}"))?;
            by_message.insert(id.clone(), names.into_iter().map(Into::into).collect());
        }
        Ok(Self {
            code,
            commands,
            all,
            arguments: by_message,
        })
    }

    fn compare(&self, english: &Self) -> Result<(), String> {
        let code = &self.code;
        for (id, names) in &self.arguments {
            let given = (english.arguments.get(id))
                .ok_or(format!("{code}, {id}: English has no such message"))?;
            if let Some(name) = names.difference(given).next() {
                return Err(format!("{code}, {id}: the English has no ${name}"));
            }
        }
        Ok(())
    }
}

fn read(source: &str, messages: &mut Messages) -> Result<(), String> {
    let resource = parse(source.to_owned()).map_err(|(_, errors)| {
        let line = source[..errors[0].pos.start].lines().count();
        format!("line {line}: {}", errors[0])
    })?;
    for entry in resource.body {
        if let Entry::Message(message) = entry {
            let id = message.id.name;
            let pattern = message.value.ok_or(format!("{id} has no text"))?;
            if messages.insert(id.clone(), pattern).is_some() {
                return Err(format!("{id} is there twice"));
            }
        }
    }
    Ok(())
}

/// With those of the messages that it quotes.
fn arguments<'a>(
    pattern: &'a Pattern<String>,
    all: &'a Messages,
    names: &mut BTreeSet<&'a str>,
) -> Result<(), String> {
    for element in &pattern.elements {
        let inline = match element {
            PatternElement::TextElement { .. } => continue,
            PatternElement::Placeable {
                expression: Expression::Inline(inline),
            } => inline,
            PatternElement::Placeable {
                expression: Expression::Select { selector, variants },
            } => {
                variants
                    .iter()
                    .try_for_each(|variant| arguments(&variant.value, all, names))?;
                selector
            }
        };
        match inline {
            InlineExpression::VariableReference { id } => _ = names.insert(&id.name),
            InlineExpression::MessageReference { id, .. } => {
                arguments(
                    all.get(&id.name)
                        .ok_or(format!("there is no message {}", id.name))?,
                    all,
                    names,
                )?;
            }
            InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. } => {}
            other => return Err(format!("this cannot be checked: {other:?}")),
        }
    }
    Ok(())
}
