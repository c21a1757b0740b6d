import { inPlayOff, isOver } from '../game/ending'
import { playerUp, type Game, type Player } from '../game/game'
import { winners } from '../game/standings'
import { pointsAtRisk } from '../pad/draft'
import type { Log } from './log'
import { cutShortBy, isTurn, playerOf, type TurnLine } from './line'
import { roundsPlayed } from './rounds'

/** One consequence of a correction. */
export type Effect =
  | { kind: 'total'; player: Player; from: number }
  | {
      kind: 'stops-counting' | 'counts-again' | 'penalty-falls' | 'penalty-lifted' | 'removed'
      line: TurnLine
    }
  | { kind: 'turns-move'; count: number; back?: true }
  /** What becomes of the turn in play: it `moves` to this player, or stays `unfinished` for them. */
  | { kind: 'turn-in-play'; fate: 'moves' | 'unfinished'; player: Player; points: number }
  | { kind: 'game-reopens' | 'final-turns-off' | 'play-off-dropped' | 'early-end-dropped' }
  | { kind: 'play-off'; players: Player[] }
  | { kind: 'final-turns'; startedBy: Player }
  | { kind: 'result'; winners: Player[] }
  /** A game that was over still is, in another round. */
  | { kind: 'end-moves'; round: number }
  | { kind: 'up'; player: Player }
  /** A join, a leaving or a return now falls on the other side of the end. */
  | { kind: 'seated' | 'unseated'; player: Player }

const penaltiesIn = ({ lines }: Log): TurnLine[] =>
  lines.filter(isTurn).filter(({ penalty }) => penalty !== null)

/** When entries move on to other players, the same penalty can come of another entry. */
const hasPenaltyLike = ({ id, player, round }: TurnLine, penalties: TurnLine[]): boolean =>
  penalties.some((other) => other.player === player && (other.id === id || other.round === round))

/**
 * A turn that stops counting is named as the sheet still has it: in its old place if it is pushed past the end,
 * and with the points of a piggyback that it loses. Points that were corrected, or that overshoot, are its new ones.
 */
function asOnSheet(line: TurnLine, was: TurnLine): TurnLine {
  const { player, round, playedIn } = line.status === 'after-end' ? was : line
  const hasNewPoints = line.replaced.length !== was.replaced.length || line.status === 'overshot'
  return { ...line, player, round, playedIn, outcome: hasNewPoints ? line.outcome : was.outcome }
}

function turnEffects(before: Log, after: Log): Effect[] {
  const [penaltiesBefore, penaltiesAfter] = [penaltiesIn(before), penaltiesIn(after)]
  const earlier = new Map(before.lines.filter(isTurn).map((line) => [line.id, line]))
  const effects: Effect[] = []
  let moved = 0
  for (const line of after.lines.filter(isTurn)) {
    const was = earlier.get(line.id)
    earlier.delete(line.id)
    const counts = line.status === 'counted'
    if (was && was.player !== line.player) moved++
    if (counts !== (!was || was.status === 'counted')) {
      if (counts) effects.push({ kind: 'counts-again', line })
      else effects.push({ kind: 'stops-counting', line: was ? asOnSheet(line, was) : line })
    }
    if (line.penalty !== null && !hasPenaltyLike(line, penaltiesBefore))
      effects.push({ kind: 'penalty-falls', line })
    if (was && was.penalty !== null && !hasPenaltyLike(was, penaltiesAfter))
      effects.push({ kind: 'penalty-lifted', line: was.player === line.player ? line : was })
  }
  const removed = [...earlier.values()].filter(({ origin }) => origin !== 'sitting-out')
  const back = after.entries.at(-1)?.type === 'remove'
  return [
    ...removed.map((line): Effect => ({ kind: 'removed', line })),
    ...(moved > 0 ? [{ kind: 'turns-move', count: moved, ...(back && { back }) } as const] : []),
    ...effects,
  ]
}

function turnInPlayEffects(before: Log, after: Log): Effect[] {
  const { id = '', entered } = after.entries.at(-1) ?? {}
  const lost = cutShortBy(after.lines, id)
  const kind = 'turn-in-play'
  if (lost)
    return [{ kind, fate: 'unfinished', player: playerOf(after.game, lost.player), points: lost.points }]
  const player = playerUp(after.game)
  const pointsIn = ({ game }: Log): number => (entered ? pointsAtRisk(game, entered) : game.turn.points)
  const points = pointsIn(after)
  const changes = player?.id !== playerUp(before.game)?.id || points !== pointsIn(before)
  return player && (entered || after.open) && changes ? [{ kind, fate: 'moves', player, points }] : []
}

const winnerIds = (game: Game): string =>
  game.current === null
    ? winners(game)
        .map(({ id }) => id)
        .join()
    : 'not over'

const playOffIds = ({ playOff }: Game): string => playOff?.players.toSorted().join() ?? ''

function playOffEffects(before: Game, after: Game): Effect[] {
  if (!after.playOff) return before.playOff ? [{ kind: 'play-off-dropped' }] : []
  const isSame = playOffIds(before) === playOffIds(after) && before.playOff?.number === after.playOff.number
  const players = after.playOff.players.map((id) => playerOf(after, id))
  return inPlayOff(after) && !isSame ? [{ kind: 'play-off', players }] : []
}

function endEffects(before: Game, after: Game): Effect[] {
  const up = playerUp(after)
  if (!up) return winnerIds(before) === winnerIds(after) ? [] : [{ kind: 'result', winners: winners(after) }]
  const effects: Effect[] = before.current === null ? [{ kind: 'game-reopens' }] : []
  const startedBy = after.finalTurns?.startedBy
  if (startedBy !== before.finalTurns?.startedBy) {
    if (startedBy) effects.push({ kind: 'final-turns', startedBy: playerOf(after, startedBy) })
    else if (before.current !== null) effects.push({ kind: 'final-turns-off' })
  }
  return playerUp(before)?.id === up.id ? effects : [...effects, { kind: 'up', player: up }]
}

function lengthEffects(before: Log, after: Log): Effect[] {
  const [round, staysOver] = [roundsPlayed(after), isOver(before.game) && isOver(after.game)]
  return staysOver && round !== roundsPlayed(before) ? [{ kind: 'end-moves', round }] : []
}

const seatEffects = (before: Game, after: Game): Effect[] =>
  after.players
    .filter(({ id, status }) => (status === 'left') !== (playerOf(before, id).status === 'left'))
    .map((player) => ({ kind: player.status === 'left' ? 'unseated' : 'seated', player }))

/** Everything that differs between a game and the same game corrected, the totals last. */
export function effectsOf(before: Log, after: Log): Effect[] {
  const totals = after.game.players.flatMap((player): Effect[] => {
    const from = playerOf(before.game, player.id).total
    return from === player.total ? [] : [{ kind: 'total', player, from }]
  })
  return [
    ...turnEffects(before, after),
    ...playOffEffects(before.game, after.game),
    ...(before.game.endedEarly && !after.game.endedEarly ? [{ kind: 'early-end-dropped' } as const] : []),
    ...endEffects(before.game, after.game),
    ...lengthEffects(before, after),
    ...seatEffects(before.game, after.game),
    ...turnInPlayEffects(before, after),
    ...totals,
  ]
}
