import type { Database } from './database'

/** How often everything has been erased. Whatever was read under a lower count must not be written back. */
export function countErasures(db: Database): Promise<number> {
  return db.read(async () => (await db.erasures.get('count'))?.count ?? 0)
}

export function eraseEverything(db: Database): Promise<void> {
  return db.write(async () => {
    const count = (await countErasures(db)) + 1
    await Promise.all(db.tables.map((table) => table.clear()))
    await db.erasures.add({ key: 'count', count })
  })
}

/** Writes, unless any tab has erased everything since the count was `erasures`. */
export function unlessErased<T>(
  db: Database,
  erasures: number,
  work: () => Promise<T>,
): Promise<T | 'erased'> {
  return db.write(async () => ((await countErasures(db)) === erasures ? await work() : 'erased'))
}
