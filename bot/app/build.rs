//! Embeds the Fluent files, and lists each English message with its arguments as a type. `t!` names
//! those types, so a missing message or argument does not compile, and an unused message is dead code.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use fluent_syntax::parser::parse;

type Messages = BTreeMap<String, Pattern<String>>;

fn main() -> Result<(), Box<dyn Error>> {
    // `sqlx::migrate!` embeds the migrations, but cannot ask for a rebuild when one is added.
    println!("cargo::rerun-if-changed=migrations");
    println!("cargo::rerun-if-changed=assets/locales");
    let files = fs::read_dir("assets/locales/en-US")?.map(|entry| Ok(entry?.path()));
    let mut files: BTreeSet<PathBuf> = files.collect::<std::io::Result<_>>()?;
    files.retain(|file| file.extension().is_some_and(|extension| extension == "ftl"));
    let (mut sources, mut messages) = (Vec::new(), Messages::new());
    for file in files {
        let source = fs::read_to_string(&file)?;
        read(&source, &mut messages).map_err(|cause| format!("{}: {cause}", file.display()))?;
        sources.push(source);
    }
    let mut code = format!("pub const ENGLISH: &[&str] = &{sources:?};\n");
    for (id, pattern) in &messages {
        let mut names = BTreeSet::new();
        arguments(pattern, &messages, &mut names)?;
        let fields: String = names
            .iter()
            .map(|name| format!("pub {name}: Given,"))
            .collect();
        writeln!(code, "pub struct {id} {{ {fields} }}")?;
    }
    Ok(fs::write(
        Path::new(&env::var("OUT_DIR")?).join("messages.rs"),
        code,
    )?)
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
