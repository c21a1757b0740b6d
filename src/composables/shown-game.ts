import { computed, proxyRefs } from 'vue'
import type { GameHeader, GameRow } from '@/db/rows'
import { playerUp, type Draft, type Game, type Log, type News, type Player, type Rules } from '@/domain'
import type { Look } from '@/domain/people'
import { useLooks } from './looks'

interface Sources {
  row: GameRow
  log: Log
  draft: Draft
  news: News[]
}

/**
 * The game on the screen. It is one object for as long as the game is open, so handing it down draws
 * nothing again: a tap reaches only the views that read a part which it changed.
 */
export interface ShownGame extends Readonly<Sources> {
  /** The part of the row that no tap changes. */
  readonly header: GameHeader
  readonly game: Game
  readonly rules: Rules
  readonly player: Player | null
  /** By seat. */
  readonly looks: Look[]
  /** Of the player who is up. */
  readonly look: Look | undefined
  readonly isOver: boolean
  readonly isReal: boolean
  /** Whether Roll can show its farkle risk. A daily is played without help. */
  readonly mayShowRisk: boolean
}

export function shownGame(sources: { [Part in keyof Sources]: () => Sources[Part] }): ShownGame {
  const [row, log] = [computed(sources.row), computed(sources.log)]
  const game = computed(() => log.value.game)
  const header = computed<GameHeader>((last) => (last?.setup === row.value.setup ? last : row.value))
  const looks = useLooks(() => game.value.players)
  return proxyRefs({
    row,
    log,
    draft: computed(sources.draft),
    news: computed(sources.news),
    header,
    game,
    rules: computed(() => game.value.rules),
    player: computed(() => playerUp(game.value)),
    looks,
    look: computed(() => looks.value[game.value.current ?? -1]),
    isOver: computed(() => game.value.current === null),
    isReal: computed(() => game.value.dice === 'real'),
    mayShowRisk: computed(() => game.value.dice === 'digital' && header.value.kind !== 'daily'),
  })
}
