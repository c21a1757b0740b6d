import { expect, it } from 'vitest'
import { readTray, scoreKeep, type Face } from '@/domain'
import { keepMessage, trayText } from '@/text/keeper'
import { logOf } from '../support/logs'
import { classicWith } from '../support/moves'

it.each([
  ['144', "Two 4s don't score"],
  ['1223', "Two 2s and a 3 don't score"],
  ['1234', "3 dice don't score"],
  ['22346', "5 dice don't score"],
])('names the dead dice of %s, or counts them where they are of many faces', (faces, text) => {
  const dice = [...faces].map((face) => ({ face: Number(face) as Face, single: true, leftOut: false }))
  expect(trayText(readTray({ pattern: null, dice }, logOf().game))).toBe(text)
})

it.each([
  [{ opening: 1500 }, 'Roll all six, or bank'],
  [{ opening: 2000 }, 'Roll all six'],
  [{ minimumBank: 2000 }, 'Roll all six'],
  [{ hotDice: 'required' }, 'Roll all six'],
])('offers a bank after hot dice for 1,500 only if it is allowed, with %j', (change, next) => {
  const { game } = logOf(classicWith(change))
  expect(keepMessage(scoreKeep([1, 1, 1, 5, 5, 5], game.rules), 6, game).more).toBe(next)
})
