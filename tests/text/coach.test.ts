import { describe, expect, it } from 'vitest'
import { PRESETS, type Game } from '@/domain'
import type { Advice, Move } from '@/domain/strategy'
import { adviceText, byDiceText, COACH, moveText } from '@/text/coach'
import { after, dice, gameOf, keep, roll } from '../support/moves'

const ROLL: Move = { type: 'roll' }
const BANK: Move = { type: 'bank' }
const keeping = (digits: string, then: 'roll' | 'bank'): Move => ({ type: 'keep', dice: dice(digits), then })

function said(game: Game, basis: Advice['basis'], ...options: [Move, number][]): string {
  return adviceText({ basis, options: options.map(([move, worth]) => ({ move, worth })) }, game)
}

describe("the coach's sentence", () => {
  const kept = after(gameOf(), keep('333'))
  const rolled = after(gameOf(), roll('152236'))

  it('weighs roll against bank', () => {
    expect(said(kept, 'exact', [ROLL, 0.46], [BANK, 0.43])).toBe('Roll: 46% to win, against 43% if you bank.')
  })

  it('adds a decimal where the two would look the same', () => {
    expect(said(kept, 'estimate', [BANK, 0.463], [ROLL, 0.458])).toBe(
      'Bank: 46.3% to win, against 45.8% if you roll.',
    )
  })

  it('says so where even the decimal is the same', () => {
    expect(said(kept, 'exact', [BANK, 0.4772], [ROLL, 0.4769])).toBe(
      'Bank: 47.7% to win. Another move is about as good.',
    )
  })

  it('promises no chance to win when it goes by points', () => {
    expect(said(kept, 'points', [BANK, 1000], [ROLL, 912.4])).toBe(
      'Bank: 1,000 on average, against 912 if you roll.',
    )
  })

  it('names the keep, and sets it against the best bank', () => {
    expect(
      said(
        rolled,
        'exact',
        [keeping('1', 'roll'), 0.52],
        [keeping('5', 'roll'), 0.51],
        [keeping('15', 'bank'), 0.48],
      ),
    ).toBe('Keep a 1, then roll: 52% to win, against 48% if you bank.')
  })

  it('names the keep of a bank that would leave some of the advised points', () => {
    expect(said(rolled, 'estimate', [keeping('15', 'roll'), 0.52], [keeping('1', 'bank'), 0.48])).toBe(
      'Keep a 1 and a 5, then roll: 52% to win, against 48% if you keep a 1, then bank.',
    )
  })

  it('sets it against the next keep where no bank is allowed', () => {
    expect(said(rolled, 'exact', [keeping('1', 'roll'), 0.52], [keeping('15', 'roll'), 0.5])).toBe(
      'Keep a 1, then roll: 52% to win, against 50% if you keep a 1 and a 5, then roll.',
    )
  })

  it('sets a piggyback against starting afresh', () => {
    expect(said(gameOf(), 'estimate', [{ type: 'take-over' }, 0.6], [ROLL, 0.5])).toBe(
      'Piggyback: 60% to win, against 50% if you start afresh.',
    )
  })

  it('compares nothing when there is no choice', () => {
    expect(said(gameOf(), 'exact', [ROLL, 0.53])).toBe('Roll: 53% to win.')
  })
})

it('tells how the solver is doing, and is silent once it is done', () => {
  expect(COACH.solver('solving', 0.426)).toBe('Solving these rules: 43% done')
  expect(COACH.solver('ready', 1)).toBeNull()
})

it.each([
  ['classic', [1, 2, 3, 4, 5, 6], 'Keep a straight, then roll'],
  ['dice10000', [2, 2, 2, 3, 3], 'Keep a full house, then roll'],
  ['zilch', [2, 2, 3, 3, 4, 6], 'Keep all the dice, then roll'],
])('words a whole combination under %s', (preset, dice, text) => {
  expect(moveText({ type: 'keep', dice, then: 'roll' }, PRESETS[preset])).toBe(text)
})

it.each([
  ['', 'Type the points so far, to see whether to roll on.'],
  ['bbbbbb', 'Bank, however many dice are left.'],
  ['rrrrrr', 'Roll on, however many dice are left.'],
  ['bbbbbr', 'Bank, unless you have hot dice.'],
  ['bbrrrr', 'Roll with 3 or more dice left; otherwise bank.'],
  ['rbrrrr', 'Roll with 1, 3, 4, 5 or 6 dice left; otherwise bank.'],
  ['bbbbr', 'Roll with 5 dice left; otherwise bank.'],
  ['rbbbbb', 'Roll with 1 die left; otherwise bank.'],
])('sums up the best moves %s, from one die up', (moves, sentence) => {
  const byDice = [...moves].map((move, at) => ({
    dice: at + 1,
    basis: 'exact' as const,
    options: [{ move: move === 'r' ? ROLL : BANK, worth: 0.5 }],
  }))
  expect(byDiceText(byDice, gameOf(), 0)).toBe(sentence)
})

it.each([
  ['AB', false, 'These are estimates until the rules are solved.'],
  ['AB', true, 'An estimate of best play'],
  ['ABC', false, 'An estimate of best play'],
])('promises exact figures only where they may come: %s, finished %s', (players, finished, text) => {
  expect(COACH.explain('estimate', gameOf(PRESETS.zilch, players), finished)).toContain(text)
})
