/** The standings of more players than this take two columns where there is room, and the sheet's place. */
export const MOST_IN_A_COLUMN = 3
