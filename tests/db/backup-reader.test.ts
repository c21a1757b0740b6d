import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { careersIn, freshDatabase, quietly, restore, totalsIn, backUp } from '../support/stored-games'
import { BACKUP_LIMITS } from '@/db/backup-format'
import { readBackup } from '@/db/backup-reader'
import { faultText } from '@/text/backup'
import { backupText } from '../support/history-sample'

/** Written by version 1.0.0. Every later version has to open it: never regenerate it. */
const FIXTURE = readFileSync('tests/fixtures/backup-format-1.json', 'utf8')

const read = (content: string | Buffer): ReturnType<typeof readBackup> =>
  readBackup(new Blob([typeof content === 'string' ? content : new Uint8Array(content)]), quietly)

async function faultIn(content: string | Buffer): Promise<unknown> {
  const result = await read(content)
  return result.ok ? null : result.fault
}

describe('a format 1 backup', () => {
  it('holds every kind of entry and of action', () => {
    const types = new Set([...FIXTURE.matchAll(/"type":"([\w-]+)"/g)].map(([, type]) => type))
    const entries = 'play undo redo amend insert join leave sit-out return rename reorder adjust rules end'
    const actions = 'roll keep keep-pattern bank farkle total take-over take-back skip'
    expect(types).toEqual(new Set(`${entries} ${actions}`.split(' ')))
  })

  it('opens with the totals that it was written with', async () => {
    const db = freshDatabase()
    expect(await restore(db, FIXTURE)).toMatchObject({ people: 5, houseRules: 1, settings: 2, practice: 1 })
    expect(await totalsIn(db, 'every-entry')).toEqual([2000, 450, 1150, 750])
    expect(await totalsIn(db, 'match')).toEqual([1100, 900])
    expect(await totalsIn(db, 'open')).toEqual([-500, 650])
    expect(await totalsIn(db, 'open~2')).toEqual([0, 400])
    expect(await totalsIn(db, 'practice')).toEqual([1000])
    expect((await careersIn(db)).get('zoe')).toMatchObject({ games: 2, bestTurn: 1500 })
  })
})

describe('a backup that was saved again', () => {
  const indented = JSON.stringify(JSON.parse(FIXTURE), null, '\t')
  const utf16 = (text: string): Buffer => Buffer.from(text, 'utf16le')

  it.each([
    ['a byte-order mark', `\ufeff${indented}`],
    ['CRLF and blank lines', `\r\n${indented.replaceAll('\n', '\r\n')}\r\n\r\n`],
    ['UTF-16', utf16(`\ufeff${indented}`)],
    ['big-endian UTF-16', utf16(`\ufeff${indented}`).swap16()],
    ['UTF-16 and no mark', utf16(indented)],
    ['big-endian UTF-16 and no mark', utf16(indented).swap16()],
    ['Windows-1252', Buffer.from(FIXTURE.replaceAll('\\u00eb', 'ë'), 'latin1')],
  ])('reads the same with %s', async (_how, content) => {
    expect(await read(content)).toEqual({ ...(await read(FIXTURE)), ok: true })
  })

  const nameIn = async (content: Buffer): Promise<string | undefined> => {
    const result = await read(content)
    return result.ok ? result.value.people[0]?.name : undefined
  }
  const withName = (name: string, padding: number): string =>
    ' '.repeat(padding) + backupText([], { people: [{ id: 'a', name: 'NAME' }] }).replace('NAME', name)

  it.each([0, 300_000])('keeps its one accented name, %i bytes in', async (padding) => {
    for (const name of ['Zoë', 'Iñaki', 'Søren', 'Þór', 'Ève', 'João', 'Åsa']) {
      expect(await nameIn(Buffer.from(withName(name, padding), 'latin1'))).toBe(name)
      expect(await nameIn(Buffer.from(withName(name, padding)))).toBe(name)
    }
    for (const name of ['Łucja', '李', 'Оля', 'Dee 🎲']) {
      expect(await nameIn(Buffer.from(withName(name, padding)))).toBe(name)
      expect(await nameIn(utf16(withName(name, padding)))).toBe(name)
    }
  })
})

