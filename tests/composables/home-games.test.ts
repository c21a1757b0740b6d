import 'fake-indexeddb/auto'
import { afterEach, expect, it, vi } from 'vitest'
import { effectScope, shallowRef, watch } from 'vue'
import { useHomeGames } from '@/composables/home-games'
import { db } from '@/db/database'
import { rowFor } from '@/db/games'
import { dailyId, dailySetup } from '@/domain/daily'
import { daysAfter } from '@/domain/days'
import { banksAtOnce, playDaily } from '../support/daily'
import { present } from '../support/moves'
import { newTab } from '../support/tabs'

const TODAY = '2026-12-26'
const FINISHED = playDaily(TODAY, banksAtOnce)

vi.mock('@/composables/today', () => ({ useToday: () => shallowRef(TODAY) }))

afterEach(() => db.games.clear())

it.each([
  { days: 30, atFirst: 30 },
  { days: 31, atFirst: undefined },
  { days: 100, atFirst: undefined },
])(
  'shows Home after a month of rows at most, and then all $days days in a row',
  async ({ days, atFirst }) => {
    const ids = Array.from({ length: days }, (_, back) => dailyId(daysAfter(TODAY, -1 - back)))
    const setup = dailySetup('You')
    await db.games.bulkPut(
      ids.map((id) => rowFor({ id, kind: 'daily', setup, series: id, startedAt: 0 }, FINISHED, 0)),
    )
    newTab()
    const scope = effectScope()
    const { games, streak } = present(scope.run(() => useHomeGames(1)))
    await new Promise((shown) => watch(games, shown, { once: true, flush: 'sync' }))
    expect([games.value?.streak, streak.value]).toEqual([Math.min(days, 31), atFirst])
    await expect.poll(() => streak.value).toBe(days)
    scope.stop()
  },
)
