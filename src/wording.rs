//! Phrases that messages at every level share.

/// `a, b and c`.
pub(crate) fn listed(mut items: Vec<String>) -> String {
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} and {last}", items.join(", ")) }
}
