//! Evaluates as much of a fixture as needs no provider.

use hcl::eval::{Context, Evaluate};
use hcl::{Body, Expression, Value};

use crate::fixtures::Step;

/// The locals and the variables' defaults that need no provider.
pub fn scope(step: &Step) -> Context<'static> {
    let mut scope = Context::new();
    let mut locals = hcl::Map::new();
    let variables = step.body.blocks().filter(|block| block.identifier() == "variable").filter_map(|block| {
        let default = argument(block.body(), "default")?.evaluate(&Context::new()).ok()?;
        Some((block.labels().first()?.as_str().to_owned(), default))
    });
    scope.declare_var("var", variables.collect::<hcl::Map<_, _>>());
    for local in step.body.blocks().filter(|block| block.identifier() == "locals").flat_map(|it| it.body().attributes())
    {
        if let Ok(value) = local.expr().evaluate(&scope) {
            locals.insert(local.key().to_owned(), value);
        }
        scope.declare_var("local", locals.clone());
    }
    scope
}

pub fn argument<'a>(body: &'a Body, name: &str) -> Option<&'a Expression> {
    body.attributes().find(|attribute| attribute.key() == name).map(hcl::Attribute::expr)
}

/// A scope for each instance of a resource, or each item of a `dynamic` block. What cannot be counted may be none.
pub fn repetitions<'a>(body: &Body, iterator: &str, scope: &Context<'a>) -> Vec<Context<'a>> {
    let evaluated = |name| argument(body, name).map(|expression| expression.evaluate(scope).unwrap_or(Value::Null));
    let (name, items): (_, Vec<(Value, Value)>) = match (evaluated("count"), evaluated("for_each")) {
        (None, None) => return vec![scope.clone()],
        (Some(count), _) if count.as_u64().is_some_and(|count| count > 0) => ("count", vec![(0.into(), 0.into())]),
        (Some(_), _) => return Vec::new(),
        (_, Some(Value::Array(items))) => (iterator, (0_u64..).map(Value::from).zip(items).collect()),
        (_, Some(Value::Object(map))) => (iterator, map.into_iter().map(|(key, value)| (key.into(), value)).collect()),
        _ => return Vec::new(),
    };
    let each = |(key, value): (Value, Value)| {
        let mut inner = scope.clone();
        inner.declare_var(name, Value::from_iter([("index", key.clone()), ("key", key), ("value", value)]));
        inner
    };
    items.into_iter().map(each).collect()
}

/// A scope for each time that a nested block is written: once, unless it is `dynamic`.
pub fn items<'a>(block: &hcl::Block, name: &str, scope: &Context<'a>) -> Vec<Context<'a>> {
    if block.identifier() != "dynamic" {
        return vec![scope.clone()];
    }
    let iterator = argument(block.body(), "iterator").map_or(name.to_owned(), ToString::to_string);
    repetitions(block.body(), &iterator, scope)
}
