import 'fake-indexeddb/auto'
import { readFileSync } from 'node:fs'

export interface Dump {
  version: number
  stores: Record<string, { keyPath: string | string[]; indexes: Index[]; rows: Record<string, unknown>[] }>
}

interface Index {
  name: string
  keyPath: string | string[]
}

/** What version 1.0.0 left in Chromium's IndexedDB. Every later version has to open it: never regenerate it. */
export const releasedDump = (): Dump =>
  JSON.parse(readFileSync('tests/fixtures/database-format-1.json', 'utf8'))

let databases = 0

/** Makes a database just as it was dumped, and gives its name. */
export function databaseFrom({ version, stores }: Dump): Promise<string> {
  const name = `released-${databases++}`
  const opening = indexedDB.open(name, version)
  opening.onupgradeneeded = () => {
    for (const [table, { keyPath, indexes, rows }] of Object.entries(stores)) {
      const store = opening.result.createObjectStore(table, { keyPath })
      for (const index of indexes) store.createIndex(index.name, index.keyPath)
      for (const row of rows) store.add(row)
    }
  }
  return new Promise((resolve, reject) => {
    opening.onerror = () => reject(opening.error)
    opening.onsuccess = () => {
      opening.result.close()
      resolve(name)
    }
  })
}
