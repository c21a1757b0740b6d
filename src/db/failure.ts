export type FailureCode =
  /** The browser offers no IndexedDB, or refuses it. */
  | 'unavailable'
  | 'full'
  /** A newer version of the app has upgraded the data. */
  | 'outdated'
  | 'connection-lost'
  /** Another tab changed the game first. */
  | 'conflict'
  | 'unknown'

export class StorageFailure extends Error {
  constructor(
    readonly code: FailureCode,
    cause?: unknown,
  ) {
    super(`Storage failed: ${code}`, { cause })
  }
}

const BY_NAME: Record<string, FailureCode> = {
  MissingAPIError: 'unavailable',
  SecurityError: 'unavailable',
  QuotaExceededError: 'full',
  VersionError: 'outdated',
  DatabaseClosedError: 'connection-lost',
  InvalidStateError: 'connection-lost',
  UnknownError: 'connection-lost',
}

/** Dexie wraps errors, such as a full disk inside an abort, so the innermost known name decides. */
function codeOf(error: unknown): FailureCode | undefined {
  if (error instanceof StorageFailure) return error.code
  if (typeof error !== 'object' || !error) return undefined
  const { name, inner } = error as { name?: string; inner?: unknown }
  return codeOf(inner) ?? BY_NAME[name ?? '']
}

export function asFailure(error: unknown): StorageFailure {
  return error instanceof StorageFailure ? error : new StorageFailure(codeOf(error) ?? 'unknown', error)
}
