import { newLog, PRESETS, type Entrant, type Face, type Log } from '@/domain'
import { act } from './logs'
import { BANK } from './moves'

const PIP: Entrant = { name: 'Pip', cpu: 'easy' }

const bankFrom = (log: Log, dice: Face[], kept: Face[]): Log =>
  act(log, { type: 'roll', dice }, { type: 'keep', dice: kept }, BANK)

/** One round, in which You bank 50 with five dice to roll, and Pip then banks 600. */
export function lostMatch(loser: Entrant | string = 'You'): Log {
  const rules = { ...PRESETS.classic, opening: 0, rounds: 1 }
  const start = newLog({ rules, players: [loser, PIP], dice: 'digital' })
  return bankFrom(bankFrom(start, [5, 2, 3, 3, 4, 4], [5]), [6, 6, 6, 2, 3, 4], [6, 6, 6])
}
