//! The little that both databases have in common.
//!
//! A statement is written once, with parameters `$1`, `$2`… and these words where the dialects differ:
//! `{now}`, `{serial}`, `{bytes}`, `{for share}`, `{for update}`, `{skip locked}`
//! and `{postgres only}`, which starts a line.

use parlour_any::GameKind;
use parlour_game::{Level, Refusal};
use parlour_host::NudgeKind;
use parlour_protocol::{
    Category, CollectionId, EventId, GameId, Mark, Name, PlayerId, Reason, TableId, Timestamp,
};
use parlour_table::RunningTime;

use crate::Result;

/// A parameter or a column.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Value {
    Null,
    Integer(i64),
    Real(f64),
    Text(String),
    Bytes(Vec<u8>),
}

/// The parameters of a statement, from anything that a [`Value`] is made from.
macro_rules! params {
    ($($value:expr),* $(,)?) => { &[$($crate::sql::Value::from($value)),*] };
}
pub(crate) use params;

/// An open transaction.
pub(crate) trait Sql {
    /// Runs a statement and counts the rows that it changed.
    fn execute(&mut self, statement: &'static str, params: &[Value]) -> Result<u64>;

    /// Runs a statement that returns rows.
    fn query(&mut self, statement: &'static str, params: &[Value]) -> Result<Vec<Row>>;

    /// Runs one statement many times, without waiting for each answer before sending the next.
    fn execute_each(&mut self, statement: &'static str, each: &[&[Value]]) -> Result<Vec<u64>> {
        each.iter().map(|params| self.execute(statement, params)).collect()
    }

    /// Runs statements that have no parameters.
    fn script(&mut self, statements: &str) -> Result<()>;

    /// Waits until no other transaction holds this lock, and holds it until this one ends.
    fn lock(&mut self, lock: Lock) -> Result<()>;

    /// The names of the database's tables.
    fn table_names(&mut self) -> Result<Vec<String>>;
}

impl dyn Sql + '_ {
    /// Reads every row of a query.
    pub(crate) fn all<T>(
        &mut self,
        statement: &'static str,
        params: &[Value],
        mut read: impl FnMut(&mut Row) -> Result<T>,
    ) -> Result<Vec<T>> {
        self.query(statement, params)?.iter_mut().map(&mut read).collect()
    }

    /// Reads the first row of a query.
    pub(crate) fn first<T>(
        &mut self,
        statement: &'static str,
        params: &[Value],
        read: impl FnOnce(&mut Row) -> Result<T>,
    ) -> Result<Option<T>> {
        self.query(statement, params)?.first_mut().map(read).transpose()
    }
}

/// Work that only one node may do at a time.
#[derive(Clone, Copy)]
pub(crate) enum Lock {
    Schema,
    Queue,
    Ratings,
    Library,
}

/// A row, whose columns are taken from left to right.
pub(crate) struct Row(std::vec::IntoIter<Value>);

impl Row {
    pub(crate) fn new(columns: Vec<Value>) -> Self {
        Self(columns.into_iter())
    }

