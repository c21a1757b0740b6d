import { Dexie, type Table } from 'dexie'
import { asFailure, StorageFailure } from './failure'
import type {
  DraftRow,
  EntryRun,
  GameRow,
  HouseRules,
  Person,
  SettingRow,
  SolutionRow,
  TallyRow,
} from './rows'

/** Apps on one static host share an origin, so the name has to be distinctive. */
export const DATABASE_NAME = 'farkle-table'
const SCHEMA_VERSION = 1
/** Dexie stores ten times the version that it is given. */
const NEXT_NATIVE_VERSION = (SCHEMA_VERSION + 1) * 10

/** Dexie would upgrade a newer database by one more step, to put back any table that it misses. */
function neverUpgradingNewer(factory: IDBFactory): IDBFactory {
  const open: IDBFactory['open'] = (name, version = 0) => {
    if (version >= NEXT_NATIVE_VERSION) throw new StorageFailure('outdated')
    return factory.open(name, version || undefined)
  }
  return Object.assign(Object.create(factory) as IDBFactory, { open })
}

export class Database extends Dexie {
  declare games: Table<GameRow, string>
  declare entries: Table<EntryRun, [string, number]>
  declare drafts: Table<DraftRow, string>
  declare tallies: Table<TallyRow, string>
  declare people: Table<Person, string>
  declare houseRules: Table<HouseRules, string>
  declare settings: Table<SettingRow, string>
  declare solutions: Table<SolutionRow, string>

  private reconnections = 0

  constructor(name = DATABASE_NAME) {
    const factory = Dexie.dependencies.indexedDB as IDBFactory | undefined
    const indexedDB = factory && neverUpgradingNewer(factory)
    super(name, { chromeTransactionDurability: 'strict', cache: 'disabled', indexedDB })
    this.version(SCHEMA_VERSION).stores({
      games: 'id, [shelf+updatedAt], evening, startedAt, versionOf',
      entries: '[game+seq]',
      drafts: 'game',
      tallies: 'game',
      people: 'id',
      houseRules: 'id',
      settings: 'key',
      solutions: 'key, usedAt',
    })
    // Let a newer tab upgrade. This tab reconnects on its next use, and `write` then refuses.
    this.on('versionchange', () => {
      this.close({ disableAutoOpen: false })
      return false
    })
  }

  /** Reads in one transaction. Fails only with a `StorageFailure`. */
  read<T>(work: () => Promise<T>): Promise<T> {
    return this.reconnecting(() => this.transaction('r', this.tables, async () => await work()))
  }

  /**
   * Writes in one transaction, and fails only with a `StorageFailure`. `work` may be run twice, and
   * may await nothing but this database: anything else commits the transaction early.
   */
  write<T>(work: () => Promise<T>): Promise<T> {
    return this.reconnecting(() =>
      // Dexie keeps a transaction open across nested awaits only when it is handed an async function.
      this.transaction('rw', this.tables, async ({ idbtrans }) => {
        if (idbtrans.db.version >= NEXT_NATIVE_VERSION) throw new StorageFailure('outdated')
        try {
          return await work()
        } catch (error) {
          // The requests of an aborted transaction fail for no stated reason. It alone knows of a full disk.
          throw idbtrans.error ?? error
        }
      }),
    )
  }

  /** Safari drops the connection of a page that was in the background, so that gets a second try. */
  private async reconnecting<T>(attempt: () => Promise<T>): Promise<T> {
    const connection = this.reconnections
    try {
      return await attempt()
    } catch (error) {
      const failure = asFailure(error)
      if (this.isOpen() && failure.code !== 'connection-lost') throw failure
      // All that was under way fails together, and closing twice would cut off the first one's second try.
      if (connection === this.reconnections) {
        this.reconnections++
        this.close({ disableAutoOpen: false })
      }
      return attempt().catch((again: unknown) => Promise.reject(asFailure(again)))
    }
  }
}

export const db = new Database()
