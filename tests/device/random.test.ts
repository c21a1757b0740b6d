import { expect, it } from 'vitest'
import { randomFace, randomId, randomSeed } from '@/device/random'

/** Gives every byte in turn. */
function counter(next = 0) {
  return { getRandomValues: (bytes: Uint8Array) => bytes.map(() => next++ % 256) }
}

it('makes ids of base64url and seeds of hex', () => {
  expect(randomId(counter(60))).toBe('89-_ABCD')
  expect(randomSeed(counter())).toMatch(/^000102[0-9a-f]{56}1f$/)
  expect(randomId()).not.toBe(randomId())
})

it('gives each face equally often over all bytes', () => {
  const source = counter()
  const faces = Array.from({ length: 252 * 3 }, () => randomFace(source))
  const counts = [1, 2, 3, 4, 5, 6].map((face) => faces.filter((rolled) => rolled === face).length)
  expect(counts).toEqual(Array(6).fill(126))
})
