export type FailureCode =
  /** The browser offers no IndexedDB, or refuses it. */
  | 'unavailable'
  | 'full'
  /** A newer version of the app has upgraded the data. */
  | 'outdated'
  | 'connection-lost'
  /** Another tab changed the game first. */
  | 'conflict'
  /** The browser refused, for some other reason. */
  | 'unknown'
  /** The app's own code is at fault, and not the storage. */
  | 'bug'

export class StorageFailure extends Error {
  constructor(
    readonly code: FailureCode,
    cause?: unknown,
  ) {
    super(code === 'bug' ? 'A fault in the app' : `Storage failed: ${code}`, { cause })
  }
}

/** What a browser's storage may answer to correct code. Any other error is a bug. */
const BY_NAME: Record<string, FailureCode> = {
  MissingAPIError: 'unavailable',
  SecurityError: 'unavailable',
  QuotaExceededError: 'full',
  VersionError: 'outdated',
  DatabaseClosedError: 'connection-lost',
  InvalidStateError: 'connection-lost',
  UnknownError: 'connection-lost',
  AbortError: 'unknown',
  ConstraintError: 'unknown',
  DataError: 'unknown',
  NotFoundError: 'unknown',
  NotReadableError: 'unknown',
  OpenFailedError: 'unknown',
  TimeoutError: 'unknown',
}

/** The error that this one stands for. Dexie wraps a full disk in an abort, or in a bulk write's list. */
function innerOf(error: unknown): unknown {
  const { inner, failures, cause } = Object(error) as {
    inner?: unknown
    failures?: unknown[]
    cause?: unknown
  }
  return inner ?? failures?.[0] ?? cause
}

/** More wrappings than anything makes, so that an error that is its own cause comes to an end. */
const MOST_CAUSES = 8

/** An error and its causes, the outermost first. */
export function causesOf(error: unknown): unknown[] {
  const causes = [error]
  for (let next = innerOf(error); next && causes.length < MOST_CAUSES; next = innerOf(next)) causes.push(next)
  return causes
}

function codeOf(error: unknown): FailureCode | undefined {
  return error instanceof StorageFailure ? error.code : BY_NAME[(Object(error) as Error).name]
}

/** Logs a bug as it wraps it, so that it is seen even where the caller can do without the result. */
export function asBug(error: unknown): StorageFailure {
  console.error(error)
  return new StorageFailure('bug', error)
}

/** Names what went wrong in work on the database. The innermost cause that is known decides. */
export function asFailure(error: unknown): StorageFailure {
  if (error instanceof StorageFailure) return error
  const code = causesOf(error).map(codeOf).findLast(Boolean)
  return code ? new StorageFailure(code, error) : asBug(error)
}
