import { append, isTurn, newLog, replay, type Entry, type FullSetup, type Log } from '@/domain'

/** Leaves room for a suffix within the length of an id. */
const STEM_LENGTH = 48

function repeatedIds(entries: Entry[]): Set<string> {
  const [seen, repeated] = [new Set<string>(), new Set<string>()]
  for (const { id } of entries) (seen.has(id) ? repeated : seen).add(id)
  return repeated
}

/** The ids that the entry could be pointing at, in the order in which `append` looks at them. */
function candidates(log: Log, entry: Entry): (string | undefined)[] {
  if (entry.type === 'play') return [log.open?.id ?? entry.id]
  if ('target' in entry) return [(entry.type === 'undo' ? log.done : log.undone).at(-1)?.id]
  return log.lines.filter(isTurn).map(({ id }) => id)
}

/**
 * Replays a stored log. A file made by another program may give several entries one id, so that a
 * correction would land on the wrong turn. In the log that comes back each has its own, the same every time.
 */
export function replayStored(setup: FullSetup, entries: Entry[]): ReturnType<typeof replay> {
  const repeated = repeatedIds(entries)
  if (repeated.size === 0) return replay(setup, entries)

  const storedIds = new Map<string, string>()
  // A turn that the sheet fills in by itself goes by the id of the entry that caused it, a dot and more.
  const storedId = (id: string): string =>
    storedIds.get(id) ?? id.replace(/^.*~\d+(?=\.)/, (cause) => storedIds.get(cause) ?? cause)

  let log = newLog(setup)
  for (const [at, stored] of entries.entries()) {
    const id = repeated.has(stored.id) ? `${stored.id.slice(0, STEM_LENGTH)}~${at}` : stored.id
    storedIds.set(id, stored.id)
    const entry = { ...stored, id }
    const meant = (wanted: string): string =>
      candidates(log, entry).find((found) => found && storedId(found) === wanted) ?? wanted
    if ('turn' in entry) entry.turn = meant(entry.turn)
    if ('target' in entry) entry.target = meant(entry.target)
    const next = append(log, entry)
    if (!next.ok) return { ...next, at }
    log = next.log
  }
  return { ok: true, log }
}
