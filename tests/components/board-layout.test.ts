import { expect, it } from 'vitest'
import { boardLayout, TILE_GAP, widthInEms } from '@/components/game/board-layout'

it('gives six totals 32 px or more, with a line for the gap, on the board of a 390 by 844 phone', () => {
  const { total, kind } = boardLayout(6, { width: 374, height: 320, rem: 16 }, widthInEms('10,000'))
  expect(total * 16).toBeGreaterThanOrEqual(32)
  expect(kind).not.toBe('small')
})

it('keeps every tile on the board and every total in its tile, for any table', () => {
  for (let players = 1; players <= 12; players++)
    for (const width of [21.5, 23.4, 32, 36])
      for (const height of [7, 9, 14, 20, 32])
        for (const figure of ['9,950', '-10,000', '100,000']) {
          const { columns, tileHeight, total } = boardLayout(
            players,
            { width: 16 * width, height: 16 * height, rem: 16 },
            widthInEms(figure),
          )
          expect(Math.ceil(players / columns) * (tileHeight + TILE_GAP) - TILE_GAP).toBeLessThan(
            height + 1e-6,
          )
          expect(total * widthInEms(figure)).toBeLessThan(width / columns - TILE_GAP)
          expect(total * 16).toBeGreaterThanOrEqual(10)
        }
})

it('keeps the room asked for beside a total in a small tile, and takes none from larger tiles', () => {
  const ems = widthInEms('10,000')
  const crowded = boardLayout(12, { width: 344, height: 140, rem: 16 }, ems, 2)
  expect(crowded.kind).toBe('small')
  expect(crowded.total * ems + 2).toBeLessThan(344 / 16 / crowded.columns - TILE_GAP)
  const roomy = { width: 374, height: 320, rem: 16 }
  expect(boardLayout(6, roomy, ems, 2)).toEqual(boardLayout(6, roomy, ems))
})

it('keeps three players in one row beside digital dice, with large text and chances to win', () => {
  expect(boardLayout(3, { width: 344, height: 112, rem: 19.2 }, widthInEms('9,950'), 30 / 19.2).columns).toBe(
    3,
  )
})

it.each([16, 19.2])(
  'gives seven players four columns on the lowest board, at %f pixels to the rem',
  (rem) => {
    const height = Math.floor((2 * 32 + 0.25 * rem) * 64) / 64
    expect(boardLayout(7, { width: 360, height, rem }, 3.22).columns).toBe(4)
  },
)

it.each([2, 4, 6])(
  'does not shrink %i totals for large text, on the board of a 390 by 844 phone',
  (players) => {
    const pixels = (rem: number): number =>
      rem * boardLayout(players, { width: 374, height: 325, rem }, widthInEms('9,950')).total
    expect(pixels(19.2)).toBeGreaterThan(0.95 * pixels(16))
  },
)
