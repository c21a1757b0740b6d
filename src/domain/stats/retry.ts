import type { Action } from '../game/action'
import { leastBank, openOffer } from '../game/banking'
import { playerUp, type Entrant, type Game, type Player, type PlayerId } from '../game/game'
import { roundFrom } from '../game/rotation'
import { entrantRefusal } from '../game/table-guard'
import { append, newLog, playEntry, type Log } from '../log/log'
import type { FullSetup } from '../log/schema'
import { playerOf } from '../log/line'
import { DICE } from '../scoring/dice'
import { bankedTurn, rollsFor } from './stand-in'

export interface Practice {
  setup: FullSetup
  log: Log
}

/** The CPU that plays for a person who was at the table. */
const STAND_IN = 'hard'

/** Those who have to have had a turn for the game to stand as it does, in the order in which they take it. */
function openers(game: Game, others: PlayerId[], offerer: PlayerId | undefined): PlayerId[] {
  const { finalTurns, toPlay, rules } = game
  const toCome = finalTurns?.owed ?? (rules.ending === 'finish-round' ? toPlay : others)
  const place = (id: PlayerId): number => (id === offerer ? 1 : id === finalTurns?.startedBy ? -1 : 0)
  return others.filter((id) => id === offerer || !toCome.includes(id)).sort((a, b) => place(a) - place(b))
}

function turnSoFar({ turn, offer, rules }: Game): Action[] {
  const tookOver = turn.takenOver !== null && offer
  return [
    ...(tookOver ? [{ type: 'take-over' } as const] : []),
    ...rollsFor(turn.keeps, tookOver ? offer.diceInHand : DICE, rules),
    ...(turn.roll ? [{ type: 'roll', dice: turn.roll } as const] : []),
  ]
}

/**
 * A practice game that stands where this one does: the same totals, turn points, dice, piggyback and
 * final turns. Streaks start again. Null for the rare position that digital dice cannot reach.
 */
export function practiceFrom(game: Game): Practice | null {
  const { rules, turn } = game
  const mover = playerUp(game)
  if (!mover) return null
  const offer = turn.takenOver === null ? openOffer(game) : game.offer
  const others = roundFrom(game, mover.id).filter((id) => id !== mover.id)
  const first = openers(game, others, offer?.from)
  const anyBank = bankedTurn(rules, leastBank({ onBoard: false }, rules))
  const leadIns = first.map((id) =>
    id === offer?.from ? bankedTurn(rules, offer.points, offer.diceInHand) : anyBank,
  )

  const entrant = ({ id, name, cpu = STAND_IN, total }: Player, seat: number): Entrant => ({
    name,
    score: total - (leadIns[seat]?.points ?? 0),
    ...(id !== mover.id && { cpu }),
  })
  const seats = [...first, mover.id, ...others.filter((id) => !first.includes(id))]
  const players = seats.map((id) => playerOf(game, id)).map(entrant)
  if (players.some(entrantRefusal)) return null

  const setup: FullSetup = { rules, players, dice: 'digital', solo: true }
  let log = newLog(setup)
  for (const actions of [...leadIns.map((leadIn) => leadIn?.actions ?? []), turnSoFar(game)]) {
    if (actions.length === 0) continue
    const next = append(log, playEntry(log, actions, `retry-${log.entries.length}`))
    if (!next.ok) return null
    log = next.log
  }
  return log.game.current === first.length ? { setup, log } : null
}
