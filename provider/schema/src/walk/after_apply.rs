//! Holds the server's answer against the plan: fills in what was unknown, and notes each
//! configured value that the server did not store as it was sent.

use crate::descriptor::layout::Layout;
use crate::list::items::Marked;
use crate::list::pairing::Likeness;
use crate::origins::{Node, Stored};
use crate::value::NULL;
use crate::{
    Block, Diagnostic, Field, Nested, Origins, Path, Scalar, Shape, Usage, Value, Wire, Zero, holds, holds_free_form,
    is_respelt,
};

/// Gives the new state and origins, and what the server dropped or changed. `sent` and `answer` are the flattened
/// request and response.
pub fn state_after_apply(
    block: &Block,
    planned: &Value,
    origins: &Origins,
    sent: &Value,
    answer: &Value,
) -> (Value, Origins, Vec<Diagnostic>) {
    let mut checker = Checker::default();
    let (state, root) = checker.object(block, Versions { planned, sent, answer }, &origins.root, &Path::default());
    (
        state,
        Origins { root, admitted: origins.admitted.clone(), imported: origins.imported.clone(), ..*origins },
        checker.diagnostics,
    )
}

#[derive(Clone, Copy)]
struct Versions<'a> {
    planned: &'a Value,
    sent: &'a Value,
    answer: &'a Value,
}

#[derive(Default)]
struct Checker {
    diagnostics: Vec<Diagnostic>,
}

impl Checker {
    fn object(&mut self, block: &Block, of: Versions, node: &Node, path: &Path) -> Marked {
        block.build(|field| {
            let applies = field.applies(of.planned);
            let node = node.child(field.name);
            let of = Versions {
                planned: of.planned.get(field.name),
                sent: of.sent.get(field.name),
                answer: of.answer.get(field.name),
            };
            if *of.planned == Value::Unknown {
                return (if of.answer.is_null() { field.absent() } else { of.answer.clone() }, Node::default());
            }
            if field.usage == Usage::Output
                || field.wire == Wire::Local
                || field.input_only
                || !applies
                || of.planned.is_null()
            {
                return (of.planned.clone(), node.clone());
            }

            let path = path.attribute(field.name);
            match field.layout() {
                Layout::Nested(nested) => self.nested(nested, of, node, &path),
                Layout::Leaf => (of.planned.clone(), self.leaf(field, field.shape, of, node, &path)),
                Layout::Entries(entries) => {
                    let sent = entries.of(of.sent);
                    let answer = entries.of(of.answer);
                    let mut marks = Node::marked(node.origin);
                    for (key, planned) in entries.of(of.planned).iter() {
                        let of = Versions {
                            planned,
                            sent: sent.get(key).unwrap_or(&NULL),
                            answer: answer.get(key).unwrap_or(&NULL),
                        };
                        let path = if entries.is_set { path.clone() } else { path.key(key) };
                        marks.set_child(key, self.leaf(field, entries.shape(), of, node.child(key), &path));
                    }
                    (of.planned.clone(), marks)
                }
            }
        })
    }

    fn nested(&mut self, nested: Nested, of: Versions, node: &Node, path: &Path) -> Marked {
        let planned = nested.items(of.planned);
        let sent = nested.items(of.sent);
        let answer = nested.items(of.answer);
        let in_sent = nested.pair(planned, sent, Likeness::Similar);
        let in_answer = nested.pair(planned, answer, Likeness::Similar);
        let items = planned.iter().enumerate().map(|(position, planned)| {
            let of = Versions {
                planned,
                sent: in_sent[position].map_or(&NULL, |found| &sent[found]),
                answer: in_answer[position].map_or(&NULL, |found| &answer[found]),
            };
            let node = nested.item_node(node, position);
            let (value, mut marks) = self.object(nested.block, of, node, &nested.item_path(path, position));
            marks.origin = node.origin;
            if of.answer.is_null() && value.is_blank() {
                marks.stored = Some(Stored::Nothing);
            }
            (value, marks)
        });
        nested.assemble(items.collect())
    }

    fn leaf(&mut self, field: &Field, shape: Shape, of: Versions, node: &Node, path: &Path) -> Node {
        let mut marks = Node::marked(node.origin);
        if !node.is_configured() || shape.equivalent(of.planned, of.answer) {
            return marks;
        }
        let was_sent = shape.equivalent(of.planned, of.sent);
        let is_gone = of.answer.is_null();
        if is_gone && was_sent && (field.zero == Zero::Kept || !of.planned.is_zero()) {
            // Left unmarked, so that every plan shows it missing.
            self.diagnostics.push(Diagnostic::error(dropped(path), WHY_DROPPED).at(path.clone()));
            return marks;
        }

        let is_tolerated = field.tolerates(shape, of.planned, of.answer);
        if was_sent && (!is_tolerated || (!of.planned.is_zero() && field.rewritten)) {
            self.diagnostics.push(changed(is_tolerated, path));
        }

        // A difference that was there before this write is drift, unless it was noted earlier.
        let is_servers_doing = of.answer != of.sent || (is_gone && of.planned.is_zero());
        if is_tolerated {
            marks.stored = if is_servers_doing { Some(shape.expand(of.answer).into()) } else { node.stored.clone() };
        }
        marks
    }
}

impl Field {
    /// Tells whether it is no drift if the server makes `stored` of the configured value in our own write.
    pub(crate) fn tolerates(&self, shape: Shape, configured: &Value, stored: &Value) -> bool {
        // The server cannot tell such a zero from no value, so whatever it has was added.
        let is_unset = configured.is_zero() && self.zero != Zero::Kept && configured.as_bool().is_none();
        let configured = shape.expand(configured).unwrap_or_default();
        let stored = shape.expand(stored).unwrap_or_default();
        let is_held = match shape.scalar() {
            Some(Scalar::Json) => holds_free_form(&stored, &configured),
            _ => holds(&stored, &configured),
        };
        self.rewritten || is_unset || is_held
    }

    pub(crate) fn is_respelt(&self, shape: Shape, configured: &Value, stored: &Value) -> bool {
        if !self.respelt || shape.scalar() == Some(Scalar::Json) {
            return false;
        }
        match (shape.expand(configured), shape.expand(stored)) {
            (Some(configured), Some(stored)) => is_respelt(&configured, &stored),
            _ => false,
        }
    }
}

const WHY_DROPPED: &str = "It was sent, but the stored object does not have it. The cluster may be too old for this field, \
    its feature gate may be off, or an admission webhook may have removed it. Enable it there, or remove it from the configuration.";

fn dropped(path: &Path) -> String {
    format!("The server dropped {path}")
}

/// Warns that the server changed a value. The warning does not give the value, which may hold a sensitive one.
fn changed(is_tolerated: bool, path: &Path) -> Diagnostic {
    let outlook = if is_tolerated {
        "Plans accept that value; any other is drift."
    } else {
        "Plans show it as drift until you configure that value, or list the attribute in ignore_changes."
    };
    let detail = format!("It stored another value, most likely on the word of an admission webhook. {outlook}");
    Diagnostic::warning(format!("The server changed {path}"), detail).at(path.clone())
}
