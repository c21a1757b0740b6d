import { describe, expect, it } from 'vitest'
import { habitsIn, qualityOf, trendOf, type Decisions } from '@/domain/training'
import { decisionsIn, playedBy, WITH_HABIT, WITHOUT_HABIT, type Bot } from '../../../bench/habits-bots'
import { seeded } from '../../support/random'
import { SHORT, SOLVED } from './support'

// bench/habits.ts measures the rates over many players. These are one seeded player each.

function careerOf(bot: Bot, games: number): Decisions[] {
  const random = seeded(1)
  return Array.from({ length: games }, () => decisionsIn(playedBy(bot, SHORT, SOLVED, random), SOLVED)).flat()
}

const named = (career: Decisions[]): string[] =>
  habitsIn(career.map(({ slips }) => slips)).map(({ slip }) => slip)

describe('a habit', () => {
  it.each(WITH_HABIT)('is named for a bot that has it, and no other is: %s', (slip, bot) => {
    expect(named(careerOf(bot, 20))).toEqual([slip])
  })

  it.each(WITHOUT_HABIT)('is not named for a bot that has none: %s', (name, bot) => {
    const career = careerOf(bot, 20)
    expect(named(career)).toEqual([])
    expect(career.every(({ cost }) => cost < 1e-9)).toBe(name === 'perfect')
  })

  it('is not named from two games, however often it shows in them', () => {
    const none = { occasions: 0, made: 0 }
    const others = { keepsTooFew: none, rollsTooLong: none, banksEarly: none, banksEarlyBehind: none }
    const game = { ...others, keepsTooMany: { occasions: 9, made: 9 } }
    expect(habitsIn([game, game])).toEqual([])
    expect(habitsIn([game, game, game])).toEqual([{ slip: 'keepsTooMany', occasions: 27, made: 27 }])
  })
})

it('compares the later games with the earlier ones from six games on', () => {
  expect(trendOf([1, 2, 3, 4, 5])).toEqual({ lately: 3, games: 5, before: null })
  expect(trendOf([9, 9, 6, 1, 2, 3, 2])).toEqual({ lately: 2, games: 4, before: 8 })
})

it.each([
  [0.02, false, 'sharp'],
  [0.03, false, 'sound'],
  [0.1, false, 'sound'],
  [0.11, false, 'loose'],
  [80, true, 'sharp'],
  [400, true, 'sound'],
  [410, true, 'loose'],
])('calls a cost of %d a game (in points: %s) %s', (cost, inPoints, quality) => {
  const after = (games: number) => qualityOf({ lately: cost, games, before: null }, inPoints)
  expect([after(2), after(3)]).toEqual([null, quality])
})
