import { farkleRate, meanTurn, type Career } from '@/domain/stats'
import { counted, named, percent, points } from './format'

type Named = { name: string }

export const PLAYERS = {
  title: 'Players',
  counting: 'Counting the games',
  empty: 'Everyone who plays a game under a name is listed here.',
  missing: 'This player is not on this device.',
  noGames: 'No finished games',
  scope:
    'Finished games count. Abandoned games, practice and guests do not. To say who a guest was, open that game at the table and choose Players and seats.',
  damaged: (count: number): string => `${counted(count, 'damaged game is', 'damaged games are')} left out.`,
  headToHead: 'Head to head',
  cpus: 'Against the computer',
  opponent: 'Opponent',
  meetings: { ahead: 'Ahead', level: 'Level', behind: 'Behind' },
  games: 'Their games',
  rename: 'Rename',
  renameHint: 'Past score sheets keep the name they were played under.',
  name: 'Name',
  taken: 'Another player has this name. If they are the same person, merge them.',
  guestName: 'That name is kept for guests.',
  remove: 'Remove this player',
  removeHint: 'Their games stay, with the name on the sheet',
  removed: (person: Named): string => `Removed ${named(person)}`,
  namesakes: (arrived: Named, here: Named): string =>
    `The backup has another ${named(here)}, listed as ${named(arrived)}. Are they the same person?`,
  mergeNamesakes: (arrived: Named, here: Named): string => `Merge ${named(arrived)} into ${named(here)}`,
  merge: 'Merge with someone',
  mergeTitle: 'Merge players',
  mergeHint: (person: Named): string => `Who is ${named(person)} really? Their games will count as one.`,
  merged: (from: Named, into: Named): string => `Merged ${named(from)} into ${named(into)}`,
  record(career: Career | undefined): string {
    if (!career) return PLAYERS.noGames
    const shared = career.sharedWins > 0 ? ` · ${points(career.sharedWins)} shared` : ''
    return `${counted(career.games, 'game')} · ${counted(career.wins, 'win')}${shared}`
  },
}

export function careerFigures(career: Career): { label: string; value: string }[] {
  const [mean, rate] = [meanTurn(career), farkleRate(career)]
  return [
    { label: 'Games', value: points(career.games) },
    { label: 'Wins', value: points(career.wins) },
    { label: 'Shared wins', value: points(career.sharedWins) },
    { label: 'Turns', value: points(career.turns) },
    { label: 'Mean turn', value: mean === null ? '–' : points(Math.round(mean)) },
    { label: 'Best turn', value: points(career.bestTurn) },
    { label: 'Farkle rate', value: rate === null ? '–' : percent(rate) },
    { label: 'Hot dice', value: points(career.hotDice) },
    { label: 'Longest farkle streak', value: points(career.longestStreak) },
  ]
}
