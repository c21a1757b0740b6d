import {
  frontRunners,
  mayCountOnceTheyLeave,
  playedAlone,
  winners,
  withoutATurn,
  type Game,
  type Log,
  type Player,
} from '@/domain'
import {
  bankedIn,
  beatenByCpu,
  fortuneOf,
  GREAT_TURN,
  luckAgainstCpu,
  placingsOf,
  TELLING_ERROR,
  turnsPlayed,
  type Award,
  type LuckOfLoss,
  type Mistake,
  type PodiumStep,
  type Review,
} from '@/domain/stats'
import words from '@/locales/en/result.json'
import { isolated, names, percent, sentences, who, withDots, type Named } from './format'
import { asSentence } from './game'
import { refusalText } from './refusals'
import { luckText, situation } from './review'
import { asSent, isSender } from './sender'
import { winText } from './sheet'
import type { TableName } from './short-names'

export const RESULT = {
  ...words.result,
  wins: (count: number, today: boolean): string =>
    today ? words.result.winsToday({ count }) : words.result.winsThatDay({ count }),
  starts: (player: Named): string => words.result.starts(who(player)),
}

export const SHARING = words.sharing

/** More players than this are counted, not named. */
export const MOST_NAMED = 3

/** Why an early end cannot stand as a result. */
export function whyNoResult(game: Game): string {
  const missed = withoutATurn(game)
  if (missed.length === 0 || missed.length > MOST_NAMED) return asSentence(refusalText({ code: 'no-result' }))
  return sentences([
    words.result.noTurn({ players: names(missed) }),
    mayCountOnceTheyLeave(game) && words.result.leaveFirst,
  ])
}

/** The names on a step of the podium. */
export function stepNames({ placings }: PodiumStep, bySeat: TableName[]): TableName[] {
  if (placings.length > MOST_NAMED)
    return [{ name: words.result.tied({ count: placings.length }), others: [] }]
  // One under the other, two names would read as one person's.
  const and = (name: string): string => `& ${name}`
  return placings
    .flatMap(({ seat }) => bySeat[seat] ?? [])
    .map((one, at) => (at === 0 ? one : { name: and(one.name), others: one.others.map(and) }))
}

export function resultHeadline(log: Log, isSent = false): string {
  const { game } = log
  if (game.current !== null) return words.ending.inPlay(game)
  const [only] = game.players
  if (only && playedAlone(game))
    return words.ending.solo({ total: only.total, turns: turnsPlayed(log).length })
  const won = winners(game)
  if (won.length > MOST_NAMED) return words.ending.manyTie({ count: won.length })
  if (!isSent) return winText(won)
  return won.length === 1 && won.every(isSender) ? words.sender.won : winText(won.map(asSent))
}

function marginText(game: Game, winner: Player, shared: boolean, isSent: boolean): string | null {
  const loser = beatenByCpu(game)
  if (loser && !isSent) return words.ending.behind({ ...who(loser), margin: winner.total - loser.total })
  if (shared) return words.ending.level(winner)
  const [second, alsoSecond] = placingsOf(game).filter(({ rank }) => rank === 2)
  if (!second) return null
  const margin = winner.total - second.player.total
  if (!isSent && second.player.rival && game.players.length === 2)
    return words.ending.beatRival({ ...who(winner), rival: who(second.player).player, margin })
  if (!isSent && game.players.every((player) => player === winner || player.cpu))
    return words.ending.beatCpus({ ...who(winner), margin })
  if (alsoSecond) return words.ending.aheadOfMany({ margin })
  return isSent && isSender(second.player)
    ? words.sender.ahead({ margin })
    : words.ending.ahead({ ...who(second.player), margin })
}

/** How the game was won, and by how much. Empty where there is nothing to add to the headline. */
export function resultDetail(log: Log, isSent = false): string {
  const { game } = log
  if (game.abandoned) return isSent ? RESULT.endedEarly : words.ending.abandoned
  if (game.wonByCall) return words.ending.call({ call: isolated(game.wonByCall.call) })
  const [winner, another] = winners(game)
  if (!winner) return ''
  const best = Math.max(0, ...turnsPlayed(log).map(bankedIn))
  const { exactTarget, target } = game.rules
  return withDots([
    game.endedEarly ? RESULT.endedEarly : game.playOff && !another && words.ending.playOff,
    exactTarget && winner.total === target && words.ending.exact({ target }),
    playedAlone(game)
      ? best > 0 && best !== winner.total && words.ending.bestTurn({ points: best })
      : marginText(game, winner, !!another, isSent),
  ])
}

export const awardText = ({ feat, figure }: Award): { title: string; reason: string } => ({
  title: words.awards.titles[feat],
  reason:
    feat === 'greatTurns'
      ? words.awards.reasons.greatTurns({ figure, great: GREAT_TURN })
      : words.awards.reasons[feat]({ figure }),
})

export const LOSS = {
  ...words.loss,
  luck: ({ kind, player }: LuckOfLoss): string =>
    kind === 'even' || kind === 'choices' ? words.loss.luck[kind] : words.loss.luck[kind](who(player)),
  rolls(luck: LuckOfLoss): string {
    const fortune = luck.kind === 'even' ? 'usual' : fortuneOf(luck.luck, false)
    if (luck.kind !== 'choices' || fortune === 'usual') return words.loss.rolls[fortune](who(luck.player))
    return luck.luck < 0 ? words.loss.rolls.lesser : words.loss.rolls.unused
  },
  lesson: ({ player }: Mistake): string => words.loss.lesson(who(player)),
  position: (lesson: Mistake): string => withDots([words.loss.round(lesson), situation(lesson)]),
  soundWhy: words.loss.soundWhy({ share: percent(TELLING_ERROR) }),
}

/** Review's word on luck. After a loss to a CPU it is the ending's, so that the two tell one story. */
export function luckInReview(review: Review, game: Game): string | undefined {
  const luck = luckAgainstCpu(review, game)
  return luck ? asSentence(LOSS.luck(luck)) : luckText(review, frontRunners(game))
}
