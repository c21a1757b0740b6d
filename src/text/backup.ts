import type { Written } from '@/db/backup'
import type { GameFault } from '@/db/backup-format'
import type { BackupFault } from '@/db/backup-reader'
import type { Restored } from '@/db/restore'
import { ERASED } from './erased'
import { counted, day, listed, points } from './format'
import { refusalText } from './refusals'

export const BACKUP = {
  title: 'Your data',
  backUp: 'Back up',
  restore: 'Restore',
  tasks: { writing: 'Backing up', checking: 'Checking the file', restoring: 'Restoring' },
  last: (time: number | null): string => (time === null ? 'No backup yet' : `Last backup: ${day(time)}`),
  persistent: 'Storage is persistent: this browser has promised to keep your games.',
  notPersistent: 'Storage is not persistent: this browser may clear your games. Back up now and then.',
  ask: 'Ask to keep them',
  askRefused: 'The browser said no. Installing the app often changes that.',
  erase: 'Erase everything',
  eraseTitle: 'Erase everything?',
  eraseBody:
    'Every game, player, house rule and setting on this device goes, and the deleted games too. This cannot be undone.',
  eraseNow: 'Erase for good',
  erased: ERASED,
  restoreErased: 'Everything was erased during the restore, so nothing was restored.',
  ready: 'The backup is ready, but not saved yet.',
  save: 'Save the backup',
  notSaved: 'The browser did not save the file',
}

export function backedUp({ games, damaged, overLimit }: Written): string[] {
  if (overLimit !== null) {
    return [
      `The file was saved, but it is over the limit of ${points(overLimit)} MB and cannot be restored.`,
      'Delete some games, and back up again.',
    ]
  }
  const aside = `${counted(damaged, 'damaged record')} went into the file as found, and will not be restored.`
  return [`Backed up ${counted(games, 'game')}.`, ...(damaged > 0 ? [aside] : [])]
}

export function restoredText(restored: Restored): string[] {
  const { added, extended, diverged, known, practice, people, merges, houseRules, settings, damaged } =
    restored
  const some = (count: number, text: string): string[] => (count > 0 ? [text] : [])
  const things = [
    ...some(added, counted(added, 'game')),
    ...some(people, counted(people, 'player')),
    ...some(houseRules, counted(houseRules, 'set of house rules', 'sets of house rules')),
    ...some(practice, counted(practice, 'practice game')),
    ...some(settings, counted(settings, 'setting')),
  ]
  const changes = [
    ...some(things.length, `Added ${listed(things)}.`),
    ...some(extended, `Brought ${counted(extended, 'game')} up to date.`),
    ...some(
      diverged,
      `Kept a second version of ${counted(diverged, 'game')}, played differently. Only one version counts in the statistics.`,
    ),
    ...some(merges, `Merged ${counted(merges, 'player')}, as in the backup.`),
  ]
  return [
    ...(changes.length > 0 ? changes : ['Nothing to add.']),
    ...some(known, `${counted(known, 'game was', 'games were')} here already.`),
    ...some(damaged, `Left out ${counted(damaged, 'record')} that had been damaged before the backup.`),
  ]
}

function gameFault(fault: GameFault): string {
  if (fault.code === 'bad-field') return `is damaged: “${fault.field || 'game'}” is missing or wrong`
  if (fault.code === 'reserved-id') return `has the id “${fault.id}”, which the app keeps for its own use`
  return `breaks the rules at entry ${points(fault.entry)}: “${refusalText(fault.refusal)}”`
}

function cause(fault: BackupFault): string {
  switch (fault.code) {
    case 'empty':
      return 'This file is empty.'
    case 'unreadable':
      return 'The browser could not read this file.'
    case 'foreign':
      return 'This file is not a Farkle Table backup.'
    case 'cut-short':
      return 'This backup is cut short. Copy or download it again.'
    case 'bad-json':
      return 'This backup is no longer valid JSON. Use a copy that was not edited.'
    case 'too-large':
      return `This file is over the limit of ${points(fault.limit)} MB.`
    case 'newer':
      return `This backup is from a newer version of the app (format ${fault.format}). Update the app first.`
    case 'bad-field':
      return `This backup is damaged: “${fault.field}” is missing or wrong.`
    case 'bad-game':
      return `Game ${points(fault.game)} in this backup ${gameFault(fault.fault)}.`
  }
}

export const faultText = (fault: BackupFault): string[] => [cause(fault), 'Nothing has changed.']

/** farkle-backup-2026-03-14.json, by the local date. */
export function fileName(what: string, time: number, extension: string): string {
  const date = new Date(time)
  const parts = [date.getFullYear(), date.getMonth() + 1, date.getDate()]
  return `farkle-${what}-${parts.map((part) => String(part).padStart(2, '0')).join('-')}.${extension}`
}
