import { checkRules } from '../rules/check'
import { checkValue } from '../rules/points'
import { frozenRules, type Rules } from '../rules/rules'
import { endHasBegun, inPlayOff, isLastRound, isOver, passOver, withCurrent } from './ending'
import {
  findPlayer,
  MAX_PLAYERS,
  newPlayer,
  playerUp,
  seated,
  withPlayer,
  type Entrant,
  type Game,
  type Player,
  type PlayerId,
} from './game'
import { MAX_NAME_LENGTH } from './names'
import type { Refusal } from './refusal'
import { nextRound, roundFrom } from './rotation'
import { clearTurn } from './settle'
import { mayCount } from './standings'

/**
 * The rulings on seats that new entries are made under. An entry without the mark is of format 1, and
 * is replayed by the rulings of its day, so that its game keeps its sheet. docs/data-format.md lists both.
 */
export const RULING = 2

export interface Ruled {
  ruling?: typeof RULING
}

/** Anything that happens at the table other than a turn. */
export type TableChange = Ruled &
  (
    | { type: 'join'; seat: number; entrant: Entrant }
    | { type: 'leave' | 'sit-out' | 'return'; player: PlayerId }
    /**
     * A `person` of null makes the seat a guest's. With `everywhere`, its person takes the name too. The player
     * that it `swapsWith` gets the old name and person.
     */
    | {
        type: 'rename'
        player: PlayerId
        name: string
        person?: string | null
        everywhere?: true
        swapsWith?: PlayerId
      }
    | { type: 'reorder'; order: PlayerId[] }
    | { type: 'adjust'; player: PlayerId; points: number; note: string }
    | { type: 'rules'; rules: Rules }
    /** The result stands unless `counts` is false. A second end changes only that. */
    | { type: 'end'; counts?: boolean }
  )

/** Gives a newly seated player a turn in this round, if the seat before theirs has yet to play. */
function inThisRound(game: Game, id: PlayerId): Game {
  const neighbour = game.toPlay.indexOf(roundFrom(game, id).at(-2) ?? '')
  return neighbour < 0 ? game : { ...game, toPlay: game.toPlay.toSpliced(neighbour + 1, 0, id) }
}

/** A correction can move the end to before a join or a return. That player then stays unranked. */
const isTooLate = (game: Game): boolean => endHasBegun(game) || isOver(game)

/** Someone whose join came after such an end. Unlike those who left, they have no place to come back to. */
export const isLateJoiner = ({ status, place }: Pick<Player, 'status' | 'place'>): boolean =>
  status === 'left' && !place

function join(game: Game, seat: number, entrant: Entrant): Game {
  const player = newPlayer(entrant, game.players.length + 1)
  const seating = (who: Player): Game => ({ ...game, players: game.players.toSpliced(seat, 0, who) })
  return isTooLate(game) ? seating({ ...player, status: 'left' }) : inThisRound(seating(player), player.id)
}

/** Whoever is up stays up, those yet to play come next, and the same player begins the next round. */
function reorder(game: Game, order: PlayerId[], { ruling }: Ruled): Game {
  const moved = { ...game, players: order.flatMap((id) => findPlayer(game, id) ?? []) }
  const up = playerUp(game)
  if (!up || endHasBegun(game)) return moved
  const later = roundFrom(moved, up.id).filter((id) => id !== up.id && game.toPlay.includes(id))
  return { ...moved, toPlay: [up.id, ...later], ...(ruling && { nextStarter: nextRound(game)[0] }) }
}

function leave(game: Game, id: PlayerId, { ruling }: Ruled): Game {
  // The last player stays, if those who were to play on turn out to have joined after the end.
  if (seated(game).length === 1) return game
  const place = {
    fromRound: game.toPlay.indexOf(id) > 0 ? game.round : game.round + 1,
    beganRounds: nextRound(game)[0] === id,
  }
  const left = withPlayer(game, id, { status: 'left', place })
  return passOver(ruling && playerUp(game)?.id === id ? clearTurn(left) : left, id)
}

/** As if they had sat out: they play in this round only if their place in it is still to come. */
function comeBack(game: Game, { id, place }: Player): Game {
  if (isTooLate(game) || seated(game).length >= MAX_PLAYERS) return game
  const back = withPlayer(game, id, { status: 'playing' })
  if (place?.beganRounds && roundFrom(back, id)[0] === nextRound(game)[0]) return { ...back, nextStarter: id }
  return game.round >= (place?.fromRound ?? 0) ? inThisRound(back, id) : back
}

