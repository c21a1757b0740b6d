import { seated, type Player } from '../game/game'
import { playerOf } from '../log/line'
import type { Log } from '../log/log'
import { sum } from '../strategy/units'
import { behindIn, gapsMadeUp } from './gaps'
import { highlightsOf, type Highlight } from './highlights'
import { raceOf } from './race'
import { placingsOf, TELLING_ERROR, TELLING_LUCK } from './result'
import type { Mistake, Review, Verdict } from './review'
import { bankedIn, turnsPlayed } from './tally'

// What of a review is worth telling.

/** How the one player in first place got there. `margin` is their lead over the next. */
export type Story = { player: Player; margin: number } & (
  | { kind: 'leading' | 'all-the-way' }
  /** The round from which they led to the end. */
  | { kind: 'took-lead'; round: number }
  | { kind: 'came-back'; round: number; behind: number }
)

/** Shares of the highest total. */
const LEAST = { comeback: 0.15, highlight: 0.05 }
/** In a chance to win or, for someone who plays alone, in points. */
const NOTABLE = { chance: { error: TELLING_ERROR, luck: TELLING_LUCK }, points: { error: 20, luck: 400 } }

/** Great luck is this many times what is notable. */
const GREAT_LUCK = 4

const notableIn = ({ forPoints }: Pick<Review, 'forPoints'>): { error: number; luck: number } =>
  NOTABLE[forPoints ? 'points' : 'chance']
const topTotal = ({ game }: Log): number => Math.max(0, ...game.players.map(({ total }) => total))

/** Anyone can be behind after one turn, so that is no comeback. */
export const isComeback = (log: Log, behind: number, round: number): boolean =>
  round > 1 && behind >= LEAST.comeback * topTotal(log)

/** A total without its adjustments. */
const byPlay = ({ lines }: Log, { id, total }: Player): number =>
  total -
  sum(
    lines.map((line) =>
      line.kind === 'table' && line.change.type === 'adjust' && line.change.player === id
        ? line.change.points
        : 0,
    ),
  )

/**
 * Null where the play does not tell it: a tie, a game alone or without a result, or a win by a call, by a starting
 * score, by an adjustment or because the leader left.
 */
export function storyOf(log: Log): Story | null {
  const { game } = log
  const [player, ...others] = placingsOf(game).flatMap((placing) =>
    placing.rank === null ? [] : placing.player,
  )
  if (!player || others.length === 0 || game.wonByCall) return null
  const margin = player.total - Math.max(...others.map(({ total }) => total))
  if (margin <= 0) return null
  if (game.current !== null) return { kind: 'leading', player, margin }

  const hasScored = turnsPlayed(log).some((line) => line.player === player.id && bankedIn(line) > 0)
  if (!hasScored || game.players.some((other) => other !== player && other.total >= player.total)) return null

  if (others.some((other) => byPlay(log, other) >= byPlay(log, player))) return null

  const race = raceOf(log)
  const worst = gapsMadeUp(race, race.length - 1, player.id).find(({ round }) => round > 1)
  if (worst && isComeback(log, worst.behind, worst.round))
    return { kind: 'came-back', player, margin, ...worst }
  const round =
    race[race.findLastIndex((point) => behindIn(point.game, player.id) >= 0) + 1]?.turn?.round ?? 1
  return round > 1 ? { kind: 'took-lead', player, margin, round } : { kind: 'all-the-way', player, margin }
}

/** Those who left with more than the runner-up, and whom a story's margin so leaves out. With no story, with more than everyone. */
export function leftAhead(log: Log): Player[] {
  const story = storyOf(log)
  const toPass = story
    ? story.player.total - story.margin
    : Math.max(...seated(log.game).map(({ total }) => total))
  return log.game.players.filter(({ status, total }) => status === 'left' && total > toPass)
}

export const notableHighlights = (log: Log): Highlight[] =>
  highlightsOf(log).filter(({ kind, points, round }) =>
    kind === 'comeback' ? isComeback(log, points, round) : points >= LEAST.highlight * topTotal(log),
  )

/** Whether a person entered any turn in enough detail to show a choice. */
export const mayHaveLessons = (log: Log): boolean =>
  turnsPlayed(log).some(
    ({ player, actions, replaced }) =>
      !playerOf(log.game, player).cpu &&
      replaced.length === 0 &&
      actions.some(({ type }) => !['total', 'farkle', 'call'].includes(type)),
  )

/** Whether people's choices were judged in number enough to say that none was costly. */
export const showsSkill = ({ verdicts, leftOut }: Review): boolean =>
  sum(verdicts.map(({ player, decisions }) => (player.cpu ? 0 : decisions))) > leftOut.typed

export type Fortune = 'very-unkind' | 'unkind' | 'usual' | 'kind' | 'very-kind'

/** What the dice were to someone with this much luck. */
export function fortuneOf(luck: number, forPoints: boolean): Fortune {
  const size = Math.abs(luck) / notableIn({ forPoints }).luck
  const side = luck > 0 ? 'kind' : 'unkind'
  return size < 1 ? 'usual' : size < GREAT_LUCK ? side : `very-${side}`
}

const isSameTurn = (a: Mistake, b: Mistake): boolean => a.player === b.player && a.round === b.round

/** The mistakes that cost enough to learn from: the worst move of a turn, since the next would mostly repeat it. */
export function lessonsOf(review: Review): Mistake[] {
  const wholes = review.mistakes.flatMap(({ whole }) => whole ?? [])
  return review.mistakes
    .filter(({ game, whole }) => !whole && !wholes.some((one) => one.game === game))
    .concat(wholes)
    .filter(({ error }) => error >= notableIn(review).error)
    .sort((a, b) => b.error - a.error)
    .filter((one, at, all) => at === all.findIndex((other) => isSameTurn(one, other)))
}

/** Whom the dice helped or hurt most, if by much. It is known only when every roll was judged, and is no excuse for worse choices. */
export function mostSwayed(review: Review): Verdict | undefined {
  if (Object.values(review.leftOut).some((turns) => turns > 0)) return undefined
  return review.verdicts
    .filter(({ luck, error }) => Math.abs(luck) >= notableIn(review).luck && (luck > 0 || -luck >= error))
    .sort((a, b) => Math.abs(b.luck) - Math.abs(a.luck))[0]
}
