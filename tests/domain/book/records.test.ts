import { describe, expect, it } from 'vitest'
import { recordsFallenIn, recordsOf, type Score } from '@/domain/book'
import { change, type Short } from '../../support/logs'
import { onPaper, scoreOf, sprint } from '../../support/scores'

const heldIn = (...scores: Score[]): Record<string, string> =>
  Object.fromEntries(
    Object.values(recordsOf(scores)).map(({ kind, person, figure, score }) => [
      kind,
      `${person} ${figure} ${score.id}`,
    ]),
  )
const game = (id: string, ...played: Short[]): Score => scoreOf(sprint(played), id)

describe('the records', () => {
  it('are shared by those who reach the same figure in one game, and by nobody in a later one', () => {
    const { bestTurn } = recordsOf([game('first', 600, 600, 500), game('later', 100, 600, 100, 600)])
    expect(bestTurn).toMatchObject({
      figure: 600,
      person: 'ana',
      sharedWith: ['ben'],
      score: { id: 'first' },
    })
  })

  it('are each held by a person and a game', () => {
    expect(heldIn(game('slow', 100, 800, 100, 150, 400, 'farkle', 400), game('quick', 600, 50, 650))).toEqual(
      {
        bestTurn: 'ben 800 slow',
        highestTotal: 'ana 1250 quick',
        comeback: 'ana 750 slow',
        closestFinish: 'ana 50 slow',
        quickestWin: 'ana 2 quick',
        run: 'ana 2 quick',
      },
    )
  })

  it('take no closest finish from a game that was ended early', () => {
    const stopped = scoreOf(change(sprint([500, 450]), { type: 'end', counts: true }), 'stopped')
    expect(heldIn(game('whole', 100, 200, 900), stopped)).toMatchObject({
      closestFinish: 'ana 800 whole',
      run: 'ana 2 stopped',
    })
  })

  it('stay with whoever set them first', () => {
    expect(heldIn(game('one', 1000), game('two', 'farkle', 1000))).toMatchObject({
      bestTurn: 'ana 1000 one',
      quickestWin: 'ana 1 one',
    })
  })

  it('take totals, finishes and runs from paper, and nothing of turns', () => {
    expect(heldIn(onPaper('a 8200, b 8000', undefined, 'x'), onPaper('a*, b', undefined, 'y'))).toEqual({
      highestTotal: 'a 8200 x',
      closestFinish: 'a 200 x',
      run: 'a 2 y',
    })
  })

  it.each([
    ['a loss ends it', ['a*, b', 'a*, b', 'a, b*', 'a*, b'], 2],
    ['a game missed does not', ['a*, b', 'b*, c', 'a*, b', 'a*, c'], 3],
    ['a shared win adds to it', ['a*, b', 'a*, b*', 'a*, b'], 3],
    ['a game alone does not', ['a*, b', 'a* 5', 'a*, b'], 2],
  ])('count a run so that %s', (_case, results, length) => {
    expect(recordsOf(results.map((text) => onPaper(text))).run?.figure).toBe(length)
  })

  it('give nothing to a guest, no finish to a tie, and only the best turn to a game alone', () => {
    expect(heldIn(onPaper('? 900, ? 100'), onPaper('a 5, b 5', undefined, 'tie'))).toEqual({
      highestTotal: 'a 5 tie',
    })
    expect(heldIn(scoreOf(sprint([700], { rounds: 1 }, ['Ana'])))).toEqual({ bestTurn: 'ana 700 game' })
  })

  it('compare quick wins only at the usual target, played all the way', () => {
    const long = (id: string): Score => scoreOf(sprint([900, 50, 900, 50, 900], { target: 2000 }), id)
    const early = scoreOf(change(sprint([900, 50], { target: 2000 }), { type: 'end', counts: true }))
    expect(heldIn(game('short', 1000), early, long('a'), long('b')).quickestWin).toBe('ana 3 a')
  })
})

describe('a record has fallen', () => {
  const [first, second, third] = [game('1', 1000), game('2', 1200), game('3', 'farkle', 1500)]
  const fallenIn = (scores: Score[], id: string): string[] =>
    recordsFallenIn(scores, id).map(({ now, before }) => `${now.kind} ${before.figure} ${now.figure}`)

  it('when a game takes it from an earlier one', () => {
    expect(fallenIn([first, second], '2')).toEqual(['bestTurn 1000 1200', 'highestTotal 1000 1200'])
  })

  it('not in the first game, nor in one that has been beaten since or is not in the book', () => {
    expect([fallenIn([first], '1'), fallenIn([first, second, third], '2'), fallenIn([first], 'x')]).toEqual([
      [],
      [],
      [],
    ])
  })
})
