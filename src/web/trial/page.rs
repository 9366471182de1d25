//! Reads a view as a person would.

use crate::web::event::Kind;
use crate::web::html::Node;

pub fn all(node: &Node) -> Vec<&Node> {
    [node]
        .into_iter()
        .chain(node.children.iter().flat_map(all))
        .collect()
}

/// The words under the nodes that pass `keep`, with what each control holds in brackets.
pub fn words(node: &Node, keep: &dyn Fn(&Node) -> bool) -> String {
    if !keep(node) {
        return String::new();
    }
    let inside: String = node
        .children
        .iter()
        .map(|child| words(child, keep))
        .collect();
    let is_on = node.get("checked").is_some() || node.get("aria-pressed") == Some("true");
    let text = match node.tag() {
        "input" | "textarea" | "select" => format!("[{}]", node.get("value").unwrap_or("")),
        "canvas" => node.get("aria-label").unwrap_or("").to_owned(),
        _ => node.text.clone() + &inside,
    };
    let is_inline = ["", "b", "i", "var", "sup", "sub", "a"].contains(&node.tag());
    let gap = if is_inline || text.is_empty() || text.ends_with(' ') {
        ""
    } else {
        " "
    };
    format!("{}{text}{gap}", if is_on { "✓" } else { "" })
}

/// Every node that has a listener, with the name that a reader would call it by.
pub fn controls(node: &Node) -> Vec<(String, &Node)> {
    let own_words = |node: &Node| {
        let text = words(node, &|it| {
            !["input", "textarea", "select"].contains(&it.tag())
        });
        text.trim().trim_start_matches('✓').to_owned()
    };
    let mut found: Vec<_> = node.children.iter().flat_map(controls).collect();
    for (name, _) in found
        .iter_mut()
        .filter(|(name, _)| name.is_empty() && node.tag() == "label")
    {
        *name = own_words(node);
    }
    if !node.listeners.is_empty() {
        let name = node
            .get("aria-label")
            .map_or_else(|| own_words(node), str::to_owned);
        found.insert(0, (name, node));
    }
    found
}

pub fn control<'a>(view: &'a Node, label: &str, kind: Kind) -> &'a Node {
    let mut controls = controls(view);
    controls.retain(|(_, node)| node.hears(kind));
    let found = controls
        .iter()
        .find(|(name, node)| name == label || node.get("id") == Some(label));
    let names = || controls.iter().map(|(name, _)| name).collect::<Vec<_>>();
    found
        .unwrap_or_else(|| panic!("no “{label}” among {:?}", names()))
        .1
}

/// What a double tap knows a control by.
pub fn identity(node: &Node) -> String {
    let name = node.get("id").or(node.get("aria-label"));
    name.map_or_else(|| words(node, &|_| true), str::to_owned)
}

/// The node that stands in the view `after` where `node` stood in the view `before`.
pub fn in_place_of<'a>(node: &Node, before: &Node, after: &'a Node) -> Option<&'a Node> {
    if std::ptr::eq(node, before) {
        return Some(after);
    }
    let mut pairs = before.children.iter().zip(&after.children);
    pairs.find_map(|(before, after)| in_place_of(node, before, after))
}
