// Statistics and the review of a game. This door is separate so that they load late.

export * from './career'
export { bankedIn, talliesOf, TALLY_SCHEMA, turnsPlayed, type Tally } from './tally'
export { farkleCounts, type FarkleCount } from './farkles'
export { highlightsOf, type Highlight } from './highlights'
export { judgeTurn, type JudgedTurn } from './judge'
export { raceOf, type RacePoint } from './race'
export { practiceFrom, type Practice } from './retry'
export { reviewOf, type Mistake, type Review, type Verdict } from './review'
