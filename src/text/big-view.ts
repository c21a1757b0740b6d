import {
  fullHand,
  isLastTurn,
  lastRound,
  leaders,
  marginOf,
  playedAlone,
  seated,
  winners,
  type Game,
  type Kept,
  type Piggyback,
  type Player,
} from '@/domain'
import words from '@/locales/en/play.json'
import { isolated, signed, who, withDots } from './format'
import { FINAL_TURNS, GAME } from './game'
import { winText } from './sheet'
import { namesAmong, whoAmong } from './short-names'

/** The big view's largest figure, with the words before and after it, and the players whom it is about. */
export interface Figure {
  about: Player[]
  before?: string
  value: number
  after?: string
}

/** More leaders than this are counted, not named. */
const MOST_NAMED = 2
/** The letters of a name that fit beside other words. */
const IN_A_LINE = 20

/** How far the end is from a leader with this total. Nothing, once it has come. */
function toGo(game: Game, total: number): string {
  const { rules, round } = game
  const rounds = lastRound(game)
  const points = rules.target - total
  if (isLastTurn(game)) return ''
  if (rounds) return words.bigView.roundsToGo({ count: rounds - round + 1 })
  if (points <= 0) return ''
  return rules.exactTarget ? words.bigView.exactlyToGo({ points }) : words.bigView.pointsToGo({ points })
}

/** What is played for, while there is no score to show. */
function goalFigure(game: Game): Figure {
  const { rules, round } = game
  const rounds = lastRound(game)
  return rounds
    ? { about: [], before: words.bigView.roundsLeft, value: rounds - round + 1 }
    : {
        about: [],
        before: rules.exactTarget ? words.bigView.landOn : words.bigView.firstTo,
        value: rules.target,
      }
}

/** Who leads, by how much, and how far there is to go. */
export function raceFigure(game: Game): Figure {
  const ahead = leaders(game)
  const [leader] = ahead
  if (!leader || (seated(game).every(({ total }) => total === 0) && !game.playOff)) return goalFigure(game)
  const figure = { value: leader.total, after: toGo(game, leader.total) }
  if (ahead.length === seated(game).length)
    return { ...figure, about: [], before: ahead.length === 1 ? words.bigView.soFar : words.bigView.level }
  if (ahead.length > MOST_NAMED)
    return { ...figure, about: [], before: words.bigView.manyLead({ count: ahead.length }) }
  if (ahead.length > 1)
    return {
      ...figure,
      about: ahead,
      before: words.bigView.shareLead({ players: namesAmong(ahead, game.players, IN_A_LINE) }),
    }
  return {
    ...figure,
    about: ahead,
    before: words.bigView.leadsWith(whoAmong(leader, game.players, IN_A_LINE)),
    after: withDots([words.bigView.ahead({ margin: marginOf(game, leader) ?? 0 }), figure.after]),
  }
}

export const BIG_VIEW = {
  ...words.bigView,
  /** Round 7 of 10 · five dice */
  title: (game: Game): string =>
    withDots([GAME.round(game) + GAME.target(game), fullHand(game.rules) === 5 && words.bigView.fiveDice]),
  result(game: Game): string {
    const won = winners(game)
    if (won.length > MOST_NAMED) return words.bigView.manyTie({ count: won.length })
    return playedAlone(game) && won.length > 0 ? words.bigView.finalScore : winText(won)
  },
  whoIsLeft: (game: Game): string => FINAL_TURNS.who(game, IN_A_LINE),
  calls: (keeps: Kept[]): string =>
    withDots(
      keeps.map(
        ({ call }) => call && words.bigView.call({ call: isolated(call.name), points: signed(call.points) }),
      ),
    ),
  piggyback: ({ points, diceInHand }: Piggyback): string =>
    words.bigView.piggyback({ points, dice: diceInHand }),
  waitsForLesson: (teacher: Player): string => words.bigView.waitsForLesson(who(teacher)),
}
