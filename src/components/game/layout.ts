/** With more players than this, the scoreboard takes two rows. */
export const MOST_IN_A_ROW = 4

/** The most crosses drawn for a streak. */
export const MOST_CROSSES = 3
