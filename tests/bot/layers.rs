//! Imports point one way, as `docs/architecture.md` draws them.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use regex::Regex;

/// Each layer of `bot/app`, with the others that it may import. `discord` alone is its top level.
const LAYERS: [(&str, &str); 28] = [
    ("basics", ""),
    ("language", "basics"),
    ("records", "basics"),
    ("moderation", "basics"),
    ("game", "basics language records moderation"),
    ("export", "basics records game"),
    ("settings", "basics language"),
    ("posting", "basics records game settings"),
    ("schedule", "basics"),
    ("lists", "basics records game"),
    ("coach", "basics language records game settings posting"),
    ("club", "basics language records"),
    ("tournament", "basics language game"),
    ("render", "basics game settings"),
    ("work", "basics game"),
    (
        "store",
        "basics language records game settings posting schedule lists tournament coach club moderation export",
    ),
    (
        "view",
        "basics language records game settings posting lists tournament coach club render moderation export",
    ),
    (
        "play",
        "basics language records game settings posting schedule lists tournament coach club work store moderation export",
    ),
    (
        "discord::custom_id",
        "basics game settings tournament coach club view",
    ),
    ("discord::metrics", ""),
    (
        "discord::client",
        "basics language game posting schedule club view work discord::custom_id discord::metrics",
    ),
    (
        "discord::input",
        "basics language records game settings lists tournament coach view play discord::custom_id discord::client moderation export",
    ),
    (
        "discord::delivery",
        "basics language game settings posting tournament view work play discord::client",
    ),
    (
        "discord::club",
        "basics language game schedule club view play discord discord::client discord::delivery",
    ),
    (
        "discord::handlers",
        "basics language records game settings posting lists tournament coach club view work play discord discord::metrics discord::client discord::input discord::delivery moderation export",
    ),
    (
        "discord",
        "basics language game schedule view work play discord::metrics discord::client discord::input discord::delivery discord::handlers discord::club",
    ),
    ("jobs", "basics game posting schedule play discord"),
    (
        "process",
        "basics language game render view work store play discord discord::custom_id jobs",
    ),
];

/// Libraries, with the only layers that may name them.
const LIBRARIES: [(&str, &str); 4] = [
    ("serenity", "discord"),
    ("sqlx", "store process"),
    ("fluent_bundle", "language"),
    ("tokio", "work store play discord jobs process"),
];

type Module = Vec<String>;

/// The code of each module in a crate, without its comments and its tests.
fn sources(folder: &Path, module: &Module, found: &mut BTreeMap<Module, String>) {
    for entry in folder.read_dir().unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap();
        let child = [module, &[name.to_owned()][..]].concat();
        if path.is_dir() && name != "tests" {
            sources(&path, &child, found);
        } else if path.extension().is_some_and(|it| it == "rs")
            && !["main", "build"].contains(&name)
        {
            let text = fs::read_to_string(&path).unwrap();
            let code = text
                .split("#[cfg(test)]\nmod tests {")
                .next()
                .unwrap()
                .lines();
            let code: Vec<&str> = code.filter(|line| !line.trim().starts_with("//")).collect();
            found.insert(
                if ["mod", "lib"].contains(&name) {
                    module.clone()
                } else {
                    child
                },
                code.join("\n"),
            );
        }
    }
}

fn crate_at(folder: &str) -> BTreeMap<Module, String> {
    let mut found = BTreeMap::new();
    sources(
        &Path::new(env!("CARGO_MANIFEST_DIR")).join(folder),
        &Module::new(),
        &mut found,
    );
    assert!(found.len() > 10, "{folder} has moved");
    found
}

/// Pairs of a module and one that it names by a path from `crate` or `super`.
fn imports(modules: &BTreeMap<Module, String>) -> BTreeSet<(Module, Module)> {
    let path = Regex::new(r"\b((?:crate|super)(?:::\w+)*)(?:::\{([^;]*)\};)?").unwrap();
    let mut pairs = BTreeSet::new();
    for (from, code) in modules {
        for found in path
            .captures_iter(code)
            .filter(|found| found[0].contains("::"))
        {
            for item in found.get(2).map_or("", |list| list.as_str()).split(',') {
                let mut to = from.clone();
                for segment in found[1].split("::").chain(item.trim().split("::")) {
                    match segment {
                        "crate" => to.clear(),
                        "super" => _ = to.pop(),
                        name => to.push(name.to_owned()),
                    }
                }
                while !modules.contains_key(&to) {
                    to.pop();
                }
                pairs.insert((from.clone(), to));
            }
        }
    }
    pairs
}

fn layer_of(module: &Module) -> Option<(&'static str, &'static str)> {
    let path = module.join("::") + "::";
    let layer = LAYERS
        .into_iter()
        .find(|(name, _)| path.starts_with(&format!("{name}::")));
    assert!(
        layer.is_some() || module.is_empty(),
        "{path} is in no layer"
    );
    layer
}

#[test]
fn no_layer_imports_one_that_it_should_not() {
    let mut wrong = Vec::new();
    for (from, to) in imports(&crate_at("bot/app")) {
        if let (Some((own, allowed)), Some((other, _))) = (layer_of(&from), layer_of(&to))
            && own != other
            && !allowed.split(' ').any(|name| name == other)
        {
            wrong.push(format!("{} imports {other}", from.join("::")));
        }
    }
    assert_eq!(wrong, [""; 0]);
}

#[test]
fn each_library_stays_in_its_layers() {
    for (module, code) in crate_at("bot/app") {
        for (library, layers) in LIBRARIES {
            let may = layers
                .split(' ')
                .any(|layer| module.first().is_some_and(|top| top == layer));
            assert!(
                may || !code.contains(&format!("{library}::")),
                "{module:?} names {library}"
            );
        }
    }
}

/// A folder's own file is left out, since it hands its types to the files in it.
#[test]
fn no_two_files_import_each_other() {
    let mut circles = Vec::new();
    for folder in [
        "bot/app",
        "bot/engine/src",
        "bot/lab/src",
        "bot/sandbox/src",
    ] {
        let pairs = imports(&crate_at(folder));
        let is_circle = |(one, other): &&(Module, Module)| {
            one < other && !other.starts_with(one) && pairs.contains(&(other.clone(), one.clone()))
        };
        circles.extend(
            pairs
                .iter()
                .filter(is_circle)
                .map(|pair| format!("{folder}: {pair:?}")),
        );
    }
    assert_eq!(circles, [""; 0]);
}
