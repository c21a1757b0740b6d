import * as v from 'valibot'
import { rulesKey, RULES_SHAPE } from '@/domain'
import { freeName } from '@/domain/people'
import type { Backup } from './backup-reader'
import type { OnProgress } from './batches'
import { restoreCollections, type CollectionName } from './collections'
import type { Database } from './database'
import { restoreLooks } from './looks'
import { restoreGames, type MergeOutcome } from './restore-games'
import { restorePeople, type RestoredPeople } from './restore-people'
import { isUnlisted, type HouseRules } from './rows'
import { readLineUp } from './line-up'
import { readSettings } from './settings'

/**
 * How many of each thing a restore brought. Practice and the tutorial count as `practice`, and daily games as `dailies`.
 * The `older` games are among the `known`.
 */
export interface Restored extends Record<MergeOutcome | CollectionName, number>, RestoredPeople {
  practice: number
  dailies: number
  /** Daily games of a date that had another attempt here already. */
  secondAttempts: number
  /** Results from paper that were here already. */
  knownResults: number
  houseRules: number
  settings: number
  damaged: number
}

/** Other rules under a name that is taken come in as "Name (2)". */
async function restoreHouseRules(db: Database, backup: Backup): Promise<number> {
  const saved = await db.houseRules.toArray()
  const before = saved.length
  const holderOf = (name: string): HouseRules | undefined => saved.find((other) => other.name === name)
  for (const house of backup.houseRules) {
    const holdsOtherRules = (name: string): boolean => {
      const holder = holderOf(name)
      return (
        !!holder && !(v.is(RULES_SHAPE, holder.rules) && rulesKey(holder.rules) === rulesKey(house.rules))
      )
    }
    const name = freeName(house.name, holdsOtherRules, { brackets: true })
    if (holderOf(name)) continue
    let { id } = house
    while (saved.some((other) => other.id === id)) id += '~'
    saved.push({ ...house, id, name })
  }
  await db.houseRules.bulkAdd(saved.slice(before))
  return saved.length - before
}

/** A choice that was made on this device stays. */
async function restoreSettings(db: Database, { settings }: Backup): Promise<number> {
  const chosen = await db.settings.toCollection().primaryKeys()
  const [table, match, practice] = [settings.table, settings.match, settings.practice].map(readLineUp)
  const fresh = Object.entries(readSettings({ ...settings, table, match, practice }))
    .filter(([key]) => key in settings && !chosen.includes(key))
    .map(([key, value]) => ({ key, value }))
  await db.settings.bulkAdd(fresh)
  return fresh.length
}

/** Merges a backup into the database: all of it or, if anything fails, none. */
export function restoreBackup(db: Database, backup: Backup, onProgress: OnProgress): Promise<Restored> {
  return db.write(async () => {
    const outcomes = await restoreGames(db, backup.games, onProgress)
    const counts = {
      added: 0,
      extended: 0,
      diverged: 0,
      known: 0,
      older: 0,
      practice: 0,
      dailies: 0,
      secondAttempts: 0,
    }
    for (const [at, { row }] of backup.games.entries()) {
      const outcome = outcomes[at] ?? 'known'
      if (!isUnlisted(row)) counts[outcome]++
      else if (outcome === 'known' || outcome === 'older') continue
      else if (row.kind !== 'daily') counts.practice++
      else if (outcome === 'extended') counts.extended++
      else if (row.length > 0) counts.dailies++
      if (row.kind === 'daily' && outcome === 'diverged') counts.secondAttempts++
    }
    await restoreLooks(db, backup.settings)
    const people = await restorePeople(db, backup)
    const collections = await restoreCollections(db, backup)
    return {
      ...counts,
      known: counts.known + counts.older,
      ...people,
      ...collections,
      knownResults: backup.results.length - collections.results,
      houseRules: await restoreHouseRules(db, backup),
      settings: await restoreSettings(db, backup),
      damaged: backup.damaged,
    }
  })
}
