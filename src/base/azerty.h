/* Digits typed on a French keyboard. */
#pragma once

/* If `text` is only the top row of an AZERTY keyboard without Shift, turns it into its digits. */
void azerty_read(char *text);
