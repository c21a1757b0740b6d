import type { Summary } from '@/domain'
import type { DailyAttempt } from '@/domain/daily'
import words from '@/locales/en/home.json'
import { listed, named, who, type Named } from './format'
import { widthOf } from './width'

const MOST_NAMED = 4
/** So many letters of names fit on Play again. */
const MOST_LETTERS = 24

/** How many of the players are named. The others are counted, which takes half the room. */
function namedOnPlayAgain(players: Named[]): number {
  const lettersIn = (some: Named[]): number => widthOf(some.map((one) => named(one)).join(''))
  if (players.length <= 2) return players.length
  if (players.length <= MOST_NAMED && lettersIn(players) <= MOST_LETTERS) return players.length
  return players.length > 3 && lettersIn(players.slice(0, 2)) <= MOST_LETTERS / 2 ? 2 : 1
}

// Home's code runs before its words are loaded, so no constant may copy them.
export const HOME = words.home

export const HOME_LINES = {
  round({ round, rounds, playOff }: Summary): string {
    if (playOff) return words.home.playOff
    return rounds ? words.home.roundOf({ round, rounds }) : words.home.round({ round })
  },
  /** Nothing for someone who plays alone. */
  up({ players, current }: Summary): string | undefined {
    const up = players.length > 1 && players[current ?? 0]
    return up ? words.home.up(who(up)) : undefined
  },
  /** What has happened, and never what should. */
  dailyNote(today: DailyAttempt | undefined, streak: number | undefined): string {
    if (today?.round === null) return words.home.dailyScore(today)
    if (today?.lastEntry) return words.home.round({ round: today.round })
    // A streak that is still being counted keeps its line.
    if (streak === undefined) return '\u00a0'
    return streak > 1 ? words.home.dailyStreak({ count: streak }) : ''
  },
  morePlayers: (count: number): string => words.home.morePlayers({ count }),
  table({ players }: Summary, digital: boolean): string {
    const shown = namedOnPlayAgain(players)
    const more = players.length > shown && words.home.morePlayers({ count: players.length - shown })
    return words.home.table({
      players: listed([...players.slice(0, shown).map((one) => named(one)), more]),
      digital,
    })
  },
}

export const INSTALL = words.install