describe('a file that cannot be restored', () => {
  it.each([
    ['', { code: 'empty' }],
    ['Round,Player\r\n1,Ana', { code: 'foreign' }],
    ['{"name":"farkle-table","version":"1.0.0"}', { code: 'foreign' }],
    ['{"app":"farkle-table","format":4,"games":"changed"}', { code: 'newer', format: 4 }],
    [FIXTURE.replace('"format":1,', '"format":1,,'), { code: 'bad-json' }],
    [`${FIXTURE}Sent from my phone`, { code: 'bad-json' }],
    [FIXTURE.replace('"Ben"', '"Ben'), { code: 'bad-json' }],
    [FIXTURE.replace('"Ben"', '"B"en"'), { code: 'bad-json' }],
    [FIXTURE.replace('"Ben"', 'Ben'), { code: 'bad-json' }],
    [backupText([], { people: [{ id: 'a' }] }), { code: 'bad-field', field: 'people.0.name' }],
    [
      backupText(Array(25_001).fill({})),
      { code: 'bad-game', game: 1, fault: { code: 'bad-field', field: 'id' } },
    ],
    [
      FIXTURE.replace('[1,5,2,2,3,6]', '[1,5,2,2,3,7]'),
      { code: 'bad-game', game: 1, fault: { code: 'bad-field', field: 'entries.0.actions.0.dice.5' } },
    ],
  ])('gets its cause named (%#)', async (content, fault) => {
    expect(await faultIn(content)).toEqual(fault)
  })

  it('names the game and the entry of an illegal log', async () => {
    const result = await read(FIXTURE.replace('[1,5,2,2,3,6]', '[4,5,2,2,3,6]'))
    expect(!result.ok && faultText(result.fault)).toEqual([
      'Game 1 in this backup breaks the rules at entry 2: “Those dice are not in the roll”.',
      'Nothing has changed.',
    ])
  })

  it('is not even read when it is too large', async () => {
    const huge = { size: BACKUP_LIMITS.megabytes * 1e6 + 1 } as Blob
    expect(await readBackup(huge, quietly)).toEqual({ ok: false, fault: { code: 'too-large', limit: 500 } })
  })

  it('is called cut short, wherever it was cut', async () => {
    const cuts = fc.integer({ min: FIXTURE.indexOf(','), max: FIXTURE.trim().length - 1 })
    await fc.assert(
      fc.asyncProperty(cuts, async (at) => {
        expect(await faultIn(FIXTURE.slice(0, at))).toEqual({ code: 'cut-short' })
      }),
      { seed: 1 },
    )
  })
})

describe('fuzzing', () => {
  type Node = Record<string, unknown>
  const placesIn = (node: unknown): [Node, string][] =>
    typeof node === 'object' && node
      ? Object.entries(node).flatMap(([key, child]) => [
          [node as Node, key] as [Node, string],
          ...placesIn(child),
        ])
      : []

  /** The file is refused in words, or else it restores, adds nothing the second time, and backs up whole. */
  async function isHandled(content: string | Buffer): Promise<void> {
    const result = await read(content)
    if (!result.ok) return void expect(faultText(result.fault)[0]).not.toMatch(/undefined|\[object/)
    const db = freshDatabase()
    await restore(db, content.toString())
    expect(await restore(db, content.toString())).toMatchObject({
      added: 0,
      extended: 0,
      diverged: 0,
      people: 0,
    })
    expect(JSON.parse(await backUp(db)).damaged).toEqual([])
    await db.delete()
  }

  it('copes with any value in any place', async () => {
    const likely = fc.constantFrom(
      undefined,
      -50,
      0,
      1e300,
      '',
      'p1',
      'p9',
      'e0',
      'open',
      'zoe',
      'zoe-2',
      '__proto__',
    )
    const edits = fc.array(fc.tuple(fc.noBias(fc.nat()), fc.oneof(likely, fc.jsonValue())), {
      minLength: 1,
      maxLength: 2,
    })
    await fc.assert(
      fc.asyncProperty(edits, async (changes) => {
        const file: unknown = JSON.parse(FIXTURE)
        // Or the numbers in the scoring tables would take most of the edits.
        const places = placesIn(file).filter(
          ([node, key]) => !Array.isArray(node) || node.length !== 6 || key === '0',
        )
        for (const [at, value] of changes) {
          const [node, key] = places[at % places.length] ?? [{}, '']
          node[key] = value
        }
        await isHandled(JSON.stringify(file))
      }),
      { seed: 2, numRuns: 1500 },
    )
  })

  it('copes with spoilt bytes', async () => {
    await fc.assert(
      fc.asyncProperty(fc.noBias(fc.nat(FIXTURE.length - 1)), fc.nat(127), async (at, byte) => {
        await isHandled(Buffer.from(FIXTURE).fill(byte, at, at + 1))
      }),
      { seed: 3, numRuns: 500 },
    )
  })

  it('refuses noise', async () => {
    await fc.assert(
      fc.asyncProperty(fc.uint8Array(), async (bytes) => !(await read(Buffer.from(bytes))).ok),
      { seed: 4 },
    )
  })
})
