import { expect, it } from 'vitest'
import { stepsOf } from '@/components/result/steps'
import { PRESETS } from '@/domain'
import { logOf, turns } from '../support/logs'
import { lostMatch } from '../support/lost-match'

function drawn(...banks: number[]): string {
  const letters = 'ABCDEFGH'.slice(0, banks.length)
  const { game } = turns(logOf({ ...PRESETS.classic, opening: 0, rounds: 1 }, letters), ...banks)
  return stepsOf(game)
    .map(({ rank, placings }) => rank + placings.map(({ player }) => player.name).join(''))
    .join(' ')
}

it.each([
  ['2B 1A 3C', [900, 600, 500]],
  ['2B 1A', [900, 600]],
  ['1AB 3C', [900, 900, 500]],
  ['2B 1A 2C', [900, 600, 600, 500]],
  ['2BC 1A 2D', [900, 600, 600, 600]],
  ['2BCDEFGH 1A', [900, 600, 600, 600, 600, 600, 600, 600]],
])('draws the podium %s', (steps, banks) => expect(drawn(...banks)).toBe(steps))

it('draws none after a loss to a CPU', () => expect(stepsOf(lostMatch().game)).toEqual([]))
