//! The sentences and labels that both terminal modes use.

mod age;
mod away;
mod blackjack;
mod othello;
mod review;
mod table;
mod talk;
mod yahtzee;

pub(crate) use age::age;
pub(crate) use away::{
    SeatNews, filling_sentence, grace_sentence, is_gathering, seat_news, seat_news_sentence,
};
pub(crate) use blackjack::{card_list, dealer_total, gain, hand_state, is_red, purse, total_name};
pub(crate) use othello::{DISCS, disc_at, side_name};
pub(crate) use review::{ledger_sentence, mistake_sentence, opening_phrases, reason_phrases};
pub(crate) use table::*;
pub(crate) use talk::{quick_list, remark_sentence, remark_text, talk_news};
pub(crate) use yahtzee::{CardRow, card_rows, joker_notice, pips};
