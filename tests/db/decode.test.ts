import { expect, it } from 'vitest'
import { decode } from '@/db/decode'

const NAMES = [
  'Hélène',
  'André',
  'Zoë',
  'Søren',
  'Jürgen',
  'Begoña',
  'Åsa',
  'François',
  'Inês',
  'Niccolò',
  'Ana',
]
const SAVES: Record<string, (text: string) => Buffer> = {
  'UTF-8': (text) => Buffer.from(text),
  'UTF-8 with a mark': (text) => Buffer.from(`\ufeff${text}`),
  'UTF-16': (text) => Buffer.from(text, 'utf16le'),
  'UTF-16 with a mark': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'big-endian UTF-16 with a mark': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
  'Windows-1252': (text) => Buffer.from(text, 'latin1'),
}

it.each(Object.entries(SAVES))('reads a few names in %s, wherever they stand', (_, save) => {
  const rows = '2024-03-09,10250,8000,the best of the evening\n'.repeat(400)
  for (const name of NAMES)
    for (const text of [
      `Date,Ben,${name}`,
      `Date,${name},Ben\n${rows}`,
      `${rows}${name},1`,
      `${name},1\n`.repeat(2000),
    ])
      expect(decode(save(text)) === text, `${name} in ${text.slice(0, 20)}`).toBe(true)
})

it.each([
  ['windows-1250', '4a69f8ed', 'Jiří'],
  ['shift_jis', '91be9859', '太郎'],
])('reads %s where that is the code page, and UTF-8 all the same', (codePage, hex, name) => {
  expect(decode(Buffer.from(hex, 'hex'), codePage)).toBe(name)
  expect(decode(Buffer.from(name), codePage)).toBe(name)
})

const utf16 = (text: string): Buffer => Buffer.from(text, 'utf16le')

// In UTF-16, the bytes of 太郎 are also valid UTF-8, and those of 一 are an N in the other byte order.
it.each(['太郎', '一郎', '민수', 'Jiří', 'Ana 🎲'])(
  'reads %s in UTF-16 of either order, marked or not',
  (name) => {
    for (const text of [
      `Date,${name}`,
      `Date,Winner\n${`2024-03-09,${name}\n`.repeat(50)}`,
      `${name},Ana,Ben`,
    ])
      for (const mark of ['', '\ufeff']) {
        expect(decode(utf16(mark + text))).toBe(text)
        expect(decode(utf16(mark + text).swap16())).toBe(text)
      }
  },
)

it('judges by the whole file, when its first accents could be UTF-8', () => {
  const text = `JOSÉ°,1\n${'Ana,2\n'.repeat(2000)}Zoë,3`
  expect(decode(Buffer.from(text, 'latin1')) === text).toBe(true)
})

it.each(['Date,Ana\0,Ben\n2024-03-09,1,2', 'Date\0,Ana\0,Ben\0,Zoë\0\n2024-03-09,1,2,3'])(
  'does not take stray zero bytes for UTF-16, in %j',
  (text) => expect(decode(Buffer.from(text))).toBe(text),
)
