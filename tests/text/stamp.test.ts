import { expect, it } from 'vitest'
import { newGame, PRESETS } from '@/domain'
import { stampText } from '@/text/stamp'

const gameOf = (...players: string[]) => newGame({ rules: PRESETS.classic, players })
const three = gameOf('Maximilian Weber-Lang A', 'Maximilian Weber-Lang B', 'Cy')

it('tells like names apart on a stamp', () => {
  const about = three.players.map(
    (player) => stampText({ kind: 'farkle', player: { ...player }, penalty: null }, three).about,
  )
  expect(about).toEqual(['Maximilian Weber…A', 'Maximilian Weber…B', 'Cy'])
})

it('still names a player whose joining has been undone', () => {
  const stamp = stampText({ kind: 'farkle', player: three.players[2], penalty: null }, gameOf('Ana', 'Ben'))
  expect(stamp.about).toBe('Cy')
})
