import type { Summary } from '@/domain'
import words from '@/locales/en/home.json'
import { who, withDots } from './format'

export const HOME = {
  ...words.home,
  where({ round, current, players }: Summary): string {
    const up = players[current ?? 0]
    return withDots([words.home.round({ round }), up && words.home.up(who(up))])
  },
  totals: ({ players }: Summary): string =>
    withDots(players.map((player) => words.home.total({ ...who(player), total: player.total }))),
}

export const INSTALL = words.install
