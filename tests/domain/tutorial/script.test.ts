import { expect, test } from 'vitest'
import { append, isTurn, newLog, playEntry, standings } from '@/domain'
import { actionsFor } from '@/domain/strategy/move'
import { isSameMove, TUTORIAL_RULES, TUTORIAL_STEPS, tutorialStep } from '@/domain/tutorial'

test('every step is legal, and the turns come to what the lessons say', () => {
  let log = newLog({ rules: TUTORIAL_RULES, players: ['You', 'Pip'], dice: 'digital' })
  for (let step = tutorialStep(log); step; step = tutorialStep(log)) {
    const actions = actionsFor(log.game, step.move, () => [...step.dice])
    const next = append(log, playEntry(log, actions, `e${log.entries.length}`))
    expect(next.refusal, step.lesson).toBeUndefined()
    log = next.log
  }
  expect(log.entries).toHaveLength(TUTORIAL_STEPS)
  const turns = log.lines.filter(isTurn).map(({ outcome }) => outcome.points ?? outcome.kind)
  expect(turns).toEqual([550, 600, 'farkle', 1050, 2500, 'farkle'])
  expect(log.game.current).toBeNull()
  expect(standings(log.game).map(({ total }) => total)).toEqual([3050, 1650])
})

test('a move follows the lesson whatever order its dice were tapped in', () => {
  const keep = (then, ...dice) => ({ type: 'keep', dice, then })
  expect(isSameMove(keep('roll', 5, 1), keep('roll', 1, 5))).toBe(true)
  expect(isSameMove(keep('bank', 1, 5), keep('roll', 1, 5))).toBe(false)
  expect(isSameMove(keep('roll', 1), keep('roll', 1, 5))).toBe(false)
})

test("each of Pip's steps has the lesson that was released for it", () => {
  const steps = [4, 9, 14].map((length) => tutorialStep({ done: Array(length) }))
  expect(steps.map(({ lesson }) => lesson)).toEqual(['watch', 'watch', 'watch'])
  expect(steps.map(({ detail }) => detail)).toEqual([undefined, 'watch-bank', 'watch-chase'])
})
