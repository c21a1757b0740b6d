import * as v from 'valibot'
import { copyRules, RULES_SHAPE, type Rules } from '@/domain'
import type { Database } from './database'
import type { HouseRules } from './rows'

export interface SavedRules extends HouseRules {
  /** Picked over a preset or other saved rules that equal these, so that this is the name to show. */
  chosen?: boolean
}

export async function listHouseRules(db: Database): Promise<SavedRules[]> {
  const saved = await db.read(() => db.houseRules.toArray())
  return saved.filter(({ rules }) => v.is(RULES_SHAPE, rules)).sort((a, b) => a.name.localeCompare(b.name))
}

export async function putHouseRules(db: Database, id: string, name: string, rules: Rules): Promise<void> {
  await db.write(() => db.houseRules.put({ id, name, rules: copyRules(rules) }))
}

export async function renameHouseRules(db: Database, id: string, name: string): Promise<void> {
  await db.write(() => db.houseRules.update(id, { name }))
}

/** Marks one of these equal rules as chosen, or with null none of them. */
export async function chooseHouseRules(db: Database, ids: string[], id: string | null): Promise<void> {
  await db.write(() =>
    db.houseRules
      .where('id')
      .anyOf(ids)
      .modify((row: SavedRules) => {
        if (row.id === id) row.chosen = true
        else delete row.chosen
      }),
  )
}

export async function deleteHouseRules(db: Database, id: string): Promise<void> {
  await db.write(() => db.houseRules.delete(id))
}
