/* The commands' handlers, by the file that holds them. commands.c says when each may run. */
#pragma once

#include "engine/request.h"

typedef void handler(struct request *request);

/* cmd_game.c */
handler cmd_play, cmd_guess, cmd_reroll, cmd_keep, cmd_score, cmd_show, cmd_resign;
handler cmd_rules, cmd_check;

/* cmd_coach.c */
handler cmd_hint, cmd_review, cmd_par;

/* cmd_player.c */
handler cmd_name, cmd_login, cmd_logout;

/* cmd_results.c */
handler cmd_top, cmd_history, cmd_replay;

/* cmd_presence.c */
handler cmd_who, cmd_player;

/* cmd_session.c */
handler cmd_help, cmd_group, cmd_lang, cmd_color, cmd_charset, cmd_mode, cmd_quit;

/* cmd_admin.c */
handler cmd_stats, cmd_say, cmd_kick, cmd_ban, cmd_unban, cmd_rename, cmd_reissue, cmd_signup;
handler cmd_forget, cmd_needs_cornetctl, cmd_shutdown;

/* cmd_entrant.c */
handler cmd_join, cmd_leave, cmd_standings;

/* cmd_tournament.c */
handler cmd_tournament_create, cmd_tournament_show, cmd_tournament_list, cmd_tournament_order;

/* cmd_debrief.c */
handler cmd_tournament_debrief;

/* cmd_export.c */
handler cmd_games;

/* cmd_class.c */
handler cmd_roster, cmd_student, cmd_import;
handler cmd_class_list, cmd_class_show, cmd_class_reissue, cmd_class_forget;
