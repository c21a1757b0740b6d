import type { Rules } from '../rules/rules'
import { paceOf } from './pace'
import { reachOf } from './reach'
import { overtakes, type Reply } from './reply'
import type { Rival } from './situation'
import { inPoints, inUnits } from './units'

/** The last roll of a turn passes its goal by about this share of a mean turn. It was fitted to games between Masters. */
const OVERSHOOT = 0.5

/**
 * Each rival's chance to end in front, as those who are owed a turn try in order to pass `lead`. Each aims for the
 * total that best weighs getting there against being passed again, and that is then the total to beat.
 */
export function chancesToEndInFront(rules: Rules, rivals: Rival[], lead: number, reply: Reply): number[] {
  // Leads are counted in units above the present one. An exact target can only be matched.
  const leads = [...Array(rules.exactTarget ? 1 : reachOf(rules).horizon).keys()]
  const margin = 1 + Math.round(OVERSHOOT * inUnits(paceOf(rules).meanTurn))
  const landing = (goal: number): number => Math.min(leads.length - 1, goal + margin)

  /** The chance that each lead outlasts the turns that have been looked at, from the last one back. */
  let lasts = leads.map(() => 1)
  const turns = rivals.toReversed().map((rival) => {
    const after = lasts
    let best = { passes: 0, to: 0, wins: 0 }
    const tries = leads.toReversed().map((goal) => {
      const passes = rival.owed ? overtakes(rival, lead + inPoints(goal), rules, reply) : 0
      const wins = passes * after[landing(goal)]!
      return wins >= best.wins ? (best = { passes, to: landing(goal), wins }) : best
    })
    lasts = after.map((chance, at) => chance * (1 - tries.at(-1 - at)!.passes))
    return { rival, tries: tries.toReversed(), after }
  })

  /** The chance of each lead as the next turn begins. */
  let spread = leads.map((at) => Number(at === 0))
  return turns.toReversed().map(({ rival, tries, after }) => {
    const next = spread.map((chance, at) => chance * (1 - tries[at]!.passes))
    let wins = rival.total < lead ? 0 : rival.owed ? next[0]! * after[0]! : lasts[0]!
    for (const [at, { passes, to, wins: then }] of tries.entries()) {
      next[to]! += spread[at]! * passes
      wins += spread[at]! * then
    }
    spread = next
    return wins
  })
}
