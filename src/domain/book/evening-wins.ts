import type { Entrant } from '../game/game'
import { playedAlone } from '../game/standings'
import type { Summary } from '../log/summary'
import type { GameResult } from '../paper'
import { eveningOf, isSameEvening } from './period'

interface Finished {
  kind: string
  series: string
  ladder?: string
  startedAt: number
  updatedAt: number
  summary: Summary
}

/**
 * Each seat's wins in games of this kind, on the evening of this one and up to it, shared wins included.
 * A game belongs to the evening on which it began, whenever it is corrected.
 * The ladder has a count of its own. Results from paper count by their date, once they were added.
 * A guest or a CPU is the same from one game to the next only in a rematch.
 */
export function winsThatEvening(
  last: Finished,
  games: Finished[],
  whoIs: (person: string) => string,
  papers: (GameResult & { addedAt?: number })[] = [],
): number[] {
  const identity = ({ person, name }: Entrant, { series }: Finished): string =>
    person ? whoIs(person) : `${series} ${name}`
  const winners = games
    .filter((game) => !game.summary.abandoned && game.kind === last.kind)
    .filter((game) => !playedAlone(game.summary) && !game.ladder === !last.ladder)
    .filter((game) => game.startedAt <= last.startedAt && isSameEvening(game.startedAt, last.startedAt))
    .flatMap((game) =>
      game.summary.players.filter(({ rank }) => rank === 1).map((player) => identity(player, game)),
    )
  const onPaper = papers
    .filter(({ day }) => !last.ladder && day === eveningOf(last.startedAt))
    .filter(({ addedAt = 0 }) => addedAt <= last.updatedAt)
    .filter(({ players }) => players.some(({ cpu }) => cpu) === (last.kind === 'match'))
    .flatMap(({ players }) => players.flatMap(({ person, won }) => (won && person ? whoIs(person) : [])))
  return last.summary.players.map(
    (player) => [...winners, ...onPaper].filter((winner) => winner === identity(player, last)).length,
  )
}
