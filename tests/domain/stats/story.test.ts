import { describe, expect, it } from 'vitest'
import { PRESETS, type Log } from '@/domain'
import {
  judgeTurn,
  lessonsOf,
  mostSwayed,
  notableHighlights,
  raceOf,
  reviewOf,
  showsSkill,
  type Review,
} from '@/domain/stats'
import { claimsOf } from '@/domain/stats/awards'
import { leaversText, luckText, stepText, storyText } from '@/text/review'
import { act, change, join, logOf, turns, type Short } from '../../support/logs'
import { BANK, classicWith, keep, roll } from '../../support/moves'

const SPRINT = classicWith({ target: 2000, ending: 'immediate' })
const sprint = (...played: Short[]): Log => turns(logOf(SPRINT), ...played)

describe('the sentence that leads a review', () => {
  it.each<[Short[], string]>([
    [[500, 100], 'A leads by 400 so far.'],
    [[500, 500], 'In play, round 2'],
    [[500, 100, 1500], 'A led from the first round and won by 1,900.'],
    [[100, 500, 100, 1500], 'B led from the first round and won by 1,800.'],
    [[100, 1500, 1900], 'A took the lead for good in round 2 and won by 500.'],
    [[500, 100, 100, 500, 1400], 'A took the lead for good in round 3 and won by 1,400.'],
    [[100, 500, 100, 1000, 1800], 'A was 1,300 behind in round 2, and won by 500.'],
  ])('after %j is "%s"', (played, sentence) => {
    expect(storyText(sprint(...played))).toBe(sentence)
  })

  it('tells no story of a win that an adjustment decided', () => {
    const over = sprint(100, 1500, 1900)
    const less = (points: number) => change(over, { type: 'adjust', player: 'p1', points, note: '' })
    expect(storyText(less(-1000))).toBe('B won')
    expect(storyText(less(-100))).toBe('A took the lead for good in round 2 and won by 400.')
  })

  it('counts the gap that someone faced before their final turn', () => {
    const log = turns(logOf(), 1000, 500, 9000, 9800)
    expect(storyText(log)).toBe('B was 9,500 behind in round 2, and won by 300.')
    expect(notableHighlights(log).find(({ kind }) => kind === 'comeback')?.points).toBe(9500)
  })

  it('claims no lead for a game alone, a game without a result or someone who left', () => {
    expect(storyText(turns(logOf(classicWith({ rounds: 2 }), 'A'), 300, 400))).toBe('A scored 700')
    expect(storyText(change(sprint(500), { type: 'end' }))).toBe('Ended early, with no winner')
    const left = change(turns(logOf(SPRINT, 'ABC'), 1900, 300, 100), { type: 'leave', player: 'p1' })
    expect(storyText(left)).toBe('B leads by 200 so far.')
  })
})

it('words each step of a game', () => {
  expect(raceOf(sprint(500, 'farkle')).map(({ turn }) => stepText(turn))).toEqual([
    'Before the first turn',
    'Round 1: A banked 500',
    'Round 1: B farkled',
  ])
})

it('words a step with the name that its player has now', () => {
  const log = change(sprint(500), { type: 'rename', player: 'p1', name: 'Ana' })
  expect(stepText(raceOf(log)[1].turn, log.game)).toBe('Round 1: Ana banked 500')
})

it.each<[Short[], string[]]>([
  [[100, 1500, 1900], ['best-turn']],
  [[100, 100, 100, 200, 1800], ['best-turn']],
  [
    [100, 500, 100, 1000, 1800],
    ['best-turn', 'comeback'],
  ],
])('tells of a comeback only if it was a large one after round 1: %j', (played, kinds) => {
  expect(notableHighlights(sprint(...played)).map(({ kind }) => kind)).toEqual(kinds)
})

