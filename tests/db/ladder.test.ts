import { expect, it } from 'vitest'
import { change, turns, type Short } from '../support/logs'
import { backUp, freshDatabase, quietly, restore, storeGame } from '../support/stored-games'
import type { Database } from '@/db/database'
import { deleteGame } from '@/db/deleted'
import { putGame, rowFor } from '@/db/games'
import { ladderFor, ladderMatches, unfinishedMatch } from '@/db/ladder'
import { mergePeople } from '@/db/merging'
import { lastMatchPerson, peopleByPlay } from '@/db/people'
import { countedGames } from '@/db/statistics'
import { checkRules, newLog, RIVAL_IDS, type RivalId } from '@/domain'
import { LADDER_RULES, ladderOf, ladderSetup, nextRival } from '@/domain/rivals'

const WON: Short[] = [9000, 'farkle']
const LOST: Short[] = [500, 9000, 'farkle']

/** With real dice, so that turns can be typed. */
async function store(
  db: Database,
  id: string,
  ladder: RivalId,
  played: Short[],
  counts?: boolean,
  person?: string,
): Promise<void> {
  const setup = { ...ladderSetup(ladder, { name: 'Ana', ...(person && { person }) }), dice: 'real' as const }
  const typed = turns(newLog(setup), ...played)
  const log = counts === undefined ? typed : change(typed, { type: 'end', counts })
  const row = rowFor(
    { id, kind: 'table' as const, setup, series: id, ladder, startedAt: 0 },
    log,
    played.length,
  )
  await db.write(() => putGame(db, row, log.entries))
}

/** Each open rung as "rival wins-losses". */
const openIn = async (db: Database): Promise<string[]> =>
  ladderOf(await ladderMatches(db)).flatMap(({ rival, wins, losses, locked }) =>
    locked ? [] : `${rival} ${wins}-${losses}`,
  )

it('has playable rules for every rival', () => {
  expect(RIVAL_IDS.flatMap((rival) => checkRules(LADDER_RULES[rival]))).toEqual([])
})

it('opens the next rival by a win, and counts in no statistics', async () => {
  const db = freshDatabase()
  expect(await openIn(db)).toEqual(['momo 0-0'])
  await store(db, 'a', 'momo', LOST)
  expect(await openIn(db)).toEqual(['momo 0-1'])
  await store(db, 'b', 'momo', WON)
  expect(await openIn(db)).toEqual(['momo 1-1', 'zuzu 0-0'])
  expect((await ladderMatches(db)).map(nextRival)).toEqual([undefined, 'zuzu'])
  expect((await countedGames(db, quietly)).games).toEqual([])
})

it('keeps records and unfinished matches by person, joins them in a merge, and opens a rung for all', async () => {
  const db = freshDatabase()
  await db.people.bulkPut(['ana', 'ben'].map((id) => ({ id, name: id })))
  await store(db, 'won', 'momo', WON, undefined, 'ana')
  await store(db, 'open', 'momo', [50], undefined, 'ana')
  await store(db, 'lost', 'momo', LOST, undefined, 'ben')
  const seenBy = async (person: string) => {
    const [momo, zuzu] = await ladderFor(db, person)
    return [momo?.wins, momo?.losses, zuzu?.locked, await unfinishedMatch(db, 'momo', person)]
  }
  expect(await seenBy('ana')).toEqual([1, 0, false, 'open'])
  expect(await seenBy('ben')).toEqual([0, 1, false, undefined])
  expect(await seenBy('')).toEqual([0, 0, false, undefined])
  await mergePeople(db, 'ana', 'ben')
  expect(await seenBy('ben')).toEqual([1, 1, false, 'open'])
})

it('does not push the regulars out of the latest games', async () => {
  const db = freshDatabase()
  await storeGame(db, 'g', [1000], { names: ['Yan', 'Zoe'], startedAt: -1 })
  await db.people.put({ id: 'ana', name: 'Ana' })
  for (let match = 0; match < 50; match++) await store(db, String(match), 'momo', WON)
  expect((await peopleByPlay(db)).map(({ name }) => name)).toEqual(['Yan', 'Zoe', 'Ana'])
})

it('is climbed by whoever last played alone, and not by a friend who has joined a match since', async () => {
  const db = freshDatabase()
  const alone = ladderSetup('momo', { name: 'Ana', person: 'ana' })
  const together = { ...alone, players: [{ name: 'Ben', person: 'ben' }, ...alone.players] }
  for (const [at, setup] of [alone, together].entries()) {
    const id = String(at)
    await db.games.put(rowFor({ id, kind: 'match', setup, series: id, startedAt: at }, newLog(setup), at))
  }
  expect(await lastMatchPerson(db)).toBe('ana')
})

it('gives no win for walking away, or for ending early in the lead', async () => {
  const db = freshDatabase()
  await store(db, 'left', 'momo', [9000])
  await store(db, 'counted', 'momo', [1500, 50], true)
  await store(db, 'abandoned', 'momo', [1500, 50], false)
  expect(await openIn(db)).toEqual(['momo 0-2'])
  expect([await unfinishedMatch(db, 'momo'), await unfinishedMatch(db, 'zuzu')]).toEqual(['left', undefined])
})

it('takes nobody back down when an old win is deleted, and has nothing above the top', async () => {
  const db = freshDatabase()
  await store(db, 'a', 'momo', WON)
  await store(db, 'b', 'zuzu', LOST)
  await deleteGame(db, 'a')
  expect(await openIn(db)).toEqual(['momo 0-0', 'zuzu 0-1'])
  await store(db, 'c', 'nova', WON)
  expect(await openIn(db)).toHaveLength(RIVAL_IDS.length)
  expect((await ladderMatches(db)).map(nextRival)).toEqual([undefined, undefined])
})

it('merges two devices on restore, and counts once a match that each finished differently', async () => {
  const [phone, tablet] = [freshDatabase(), freshDatabase()]
  await store(phone, 'both', 'momo', WON)
  await store(tablet, 'both', 'momo', [50, 50, ...WON])
  await store(tablet, 'own', 'zuzu', WON)
  const file = await backUp(tablet)
  await restore(phone, file)
  await restore(phone, file)
  expect(await phone.games.count()).toBe(3)
  expect(await openIn(phone)).toEqual(['momo 1-0', 'zuzu 1-0', 'pogo 0-0'])
  expect((await ladderMatches(phone)).map(({ setup }) => setup.players[1]?.rival).sort()).toEqual([
    'momo',
    'zuzu',
  ])
})
