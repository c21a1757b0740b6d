import { DICE } from '../scoring/dice'
import { legalKeeps } from '../scoring/keeps'
import { farkleChance, throwsOf } from '../scoring/odds'
import { scoreKeep } from '../scoring/reading'
import { badFields, type BadField } from './limits'
import { frozenRules, rulesKey, type Rules } from './rules'

/** Why rules cannot be played. */
export type RuleError = BadField | { code: 'nothing-scores' } | { code: 'no-farkle' } | { code: 'no-bank' }

/** The most that a keep of each size can score, by size; 0 where no keep has that size. */
function bestBySize(rules: Rules): number[] {
  return Array.from({ length: DICE + 1 }, (_, size) =>
    Math.max(0, ...throwsOf(size).map(({ dice }) => scoreKeep(dice, rules)?.points ?? 0)),
  )
}

/** The most turn points with each number of dice left, before any hot dice; -Infinity if never reached. */
function bestByDiceLeft(rules: Rules): number[] {
  const bySize = bestBySize(rules)
  const best = Array.from({ length: DICE + 1 }, (_, left) => (left === DICE ? 0 : -Infinity))
  for (let left = DICE - 1; left >= 0; left--) {
    best[left] = Math.max(
      ...bySize.map((points, size) => (points ? points + (best[left + size] ?? -Infinity) : -Infinity)),
    )
  }
  return best
}

function canBank(rules: Rules, [atHotDice = -Infinity, ...withDiceLeft]: number[]): boolean {
  const beforeHotDice = Math.max(...withDiceLeft.slice(0, -1))
  // Rolling on after hot dice makes any amount possible; what matters then is having a place to stop.
  if (atHotDice > 0 && rules.hotDice === 'optional') return true
  if (atHotDice > 0 && rules.hotDice === 'required') return beforeHotDice > 0
  return Math.max(atHotDice, beforeHotDice) >= Math.max(rules.opening, rules.minimumBank)
}

function findErrors(rules: Rules): RuleError[] {
  if (throwsOf(DICE).every(({ dice }) => legalKeeps(dice, rules).length === 0))
    return [{ code: 'nothing-scores' }]
  const best = bestByDiceLeft(rules)
  if (!best.some((points, left) => left > 0 && points >= 0 && farkleChance(left, rules) > 0)) {
    return [{ code: 'no-farkle' }]
  }
  return canBank(rules, best) ? [] : [{ code: 'no-bank' }]
}

/** A backup holds the same few rules thousands of times over. */
const verdicts = new Map<string, RuleError[]>()
const VERDICTS_KEPT = 100

/** Everything that makes these rules unplayable: nothing, for good rules. */
export function checkRules(rules: Rules): RuleError[] {
  const bad = badFields(rules)
  if (bad.length > 0) return bad
  const key = rulesKey(rules)
  const errors = verdicts.get(key) ?? findErrors(frozenRules(rules))
  if (verdicts.size >= VERDICTS_KEPT) verdicts.clear()
  verdicts.set(key, errors)
  return errors
}
