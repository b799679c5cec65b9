//! The lists of `parlour scores`, as tables for people or a JSON object a row.

use chrono::{DateTime, Local};
use parlour_any::GameKind;
use parlour_protocol::{
    Best, BroughtSummary, GameSummary, Paged, Player, Profile, Rating, Reason, ScoreTable, SeatResult,
    Timestamp,
};
use parlour_store::Page;
use parlour_terminal::Align::{self, Left, Right};
use parlour_terminal::{Tone, columns};
use parlour_text::{printable, say};
use serde::Serialize;
use serde_json::json;

use crate::context::Context;
use crate::failure::Outcome;

pub(super) struct Sheet<'a> {
    context: &'a Context,
    page: Page,
    is_blank: bool,
    has_more: bool,
}

#[derive(Serialize)]
struct Row<'a, T> {
    r#type: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    rank: Option<u32>,
    #[serde(flatten)]
    item: &'a T,
}

impl<'a> Sheet<'a> {
    pub(super) fn new(context: &'a Context, page: Page) -> Self {
        Self { context, page, is_blank: true, has_more: false }
    }

    pub(super) fn history(&mut self, games: &Paged<GameSummary>) -> Outcome {
        self.has_more |= games.next.is_some();
        self.section(
            "game",
            say!(self.context.text, "scores-history"),
            &games.items,
            false,
            &[Left; 5],
            |sheet, game| {
                let seats: Vec<String> = game.seats.iter().map(|seat| sheet.seat(seat)).collect();
                let id = sheet.context.paint.tone(Tone::Faint, printable(game.id.as_str()));
                vec![
                    date(game.finished_at),
                    sheet.title(game.game, game.preset.as_deref()),
                    seats.join(", "),
                    sheet.notes(game),
                    id,
                ]
            },
        )
    }

    pub(super) fn brought(&mut self, games: &Paged<BroughtSummary>) -> Outcome {
        self.has_more |= games.next.is_some();
        let heading = say!(self.context.text, "scores-brought");
        self.section("brought", heading, &games.items, false, &[Left; 5], |sheet, game| {
            let seat = |(seat, player): (usize, &Player)| {
                let score = game.scores.iter().filter_map(|scores| scores.get(seat));
                score.fold(printable(player.name.as_str()), |name, score| format!("{name} {score}"))
            };
            vec![
                date(game.brought_at),
                sheet.title(game.game, game.preset.as_deref()),
                game.players.iter().enumerate().map(seat).collect::<Vec<_>>().join(", "),
                printable(&game.title),
                sheet.context.paint.tone(Tone::Faint, printable(game.id.as_str())),
            ]
        })
    }

    pub(super) fn profile(&mut self, profile: &Profile) -> Outcome {
        let (text, name) = (self.context.text, &profile.name);
        self.section(
            "best",
            say!(text, "scores-own-bests", name = name),
            &profile.bests,
            false,
            &[Left],
            |sheet, best| {
                vec![sheet.table_title(&best.table), best.score.to_string(), date(best.finished_at)]
            },
        )?;
        let heading = say!(text, "scores-private-bests", name = name);
        self.section(
            "private-best",
            heading,
            &profile.private_bests,
            false,
            &[Left, Left],
            |sheet, best| {
                vec![
                    printable(&best.name),
                    sheet.table_title(&best.table),
                    best.score.to_string(),
                    date(best.finished_at),
                ]
            },
        )?;
        self.section(
            "rating",
            say!(text, "scores-own-ratings", name = name),
            &profile.ratings,
            false,
            &[Left, Left],
            |sheet, rating| sheet.rating(say!(text, format!("game-{}", rating.game)), rating),
        )
    }

    pub(super) fn best(&mut self, bests: &Paged<Best>) -> Outcome {
        let Some(first) = bests.items.first() else { return Ok(()) };
        self.has_more |= bests.next.is_some();
        let heading = say!(self.context.text, "scores-best", title = self.table_title(&first.table));
        self.section("best", heading, &bests.items, true, &[Right, Left], |_, best| {
            vec![printable(&best.name), best.score.to_string(), date(best.finished_at)]
        })
    }

