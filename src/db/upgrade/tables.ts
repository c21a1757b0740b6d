import type { Table, Transaction } from 'dexie'
import { changed, upgradeEntriesIn, upgradeGame, upgradeRulesIn, upgradeSetting, withField } from './parts'
import type { Found, UpgradeStep } from './steps'

/** Takes the whole database one step on. It runs as the database opens, and all of it or none is kept. */
export async function upgradeTables(step: UpgradeStep, transaction: Transaction): Promise<void> {
  const table = (name: string): Table<Found> => transaction.table(name)
  const rewrite = (name: string, change: (row: Found) => unknown): Promise<number> =>
    table(name)
      .toCollection()
      .modify((row, stored) => void (stored.value = change(row) as Found))

  const games = await table('games').toArray()
  const taken = new Set(games.map(({ id }) => id))
  const upgraded = games.map((row) => upgradeGame(step, row))
  for (const [at, row] of upgraded.entries()) {
    const was = games[at]?.id as string
    if (row.id === was) continue
    while (taken.has(row.id)) row.id = `${String(row.id)}~`
    await table('games').delete(was)
    await table('entries').where('[game+seq]').between([was, 0], [was, Infinity]).modify({ game: row.id })
    await table('drafts').where({ game: was }).modify({ game: row.id })
  }
  await table('games').bulkPut(upgraded)

  // The logs are nearly all of the data, so they are read only if the step can change them.
  if (step.rules ?? step.entry) await rewrite('entries', (run) => upgradeEntriesIn(step, run))
  await rewrite('drafts', (draft) => changed(draft, step.draft))
  await rewrite('deleted', (row) => ({
    ...withField(row, 'draft', (draft) => changed(draft, step.draft)),
    game: upgradeGame(step, row.game as Found),
  }))
  await rewrite('houseRules', (row) => upgradeRulesIn(step, row))
  const before = await table('people').toArray()
  const people = step.people?.(before) ?? before
  await table('people').bulkPut(people)
  await rewrite('settings', (row) => ({ ...row, value: upgradeSetting(step, row.key, row.value, people) }))
}
