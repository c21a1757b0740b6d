import 'fake-indexeddb/auto'
import { createPinia, disposePinia, setActivePinia } from 'pinia'
import { onTestFinished, vi } from 'vitest'
import { db } from '@/db/database'
import { loadGame, loadHead } from '@/db/load'
import { PRESETS, type Draft, type Face, type Key, type Log } from '@/domain'
import type { Move } from '@/domain/strategy'
import { startGame } from '@/composables/new-game'
import { useNotices } from '@/stores/notices'
import { useOpenGame } from '@/stores/open-game'
import { useSettings } from '@/stores/settings'

// Node 20 has none, and starting a game asks it to keep the storage.
vi.stubGlobal('navigator', {})

export function newGame(dice: 'real' | 'digital' = 'real'): Promise<string> {
  const setup = { rules: PRESETS.classic, players: [{ name: 'A' }, { name: 'B' }], dice, solo: false }
  return startGame({ kind: dice === 'real' ? 'table' : 'match', setup })
}

/** The stores of one more tab on the same database. */
export function newTab() {
  const pinia = setActivePinia(createPinia())
  onTestFinished(() => disposePinia(pinia))
  const openGame = useOpenGame()
  const { tap } = openGame
  return {
    openGame,
    keeper: {
      addDice: (faces: Face[]) => tap({ type: 'add-dice', faces }),
      toggleDie: (position: number) => tap({ type: 'tray-die', position }),
      readOtherWay: () => tap({ type: 'other-reading' }),
      pressKey: (key: Key) => tap({ type: 'key', key }),
      bankTyped: (confirmed?: number) => tap({ type: 'bank-typed', confirmed }),
      roll: () => tap({ type: 'roll' }),
      bank: () => tap({ type: 'bank' }),
      farkle: () => tap({ type: 'farkle' }),
      takeOver: () => tap({ type: 'piggyback' }),
      skip: () => tap({ type: 'skip' }),
    },
    match: { play: (move: Move) => openGame.tapShown({ type: 'move', move }) },
    notices: useNotices(),
    settings: useSettings(),
    shown: () => stateOf(openGame.log as Log, openGame.draft),
    /** Resolves once all that is queued has run. */
    idle: () => tap({ type: 'undo' }, null),
  }
}

export async function tabOn(id: string): Promise<ReturnType<typeof newTab>> {
  const tab = newTab()
  await tab.openGame.open(id)
  return tab
}

function stateOf({ game, entries }: Log, { tray }: Draft) {
  return {
    totals: game.players.map(({ total }) => total),
    entries: entries.length,
    tray: tray.dice.map(({ face }) => face),
  }
}

export async function stored(id: string): Promise<ReturnType<typeof stateOf>> {
  const game = await loadGame(db, id)
  if (game.status !== 'ready') throw new Error(`The game is ${game.status}.`)
  return stateOf(game.log, (await loadHead(db, id)).draft)
}
