import { farkleRate, meanTurn, type Career, type Meetings } from '@/domain/stats'
import words from '@/locales/en/history.json'
import { named, percent, points, who, withDots, type Named } from './format'

/** As in the standings, a shared win is a win. */
const winsOf = ({ wins, sharedWins }: Career): number => wins + sharedWins

export const PLAYERS = {
  ...words.players,
  damaged: (count: number): string => words.players.damaged({ count }),
  removed: (person: Named): string => words.players.removed(who(person)),
  namesakes: (arrived: Named, here: Named): string =>
    words.players.namesakes({ arrived: named(arrived), here: named(here) }),
  mergeNamesakes: (arrived: Named, here: Named): string =>
    words.players.mergeNamesakes({ arrived: named(arrived), here: named(here) }),
  mergeHint: (person: Named): string => words.players.mergeHint(who(person)),
  merged: (from: Named, into: Named): string =>
    words.players.merged({ from: named(from), into: named(into) }),
  record(career: Career | undefined): string {
    if (!career) return words.players.noGames
    if (career.alone === career.games) return words.players.onlyAlone({ count: career.alone })
    return withDots([
      words.players.gameCount({ count: career.games }),
      career.sharedWins > 0
        ? words.players.winsWithShared({ count: winsOf(career), shared: career.sharedWins })
        : words.players.winCount({ count: winsOf(career) }),
      career.alone > 0 && words.players.aloneCount({ count: career.alone }),
    ])
  },
  /** A game alone cannot be won, so it is not among these. */
  headline: (career: Career | undefined): string =>
    career && career.games > career.alone
      ? words.players.wonOf({ wins: winsOf(career), games: career.games - career.alone })
      : PLAYERS.record(career),
  meetings: ({ ahead, level, behind }: Meetings): string =>
    withDots([
      words.players.meetings.won({ count: ahead }),
      level > 0 && words.players.meetings.tied({ count: level }),
      words.players.meetings.lost({ count: behind }),
    ]),
}

type Figure = Record<'label' | 'value', string>

export function careerFigures(career: Career): Figure[] {
  return [
    { label: words.career.games, value: points(career.games) },
    { label: words.career.wins, value: points(winsOf(career)) },
    { label: words.career.sharedWins, value: points(career.sharedWins) },
    // Results from paper have no turns.
    ...(career.turns > 0 ? turnFigures(career) : []),
    ...(career.alone > 0 ? [{ label: words.career.alone, value: points(career.alone) }] : []),
  ]
}

function turnFigures(career: Career): Figure[] {
  const [mean, rate] = [meanTurn(career) ?? 0, farkleRate(career) ?? 0]
  return [
    { label: words.career.turns, value: points(career.turns) },
    { label: words.career.meanTurn, value: points(Math.round(mean)) },
    { label: words.career.bestTurn, value: points(career.bestTurn) },
    { label: words.career.farkleRate, value: percent(rate) },
    { label: words.career.hotDice, value: points(career.hotDice) },
    { label: words.career.longestStreak, value: points(career.longestStreak) },
  ]
}
