import { describe, expect, it } from 'vitest'
import { chase, newsOf, rulesWarnings, type Game, type Log, type Rules } from '@/domain'
import type { Move } from '@/domain/strategy'
import { adviceText } from '@/text/coach'
import { FINAL_TURNS, GAME } from '@/text/game'
import { newsText } from '@/text/news'
import { refusalInShort } from '@/text/refusals'
import { howToPlay, penaltyText } from '@/text/rules'
import { rulesWarningText } from '@/text/rules-change'
import { cellText, CORRECTION } from '@/text/sheet'
import { amend, change, logOf, turnLines, turns, type Short } from '../support/logs'
import { after, classicWith, dice, keep, present, roll } from '../support/moves'

const played = (play: Partial<Rules>, letters: string, ...all: Short[]): Log =>
  turns(logOf(classicWith(play), letters), ...all)
const plain = (text: string): string => text.replace(/[\u2068\u2069]/g, '')
const lastOf = (log: Log) => present(turnLines(log).at(-1))

describe('a change of rules', () => {
  const racing = played({}, 'AB', 3000, 500, 100, 100, 100).game
  const ending = played({}, 'ABC', 10_500).game
  const playOff = played({ rounds: 1, ties: 'play-off' }, 'AB', 100, 100).game

  it.each<[Game, Partial<Rules>, string[]]>([
    [racing, { target: 5000, exactTarget: true }, []],
    [racing, { target: 3200, exactTarget: true }, ['by A. They will not have to land on it']],
    [racing, { target: 500 }, ['by A and B. Any bank of theirs']],
    [racing, { rounds: 4 }, []],
    [racing, { rounds: 3 }, ['This is round 3, so the game will end']],
    [racing, { rounds: 1 }, ['This is round 3, so the game will end']],
    [played({ rounds: 5 }, 'A').game, {}, ['need two players']],
    [ending, { opening: 500 }, []],
    [ending, { rounds: 10 }, ['The final turns have begun']],
    [ending, { target: 20_000 }, ['The final turns have begun']],
    [ending, { ending: 'immediate' }, ['The final turns have begun']],
    [ending, { ending: 'beat-the-leader' }, ['have begun', 'from now on a new leader']],
    [ending, { exactTarget: true }, ['have begun', 'cannot catch the leader']],
    [playOff, { rounds: 5, ties: 'play-off' }, ['The play-off has begun']],
  ])('is warned of where it does more or less than it says: %#', (game, play, parts) => {
    const texts = rulesWarnings(game, classicWith(play)).map(rulesWarningText).map(plain)
    expect(texts).toEqual(parts.map((part) => expect.stringContaining(part)))
  })
})

describe('a turn that a correction leaves over while the game is on', () => {
  it('was not due in the play-off', () => {
    const rounds: Short[] = [500, 500, 'farkle', 'farkle', 'farkle', 'farkle']
    const log = amend(played({ rounds: 2, ties: 'play-off' }, 'ABC', ...rounds, 300, 300, 'farkle'), 2, 500)
    expect(cellText(lastOf(log))).toContain('not counted, this player was not due a turn in the play-off')
    expect(CORRECTION.now(lastOf(log))).toBe(
      'Now: Farkle, not counted: this player was not due a turn in the play-off',
    )
    expect(plain(GAME.last(lastOf(log), log.game))).toBe("Last: A's farkle did not count")
  })
})

it('says who sits out of a play-off', () => {
  const out = change(played({ rounds: 1, ties: 'play-off' }, 'AB', 100, 100), {
    type: 'sit-out',
    player: 'p2',
  })
  const again = turns(out, 'farkle')
  expect(plain(FINAL_TURNS.who(again.game))).toBe('A to play · B is sitting out')
  expect(plain(newsText(newsOf(out, again), again.game))).toContain('between A and B. B is sitting out.')
})

describe('an exact target', () => {
  it('is matched, not beaten', () => {
    const { game } = played({ exactTarget: true }, 'AB', 10_000)
    expect(FINAL_TURNS.toBeat(present(chase(game)))).toBe('10,000 to match')
  })

  it('is shared by all who land, where anyone plays on', () => {
    const end = (play: Partial<Rules>) => howToPlay(classicWith({ exactTarget: true, ...play })).at(-1)?.text
    expect(end({})).toContain('All who land on it share the win.')
    expect(end({ ending: 'immediate' })).not.toContain('share')
  })

  it('has few words for an overshoot where room is short', () => {
    const log = played({ exactTarget: true }, 'AB', 10_050)
    expect(plain(GAME.last(lastOf(log), log.game))).toBe('Last: A went over')
    expect(refusalInShort({ code: 'would-overshoot', over: 50 })).toBe('50 too many')
  })
})

it('ties the floor and opening again to the penalty', () => {
  expect(penaltyText({ after: 1, points: 500, floor: 0 }, classicWith({ reopenAtZero: true }))).toBe(
    'Every farkle costs 500, but this takes no total below 0. A player whom the penalty leaves at 0 or below must get on the board again.',
  )
})

describe('the coach, once the dice have no say', () => {
  const banking = (digits: string): Move => ({ type: 'keep', dice: dice(digits), then: 'bank' })
  const said = (game: Game, ...options: [Move, number][]): string =>
    adviceText({ basis: 'exact', options: options.map(([move, worth]) => ({ move, worth })) }, game)
  const lastRoll = (total: number): Game =>
    after(played({ finalTurn: 'one-roll' }, 'AB', 50, total, 9950).game, roll('152236'))

  it.each([
    [500, 0, 0, 'Nothing can win now.'],
    [9950, 1, 1, 'You win either way.'],
    [9900, 1, 0.5, '100% to win, against 50%'],
  ])('on %d against 10,000', (total, best, other, text) => {
    expect(said(lastRoll(total), [banking('15'), best], [banking('1'), other])).toContain(text)
  })

  it('knows that the last player, already ahead, cannot lose by rolling', () => {
    const ahead = after(played({ rounds: 2 }, 'AB', 50, 500, 50).game, keep('1'))
    expect(said(ahead, [{ type: 'bank' }, 1], [{ type: 'roll' }, 1])).toBe('Bank. You win either way.')
  })
})

it.each<[Short[], string]>([
  [[10_000], 'This turn:'],
  [[9500, 10_000], 'This turn:'],
  [[500], ''],
  [[10_000, 500], ''],
])('labels what a turn must bring only while there is a gap to close, after %j', (all, text) => {
  expect(FINAL_TURNS.needLabel(played({}, 'AB', ...all).game)).toBe(text)
})
