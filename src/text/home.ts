import type { Summary } from '@/domain'
import { does, named, points } from './format'

export const HOME = {
  tagline: 'Six dice, no pencil.',
  keepScore: 'Keep score',
  keepScoreHint: 'with real dice',
  play: 'Play the computer',
  playHint: 'or pass and play',
  resume: 'Resume',
  openGames: 'Games in progress',
  moreGames: 'More games in History',
  learn: 'Learn',
  print: 'Print a score sheet',
  history: 'History',
  settings: 'Settings',
  where: ({ round, current, players }: Summary): string => {
    const up = players[current ?? 0]
    return `Round ${round}${up ? ` · ${does(up, 'is', 'are')} up` : ''}`
  },
  totals: ({ players }: Summary): string =>
    players.map((player) => `${named(player)}:\u00a0${points(player.total)}`).join(' · '),
}

export const INSTALL = {
  button: 'Install the app',
  ios: 'Install it before your first game: tap Share, then Add to Home Screen. Games played in a Safari tab stay in that tab.',
  manual: 'To install, choose Install or Add to Home screen in your browser’s menu.',
  insecure:
    'You can play here, but the app cannot be installed or work offline from this address. That takes HTTPS.',
  update: 'Update to the new version',
}
