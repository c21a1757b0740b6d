import { checkRules, ALIKE_COUNTS, FACES, PATTERNS, PRESETS, type Rules } from '../../../src/domain'
import { pick, randomRules, type Random } from '../../support/random'
import { classicWith } from './positions'

/** Classic, with what one and two alike of each face score. */
function scoring(small: (face: number) => number[], changes: Partial<Rules> = {}): Rules {
  const { ofAKind, ...patterns } = PRESETS.classic.scoring
  const rows = ofAKind.map((row, at) => row.map((points, size) => small(at + 1)[size] ?? points))
  return classicWith({ scoring: { ...patterns, ofAKind: rows }, ...changes })
}

export const hugeOne = (changes?: Partial<Rules>): Rules =>
  scoring((face) => (face === 1 ? [50_000] : []), changes)

/** Only a lone 6 farkles, so a turn can run to hundreds of thousands. */
export const rareFarkles = (changes?: Partial<Rules>): Rules =>
  scoring((face) => [face === 1 ? 100 : face === 6 ? 0 : 50, 100], changes)

/** Legal rules far from any that a family plays: sparse or huge scoring, and farkles rare or common. */
export function oddRules(random: Random): Rules {
  for (;;) {
    const offShare = pick(random, [0.1, 0.4, 0.8])
    const values = pick(random, [
      [50, 100],
      [50, 100, 500, 1500],
      [50, 100, 300, 1000, 50_000],
    ])
    const value = (): number => (random() < offShare ? 0 : pick(random, values))
    const patterns = Object.fromEntries(PATTERNS.map((name) => [name, value()]))
    const ofAKind = FACES.map(() => ALIKE_COUNTS.map(value))
    const rules = { ...randomRules(random), scoring: { ...patterns, ofAKind } } as Rules
    if (checkRules(rules).length === 0) return rules
  }
}
