import { createHash } from 'node:crypto'
import { describe, expect, it } from 'vitest'
import { FACES, newLog, PRESETS, type Face } from '@/domain'
import { auditRolls, facesFor, fingerprintOf } from '@/domain/dice'
import { act, undo } from '../../support/logs'

const SEED = '000102030405060708090a0b0c0d0e0f'

/** The documented recipe, on Node's own hash. */
function byTheRecipe(roll: number, count: number): number[] {
  const bytes = [0, 1, 2].flatMap((block) => [
    ...createHash('sha256').update(`${SEED}:${roll}:${block}`).digest(),
  ])
  return bytes
    .filter((byte) => byte < 252)
    .map((byte) => (byte % 6) + 1)
    .slice(0, count)
}

function chiSquared(counts: number[]): number {
  const expected = counts.reduce((sum, count) => sum + count) / counts.length
  return counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0)
}

describe('digital dice', () => {
  it('give the same faces in every version, so that old matches can be checked', () => {
    expect([1, 2, 3].map((roll) => facesFor(SEED, roll, 6).join(''))).toEqual(['442144', '556652', '241324'])
    expect(fingerprintOf('abc')).toBe('ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad')
  })

  it('follow the recipe, past unfair bytes and into a second block', () => {
    for (let roll = 1; roll <= 200; roll++) expect(facesFor(SEED, roll, 40)).toEqual(byTheRecipe(roll, 40))
  })

  it('favour no face, and no pair of neighbours', () => {
    const rolls = Array.from({ length: 12_000 }, (_, roll) => facesFor(SEED, roll + 1, 6))
    const count = (holds: (dice: Face[]) => boolean): number => rolls.filter(holds).length
    const faces = FACES.map((face) => rolls.flat().filter((die) => die === face).length)
    const pairs = FACES.flatMap((first) =>
      FACES.map((second) => count(([a, b]) => a === first && b === second)),
    )
    // Fair dice pass these bounds 999 times in 1,000.
    expect(chiSquared(faces)).toBeLessThan(20.5)
    expect(chiSquared(pairs)).toBeLessThan(66.6)
  })

  it('are audited roll by roll, undone rolls included', () => {
    const practice = newLog({ rules: PRESETS.classic, players: ['A'], dice: 'digital', solo: true })
    const honest = undo(act(practice, { type: 'roll', dice: facesFor(SEED, 1, 6) }))
    expect(auditRolls(SEED, honest.entries)).toEqual({ checked: 1, wrong: [] })
    const loaded = act(honest, { type: 'roll', dice: [1, 1, 1, 1, 1, 1] })
    expect(auditRolls(SEED, loaded.entries)).toEqual({ checked: 2, wrong: [2] })
  })
})