describe('what a review leaves out as trivial', () => {
  const log = [roll('111234'), keep('1'), BANK].reduce(
    (last, action) => act(last, action),
    logOf(classicWith({ rounds: 2 }), 'A'),
  )
  const judged = reviewOf(
    log,
    raceOf(log).map((point) => judgeTurn(point, null)),
  )
  const withLuck = (luck: number): Review => ({
    ...judged,
    forPoints: false,
    verdicts: [{ ...judged.verdicts[0], luck, error: 0 }],
  })

  it.each([
    [false, [0.03, 0.001], [0.03]],
    [true, [150, 3], [150]],
  ])('a decision that cost next to nothing (in points: %s)', (forPoints, errors, kept) => {
    const mistakes = errors.map((error) => ({ ...judged.mistakes[0], error }))
    expect(lessonsOf({ ...judged, forPoints, mistakes }).map(({ error }) => error)).toEqual(kept)
  })

  it('a second mistake in one turn', () => {
    const [first] = judged.mistakes
    const mistakes = [
      { ...first, error: 0.04 },
      { ...first, error: 0.03 },
      { ...first, error: 0.02, round: first.round + 1 },
    ]
    expect(lessonsOf({ ...judged, forPoints: false, mistakes }).map(({ error }) => error)).toEqual([
      0.04, 0.02,
    ])
  })

  it('bad luck that cost less than the same player’s choices', () => {
    const withError = (error: number): Review => ({
      ...withLuck(0),
      verdicts: [{ ...judged.verdicts[0], luck: -0.2, error }],
    })
    expect([0.1, 0.48].map((error) => luckText(withError(error)))).toEqual([
      'The dice were against A.',
      undefined,
    ])
  })

  it('bad luck, where a CPU that is behind had worse', () => {
    const [own] = judged.verdicts
    const cpu = { ...own, player: { ...own.player, id: 'p2', cpu: 'easy' } }
    const against = (luck: number) =>
      luckText({
        ...withLuck(0),
        verdicts: [
          { ...own, luck: -0.12, error: 0 },
          { ...cpu, luck },
        ],
      })
    expect([-0.26, -0.05].map(against)).toEqual([undefined, 'The dice were against A.'])
  })

  it('the luck of a CPU that is not ahead', () => {
    const player = { ...judged.verdicts[0].player, cpu: 'easy' }
    const review = { ...withLuck(0), verdicts: [{ ...judged.verdicts[0], player, luck: 0.3 }] }
    expect([luckText(review), luckText(review, [player.id])]).toEqual([undefined, 'The dice were kind to A.'])
  })

  it('praise for a few decisions among many typed turns', () => {
    const among = (typed: number): Review => ({
      ...judged,
      verdicts: [{ ...judged.verdicts[0], decisions: 2 }],
      leftOut: { ...judged.leftOut, typed },
    })
    expect([0, 1, 40].map((typed) => showsSkill(among(typed)))).toEqual([true, true, false])
  })

  it('luck that was small, or is only partly known', () => {
    expect([0.3, -0.3, 0.02].map((luck) => luckText(withLuck(luck)))).toEqual([
      'The dice were kind to A.',
      'The dice were against A.',
      undefined,
    ])
    expect(mostSwayed({ ...withLuck(0.3), leftOut: { ...judged.leftOut, typed: 1 } })).toBeUndefined()
  })
})

it('sees no comeback in someone who was behind only while they waited for their turn', () => {
  const log = turns(logOf(), 3000, 3100, 3000, 3000, 3000, 3000, 1500, 1500)
  expect(storyText(log)).toBe('B took the lead for good in round 4 and won by 100.')
  expect(notableHighlights(log).map(({ kind }) => kind)).toEqual(['best-turn'])
})

describe('a leader who leaves', () => {
  const behindA = turns(logOf(PRESETS.classic, 'ABC'), 3000, 500, 500, 3000, 600, 500)
  const comebacks = (log: Log) => ({
    story: storyText(log),
    highlight: notableHighlights(log).find(({ kind }) => kind === 'comeback')?.points,
    award: claimsOf(log).find(({ feat }) => feat === 'comeback')?.figure,
  })

  it('was never caught, so nobody came back', () => {
    expect(comebacks(turns(change(behindA, { type: 'leave', player: 'p1' }), 9000, 500))).toEqual({
      story: 'B took the lead for good in round 3 and won by 8,600.',
      highlight: undefined,
      award: undefined,
    })
  })

  it.each([
    ['p1', 'A left.'],
    ['p3', ''],
  ])('is named under the story if its margin leaves them out (%s)', (player, text) => {
    expect(leaversText(turns(change(behindA, { type: 'leave', player }), 9000, 500))).toBe(text)
  })

  it('with the highest total was never passed, and nor was anyone by a starting score', () => {
    const end = { type: 'end', counts: true } as const
    const left = turns(change(behindA, { type: 'leave', player: 'p1' }), 300, 100)
    const joined = turns(change(behindA, join('Z', 3, 9000)), 100, 100, 100, 'farkle')
    expect([left, joined].map((log) => storyText(change(log, end)))).toEqual(['B won', 'Z won'])
  })

  it('and comes back can be caught after all', () => {
    const back = change(behindA, { type: 'leave', player: 'p1' }, { type: 'return', player: 'p1' })
    expect(comebacks(turns(back, 9000, 500, 'farkle'))).toEqual({
      story: 'B was 4,900 behind in round 2, and won by 4,100.',
      highlight: 4900,
      award: 4900,
    })
  })
})