    pub(super) fn ratings(&mut self, ratings: &Paged<Rating>) -> Outcome {
        let (Some(first), text) = (ratings.items.first(), self.context.text) else { return Ok(()) };
        self.has_more |= ratings.next.is_some();
        let heading = say!(text, "scores-ratings", title = say!(text, format!("game-{}", first.game)));
        self.section("rating", heading, &ratings.items, true, &[Right, Left, Left], |sheet, rating| {
            sheet.rating(printable(&rating.name), rating)
        })
    }

    pub(super) fn finish(self, next_page: u32) -> Outcome {
        let text = self.context.text;
        if self.has_more {
            let for_people = || format!("\n{}", say!(text, "scores-more", page = next_page));
            return self.context.emit(&json!({ "type": "more", "page": next_page }), for_people);
        }
        if self.is_blank && !self.context.json {
            self.context.print(say!(text, "scores-none"))
        } else {
            Ok(())
        }
    }

    fn section<T: Serialize>(
        &mut self,
        kind: &str,
        heading: String,
        items: &[T],
        is_ranked: bool,
        aligns: &[Align],
        cells: impl Fn(&Self, &T) -> Vec<String>,
    ) -> Outcome {
        let mut ranked =
            items.iter().zip(self.page.offset + 1..).map(|(item, rank)| (item, is_ranked.then_some(rank)));
        if self.context.json || items.is_empty() {
            return ranked
                .try_for_each(|(item, rank)| self.context.print_json(&Row { r#type: kind, rank, item }));
        }
        let row = |(item, rank): (&T, Option<u32>)| {
            rank.map(|rank| format!("{rank}.")).into_iter().chain(cells(self, item)).collect()
        };
        let table = columns(aligns, &ranked.map(row).collect::<Vec<Vec<String>>>());
        let gap = if std::mem::take(&mut self.is_blank) { "" } else { "\n" };
        self.context.print(format!("{gap}{}\n{table}", self.context.paint.tone(Tone::Strong, heading)))
    }

    fn title(&self, game: GameKind, preset: Option<&str>) -> String {
        let text = self.context.text;
        let preset = preset.map_or_else(|| say!(text, "scores-house-rules"), printable);
        say!(text, "scores-title", game = say!(text, format!("game-{game}")), preset = preset)
    }

    fn table_title(&self, table: &ScoreTable) -> String {
        let (title, text) = (self.title(table.game, Some(&table.preset)), self.context.text);
        match table.category.name() {
            Some(category) => say!(text, "scores-title-in", title = title, category = text.phrase(&category)),
            None => title,
        }
    }

    fn seat(&self, seat: &SeatResult) -> String {
        let rating =
            seat.rating.map(|rating| format!(" ({:+})", rating.after.round() - rating.before.round()));
        let star = if seat.won { "*" } else { "" };
        let cell = format!("{} {}{star}{}", printable(&seat.name), seat.score, rating.unwrap_or_default());
        self.context.paint.tone(if seat.won { Tone::Good } else { Tone::Plain }, cell)
    }

    fn notes(&self, game: &GameSummary) -> String {
        let reason = (game.reason != Reason::Finished).then(|| json!(game.reason));
        let words = game
            .online
            .then(|| json!("online"))
            .into_iter()
            .chain(reason)
            .chain(game.marks.iter().map(|mark| json!(mark)));
        let note = |word: serde_json::Value| {
            say!(self.context.text, format!("scores-note-{}", word.as_str().unwrap_or_default()))
        };
        let opening = game.opening.iter().map(|opening| self.context.text.phrase(opening));
        opening.chain(words.map(note)).collect::<Vec<_>>().join(", ")
    }

    fn rating(&self, label: String, rating: &Rating) -> Vec<String> {
        let figure = format!("{:.0}{}", rating.rating, if rating.provisional { "?" } else { "" });
        vec![label, figure, say!(self.context.text, "scores-games", count = rating.games)]
    }
}

fn date(moment: Timestamp) -> String {
    let moment = DateTime::from_timestamp_millis(moment.millis()).unwrap_or_default();
    moment.with_timezone(&Local).format("%Y-%m-%d %H:%M").to_string()
}
