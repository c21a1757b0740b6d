import { checkRules } from '../rules/check'
import { checkValue } from '../rules/points'
import { findPlayer, MAX_PLAYERS, seated, type Entrant, type Game, type PlayerId } from './game'
import { MAX_NAME_LENGTH } from './names'
import type { Refusal } from './refusal'
import { mayCount } from './standings'
import type { TableChange } from './table'

export const MAX_NOTE_LENGTH = 200
export const STARTING_SCORE = { min: -100_000, max: 100_000 }
export const ADJUSTMENT = { min: -100_000, max: 100_000 }

export function entrantRefusal({ name, score = 0 }: Entrant): Refusal | null {
  if (!name.trim() || name.length > MAX_NAME_LENGTH) return { code: 'bad-name', max: MAX_NAME_LENGTH }
  return checkValue(score, STARTING_SCORE)
}

export function joinRefusal(game: Game): Refusal | null {
  if (game.current === null) return { code: 'game-over' }
  if (game.finalTurns) return { code: 'end-has-begun' }
  return seated(game).length >= MAX_PLAYERS ? { code: 'table-full', max: MAX_PLAYERS } : null
}

function goingRefusal(game: Game, id: PlayerId): Refusal | null {
  const othersPlay = game.players.some((other) => other.id !== id && other.status === 'playing')
  return othersPlay ? null : { code: 'last-player' }
}

function isOrderOf({ players }: Game, order: PlayerId[]): boolean {
  return order.length === players.length && players.every(({ id }) => order.includes(id))
}

/** Why this change may not be made now, or null if it may. */
export function tableRefusal(game: Game, change: TableChange): Refusal | null {
  const player = 'player' in change ? findPlayer(game, change.player) : null
  if (player === undefined) return { code: 'unknown-player' }
  if (change.type === 'rename') return entrantRefusal({ name: change.name })
  if (game.dice === 'digital' && change.type !== 'end') return { code: 'real-dice-only' }
  if (change.type === 'adjust') {
    if (change.note.length > MAX_NOTE_LENGTH) return { code: 'long-note', max: MAX_NOTE_LENGTH }
    return checkValue(change.points, ADJUSTMENT)
  }
  if (change.type === 'end' && change.counts && !mayCount(game)) return { code: 'no-result' }
  if (change.type === 'end' && game.endedEarly && change.counts === game.abandoned) return null
  if (game.current === null) return { code: 'game-over' }
  if (player?.status === 'left') {
    return change.type === 'return' && change.ruling ? joinRefusal(game) : { code: 'unknown-player' }
  }
  switch (change.type) {
    case 'join': {
      const seats = { min: 0, max: game.players.length, step: 1 }
      return joinRefusal(game) ?? entrantRefusal(change.entrant) ?? checkValue(change.seat, seats)
    }
    case 'leave':
    case 'sit-out':
      return goingRefusal(game, change.player)
    case 'reorder':
      return isOrderOf(game, change.order) ? null : { code: 'bad-order' }
    case 'rules':
      return checkRules(change.rules).length > 0 ? { code: 'bad-rules' } : null
    case 'return':
    case 'end':
      return null
  }
}
