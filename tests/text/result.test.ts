import { describe, expect, it } from 'vitest'
import { newLog, PRESETS, summaryOf, type Entrant, type Log, type Player, type Rules } from '@/domain'
import { beatenByCpu, lessonsOf, luckOfLoss, podiumOf, type Mistake, type Review } from '@/domain/stats'
import { earlyEndText } from '@/text/history'
import { LOSS, luckInReview, resultDetail, resultHeadline, stepNames, whyNoResult } from '@/text/result'
import { inTwoLines, tableNames } from '@/text/short-names'
import { act, change, join, logOf, turns } from '../support/logs'
import { present } from '../support/moves'

const ONE_ROUND: Rules = { ...PRESETS.classic, opening: 0, rounds: 1 }
const EXACT: Rules = { ...PRESETS.classic, target: 1000, exactTarget: true, ending: 'immediate' }
const CALL = { name: 'Six 6s', does: 'win' } as const
const PIP: Entrant = { name: 'Pip', cpu: 'easy' }

const round = (...banks: number[]): Log => turns(logOf(ONE_ROUND, 'ABCDEF'.slice(0, banks.length)), ...banks)
const match = (players: (string | Entrant)[], ...banks: number[]): Log =>
  turns(newLog({ rules: ONE_ROUND, players }), ...banks)
const early = (counts: boolean): Log => change(turns(logOf(), 800, 500), { type: 'end', counts })
const byCall = act(turns(logOf({ ...ONE_ROUND, calls: [CALL] }), 900), { type: 'call', call: CALL })
const withLeaver = turns(
  change(turns(logOf(ONE_ROUND, 'ABC'), 900), { type: 'leave', player: 'p1' }),
  300,
  200,
)

it.each<[string, string, Log]>([
  ['A wins', '300 ahead of B', round(800, 500)],
  ['A wins', '300 ahead of second place', round(800, 500, 500)],
  ['A and B tie', 'Level on 500', round(500, 500)],
  ['4 players tie', 'Level on 500', round(500, 500, 500, 500)],
  ['B wins', '100 ahead of C', withLeaver],
  ['You win', 'You beat the computer by 300!', match(['You', PIP], 800, 500)],
  ['Pip wins', 'You finished 300 behind', match(['You', PIP], 500, 800)],
  ['Pip wins', 'Ben finished 200 behind', match(['Ana', 'Ben', PIP], 500, 600, 800)],
  ['500 in 1 turn', '', round(500)],
  ['800 in 2 turns', 'The best turn scored 500', turns(logOf({ ...ONE_ROUND, rounds: 2 }, 'A'), 500, 300)],
  ['No winner', 'Ended early, so it is left out of the statistics', early(false)],
  ['A wins', 'Ended early · 300 ahead of B', early(true)],
  [
    'B wins',
    'Won in a play-off · 50 ahead of A',
    turns(logOf({ ...ONE_ROUND, ties: 'play-off' }), 500, 500, 50, 100),
  ],
  ['A wins', 'Landed on exactly 1,000 · 1,000 ahead of B', turns(logOf(EXACT), 1000)],
  ['B wins', 'Won by the call “Six 6s”', byCall],
])('ends in “%s”, “%s”', (headline, detail, log) => {
  expect([resultHeadline(log), resultDetail(log)]).toEqual([headline, detail])
})

it.each<[string, string, Log]>([
  ['I won', '300 ahead of Pip', match(['You', PIP], 800, 500)],
  ['Pip wins', '300 ahead of me', match(['You', PIP], 500, 800)],
  ['Me and Pip tie', 'Level on 500', match(['You', PIP], 500, 500)],
  ['Pip wins', '200 ahead of Ben', match(['You', 'Ben', PIP], 500, 600, 800)],
  ['Ana wins', '300 ahead of Pip', match(['Ana', PIP], 800, 500)],
  ['No winner', 'Ended early', early(false)],
])('is sent to others as “%s”, “%s”', (headline, detail, log) => {
  expect([resultHeadline(log, true), resultDetail(log, true)]).toEqual([headline, detail])
})

it.each<[string, Log]>([
  ['2 B, 1 A, 3 C', round(800, 500, 300, 100)],
  ['1 AB, 3 C', round(800, 800, 300)],
  ['2 BC, 1 A', round(800, 500, 500, 100)],
  ['2 C, 1 B', withLeaver],
  ['2 A, 1 B', byCall],
  ['', early(false)],
  ['', round(500)],
])('builds the podium “%s”', (steps, { game }) => {
  const names = podiumOf(game).map(
    ({ rank, placings }) => `${rank} ${placings.map(({ player }) => player.name).join('')}`,
  )
  expect(names.join(', ')).toBe(steps)
})

