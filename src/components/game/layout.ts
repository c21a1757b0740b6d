/** With more players than this, the scoreboard takes two rows. */
export const MOST_IN_A_ROW = 4
