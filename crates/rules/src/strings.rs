//! The methods of strings, and any value as text.

use crate::builtins::{Arguments, Builtin};
use crate::containers::slice_range;
use crate::error::{Mistake, Result};
use crate::heap::Handle;
use crate::machine::Machine;
use crate::value::{Kind, Value};

/// A string as Python writes it, but that no character is given by its number.
pub(crate) fn quote(text: &str, mark: char) -> String {
    let mut quoted = String::from(mark);
    for c in text.chars() {
        let escape = ['\n', '\t', '\r', '\\', mark].iter().position(|&special| special == c);
        quoted.extend(escape.map(|_| '\\'));
        quoted.push(escape.and_then(|index| "ntr".chars().nth(index)).unwrap_or(c));
    }
    quoted.push(mark);
    quoted
}

impl Machine<'_> {
    /// Python's `repr`.
    pub fn show(&mut self, value: &Value) -> Result<String> {
        let [open, close] = match (value, value.kind(), value.len()) {
            (Value::Int(number), ..) => return Ok(number.to_string()),
            (Value::Bool(truth), ..) => return Ok(if *truth { "True" } else { "False" }.into()),
            (Value::None, ..) => return Ok("None".into()),
            (_, Some(Kind::Str), _) => {
                let text = value.text("str")?;
                self.spend(text.len())?;
                return Ok(quote(
                    &text,
                    if text.contains('\'') && !text.contains('"') { '"' } else { '\'' },
                ));
            }
            (_, Some(Kind::Set | Kind::FrozenSet), Some(0)) => {
                return Ok(format!("{}()", value.type_name()));
            }
            (_, Some(Kind::Tuple), length) => ["(", if length == Some(1) { ",)" } else { ")" }],
            (_, Some(Kind::List), _) => ["[", "]"],
            (_, Some(Kind::Set | Kind::Dict), _) => ["{", "}"],
            (_, Some(Kind::FrozenSet), _) => ["frozenset({", "})"],
            _ => return Err(value.unfit("str")),
        };
        let (mut text, mut comma) = (String::from(open), "");
        let mut write = |machine: &mut Self, item: Value| {
            text += std::mem::replace(&mut comma, ", ");
            text += &machine.show(&item)?;
            if value.kind() == Some(Kind::Dict) {
                let paired = machine.item(value, &item)?;
                text.extend([": ", &machine.show(&paired)?]);
            }
            if text.len() > crate::MAX_ITEMS {
                Err(Mistake::Memory.plain())
            } else {
                machine.spend(32)
            }
        };
        self.deeper(|machine| machine.each(value, &mut write))?;
        self.spend(text.len()).map(|()| text + close)
    }

    pub fn on_string(&mut self, call: &Arguments) -> Result<Value> {
        use Builtin::*;
        let (method, plain) = (call.builtin, call.plain);
        let given = |index: usize| plain.get(index).filter(|value| !matches!(value, Value::None));
        let most = |index: usize| {
            Ok::<_, Box<_>>(
                given(index).map_or(Ok(-1), |_| call.int(index))?.try_into().unwrap_or(usize::MAX),
            )
        };
        self.spend(
            plain.iter().filter_map(Value::len).map(|length| length.min(1 << 22) as usize).sum(),
        )?;
        let text = call.text(0)?;
        let result = match method {
            Index | Count | Find | FindLast | StartsWith | EndsWith => return self.search(call),
            Join => {
                let (mut joined, mut glue) = (String::new(), "");
                self.each(&plain[1], &mut |machine, item| {
                    joined += std::mem::replace(&mut glue, &text);
                    joined += &item.text("join")?;
                    if joined.len() > crate::MAX_ITEMS {
                        Err(Mistake::Memory.plain())
                    } else {
                        machine.spend(4)
                    }
                })?;
                joined
            }
            Separate | Replace => {
                let (mut pieces, mut rest, limit) =
                    (Vec::new(), &*text, most(if method == Replace { 3 } else { 2 })?);
                match given(1).map(|_| call.text(1)).transpose()? {
                    Some(separator) if separator.is_empty() && method == Separate => {
                        return Err(method.refuse(&"''"));
                    }
                    Some(separator) => {
                        pieces.extend(text.splitn(limit.saturating_add(1), &*separator))
                    }
                    None if method == Replace => return Err(plain[1].unfit("replace")),
                    None => {
                        while !rest.trim_start().is_empty() {
                            rest = rest.trim_start();
                            let (word, after) = rest
                                .split_once(char::is_whitespace)
                                .filter(|_| pieces.len() < limit)
                                .unwrap_or((rest, ""));
                            pieces.push(word);
                            rest = after;
                        }
                    }
                }
                if method == Separate {
                    let list = Handle::empty(Kind::List);
                    pieces.into_iter().try_for_each(|piece| {
                        self.spend(8).and_then(|()| self.push(&list, Value::string(piece)))
                    })?;
                    return Ok(Value::Object(list));
                }
                let new = call.text(2)?;
                self.afford(pieces.len() as u64 * new.len() as u64)?;
                pieces.join(&new)
            }
            Strip | StripLeft | StripRight => {
                let set = given(1).map(|_| call.text(1)).transpose()?;
                self.spend(
                    (text.len() / 32)
                        .saturating_mul(set.as_ref().map_or(0, String::len))
                        .min(1 << 30),
                )?;
                let stripped: &dyn Fn(char) -> bool =
                    &|c| set.as_ref().map_or(c.is_whitespace(), |set| set.contains(c));
                let text =
                    if method == StripRight { &text } else { text.trim_start_matches(stripped) };
                if method == StripLeft { text } else { text.trim_end_matches(stripped) }.into()
            }
            ZeroFill => {
                let zeros = self.afford(
                    (call.int(1)?.max(0) as u64).saturating_sub(plain[0].len().unwrap_or(0)),
                )?;
                let (sign, digits) = text.split_at(usize::from(text.starts_with(['+', '-'])));
                [sign, &"0".repeat(zeros), digits].concat()
            }
            // Unicode's tables would add 10 KB to the page.
            _ if !text.is_ascii() => return Err(method.refuse(&quote(&text, '\''))),
            Lower => text.to_ascii_lowercase(),
            Upper => text.to_ascii_uppercase(),
            _ => {
                let fits = |c: u8| {
                    if method == IsDigit { c.is_ascii_digit() } else { c.is_ascii_alphabetic() }
                };
                return Ok(Value::Bool(!text.is_empty() && text.bytes().all(fits)));
            }
        };
        self.afford(result.len() as u64).map(|_| Value::string(&result))
    }

    /// The methods that look for a part between two bounds.
    fn search(&mut self, call: &Arguments) -> Result<Value> {
        let (method, whole) = (call.builtin, call.plain[0].items());
        let [start, stop, _] = slice_range(&call.plain[2..], whole.len() as u64)?;
        // Past the end, not even an empty string is found.
        let past = call.plain.get(2).and_then(Value::as_int).is_some_and(|from| from > stop)
            || start > stop;
        let (start, items) = (start as usize + usize::from(past), &whole[..stop as usize]);
        let affix = matches!(method, Builtin::StartsWith | Builtin::EndsWith);
        let parts = if affix && call.plain[1].kind() == Some(Kind::Tuple) {
            call.plain[1].items().clone()
        } else {
            call.plain[1..2].to_vec()
        };
        let (mut count, mut found) = (0, None);
        for part in &parts {
            part.text(method.name())?;
            let part = part.items();
            let mut from = if method == Builtin::EndsWith {
                items.len().saturating_sub(part.len()).max(start)
            } else {
                start
            };
            let end = if method == Builtin::StartsWith {
                items.len().min(start + part.len())
            } else {
                items.len()
            };
            while let Some(at) = self.locate(&items[..end], &part, from)? {
                (count, found) = (count + 1, Some(at as i64));
                from = match method {
                    Builtin::Count => at + part.len().max(1),
                    Builtin::FindLast => at + 1,
                    _ => break,
                };
            }
        }
        Ok(match (method, found) {
            _ if affix => Value::Bool(count > 0),
            (Builtin::Count, _) => Value::Int(count),
            (Builtin::Index, None) => return Err(self.missing(&call.plain[1])),
            _ => Value::Int(found.unwrap_or(-1)),
        })
    }
}
