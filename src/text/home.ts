import type { Summary } from '@/domain'
import type { DailyAttempt } from '@/domain/daily'
import words from '@/locales/en/home.json'
import { listed, named, who } from './format'

const MOST_NAMED = 4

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
    const shown = players.length > MOST_NAMED ? MOST_NAMED - 2 : MOST_NAMED
    const more = players.length > shown && words.home.morePlayers({ count: players.length - shown })
    return words.home.table({
      players: listed([...players.slice(0, shown).map((one) => named(one)), more]),
      digital,
    })
  },
}

export const INSTALL = words.install
