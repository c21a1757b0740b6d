import {
  addDice,
  addPattern,
  afterKey,
  asSeparateRolls,
  dropDeadDice,
  planBank,
  planFarkle,
  planRoll,
  planTotal,
  refuse,
  removeLast,
  toggleDie,
  TURN_POINTS,
  typedTotal,
} from '@/domain'
import type { Face, Game, Key, Pattern, Refused, Tapped, Tray } from '@/domain'
import { defineStore } from 'pinia'
import { useSession } from './session'

/** The score keeper's taps. Each is worked out when its turn in the queue comes, not when it is made. */
export const useKeeper = defineStore('keeper', () => {
  const { submit } = useSession()

  function tap(tapped: (tray: Tray, game: Game) => Tapped | Refused | null): Promise<void> {
    return submit(({ game }, { tray }) => {
      if (game.current === null) return refuse({ code: 'game-over' })
      const step = tapped(tray, game)
      return step?.ok ? { ok: true, actions: step.actions, draft: { tray: step.tray } } : step
    })
  }

  function edit(edited: (tray: Tray, game: Game) => Tray): Promise<void> {
    return tap((tray, game) => ({ ok: true, actions: [], tray: edited(tray, game) }))
  }

  function pressKey(key: Key): Promise<void> {
    return submit((_, draft) => {
      const typed = afterKey(draft.typed, key)
      return typed === null
        ? refuse({ code: 'out-of-range', ...TURN_POINTS })
        : { ok: true, draft: { typed } }
    })
  }

  return {
    addDice: (faces: Face[]): Promise<void> => tap((tray, game) => addDice(tray, game, faces)),
    addPattern: (pattern: Pattern): Promise<void> => tap((tray, game) => addPattern(tray, game, pattern)),
    separateRolls: (): Promise<void> => tap(asSeparateRolls),
    toggleDie: (position: number): Promise<void> => edit((tray) => toggleDie(tray, position)),
    removeLast: (): Promise<void> => edit(removeLast),
    dropDeadDice: (): Promise<void> => edit(dropDeadDice),
    pressKey,
    clearTyping: (): Promise<void> => submit(() => ({ ok: true, draft: { typed: '' } })),
    roll: (): Promise<void> => submit(({ game }, { tray }) => planRoll(tray, game)),
    bank: (): Promise<void> => submit(({ game }, { tray }) => planBank(tray, game), 'bank'),
    bankTyped: (): Promise<void> =>
      submit(({ game }, { typed }) => planTotal(typedTotal(typed), game), 'bank'),
    farkle: (): Promise<void> => submit(({ game }, { tray }) => planFarkle(tray, game), 'farkle'),
    takeOver: (): Promise<void> =>
      submit(() => ({ ok: true, actions: [{ type: 'take-over' }] }), 'take-over'),
    skip: (): Promise<void> => submit(() => ({ ok: true, actions: [{ type: 'skip' }] }), 'skip'),
  }
})
