//! What a store must do, checked on SQLite and on PostgreSQL alike.
//!
//! The PostgreSQL half takes its URL from `PARLOUR_TEST_POSTGRES`, and works in schemas of its own.

mod club;
mod database;
mod events;
mod games;
mod lessons;
mod library;
mod queue;
mod schema;
mod tables;
mod talk;

macro_rules! contract {
    ($($module:ident::$check:ident),* $(,)?) => {
        mod sqlite {$(
            #[test]
            fn $check() {
                crate::$module::$check(&crate::database::Database::sqlite());
            }
        )*}

        mod postgres {$(
            #[test]
            #[ignore = "needs PostgreSQL"]
            fn $check() {
                crate::$module::$check(&crate::database::Database::postgres());
            }
        )*}
    };
}

contract![
    schema::the_first_schema_is_still_read,
    schema::a_newer_database_is_refused_untouched,
    schema::another_programs_database_is_refused_untouched,
    schema::several_programs_may_open_a_new_database_at_once,
    tables::a_table_comes_back_with_its_journal,
    tables::a_repeated_entry_replaces_the_first,
    tables::a_node_that_lost_its_lease_cannot_write,
    tables::a_live_node_keeps_its_tables,
    tables::a_refusal_spoils_nothing_else_in_its_commit,
    tables::a_sweep_drops_only_closed_tables,
    tables::a_table_that_its_owner_does_not_know_is_released,
    tables::a_sleeping_table_is_woken_once_by_a_visit_or_its_deadline,
    tables::a_woken_table_has_none_of_its_entries_from_before_it_slept,
    tables::running_time_goes_on_from_the_furthest_that_a_node_noted,
    tables::a_players_number_rises_only_when_they_gain_or_lose_a_seat,
    queue::the_earlier_player_is_offered_first,
    queue::nobody_is_paired_with_themself,
    queue::a_withdrawn_ticket_is_not_paired,
    queue::tickets_of_a_dead_node_expire,
    queue::a_pairing_outlives_its_ticket_and_its_node,
    queue::a_rush_on_two_nodes_pairs_everyone_once,
    games::a_rated_game_moves_both_ratings,
    games::marked_and_unplayed_games_are_not_rated,
    games::a_finished_table_cannot_be_played_on,
    games::lists_are_paged,
    games::score_tables_hold_each_players_best_unaided_game,
    games::finish_undo_finish_leaves_one_entry,
    games::deleting_a_player_leaves_others_their_games,
    games::a_player_deleted_during_a_game_stays_deleted,
    games::names_stay_text,
    games::blackjack_is_compared_by_its_rounds_and_seats,
    games::new_identities_lift_no_rating_far_and_make_none_sure,
    games::leaving_after_the_first_roll_is_a_loss,
    games::an_idle_rating_becomes_provisional,
    events::a_round_is_stored_with_its_tables,
    events::a_change_to_an_event_that_has_moved_on_is_refused,
    events::entries_from_two_nodes_are_all_kept,
    events::an_event_is_listed_until_it_closes_and_then_among_the_past,
    events::a_deleted_entrant_leaves_their_results_without_a_name,
    club::only_an_invitation_or_an_organiser_makes_an_organiser,
    club::a_voided_game_gives_its_ratings_back,
    club::a_merged_or_restored_member_keeps_games_ratings_and_entries,
    club::a_tied_name_becomes_a_members_results,
    club::a_barred_member_is_paired_no_more_and_their_table_can_be_closed,
    talk::a_table_keeps_its_latest_remarks_until_their_speaker_goes,
    talk::a_push_is_claimed_once_and_a_newer_one_outlives_its_answer,
    talk::a_reminder_outlives_the_notice_that_expires_with_it,
    lessons::a_review_is_kept_with_its_tally_and_drills,
    lessons::nothing_of_a_players_is_pushed_out,
    lessons::a_game_that_is_brought_again_counts_once,
    lessons::a_mended_pad_is_reviewed_again_in_its_own_place,
    lessons::a_code_and_an_admission_hold_for_their_own_hash,
    library::a_file_is_seen_whole_and_only_by_its_owner_or_the_club,
    library::a_file_counts_once_and_one_with_more_names_takes_its_place,
    library::a_full_library_refuses_and_keeps_what_it_has,
    library::an_abandoned_import_is_swept_away,
    library::public_games_are_listed_under_their_players_latest_names,
    library::games_from_before_the_library_join_it,
    library::files_and_lines_are_exported_merged_and_deleted_with_their_player,
    lessons::a_deep_review_teaches_again_and_no_usual_one_replaces_it,
    lessons::a_review_of_a_game_that_has_gone_is_dropped,
];
