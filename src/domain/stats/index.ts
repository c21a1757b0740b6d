// Statistics and the review of a game. This entry point is separate so that they load late.

export * from './career'
export { bankedIn, talliesOf, TALLY_SCHEMA, turnsPlayed, type Tally } from './tally'
export { farkleCounts, type FarkleCount } from './farkles'
export { highlightsOf, sharersOf, type Highlight } from './highlights'
export { raceByRound, raceOf, type RacePoint } from './race'
export { roundsPlayed } from '../log/rounds'
export { practiceFrom, type Practice } from './practice'
export {
  judgedForShow,
  judgeTurn,
  reviewOf,
  type JudgedTurn,
  type Mistake,
  type Review,
  type Verdict,
} from './review'
export { awardsOf, praiseOf, type Award } from './awards'
export { GREAT_TURN } from './feats'
export * from './result'
export {
  fortuneOf,
  leftAhead,
  lessonsOf,
  mayHaveLessons,
  mostSwayed,
  notableHighlights,
  showsSkill,
  storyOf,
} from './story'
