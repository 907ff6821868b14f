/* What a Cornet server is made of. */
#include "cornetd/cornetd.h"

extern const struct feature usage_feature, player_feature, board_feature, play_feature,
    coach_feature, club_feature, session_feature, exercise_feature, class_feature,
    tournament_feature, table_feature, chat_feature, admin_feature;

const struct feature *const cornet_features[] = {
    &usage_feature,      &player_feature,  &board_feature,    &play_feature,  &coach_feature,
    &club_feature,       &session_feature, &exercise_feature, &class_feature, &table_feature,
    &tournament_feature, &chat_feature,    &admin_feature,    NULL,
};
