import type { DeletedGame } from '@/db/deleted'
import type { ListedGame, Mode } from '@/db/history'
import { playedAlone, type Log, type Summary } from '@/domain'
import { dayOf, noonOf, type Day } from '@/domain/days'
import { roundsPlayed } from '@/domain/stats'
import words from '@/locales/en/history.json'
import { APP } from './app'
import { day, isolated, names, timeOfDay, who, withDots, type Named } from './format'
import { asSent, isSender, SENDER } from './sender'
import { unrankedText } from './unranked'

const kindName = (kind: string): string => words.history.modes[kind === 'table' ? kind : 'match']

/** For a game that counts. The headline of one that does not says so already. */
export const earlyEndText = (summary?: Summary | null): string | undefined =>
  summary?.endedEarly && !summary.abandoned ? words.history.abandonedAlone : undefined

export const HISTORY = {
  ...words.history,
  modeName: (mode: Mode): string => words.history.modes[mode],
  day: (date: Day): string => day(noonOf(date), 'full'),
  about: ({ startedAt, kind, day, summary }: ListedGame, rules: string | null): string =>
    withDots([
      earlyEndText(summary),
      rules && isolated(rules),
      kindName(kind),
      day === dayOf(startedAt) && timeOfDay(startedAt),
    ]),
  others: (players: Named[]): string => words.history.others({ players: names(players) }),
}

function inPlay({ round, rounds, playOff }: Summary): string {
  if (playOff) return words.history.inPlayOff
  return rounds ? words.history.inPlayOf({ round, rounds }) : words.history.inPlay({ round })
}

export function headline(summary: Summary): string {
  const { players, current, abandoned, wonByCall } = summary
  if (current !== null) return inPlay(summary)
  if (abandoned) return playedAlone(summary) ? words.history.abandonedAlone : words.history.abandoned
  const winners = players.filter(({ rank }) => rank === 1)
  const [winner, another] = winners
  if (!winner || another) return words.history.sharedWin({ players: names(winners) })
  if (playedAlone(summary)) return words.history.scored({ ...who(winner), total: winner.total })
  return wonByCall
    ? words.history.wonByCall({ ...who(winner), call: isolated(wonByCall) })
    : words.history.won(who(winner))
}

export const PAST_GAME = {
  ...words.pastGame,
  about: (time: number, kind: string, rules: string, log: Log): string =>
    withDots([
      day(time),
      kindName(kind),
      rules,
      log.game.current === null && words.pastGame.rounds({ count: roundsPlayed(log) }),
    ]),
}

export const DELETED = {
  ...words.deleted,
  about: (days: number): string => words.deleted.about({ days }),
  when: ({ time, kind, daysLeft }: DeletedGame): string =>
    withDots([day(time), kindName(kind), words.deleted.daysLeft({ days: daysLeft })]),
}

/** Best first, and those who left last. */
export function bestFirst<T extends { rank: number | null }>({ players }: { players: T[] }): T[] {
  return players.toSorted((a, b) => (a.rank ?? players.length + 1) - (b.rank ?? players.length + 1))
}

function sentHeadline(summary: Summary): string {
  const [winner, another] = summary.players.filter(({ rank }) => rank === 1)
  const hasResult = summary.current === null && !summary.abandoned
  if (!hasResult || !winner || another || !isSender(winner))
    return headline({ ...summary, players: summary.players.map(asSent) })
  return playedAlone(summary) ? SENDER.scored(winner) : SENDER.won
}

export function sharedResultText(summary: Summary, about: string): string {
  const lines = bestFirst(summary).map((player) => {
    const score = { ...who(asSent(player)), total: player.total }
    if (player.rank === null)
      return player.late
        ? withDots([words.history.shared.unplaced(score), unrankedText(true)])
        : words.history.shared.left(score)
    return summary.abandoned
      ? words.history.shared.unplaced(score)
      : words.history.shared.placed({ ...score, rank: player.rank })
  })
  return [
    words.history.shared.heading({ app: APP.name, headline: sentHeadline(summary) }),
    ...lines,
    about,
  ].join('\n')
}

export const SHARED_RULES = words.sharedRules