    pub(crate) fn take<T: Column>(&mut self) -> Result<T> {
        self.0.next().and_then(T::read).ok_or_else(|| damaged("a column holds a value of the wrong kind"))
    }
}

pub(crate) fn damaged(cause: impl std::fmt::Display) -> Refusal {
    Refusal::try_again("store-damaged").with("cause", cause)
}

/// What a column can be read as.
pub(crate) trait Column: Sized {
    fn read(value: Value) -> Option<Self>;
}

macro_rules! integer_columns {
    ($($integer:ty),*) => {$(
        impl Column for $integer {
            fn read(value: Value) -> Option<Self> {
                if let Value::Integer(number) = value { Self::try_from(number).ok() } else { None }
            }
        }

        impl From<$integer> for Value {
            fn from(number: $integer) -> Self {
                Self::Integer(i64::try_from(number).unwrap_or(i64::MAX))
            }
        }
    )*};
}
integer_columns!(u8, u32, u64, i64, usize);

/// Types that are kept as the word that JSON has for them.
macro_rules! word_columns {
    ($($word:ty),*) => {$(
        impl Column for $word {
            fn read(value: Value) -> Option<Self> {
                serde_json::from_value(String::read(value)?.into()).ok()
            }
        }

        impl From<$word> for Value {
            fn from(word: $word) -> Self {
                serde_json::json!(word).as_str().into()
            }
        }
    )*};
}
word_columns!(GameKind, Reason, Category, NudgeKind);

macro_rules! id_columns {
    ($($id:ty),*) => {$(
        impl Column for $id {
            fn read(value: Value) -> Option<Self> {
                String::read(value).map(Self::from)
            }
        }

        impl From<&$id> for Value {
            fn from(id: &$id) -> Self {
                id.as_str().into()
            }
        }

        impl From<$id> for Value {
            fn from(id: $id) -> Self {
                id.as_str().into()
            }
        }
    )*};
}
id_columns!(PlayerId, TableId, GameId, EventId, CollectionId);

macro_rules! time_columns {
    ($($time:ty),*) => {$(
        impl Column for $time {
            fn read(value: Value) -> Option<Self> {
                i64::read(value).map(Self::from_millis)
            }
        }

        impl From<$time> for Value {
            fn from(time: $time) -> Self {
                Self::Integer(time.millis())
            }
        }
    )*};
}
time_columns!(Timestamp, RunningTime);

impl Column for Name {
    fn read(value: Value) -> Option<Self> {
        String::read(value).map(|text| Self::lossy(&text))
    }
}

impl From<&Name> for Value {
    fn from(name: &Name) -> Self {
        name.as_str().into()
    }
}

impl Column for Vec<Mark> {
    fn read(value: Value) -> Option<Self> {
        serde_json::from_str(&String::read(value)?).ok()
    }
}

impl From<Vec<Mark>> for Value {
    fn from(marks: Vec<Mark>) -> Self {
        serde_json::json!(marks).to_string().into()
    }
}

impl Column for Level {
    fn read(value: Value) -> Option<Self> {
        u8::read(value)?.try_into().ok()
    }
}

impl Column for bool {
    fn read(value: Value) -> Option<Self> {
        i64::read(value).map(|number| number != 0)
    }
}

impl Column for f64 {
    fn read(value: Value) -> Option<Self> {
        if let Value::Real(number) = value { Some(number) } else { None }
    }
}

impl Column for String {
    fn read(value: Value) -> Option<Self> {
        if let Value::Text(text) = value { Some(text) } else { None }
    }
}

impl Column for Vec<u8> {
    fn read(value: Value) -> Option<Self> {
        if let Value::Bytes(bytes) = value { Some(bytes) } else { None }
    }
}

impl From<Vec<u8>> for Value {
    fn from(bytes: Vec<u8>) -> Self {
        Self::Bytes(bytes)
    }
}

impl<T: Column> Column for Option<T> {
    fn read(value: Value) -> Option<Self> {
        if value == Value::Null { Some(None) } else { T::read(value).map(Some) }
    }
}

impl From<bool> for Value {
    fn from(flag: bool) -> Self {
        Self::Integer(flag.into())
    }
}

impl From<f64> for Value {
    fn from(number: f64) -> Self {
        Self::Real(number)
    }
}

impl From<String> for Value {
    fn from(text: String) -> Self {
        // PostgreSQL's text can't hold a NUL.
        Self::Text(if text.contains('\0') { text.replace('\0', "\u{fffd}") } else { text })
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

impl From<&String> for Value {
    fn from(text: &String) -> Self {
        text.clone().into()
    }
}

impl<T: Into<Value>> From<Option<T>> for Value {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Null, Into::into)
    }
}
