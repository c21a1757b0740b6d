import * as v from 'valibot'
import { copyRules, RULES_SHAPE, type Rules } from '@/domain'
import type { Database } from './database'
import type { HouseRules } from './rows'

export async function listHouseRules(db: Database): Promise<HouseRules[]> {
  const saved = await db.read(() => db.houseRules.toArray())
  return saved.filter(({ rules }) => v.is(RULES_SHAPE, rules)).sort((a, b) => a.name.localeCompare(b.name))
}

export async function putHouseRules(db: Database, id: string, name: string, rules: Rules): Promise<void> {
  await db.write(() => db.houseRules.put({ id, name, rules: copyRules(rules) }))
}

export async function deleteHouseRules(db: Database, id: string): Promise<void> {
  await db.write(() => db.houseRules.delete(id))
}
