/* `.grading tournament ID` and `.grading class CLASS`: what an export still waits for. The reply
 * is cheap enough to ask for ten times a second, and has:
 *
 *   left     games that await the coach: of that tournament, or of the class's that have ended
 *   stalled  whether the coach has graded no game at all for a minute */
#pragma once

#include "engine/request.h"

extern const struct command waiting_commands[];
