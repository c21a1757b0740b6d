import { expect, it } from 'vitest'
import { readTray, type Face } from '@/domain'
import { trayText } from '@/text/keeper'
import { logOf } from '../support/logs'

it.each([
  ['144', "Two 4s don't score"],
  ['1223', "Two 2s and a 3 don't score"],
  ['1234', "3 dice don't score"],
  ['22346', "5 dice don't score"],
])('names the dead dice of %s, or counts them where they are of many faces', (faces, text) => {
  const dice = [...faces].map((face) => ({ face: Number(face) as Face, single: true, leftOut: false }))
  expect(trayText(readTray({ pattern: null, dice }, logOf().game))).toBe(text)
})
