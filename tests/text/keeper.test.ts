import { expect, it } from 'vitest'
import { readTray, scoreKeep, type Face } from '@/domain'
import { keepMessage, refusalMessage, trayText } from '@/text/keeper'
import { logOf } from '../support/logs'
import { classicWith } from '../support/moves'

const trayOf = (faces: string) => ({
  pattern: null,
  dice: [...faces].map((face) => ({ face: Number(face) as Face, single: true, leftOut: false })),
})

it.each([
  ['144', "Two 4s don't score"],
  ['1223', "Two 2s and a 3 don't score"],
  ['1234', "3 dice don't score"],
  ['22346', "5 dice don't score"],
])('names the dead dice of %s, or counts them where they are of many faces', (faces, text) => {
  expect(trayText(readTray(trayOf(faces), logOf().game))).toBe(text)
})

it.each([
  ['123446', {}, 'Press Roll, or remove one'],
  ['223446', {}, 'Press Farkle, or fix a die'],
  ['666662', { target: 500, exactTarget: true, opening: 0, ending: 'immediate' }, undefined],
])('answers a seventh die after %s with a button that can be pressed', (faces, change, more) => {
  const reading = readTray(trayOf(faces), logOf(classicWith(change)).game)
  expect(refusalMessage({ code: 'tray-full', inHand: 6 }, reading)).toEqual({
    text: 'This roll has only 6 dice',
    tone: 'bad',
    more,
  })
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
