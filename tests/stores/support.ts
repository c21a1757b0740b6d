import 'fake-indexeddb/auto'
import { createPinia, disposePinia, setActivePinia } from 'pinia'
import { onTestFinished, vi } from 'vitest'
import { db } from '@/db/database'
import { loadGame, loadHead } from '@/db/load'
import { PRESETS, type Draft, type Log } from '@/domain'
import { useKeeper } from '@/stores/keeper'
import { useMatch } from '@/stores/match'
import { startGame } from '@/stores/new-game'
import { useNotices } from '@/stores/notices'
import { useSession } from '@/stores/session'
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
  const session = useSession()
  return {
    session,
    keeper: useKeeper(),
    match: useMatch(),
    notices: useNotices(),
    settings: useSettings(),
    shown: () => stateOf(session.log as Log, session.draft),
    /** Resolves once all that is queued has run. */
    idle: () => session.submit(() => null),
  }
}

export async function tabOn(id: string): Promise<ReturnType<typeof newTab>> {
  const tab = newTab()
  await tab.session.open(id)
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
