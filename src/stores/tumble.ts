import { computed, shallowRef, watch, type ComputedRef } from 'vue'
import { applyAll, type Face, type Log, type News } from '@/domain'
import { useCues } from './announcer'
import { useSession } from './session'

const TUMBLE_MS = 420
const NO_NEWS: News[] = []

export interface Tumble {
  /** The dice in the air, if any. */
  dice: ComputedRef<Face[] | null>
  /** The game and its news, held back from giving a roll away before the dice land. */
  log: ComputedRef<Log>
  news: ComputedRef<News[]>
}

/** A roll is stored first, and then tumbles. `wanted` is asked with the game as it was before the roll. */
export function useTumble(log: () => Log, wanted: (before: Log) => boolean): Tumble {
  const session = useSession()
  const play = useCues()
  const inAir = shallowRef<{ dice: Face[]; held: Log } | null>(null)

  watch(log, (now, before, onCleanup) => {
    const entry = now.entries.at(-1)
    const actions =
      entry?.type === 'play' && now.entries.length === before.entries.length + 1 ? entry.actions : []
    const roll = actions.at(-1)
    const kept = applyAll(before.game, actions.slice(0, -1))
    inAir.value = null
    if (roll?.type !== 'roll' || !kept.ok || !wanted(before)) return
    const farkled = now.lines.length > before.lines.length
    inAir.value = {
      dice: roll.dice,
      held: farkled
        ? { ...before, game: { ...kept.game, turn: { ...kept.game.turn, roll: roll.dice } } }
        : now,
    }
    play('roll')
    const timer = setTimeout(() => (inAir.value = null), TUMBLE_MS)
    onCleanup(() => clearTimeout(timer))
  })

  return {
    dice: computed(() => inAir.value?.dice ?? null),
    log: computed(() => inAir.value?.held ?? log()),
    news: computed(() => (inAir.value ? NO_NEWS : session.news)),
  }
}
