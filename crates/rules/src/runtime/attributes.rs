//! Classes, their instances, and names after a dot.

use super::frames::{AfterCall, Invocation};
use super::machine::Machine;
use super::object::{Body, Handle, Kind, Value};
use super::program::literal_value;
use crate::compile::{Attribute, Routine};
use crate::error::{Mistake, Remedy, Result};
use crate::syntax::{member, unknown_method};

/// What a name after a dot stands for.
enum Found {
    Value(Value),
    /// A function that takes the object as its first argument.
    Method(Value),
}

fn with_attributes(kind: Kind, item: Value) -> Handle {
    let object = Handle::with_body(kind, Body::Dict(Box::default()));
    object.change(|own| own.push(item));
    object
}

impl<'a> Machine<'a> {
    /// The class whose body has left these registers.
    pub(super) fn class(&mut self, routine: &Routine, slots: &[Value]) -> Result<Value> {
        let class = with_attributes(Kind::Class, Value::string(&routine.name));
        for &(key, register) in &routine.members {
            if let Ok(value) = slots[register as usize].bound() {
                self.put_entry(&class, &Value::Int(key), value)?;
            }
        }
        Ok(class.into())
    }

    pub(super) fn construct_instance(
        &mut self,
        class: &Value,
        arguments: &[Value],
        keywords: &[String],
    ) -> Result<Invocation<'a>> {
        let instance = with_attributes(Kind::Instance, class.clone());
        match self.own_attribute(class.handle(), Attribute::key_of("__init__"))? {
            Some(init) => {
                let row = [&[instance.clone().into()], arguments].concat();
                let invocation = self.invoke_any(&init, &row, keywords)?;
                self.followed_by(invocation, AfterCall::Construct(instance))
            }
            None if arguments.is_empty() => Ok(Invocation::Done(instance.into())),
            None => Err(Mistake::arguments(&class.items()[0].text("str")?)),
        }
    }

    fn own_attribute(&mut self, object: &Handle, key: i64) -> Result<Option<Value>> {
        if matches!(*object.body.borrow(), Body::None) {
            return Ok(None);
        }
        self.look_up(object, &Value::Int(key))
    }

    fn find_attribute(&mut self, object: &Value, attribute: &Attribute) -> Result<Found> {
        let Attribute { name, key, method } = attribute;
        match object.bound()?.object() {
            Some((kind @ (Kind::Instance | Kind::Class | Kind::Function), owner)) => {
                if let Some(value) = self.own_attribute(owner, *key)? {
                    return Ok(Found::Value(value));
                }
                if kind == Kind::Instance
                    && let Some(value) = self.own_attribute(object.items()[0].handle(), *key)?
                {
                    let binds = matches!(value.kind(), Some(Kind::Function | Kind::Cache));
                    return Ok(if binds { Found::Method(value) } else { Found::Value(value) });
                }
                if name.starts_with("__") {
                    return Err(Mistake::unsupported(&format!(".{name}"), Remedy::Rewrite).into());
                }
                Err(object.unfit(&format!(".{name}")).raising("AttributeError"))
            }
            Some((Kind::Foreign, path)) => {
                self.afford(64 + (path.len() + name.len()) as u64)?;
                Ok(Found::Value(literal_value(&member(&path.text(), name))))
            }
            _ => Ok(Found::Method(Value::Builtin(method.ok_or_else(|| unknown_method(name))?))),
        }
    }

    pub fn attribute(&mut self, object: &Value, attribute: &Attribute) -> Result<Value> {
        Ok(match self.find_attribute(object, attribute)? {
            Found::Value(value) => value,
            Found::Method(function) => Value::of(Kind::Method, &[function, object.clone()]),
        })
    }

    pub(super) fn set_attribute(
        &mut self,
        object: &Value,
        attribute: &Attribute,
        value: &Value,
    ) -> Result<()> {
        let owner = match object.bound()?.object() {
            Some((Kind::Instance | Kind::Class | Kind::Function, owner)) => owner,
            Some((Kind::Foreign, _)) => return Err(object.unfit("=")),
            _ => {
                return Err(Mistake::unsupported(
                    &format!(".{} = …", attribute.name),
                    Remedy::Dict,
                )
                .into());
            }
        };
        self.will_change(owner)?;
        if matches!(*owner.body.borrow(), Body::None) {
            owner.body.replace(Body::Dict(Box::default()));
        }
        self.put_entry(owner, &Value::Int(attribute.key), value)
    }

    /// `row` is the receiver and the arguments.
    pub(super) fn invoke_method(
        &mut self,
        attribute: &Attribute,
        row: &[Value],
        keywords: &[String],
    ) -> Result<Invocation<'a>> {
        match self.find_attribute(&row[0], attribute)? {
            Found::Value(function) => self.invoke_any(&function, &row[1..], keywords),
            Found::Method(function) => self.invoke_any(&function, row, keywords),
        }
    }
}
