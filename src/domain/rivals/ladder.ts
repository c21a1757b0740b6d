import type { Entrant } from '../game/game'
import { RIVAL_IDS, type RivalId } from '../game/rival-ids'
import type { FullSetup } from '../log/schema'
import type { Summary } from '../log/summary'
import { PRESETS } from '../rules/presets'
import { frozenRules, type Rules } from '../rules/rules'
import { rivalEntrant } from './cast'

const { classic, fiveDice } = PRESETS

/** Classic, short, and with at most one thing to learn. A tie is played off, so that someone wins. */
const short = (change: Partial<Rules>): Rules => frozenRules({ ...classic, ties: 'play-off', ...change })

export const LADDER_RULES: Record<RivalId, Rules> = {
  momo: short({ target: 2000 }),
  zuzu: short({ target: 3000, hotDice: 'required' }),
  pogo: short({ rounds: 5 }),
  bongo: short({ target: 3000, opening: 500 }),
  tofu: short({ ...fiveDice, target: 2500 }),
  vega: short({ target: 4000, piggyback: true }),
  hugo: short({ target: 4000, ending: 'immediate' }),
  nova: short({ target: 5000 }),
}

/** The person starts. */
export const ladderSetup = (rival: RivalId, person: Entrant): FullSetup => ({
  rules: LADDER_RULES[rival],
  players: [person, rivalEntrant(rival)],
  dice: 'digital',
  solo: false,
})

interface LadderMatch {
  id: string
  ladder: string
  summary: Summary
}

export interface Rung {
  rival: RivalId
  wins: number
  losses: number
  /** The id of a match that is still being played. */
  unfinished: string | undefined
  locked: boolean
}

/** Only a match that was played to its end is won. One that was ended early is lost, whoever led. */
const beatsRival = ({ current, endedEarly, players }: Summary): boolean =>
  current === null && !endedEarly && players.every(({ rival, rank }) => (rank === 1) !== !!rival)

/** The person who plays the rival, or '' for a guest. */
export const challengerOf = (players: readonly Pick<Entrant, 'cpu' | 'person'>[]): string =>
  players.find(({ cpu }) => !cpu)?.person ?? ''

const recordsIn = (matches: LadderMatch[]): Omit<Rung, 'locked'>[] =>
  RIVAL_IDS.map((rival) => {
    const played = matches.filter(({ ladder }) => ladder === rival)
    const over = played.filter(({ summary }) => summary.current === null)
    const wins = over.filter(({ summary }) => beatsRival(summary)).length
    const unfinished = played.findLast(({ summary }) => summary.current !== null)?.id
    return { rival, wins, losses: over.length - wins, unfinished }
  })

/**
 * The ladder after these matches, oldest first, with the records of those that are one's `own`. Anyone's win opens the
 * next rung. A rung that has been played stays open with all below it, so deleting an old match takes nobody back down.
 */
export function ladderOf(matches: LadderMatch[], own = matches): Rung[] {
  const top = Math.max(
    ...recordsIn(matches).map(({ wins, losses, unfinished }, at) =>
      wins ? at + 1 : losses || unfinished ? at : 0,
    ),
  )
  return recordsIn(own).map((rung, at) => ({ ...rung, locked: at > top }))
}

/** Whom this match opened the way to, if it was won below the top. */
export function nextRival({ ladder, summary }: { ladder?: string; summary: Summary }): RivalId | undefined {
  return beatsRival(summary) ? RIVAL_IDS.find((_, at) => at > 0 && RIVAL_IDS[at - 1] === ladder) : undefined
}
