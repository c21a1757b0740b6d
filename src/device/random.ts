import type { Face } from '@/domain'

/** Only `getRandomValues`: the rest of `crypto` is missing on a plain-http address. */
type RandomSource = { getRandomValues(bytes: Uint8Array<ArrayBuffer>): Uint8Array }

const BASE64URL = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_'
/** The largest multiple of six that fits in a byte. Bytes from here up would favour the low faces. */
const FAIR_BYTES = 252

function randomBytes(count: number, source: RandomSource): number[] {
  return [...source.getRandomValues(new Uint8Array(count))]
}

export function randomId(source: RandomSource = crypto): string {
  return randomBytes(8, source)
    .map((byte) => BASE64URL.charAt(byte % 64))
    .join('')
}

export function randomSeed(source: RandomSource = crypto): string {
  return randomBytes(32, source)
    .map((byte) => byte.toString(16).padStart(2, '0'))
    .join('')
}

export function randomFace(source: RandomSource = crypto): Face {
  const [byte = FAIR_BYTES] = randomBytes(1, source)
  return byte < FAIR_BYTES ? (((byte % 6) + 1) as Face) : randomFace(source)
}
