import { describe, expect, it } from 'vitest'
import { checkRules, FACES, parseNumber, PRESETS, type Rules, type Scoring } from '@/domain'
import { classicWith } from '../../support/moves'

const penalty = (part: object): Rules =>
  classicWith({ penalty: { after: 3, points: 500, floor: 0, ...part } })
const sixSixes = (points: number): Rules =>
  classicWith({}, { ofAKind: PRESETS.classic.scoring.ofAKind.with(5, [0, 0, 600, 1000, 2000, points]) })

const FIELDS: [field: string, make: (value: number) => Rules, min: number, max: number, step: number][] = [
  ['target', (target) => classicWith({ target }), 500, 100_000, 50],
  ['opening', (opening) => classicWith({ opening }), 0, 10_000, 50],
  ['minimumBank', (minimumBank) => classicWith({ minimumBank }), 0, 10_000, 50],
  ['straight', (straight) => classicWith({}, { straight }), 0, 50_000, 50],
  ['alike-6-6', sixSixes, 0, 50_000, 50],
  ['penaltyAfter', (after) => penalty({ after }), 1, 10, 1],
  ['penaltyPoints', (points) => penalty({ points }), 0, 10_000, 50],
  ['penaltyFloor', (floor) => penalty({ floor }), -100_000, 0, 50],
]

describe.each(FIELDS)('the limits of %s', (field, make, min, max, step) => {
  it('take in both ends', () => {
    expect([min, max].flatMap((value) => checkRules(make(value)))).toEqual([])
  })

  it('name the field for anything outside them', () => {
    for (const value of [min - step, max + step, NaN, Infinity]) {
      expect(checkRules(make(value))).toEqual([{ field, code: 'out-of-range', min, max }])
    }
    expect(checkRules(make(min + step / 2))).toEqual([{ field, code: 'not-a-step', step }])
  })
})

describe('rules that cannot be played', () => {
  const blank = { ...PRESETS.simple.scoring, ofAKind: FACES.map(() => [0, 0, 0, 0, 0, 0]) }
  const only = (scoring: Partial<Scoring>, play: Partial<Rules> = {}): Rules =>
    classicWith(play, { ...blank, ...scoring })
  const onesAlone = { ofAKind: blank.ofAKind.with(0, [100, 0, 0, 0, 0, 0]) }

  it.each([
    ['nothing scores', only({}), 'nothing-scores'],
    ['every die scores', only({ ofAKind: FACES.map(() => [50, 0, 0, 0, 0, 0]) }), 'no-farkle'],
    ['every roll of six is hot dice', only({ straight: 1500, nothing: 500 }), 'no-farkle'],
    [
      'every keep is hot dice, which must be rolled',
      only({ straight: 1500 }, { hotDice: 'required' }),
      'no-bank',
    ],
    ['six dice cannot make the opening', only(onesAlone, { hotDice: 'disabled', opening: 650 }), 'no-bank'],
    ['hot dice are out of reach', only({ fullHouse: 500 }, { minimumBank: 550 }), 'no-bank'],
  ])('are refused when %s', (_, rules, code) => {
    expect(checkRules(rules)).toEqual([{ code }])
  })

  it.each([
    ['six dice just make the opening', only(onesAlone, { hotDice: 'disabled', opening: 600 })],
    ['the opening takes hot dice many times over', only(onesAlone, { opening: 10_000 })],
    ['only a later roll can farkle', PRESETS.zilch],
  ])('do not include those where %s', (_, rules) => {
    expect(checkRules(rules)).toEqual([])
  })
})

describe('parseNumber', () => {
  const typed = [
    '1500',
    '1,500',
    '1 500',
    '1.500',
    '1\u00a0500',
    '1\u202f500',
    '1’500',
    '１５００',
    '１，５００',
  ]
  it.each([
    ...typed,
    '١٥٠٠',
    '۱۵۰۰',
    '१५००',
    ' +1500 ',
    '1,500.00',
    '1.500,00',
    '1 500,0',
    '1500.00',
    '\u200e1500',
  ])('reads %j as 1500', (text) => {
    expect(parseNumber(text)).toBe(1500)
  })

  it.each(['-1,000', '−1000', '– 1 000'])('reads %j as -1000', (text) => {
    expect(parseNumber(text)).toBe(-1000)
  })

  it('has no negative zero', () => {
    expect(parseNumber('-0')).toBe(0)
  })

  it.each([
    '',
    ' ',
    '-',
    'ten',
    '1.5',
    '1,50',
    '100,00',
    '100.00',
    '10,0',
    '1,000,00',
    '1.000.0',
    '1,500.000',
    '50²',
    '⑤00',
    '15,00,0',
    '0,500',
    '1e3',
    '0x10',
    '500 points',
    '1-500',
    'Infinity',
  ])('does not guess at %j', (text) => expect(parseNumber(text)).toBeNull())
})
