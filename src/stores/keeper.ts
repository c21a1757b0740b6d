import {
  addDice,
  addPattern,
  afterKey,
  asSeparateRolls,
  dropDeadDice,
  planBank,
  planFarkle,
  planRoll,
  planTyped,
  isUnlikelyTotal,
  otherReading,
  startsNumber,
  refuse,
  removeLast,
  tapDie,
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
      const typed = afterKey(draft.from === 'undo' && startsNumber(key) ? '' : draft.typed, key)
      return typed === null
        ? refuse({ code: 'out-of-range', ...TURN_POINTS })
        : { ok: true, draft: { typed } }
    })
  }

  /** An unlikely total is banked only once it has been `confirmed`. */
  function bankTyped(confirmed?: number): Promise<void> {
    return submit(({ game }, { typed }) => {
      const plan = planTyped(typed, game)
      const points = typedTotal(typed)
      const doubtful = plan.ok && points !== confirmed && isUnlikelyTotal(points, game.rules)
      return doubtful ? refuse({ code: 'unlikely-total', points }) : plan
    }, 'bank')
  }

  return {
    addDice: (faces: Face[]): Promise<void> => tap((tray, game) => addDice(tray, game, faces)),
    addPattern: (pattern: Pattern): Promise<void> => tap((tray, game) => addPattern(tray, game, pattern)),
    separateRolls: (): Promise<void> => tap(asSeparateRolls),
    toggleDie: (position: number): Promise<void> => edit((tray, game) => tapDie(tray, game, position)),
    readOtherWay: (): Promise<void> => edit((tray, game) => otherReading(tray, game)?.tray ?? tray),
    removeLast: (): Promise<void> => edit(removeLast),
    dropDeadDice: (): Promise<void> => edit(dropDeadDice),
    pressKey,
    clearTyping: (): Promise<void> => submit(() => ({ ok: true, draft: { typed: '' } })),
    roll: (): Promise<void> => submit(({ game }, { tray }) => planRoll(tray, game)),
    bank: (): Promise<void> => submit(({ game }, { tray }) => planBank(tray, game), 'bank'),
    bankTyped,
    farkle: (): Promise<void> => submit(({ game }, { tray }) => planFarkle(tray, game), 'farkle'),
    takeOver: (): Promise<void> =>
      submit(
        (_, { typed }) => ({ ok: true, actions: [{ type: 'take-over' }], draft: { typed } }),
        'take-over',
      ),
    skip: (): Promise<void> => submit(() => ({ ok: true, actions: [{ type: 'skip' }] }), 'skip'),
  }
})
