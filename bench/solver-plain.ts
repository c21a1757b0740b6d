// The two-player game solved plainly, with none of the strategy layer's code: every state of every
// turn, in double precision, until it settles. It is the yardstick for values and for speed.
import {
  DICE_COUNTS,
  FULL_HAND,
  FACES,
  frozenRules,
  leastBank,
  legalKeeps,
  POINT_STEP,
  type Rules,
} from '../src/domain'
import { distinctRolls } from '../src/domain/scoring/odds'
import type { Duel } from '../src/domain/strategy'

/** Each pass squares the error, so the one that moves less than this leaves next to none. */
const SETTLED = 1e-5

/** Turn points in units of 50, and dice in hand, as one index. */
const stateOf = (units: number, dice: number): number => units * FULL_HAND + dice - 1

interface Roll {
  chance: number
  /** How far on each keep moves the state. */
  keeps: number[]
}

/** The mover's chance to win, and the chance that the turn scores nothing. */
interface Outcome {
  wins: number
  blank: number
}

/** The rolls of this many dice, with those that offer the same keeps taken together. */
function rollsOf(count: number, rules: Rules): Roll[] {
  const rolls = new Map<string, Roll>()
  for (const { dice, ways } of distinctRolls(count)) {
    const all = legalKeeps(dice, rules).map((keep) =>
      stateOf(keep.points / POINT_STEP, count - keep.dice.length || FULL_HAND),
    )
    // Only where nobody replies to the target do more points never hurt. Larger keeps come first.
    const isBestOfSize = (keep: number): boolean =>
      all.find((other) => (other - keep) % FULL_HAND === 0) === keep
    const keeps = [...new Set(rules.ending === 'immediate' ? all.filter(isBestOfSize) : all)].sort(
      (a, b) => a - b,
    )
    const chance = (rolls.get(keeps.join())?.chance ?? 0) + ways / FACES.length ** count
    rolls.set(keeps.join(), { keeps, chance })
  }
  return [...rolls.values()]
}

type PlayTurn = (bank: (units: number) => number, farkle: number, least: number, cap: number) => Outcome

/** From `cap` units on, the player banks. */
function turnPlayer(rules: Rules): PlayTurn {
  const rolls = DICE_COUNTS.map((count) => rollsOf(count, rules))
  return (bank, farkle, least, cap) => {
    const capped = stateOf(cap, 1)
    const wins = new Float64Array(capped + 1).fill(bank(cap))
    const blank = new Float64Array(capped + 1)
    const roll = (units: number, dice: number): Outcome => {
      const here = stateOf(units, 1)
      let [meanWins, meanBlank] = [0, 0]
      for (const { chance, keeps } of rolls[dice - 1] ?? []) {
        let best = -1
        for (const keep of keeps) {
          const next = Math.min(here + keep, capped)
          if (best < 0 || (wins[next] ?? 0) > (wins[best] ?? 0)) best = next
        }
        meanWins += chance * (best < 0 ? farkle : (wins[best] ?? 0))
        meanBlank += chance * (best < 0 ? 1 : (blank[best] ?? 0))
      }
      return { wins: meanWins, blank: meanBlank }
    }
    const hold = (units: number, dice: number): Outcome => {
      const banked = units >= least ? { wins: bank(units), blank: 0 } : null
      if (dice === FULL_HAND && rules.hotDice === 'disabled') return banked ?? { wins: farkle, blank: 1 }
      const rolled = roll(units, dice)
      if (dice === FULL_HAND && rules.hotDice === 'required') return rolled
      return banked && banked.wins >= rolled.wins ? banked : rolled
    }
    for (let units = cap - 1; units > 0; units--) {
      for (const dice of DICE_COUNTS) {
        const outcome = hold(units, dice)
        wins[stateOf(units, dice)] = outcome.wins
        blank[stateOf(units, dice)] = outcome.blank
      }
    }
    return roll(0, FULL_HAND)
  }
}

/** For rules with no penalty or piggyback. Turns are followed to `margin` points past their goal. */
export function solvePlainly(anyRules: Rules, margin = 20_000): Duel {
  const rules = frozenRules(anyRules)
  const playTurn = turnPlayer(rules)
  const size = rules.target / POINT_STEP
  const leastAt = (total: number): number => leastBank({ onBoard: total > 0 }, rules) / POINT_STEP
  const mayStopAtGoal = rules.hotDice !== 'required'
  const capFor = (goal: number, stops: boolean): number => goal + (stops ? 0 : margin / POINT_STEP)

  const replies = new Map<number, number>()
  const reply = (total: number, toBeat: number): number => {
    const [gap, least] = [toBeat - total, leastAt(total)]
    const key = total > 0 ? gap : -gap
    const bank = (units: number): number => (1 + Math.sign(units - gap)) / 2
    const chance =
      replies.get(key) ?? playTurn(bank, 0, least, capFor(Math.max(gap + 1, least), mayStopAtGoal)).wins
    replies.set(key, chance)
    return chance
  }

  const seats = rules.ending === 'finish-round' ? 2 : 1
  const table = new Float64Array(seats * size * size)
  const at = (seat: number, mine: number, theirs: number): number =>
    ((seat % seats) * size + mine) * size + theirs
  const chance = (seat: number, mine: number, theirs: number): number => table[at(seat, mine, theirs)] ?? 0.5

  /** The turn's chance to win, as `base - blank * x` where x is the other player's after a blank turn. */
  const lineOf = (seat: number, mine: number, theirs: number): { base: number; blank: number } => {
    const replied = rules.ending === 'final-turns' || (rules.ending === 'finish-round' && seat === 0)
    const bank = (units: number): number => {
      if (mine + units < size) return 1 - chance(seat + 1, theirs, mine + units)
      return replied ? 1 - reply(theirs, mine + units) : 1
    }
    const x = chance(seat + 1, theirs, mine)
    const cap = capFor(Math.max(size - mine, leastAt(mine)), mayStopAtGoal && !replied)
    const { wins, blank } = playTurn(bank, 1 - x, leastAt(mine), cap)
    return { base: wins + blank * x, blank }
  }

  for (let a = size - 1; a >= 0; a--) {
    for (let b = seats > 1 ? size - 1 : a; b >= 0; b--) {
      table[at(0, a, b)] = chance(0, a, b + 1)
      table[at(1, b, a)] = 1 - chance(0, a, b)
      for (let moved = 1; moved > SETTLED;) {
        const [first, second] = [lineOf(0, a, b), lineOf(1, b, a)]
        const mine = (first.base - first.blank * second.base) / (1 - first.blank * second.blank)
        const theirs = second.base - second.blank * mine
        moved = Math.abs(mine - chance(0, a, b)) + Math.abs(theirs - chance(1, b, a))
        table[at(0, a, b)] = mine
        table[at(1, b, a)] = theirs
      }
    }
  }
  return { winChance: (mine, theirs, seat = 0) => chance(seat, mine / POINT_STEP, theirs / POINT_STEP) }
}

/** The most that two solvers differ by, over every pair of totals and both seats. */
export function largestGap(one: Duel, other: Duel, { target }: Rules): number {
  let largest = 0
  for (let mine = 0; mine < target; mine += POINT_STEP) {
    for (let theirs = 0; theirs < target; theirs += POINT_STEP) {
      for (const seat of [0, 1]) {
        const gap = one.winChance(mine, theirs, seat) - other.winChance(mine, theirs, seat)
        largest = Math.max(largest, Math.abs(gap))
      }
    }
  }
  return largest
}
