//! Learns what the server makes of a field's zero, of a value that it may spell otherwise, and of its absence.

use keelson_model::{Choice, Decision, Shape};
use keelson_schema::{Json, Scalar, Value, Zero};

use super::{Lessons, api_type, open_questions};
use crate::Error;
use crate::probe::draft::Draft;
use crate::probe::inquiry::Place;
use crate::probe::survey::Survey;
use crate::probe::values::{alternatives, value_of, with_scalar};

/// A quantity, and what a server that rounds up to a thousandth makes of it.
const FINE_QUANTITY: (&str, &str) = ("1500u", "2m");

pub fn learn(survey: &mut Survey, place: &Place, lessons: &mut Lessons) -> Result<(), Error> {
    let Ok(draft) = survey.draft_with(&place.path)? else { return Ok(()) };
    if place.layout.pointer(&place.path).is_none() || survey.questioner.naming.identifies(&place.path) {
        return Ok(());
    }
    let mut values = Values { survey, place, draft };
    values.learn_zero(lessons)?;
    values.learn_spelling(lessons)?;
    values.learn_need(lessons)
}

/// Tries values for one field.
struct Values<'s, 'a, 'p> {
    survey: &'s mut Survey<'a>,
    place: &'p Place<'p>,
    /// It has the field.
    draft: Draft,
}

impl Values<'_, '_, '_> {
    fn learn_zero(&self, lessons: &mut Lessons) -> Result<(), Error> {
        let field = self.place.field;
        let zero = match field.shape {
            Shape::Scalar(Scalar::Bool) => Value::Bool(false),
            Shape::Scalar(Scalar::Integer | Scalar::Number) => Value::Int(0),
            // The model takes an empty text to be left out, which is safe where it is kept.
            _ => return Ok(()),
        };
        let Some(found) = self.stored(zero.clone())? else { return Ok(()) };
        let is_kept = found == zero.to_json();
        let default = field.default.as_ref().map(value_of);
        let mut unset = self.draft.clone();
        unset.0.remove(&self.place.path);
        let is_like_unset = self.survey.questioner.stored(&unset, &self.place.path)?.as_ref() == Some(&found);
        match field.zero {
            Zero::Kept if is_kept || default == Some(zero) || field.omitted_as.is_some() => {}
            Zero::Kept if found.is_null() => self.answer(lessons, Decision::Zero, "omitted"),
            Zero::Kept if is_like_unset => self.answer(lessons, Decision::Zero, "unset"),
            Zero::Kept | Zero::Omitted if !is_kept && !found.is_null() => {
                lessons.contradict(self.place, &format!("the server makes its zero {found}"));
            }
            _ => {}
        }
        Ok(())
    }

    fn learn_spelling(&self, lessons: &mut Lessons) -> Result<(), Error> {
        let field = self.place.field;
        let Some(present) = self.draft.0.get(&self.place.path) else { return Ok(()) };
        match field.scalar() {
            Some(scalar @ (Scalar::Quantity | Scalar::Amount)) => {
                let (fine, rounded) = FINE_QUANTITY;
                let Some(found) = self.stored(with_scalar(present, &fine.into()))? else { return Ok(()) };
                let has = |text: &str| found.to_string().contains(&format!("{text:?}"));
                if scalar == Scalar::Quantity && has(rounded) {
                    self.answer(lessons, Decision::Equality, "rounded");
                } else if scalar == Scalar::Amount && has(fine) {
                    lessons.contradict(self.place, &format!("its equality is `rounded`, and the server keeps {fine}"));
                }
            }
            Some(Scalar::String) if field.listed_values().is_none() && field.spelling.is_none() => {
                let is_capitalised =
                    |value: &Value| value.as_str().is_some_and(|text| text.starts_with(char::is_uppercase));
                let Some(sent) = alternatives(field, present, &[]).into_iter().find(is_capitalised) else {
                    return Ok(());
                };
                let found = self.stored(sent.clone())?;
                match (sent.as_str(), found.as_ref().and_then(Json::as_str)) {
                    (Some(sent), Some(found)) if sent != found && sent.eq_ignore_ascii_case(found) => {
                        self.answer(lessons, Decision::Equality, "caseless");
                    }
                    (Some(sent), Some(found)) if sent != found && !field.rewritten => {
                        lessons.contradict(
                            self.place,
                            &format!("the server spells {sent:?} as {found:?}. Give it an `equality`"),
                        );
                    }
                    _ => {}
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// Answers the gate's question about a field that its description calls required.
    fn learn_need(&mut self, lessons: &mut Lessons) -> Result<(), Error> {
        let mut choices = open_questions(self.place).flat_map(|question| &question.choices);
        let Some(needs) = choices.find(|choice| choice.sets("needs")) else { return Ok(()) };
        let objections = self.survey.questioner.try_create(&self.draft.without(&self.place.path))?;
        if objections.is_empty() {
            let key = "despite: {required: The server takes an object without it.}";
            lessons.answers.insert(Choice::of_field(api_type(self.place), &self.place.field.property(), key));
        } else if objections.iter().any(|objection| objection.path == self.place.path) {
            lessons.answers.insert(needs.clone());
        }
        Ok(())
    }

    /// What becomes of a value is the same in every variant of a type.
    fn answer(&self, lessons: &mut Lessons, key: Decision, value: &str) {
        lessons.answer(api_type(self.place), self.place, key, value);
    }

    /// Gives what the server would store for a value. `None` if it refuses that.
    fn stored(&self, value: Value) -> Result<Option<Json>, Error> {
        let mut draft = self.draft.clone();
        draft.0.insert(self.place.path.clone(), value);
        self.survey.questioner.stored(&draft, &self.place.path)
    }
}
