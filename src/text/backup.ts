import type { Written } from '@/db/backup'
import type { GameFault } from '@/db/backup-format'
import type { BackupFault } from '@/db/backup-reader'
import type { Restored } from '@/db/restore'
import { dayOf } from '@/domain/days'
import words from '@/locales/en/settings.json'
import { APP } from './app'
import { day, listed, named } from './format'
import { refusalText } from './refusals'

export const BACKUP = {
  ...words.backup,
  last: (time: number | null): string =>
    time === null ? words.backup.never : words.backup.last({ day: day(time) }),
  erased: APP.erased,
}

const ifAny = (count: number, message: (values: { count: number }) => string): string[] =>
  count > 0 ? [message({ count })] : []

export function backedUp({ games, dailies, results, damaged, overLimit }: Written): string[] {
  if (overLimit !== null) return [words.backup.overLimit({ limit: overLimit }), words.backup.deleteSome]
  const others = [...ifAny(results, words.restored.results), ...ifAny(dailies, words.restored.dailies)]
  const things =
    games === 0 && others.length > 0 ? others : [words.restored.games({ count: games }), ...others]
  return [words.backup.done({ things: listed(things) }), ...ifAny(damaged, words.backup.damaged)]
}

export function restoredText(counts: Restored): string[] {
  const things = [
    ...ifAny(counts.added, words.restored.games),
    ...ifAny(counts.results, words.restored.results),
    ...ifAny(counts.remarks, words.restored.remarks),
    ...ifAny(counts.seasons, words.restored.seasons),
    ...ifAny(counts.attempts, words.restored.attempts),
    ...ifAny(counts.dailies, words.restored.dailies),
    ...ifAny(counts.people, words.restored.people),
    ...ifAny(counts.houseRules, words.restored.houseRules),
    ...ifAny(counts.practice, words.restored.practice),
    ...ifAny(counts.settings, words.restored.settings),
  ]
  const changes = [
    ...(things.length > 0 ? [words.restored.added({ things: listed(things) })] : []),
    ...ifAny(counts.extended, words.restored.extended),
    ...ifAny(counts.diverged, words.restored.diverged),
    ...(counts.secondAttempts > 0 ? [words.restored.secondAttempts] : []),
    ...ifAny(counts.merges, words.restored.merged),
  ]
  return [
    ...(changes.length > 0 ? changes : [words.restored.nothing]),
    // The changed games are among the known ones, and would seem to be more of them.
    ...(counts.known > counts.older ? [words.restored.known({ count: counts.known })] : []),
    ...ifAny(counts.older, words.restored.older),
    ...counts.otherNames.map(({ here, inFile }) =>
      words.restored.otherName({ here: named(here), other: named(inFile) }),
    ),
    ...ifAny(counts.knownResults, words.restored.knownResults),
    ...ifAny(counts.damaged, words.restored.damaged),
  ]
}

function gameFault(game: number, fault: GameFault): string {
  if (fault.code === 'bad-field') return words.fault.badGameField({ game, field: fault.field || 'game' })
  if (fault.code === 'reserved-id') return words.fault.reservedId({ game, id: fault.id })
  return words.fault.breaksRules({ game, entry: fault.entry, refusal: refusalText(fault.refusal) })
}

function cause(fault: BackupFault): string {
  switch (fault.code) {
    case 'too-large':
      return words.fault.tooLarge(fault)
    case 'newer':
      return words.fault.newer(fault)
    case 'bad-field':
      return words.fault.badField(fault)
    case 'bad-game':
      return gameFault(fault.game, fault.fault)
    default:
      return words.fault.fixed[fault.code]
  }
}

export const faultText = (fault: BackupFault): string[] => [cause(fault), words.fault.unchanged]

type FileKind = 'backup' | 'damaged' | 'result' | 'results' | 'sheet' | 'standings'

/** farkle-backup-2026-03-14.json, in the app's language and by the local date. */
export const fileName = (what: FileKind, time: number, extension: string): string =>
  `farkle-${words.files[what]}-${dayOf(time)}.${extension}`
