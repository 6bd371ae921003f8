//! Puts the fields of a nested API object into the block around it.

use keelson_schema::Usage;

use super::field::FieldOverrides;
use super::{Builder, Layer};
use crate::api::{Api, ApiShape, Property};
use crate::overrides::{FieldOverride, Named};
use crate::{Block, Error, Omission};

impl<'a, A: Api> Builder<'a, A> {
    /// Flattens the property into `outer` if its overrides ask for that, and says whether it did.
    pub(super) fn flatten(
        &mut self,
        property: &Property,
        overrides: &FieldOverrides<'a>,
        outer: &mut Block,
    ) -> Result<bool, Error> {
        static NONE: Named<FieldOverride> = Named(Vec::new());
        let flattened = overrides.all(|each| each.flatten.as_ref());
        if flattened.is_empty() {
            return Ok(false);
        }
        let ApiShape::Object(type_name) = &property.shape else {
            self.mistakes.extend(overrides.mistake("only an object can be flattened", "remove `flatten`"));
            return Ok(false);
        };
        let mut layers =
            self.layers(type_name, overrides.get(|each| each.variant.as_ref()).map(|name| name.value.as_str()));
        let change = overrides.get(|each| each.change);
        let usage = property.read_only.then_some(Usage::Output);
        for (source, fields) in flattened.into_iter().rev() {
            layers.push(Layer { source, fields, attributes: &NONE, description: None, change, usage, only: &[] });
        }
        let inner = self.block(type_name, Some(type_name), &layers)?;
        for mut field in inner.fields {
            field.within.insert(0, property.name.clone());
            outer.fields.push(field);
        }
        let qualified = |each: Omission| Omission { api_name: format!("{}.{}", property.name, each.api_name), ..each };
        outer.excluded.extend(inner.excluded.into_iter().map(qualified));
        outer.unmapped.extend(inner.unmapped.into_iter().map(qualified));
        Ok(true)
    }
}
