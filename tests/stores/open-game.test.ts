import 'fake-indexeddb/auto'
import { describe, expect, it } from 'vitest'
import { watch } from 'vue'
import { db } from '@/db/database'
import { deleteGame } from '@/db/deleted'
import { entriesOf, putGame, rowFor } from '@/db/games'
import { FORMAT } from '@/db/rows'
import { newLog } from '@/domain'
import { facesFor } from '@/domain/dice'
import { APP } from '@/text/app'
import { act } from '../support/logs'
import { present } from '../support/moves'
import { newGame, stored, tabOn } from '../support/tabs'

it('counts every quick tap, and a doubled Farkle once', async () => {
  const id = await newGame()
  const { keeper, shown, notices } = await tabOn(id)
  for (let turn = 0; turn < 10; turn++) void [keeper.addDice([1]), keeper.addDice([5]), keeper.bank()]
  await Promise.all([keeper.farkle(), keeper.farkle()])
  expect([shown(), await stored(id)]).toEqual(Array(2).fill({ totals: [750, 750], entries: 11, tray: [] }))
  expect(notices.toast).toBeNull()
})

it('stores the taps that are queued when the screen is left, in their own game', async () => {
  const [left, next] = [await newGame(), await newGame()]
  const { keeper, openGame, shown } = await tabOn(left)
  const taps = [keeper.addDice([1]), keeper.bank(), keeper.addDice([5])]
  openGame.close()
  await Promise.all([...taps, openGame.open(next)])
  expect(await stored(left)).toEqual({ totals: [100, 0], entries: 1, tray: [5] })
  expect([shown(), await stored(next)]).toEqual(Array(2).fill({ totals: [0, 0], entries: 0, tray: [] }))
})

it('rolls from the seed of its own match after the screen is left', async () => {
  const id = await newGame('digital')
  const { match, openGame } = await tabOn(id)
  const dice = facesFor(String(openGame.row?.seed), 1, 6)
  const rolling = match.play({ type: 'roll' })
  openGame.close()
  await rolling
  expect(await entriesOf(db, id)).toMatchObject([{ actions: [{ type: 'roll', dice }] }])
})

it('takes one of two taps made at once in two tabs, and tells the other', async () => {
  const id = await newGame()
  const tabs = [await tabOn(id), await tabOn(id)]
  await Promise.all(tabs.map(({ keeper }) => keeper.farkle()))
  expect([...tabs.map(({ shown }) => shown().entries), (await stored(id)).entries]).toEqual([1, 1, 1])
  expect(tabs.map(({ notices }) => notices.toast?.text)).toEqual([undefined, APP.failure.conflict])
})

it('drops a tap that was queued behind the news of another tab', async () => {
  const id = await newGame()
  const [one, two] = [await tabOn(id), await tabOn(id)]
  const shownAtTap = new Promise((resolve) =>
    watch(
      () => one.openGame.log,
      () => {
        resolve(two.shown().entries)
        void two.keeper.farkle()
      },
      { flush: 'sync', once: true },
    ),
  )
  await one.keeper.farkle()
  await two.idle()
  expect([await shownAtTap, two.shown().entries, (await stored(id)).entries]).toEqual([0, 1, 1])
  expect(two.notices.toast?.text).toBe(APP.failure.conflict)
})

it('says that a game is gone when another tab deletes it, and does not write it back', async () => {
  const id = await newGame()
  const { keeper, openGame } = await tabOn(id)
  await Promise.all([deleteGame(db, id), keeper.farkle()])
  expect([openGame.loaded, await entriesOf(db, id)]).toEqual([{ status: 'missing' }, []])
})

it('refuses to write to a game of a newer format', async () => {
  const id = await newGame()
  const { keeper, notices } = await tabOn(id)
  await db.games.update(id, { format: FORMAT + 1 })
  await keeper.farkle()
  expect([notices.failure?.code, await entriesOf(db, id)]).toEqual(['outdated', []])
})

describe('a tab that slept while its game was replaced by a version as long', () => {
  async function asleep() {
    const id = await newGame()
    const tab = await tabOn(id)
    await tab.keeper.farkle()
    const row = present(tab.openGame.row)
    const other = act(newLog(row.setup), { type: 'keep', dice: [1] })
    return { id, tab, replace: () => db.write(() => putGame(db, rowFor(row, other, 0), other.entries)) }
  }

  it.each(['an entry', 'a die'])('does not store %s, and catches up', async (what) => {
    const { id, tab, replace } = await asleep()
    await Promise.all([replace(), what === 'a die' ? tab.keeper.addDice([5]) : tab.keeper.farkle()])
    expect(await stored(id)).toEqual({ totals: [0, 0], entries: 1, tray: [] })
    expect([tab.notices.toast?.text, tab.openGame.log?.game.turn.points]).toEqual([APP.failure.conflict, 100])
  })

  it('follows it on waking', async () => {
    const { tab, replace } = await asleep()
    await replace()
    await expect.poll(() => tab.openGame.log?.game.turn.points).toBe(100)
  })
})