describe('a loss to a CPU', () => {
  const { game } = match(['You', PIP], 500, 800)
  const [you, pip] = game.players as [Player, Player]
  const judged = (own: number, theirs: number, rolls = 9): Review =>
    ({
      verdicts: [
        { player: you, rolls, luck: own },
        { player: pip, rolls, luck: theirs },
      ],
    }) as Review

  it('is no loss where a person shares the win', () => {
    expect(beatenByCpu(game)).toBe(you)
    expect(beatenByCpu(match(['You', PIP], 800, 800).game)).toBeNull()
  })

  it.each([
    [-0.4, 0.1, 'The dice were against you', 'Your rolls were far worse than usual.'],
    [-0.2, 0, 'The dice were against you', 'Your rolls were worse than usual.'],
    [-0.1, 0.4, 'The dice were with Pip', "Pip's rolls were far better than usual."],
    [0.3, 0.1, 'The dice were kind to you', 'Your rolls were better than usual.'],
    [-0.05, 0.05, 'The dice took no side', 'Your rolls were about as good as usual.'],
  ])('words a luck of %f against %f', (own, theirs, word, figure) => {
    const luck = present(luckOfLoss(judged(own, theirs), you, pip))
    expect([LOSS.luck(luck), LOSS.rolls(luck)]).toEqual([word, figure])
  })

  it.each([
    [-0.2, -0.14, 0.48, 'Choices counted for more than the dice'],
    [0.3, 0, 0.8, 'Choices counted for more than the dice'],
    [-0.4, 0.1, 0.48, 'The dice were against you'],
    [0, 0, 0.05, 'The dice took no side'],
  ])('weighs a luck of %f against %f with errors of %f', (own, theirs, error, word) => {
    const verdicts = judged(own, theirs).verdicts.map((one) => ({
      ...one,
      error: one.player === you ? error : 0,
    }))
    expect(LOSS.luck(present(luckOfLoss({ verdicts } as Review, you, pip)))).toBe(word)
    expect(luckInReview({ verdicts } as Review, game)).toBe(`${word}.`)
  })

  it.each([
    [-0.2, 'The rolls were poor too, but cost less.'],
    [0, 'Your rolls were about as good as usual.'],
    [0.5, 'The rolls offered more than usual, but it went unused.'],
  ])('puts a luck of %f beside choices that counted for more', (luck, text) => {
    expect(LOSS.rolls({ kind: 'choices', player: you, luck })).toBe(text)
  })

  it('says nothing of luck where no roll was judged', () => {
    expect(luckOfLoss(judged(0, 0, 0), you, pip)).toBeNull()
  })

  it('draws no lesson from a trivial mistake', () => {
    const lessonFrom = (error: number): Mistake[] => lessonsOf({ mistakes: [{ error }] } as Review)
    expect([lessonFrom(0.009), lessonFrom(0.03)]).toEqual([[], [{ error: 0.03 }]])
  })
})

it('sets the names on a shared step apart', () => {
  const { game } = round(500, 500, 100)
  expect(stepNames(podiumOf(game)[0], tableNames(game.players)).map(({ name }) => name)).toEqual(['A', '& B'])
})

it.each([
  ['Louisa-Charlotte', ['Louisa-', 'Charlotte']],
  ['Mary-Jane Rosenberg', ['Mary-Jane', 'Rosenberg']],
  ['R2-2', ['R2-2']],
])('parts %s into %j', (name, lines) => {
  expect(inTwoLines({ name, others: [] }).map((line) => line.name)).toEqual(lines)
})

describe('an early end', () => {
  const GENERAL = 'A result counts only once everyone has had a turn and somebody has scored.'

  it.each<[string, Log]>([
    ['This cannot count as a result, since B and C had no turn.', turns(logOf(PRESETS.classic, 'ABC'), 800)],
    [GENERAL, turns(logOf(PRESETS.classic, 'ABCDE'), 800)],
    [
      'This cannot count as a result, since Z had no turn. To count it, undo the end and have them leave first.',
      change(turns(logOf(), 800, 500), join('Z', 2)),
    ],
    [GENERAL, turns(logOf(), 'farkle', 'farkle')],
  ])('says why it cannot count: %s', (why, log) => {
    expect(whyNoResult(change(log, { type: 'end' }).game)).toBe(why)
  })

  it('is told beside a result that counts, and not twice for one that does not', () => {
    const told = [early(true), early(false), round(500, 100)].map((log) => earlyEndText(summaryOf(log)))
    expect(told).toEqual(['Ended early', undefined, undefined])
  })
})
