import { append, bankRefusal, bestKeep, newLog, playEntry, PRESETS } from '../../src/domain'
import type { Action, Entrant, FullSetup, Game, Log } from '../../src/domain'
import { rollDice, seeded, type Random } from './random'

/** A plain player: keeps whatever scores most, and banks with three dice or fewer in hand. */
function nextAction(game: Game, random: Random): Action {
  const { turn, rules } = game
  const keep = turn.roll && bestKeep(turn.roll, rules)
  if (keep) return { type: 'keep', dice: keep.dice }
  return turn.diceInHand <= 3 && !bankRefusal(game)
    ? { type: 'bank' }
    : { type: 'roll', dice: rollDice(random, turn.diceInHand) }
}

/** A game with every roll entered and, as on the screens, each keep in one entry with what follows it. */
export function playedOut(setup: FullSetup, seed: number, entries = Infinity): Log {
  const random = seeded(seed)
  const appended = (log: Log, actions: Action[]): Log => {
    const next = append(log, playEntry(log, actions, log.entries.length.toString(36).padStart(8, 'e')))
    if (!next.ok) throw new Error(`Refused: ${next.refusal.code}`)
    return next.log
  }
  let log = newLog(setup)
  while (log.game.current !== null && log.entries.length < entries) {
    const first = nextAction(log.game, random)
    const after = appended(log, [first])
    log = first.type === 'keep' && after.open ? appended(log, [first, nextAction(after.game, random)]) : after
  }
  return log
}

export const person = (name: string): Entrant => ({ name, person: name.toLowerCase() })

export function setupOf(players: Entrant[], more: Partial<FullSetup> = {}): FullSetup {
  return { rules: PRESETS.classic, players, dice: 'real', solo: false, ...more }
}

/** A game as a backup file holds it. */
export function backupGame(id: string, setup: FullSetup, { entries }: Log, startedAt = 1_000): object {
  const kind = setup.dice === 'real' ? 'table' : 'match'
  const seed = setup.dice === 'digital' && { seed: '0'.repeat(64) }
  return { id, kind, setup, ...seed, evening: id, startedAt, updatedAt: startedAt + 1, entries }
}

export function backupText(games: object[], more: object = {}): string {
  const empty = { settings: {}, people: [], houseRules: [], damaged: [] }
  return JSON.stringify({ app: 'farkle-table', format: 1, savedAt: 0, ...empty, games, ...more })
}
