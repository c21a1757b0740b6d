/** The standings of more players than this take two columns where there is room, and the sheet's place. */
export const MOST_IN_A_COLUMN = 6

/** So many standings fit under the podium on a wide screen, and keep to one column on an upright tablet. */
export const FEW = 3