function move(game: Game, change: Extract<TableChange, { type: 'leave' | 'sit-out' | 'return' }>): Game {
  const player = findPlayer(game, change.player)
  if (isOver(game) || !player) return game
  if (player.status === 'left')
    return change.type === 'return' && change.ruling ? comeBack(game, player) : game
  if (change.type === 'leave') return leave(game, player.id, change)
  return withPlayer(game, player.id, { status: change.type === 'return' ? 'playing' : 'sitting-out' })
}

function rename(game: Game, change: Extract<TableChange, { type: 'rename' }>): Game {
  const before = findPlayer(game, change.player)
  const as = ({ person: _was, ...player }: Player, name: string, person?: string | null): Player => ({
    ...player,
    name,
    ...(person && { person }),
  })
  const players = game.players.map((player) => {
    if (player === before)
      return as(player, change.name, change.person === undefined ? player.person : change.person)
    return before && player.id === change.swapsWith ? as(player, before.name, before.person) : player
  })
  return { ...game, players }
}

function changed(game: Game, change: TableChange, midTurn: boolean): Game {
  switch (change.type) {
    case 'join':
      return join(game, change.seat, change.entrant)
    case 'leave':
    case 'sit-out':
    case 'return':
      return move(game, change)
    case 'rename':
      return rename(game, change)
    case 'reorder':
      return reorder(game, change.order, change)
    case 'adjust':
      return withPlayer(game, change.player, {
        total: (findPlayer(game, change.player)?.total ?? 0) + change.points,
      })
    case 'rules': {
      const waiting = { ...game, nextRules: frozenRules(change.rules) }
      return midTurn ? waiting : clearTurn(waiting)
    }
    case 'end':
      if (isOver(game) && !game.endedEarly) return game
      return { ...game, endedEarly: true, abandoned: change.counts === false || !mayCount(game) }
  }
}

/**
 * The game after a change at the table. Like `settle` it refuses nothing: a correction can end the
 * game before a change that was legal when it was made. `tableRefusal` guards live play.
 */
export function changeTable(game: Game, change: TableChange, midTurn: boolean): Game {
  return withCurrent(changed(game, change, midTurn))
}

export const MAX_NOTE_LENGTH = 200
export const STARTING_SCORE = { min: -100_000, max: 100_000 }
export const ADJUSTMENT = { min: -100_000, max: 100_000 }

export function entrantRefusal({ name, score = 0 }: Entrant): Refusal | null {
  if (!name.trim() || name.length > MAX_NAME_LENGTH) return { code: 'bad-name', max: MAX_NAME_LENGTH }
  return checkValue(score, STARTING_SCORE)
}

export function joinRefusal(game: Game): Refusal | null {
  if (isOver(game)) return { code: 'game-over' }
  if (inPlayOff(game)) return { code: 'play-off-has-begun' }
  if (endHasBegun(game)) return { code: 'end-has-begun' }
  return seated(game).length >= MAX_PLAYERS ? { code: 'table-full', max: MAX_PLAYERS } : null
}

/** In the last round, a seat that the dice have passed would never get a turn. */
function seatRefusal(game: Game, seat: number): Refusal | null {
  const getsNoTurn = isLastRound(game) && join(game, seat, { name: '' }).toPlay.length === game.toPlay.length
  return getsNoTurn ? { code: 'no-turn-left' } : null
}

/** The seats to offer someone who joins: the first, and the one after each player, if it would get a turn. */
export function seatsToJoin(game: Game): number[] {
  const afterEach = game.players.flatMap(({ status }, seat) => (status === 'left' ? [] : seat + 1))
  return [0, ...afterEach].filter((seat) => !seatRefusal(game, seat))
}

function lastPlayerRefusal(game: Game, id: PlayerId): Refusal | null {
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
  if (isOver(game)) return { code: 'game-over' }
  if (player?.status === 'left') {
    return change.type === 'return' && change.ruling ? joinRefusal(game) : { code: 'unknown-player' }
  }
  switch (change.type) {
    case 'join': {
      const seats = { min: 0, max: game.players.length, step: 1 }
      return (
        joinRefusal(game) ??
        entrantRefusal(change.entrant) ??
        checkValue(change.seat, seats) ??
        seatRefusal(game, change.seat)
      )
    }
    case 'leave':
    case 'sit-out':
      return lastPlayerRefusal(game, change.player)
    case 'reorder':
      return isOrderOf(game, change.order) ? null : { code: 'bad-order' }
    case 'rules':
      return checkRules(change.rules).length > 0 ? { code: 'bad-rules' } : null
    case 'return':
    case 'end':
      return null
  }
}
