import { defineStore } from 'pinia'
import { playerUp, positionsOf, refuse, type Face, type Log } from '@/domain'
import { facesFor, rollsIn } from '@/domain/dice'
import { actionsFor, type Move } from '@/domain/strategy/move'
import { isSameMove, tutorialStep } from '@/domain/tutorial'
import { useSession, type Draft, type GameRow, type Intent } from './session'

/** The dice of the roll that are selected. */
export function selectedDice({ game }: Log, { selected }: Draft): Face[] {
  return game.turn.roll?.filter((_, at) => selected.includes(at)) ?? []
}

/** Digital play, for people and CPUs alike. The seed is read here and nowhere that decides a move. */
export const useMatch = defineStore('match', () => {
  const session = useSession()

  function step(log: Log, { kind, seed = '' }: GameRow, move: Move): ReturnType<Intent> {
    const script = kind === 'tutorial' ? tutorialStep(log) : null
    if (script && !isSameMove(move, script.move)) return refuse({ code: 'off-script' })
    const roll = (count: number): Face[] =>
      script?.dice ? [...script.dice] : facesFor(seed, rollsIn(log.entries).length + 1, count)
    return { ok: true, actions: actionsFor(log.game, move, roll) }
  }

  /** A tap counts only on the position that was on the screen when it was made, and in a person's turn. */
  function tap(intent: Intent): Promise<void> {
    const seen = session.log
    return session.submit((log, draft, row) =>
      log === seen && !playerUp(log.game)?.cpu ? intent(log, draft, row) : null,
    )
  }

  function select(positions: (log: Log, selected: number[]) => number[]): Promise<void> {
    return tap((log, { selected }) => ({ ok: true, draft: { selected: positions(log, selected) } }))
  }

  return {
    play: (move: Move): Promise<void> => tap((log, _, row) => step(log, row, move)),
    keepSelected: (then: 'roll' | 'bank'): Promise<void> =>
      tap((log, draft, row) => step(log, row, { type: 'keep', dice: selectedDice(log, draft), then })),
    toggleDie: (at: number): Promise<void> =>
      select((_, selected) =>
        selected.includes(at) ? selected.filter((other) => other !== at) : [...selected, at],
      ),
    selectKeep: (dice: Face[]): Promise<void> =>
      select(({ game }) => positionsOf(dice, game.turn.roll ?? [])),
    playForCpu: (seen: Log, move: Move): Promise<void> =>
      session.submit((log, _, row) => (log === seen ? step(log, row, move) : null)),
  }
})
