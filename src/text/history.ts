import type { DeletedGame } from '@/db/deleted'
import type { Mode } from '@/db/history'
import type { Summary } from '@/domain'
import { APP } from './app'
import { counted, day, named, names, points } from './format'

const MODE_NAMES: Record<Mode, string> = { all: 'All', table: 'Real dice', match: 'Digital' }

export const HISTORY = {
  title: 'History',
  players: 'Players',
  mode: 'Kind of game',
  modeName: (mode: Mode): string => MODE_NAMES[mode],
  player: 'Player',
  everyone: 'Everyone',
  empty: 'No games yet',
  emptyHint: 'Every game you play is kept here, on this device.',
  noMatch: 'No games match',
  noMatchHint: 'Try another player or kind of game.',
  more: 'Show older games',
  damaged: 'Damaged game',
  superseded: 'Another version of this game counts in the statistics',
  winner: 'winner',
  left: 'left',
  day: (time: number): string => new Date(time).toLocaleDateString(undefined, { dateStyle: 'full' }),
  when: (time: number, kind: string): string =>
    `${new Date(time).toLocaleTimeString(undefined, { timeStyle: 'short' })} · ${kindName(kind)}`,
}

const kindName = (kind: string): string => MODE_NAMES[kind === 'table' ? kind : 'match']

export function headline({ players, current, round, abandoned }: Summary): string {
  if (current !== null) return `In play, round ${round}`
  if (abandoned) return 'Ended early, with no winner'
  const winners = players.filter(({ rank }) => rank === 1)
  return `${names(winners)} ${winners.length > 1 ? 'shared the win' : 'won'}`
}

export const PAST_GAME = {
  title: 'Game',
  sheet: 'Score sheet',
  resume: 'Resume',
  rematch: 'Rematch',
  review: 'Review',
  open: 'Open at the table',
  print: 'Print',
  csv: 'Export as CSV',
  shareText: 'Share as text',
  sharePicture: 'Share as a picture',
  delete: 'Delete',
  deleted: 'Game deleted',
  copied: 'Copied, ready to paste',
  ready: 'The picture is ready',
  share: 'Share',
  notShared: 'The browser could not share that',
  about: (time: number, kind: string, rules: string, { current, round }: Summary): string =>
    [
      day(time),
      kindName(kind),
      rules,
      ...(current === null ? [counted(round, 'round').replace(' ', '\u00a0')] : []),
    ].join(' · '),
}

export const DELETED = {
  title: 'Deleted games',
  about: (days: number): string =>
    `A deleted game is kept here for ${counted(days, 'day')}. It is in no statistics and no backup.`,
  empty: 'No deleted games',
  when: ({ startedAt, kind, daysLeft }: DeletedGame): string =>
    [day(startedAt), kindName(kind), `${counted(daysLeft, 'day')} left`].join(' · '),
  putBack: 'Put back',
  isBack: 'The game is back in History',
  isGone: 'That game is no longer among the deleted ones',
  forGood: 'Delete for good',
  forGoodTitle: 'Delete this game for good?',
  forGoodBody: 'This cannot be undone.',
}

/** Best first, and those who left last. */
export function ranked({ players }: Summary): Summary['players'] {
  return players.toSorted((a, b) => (a.rank ?? players.length + 1) - (b.rank ?? players.length + 1))
}

export function resultText(summary: Summary, about: string): string {
  const lines = ranked(summary).map((player) => {
    const score = `${named(player)} ${points(player.total)}`
    if (player.rank === null) return `${score} (${HISTORY.left})`
    return summary.abandoned ? score : `${player.rank}. ${score}`
  })
  return [`${APP.name}: ${headline(summary)}`, ...lines, about].join('\n')
}

export const SHARED_RULES = {
  title: 'Shared house rules',
  intro: 'Someone sent you these rules. Nothing is saved until you say so.',
  name: 'Name',
  needsName: 'Give the rules a name',
  replaces: 'This replaces your own rules of that name.',
  save: 'Save these rules',
  faults: {
    broken: 'This link is incomplete or damaged. Ask for it again, and copy all of it.',
    newer: 'This link is from a newer version of the app. Update the app, then open it again.',
    unplayable: 'The rules in this link cannot be played.',
  },
}
