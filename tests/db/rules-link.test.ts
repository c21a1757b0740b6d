import fc from 'fast-check'
import { describe, expect, it, vi } from 'vitest'
import { copyRules, PRESETS, type Rules } from '@/domain'
import { readRulesCode, rulesCode, rulesLink } from '@/db/rules-link'
import { classicWith } from '../support/moves'
import { randomRules, randomRulesWithOptions, seeded } from '../support/random'

const CODE = rulesCode('Ours', PRESETS.zilch)

describe('a link to house rules', () => {
  it('carries any rules and any name', () => {
    for (let seed = 0; seed < 30; seed++) {
      const rules = randomRules(seeded(seed))
      expect(readRulesCode(rulesCode('Zoë’s <b> 🎲', rules))).toEqual({
        ok: true,
        name: 'Zoë’s <b> 🎲',
        rules,
      })
    }
  })

  it('is written as format 1 wrote it, so that the first release can still read it', () => {
    const { scoring } = PRESETS.classic
    const patterns = [1500, 0, 0, 1500, 0, 0, 0, 0]
    const values = [
      1,
      'Ours',
      scoring.ofAKind,
      patterns,
      10_000,
      0,
      0,
      'optional',
      'final-turns',
      null,
      false,
    ]
    expect(rulesCode('Ours', PRESETS.classic)).toBe(Buffer.from(JSON.stringify(values)).toString('base64url'))
  })

  it.each<Partial<Rules>>([{ ending: 'beat-the-leader' }, { diceCount: 5 }, { notes: 'Ours' }])(
    'is of format 2, which the first release calls newer, with %j',
    (play) => {
      const [format] = JSON.parse(Buffer.from(rulesCode('Ours', classicWith(play)), 'base64url').toString())
      expect(format).toBe(2)
    },
  )

  it('carries every option, and none that is at its default', () => {
    for (let seed = 0; seed < 20; seed++) {
      const rules = { ...randomRulesWithOptions(seeded(seed)), notes: 'Zoë rolls <first> 🎲' }
      expect(readRulesCode(rulesCode('Ours', rules))).toEqual({
        ok: true,
        name: 'Ours',
        rules: copyRules(rules),
      })
    }
    expect(rulesCode('Ours', { ...PRESETS.zilch, diceCount: 6, rounds: null, calls: [] })).toBe(CODE)
  })

  it('stays in the folder that serves the app', () => {
    vi.stubGlobal('location', { href: 'https://example.org/farkle/#/new/table?rules' })
    expect(rulesLink('Ours', PRESETS.zilch)).toBe(`https://example.org/farkle/#/house-rules/${CODE}`)
    vi.unstubAllGlobals()
  })

  it('survives the end of a sentence, but not being cut short', () => {
    expect(readRulesCode(`${CODE}).`).ok).toBe(true)
    for (let at = 0; at < CODE.length; at++)
      expect(readRulesCode(CODE.slice(0, at))).toEqual({ ok: false, fault: 'broken' })
  })

  it('is checked like rules that were typed', () => {
    expect(readRulesCode(rulesCode('Odd', { ...PRESETS.classic, target: 777 }))).toMatchObject({
      fault: 'unplayable',
      errors: [{ field: 'target' }],
    })
    expect(readRulesCode(btoa('[3,"Later"]'))).toEqual({ ok: false, fault: 'newer' })
  })

  it('refuses anything else', () => {
    const encoded = fc.json().map((json) => Buffer.from(json).toString('base64url'))
    fc.assert(
      fc.property(fc.oneof(fc.string(), encoded), (code) => !readRulesCode(code).ok),
      { seed: 1 },
    )
  })
})
