import type { Action } from '../game/action'
import type { Kept } from '../game/game'
import type { Rules } from '../rules/rules'
import { DICE, diceAfter, FACES, type Face } from '../scoring/dice'
import { throwsOf } from '../scoring/odds'
import { scoreKeep } from '../scoring/reading'

// Digital dice need every roll. These stand in for rolls that were never entered, at the practice table only.

export interface StandIn {
  actions: Action[]
  points: number
  diceInHand: number
}

const FILLER: Face[] = [2, 3, 4, 6, 2]

function rollAndKeep(dice: Face[], diceInHand: number): Action[] {
  return [
    { type: 'roll', dice: [...dice, ...FILLER].slice(0, diceInHand) },
    { type: 'keep', dice },
  ]
}

/** Points, and dice that score them. */
type Scored = [number, Face[]]

const known = new WeakMap<Rules, Scored[][]>()

/** For one die to six: one keep for each score that so many dice can make. */
function keepsBySize(rules: Rules): Scored[][] {
  const ofSize = (size: number): Scored[] =>
    [...new Map(throwsOf(size).map(({ dice }) => [scoreKeep(dice, rules)?.points ?? 0, dice]))].filter(
      ([points]) => points > 0,
    )
  const keeps = known.get(rules) ?? FACES.map(ofSize)
  known.set(rules, keeps)
  return keeps
}

/** Rolls that give these very keeps. */
export function rollsFor(keeps: Kept[], firstRoll: number, rules: Rules): Action[] {
  let inHand = firstRoll
  return keeps.flatMap(({ dice, points }) => {
    const faces = dice.filter((die) => die !== null)
    const alike = (): Face[] =>
      keepsBySize(rules)[dice.length - 1]?.find(([scored]) => scored === points)?.[1] ?? []
    const actions = rollAndKeep(faces.length === dice.length ? faces : alike(), inHand)
    inHand = diceAfter(inHand, dice.length)
    return actions
  })
}

/** A shortest turn that banks at least `least` points or, given `diceLeft`, exactly that and leaves those dice. */
export function bankedTurn(rules: Rules, least: number, diceLeft?: number): StandIn | null {
  const bySize = keepsBySize(rules)
  const seen = new Set<string>()
  const queue: StandIn[] = [{ actions: [], points: 0, diceInHand: DICE }]
  for (const from of queue) {
    for (const [scored, dice] of bySize.slice(0, from.diceInHand).flat()) {
      const points = from.points + scored
      const diceInHand = diceAfter(from.diceInHand, dice.length)
      const actions = [...from.actions, ...rollAndKeep(dice, from.diceInHand)]
      const hotDice = diceInHand === DICE ? rules.hotDice : 'optional'
      const fits = diceLeft ? points === least && diceInHand === diceLeft : points >= least
      if (fits && hotDice === 'optional')
        return { actions: [...actions, { type: 'bank' }], points, diceInHand }
      if (fits && hotDice === 'disabled') return { actions, points, diceInHand }
      const state = `${points} ${diceInHand}`
      const goesOn = hotDice !== 'disabled' && (points < least || (!diceLeft && from.points < least))
      if (goesOn && !seen.has(state)) queue.push({ actions, points, diceInHand })
      seen.add(state)
    }
  }
  return null
}
