import type { ShallowRef } from 'vue'
import { db } from '@/db/database'
import type { GameRow } from '@/db/rows'
import { TUTORIAL_RULES } from '@/domain/tutorial'
import { YOU } from '@/text/format'
import { LEARN } from '@/text/learn'
import { useLive } from './live'
import { startGame } from './new-game'

/** The tutorial's and the practice table's one save each. */
export function useLearningSaves(): ShallowRef<{ tutorial?: GameRow; practice?: GameRow } | undefined> {
  return useLive(() => async () => {
    const [tutorial, practice] = await db.read(() => db.games.bulkGet(['tutorial', 'practice']))
    return { tutorial, practice }
  })
}

export function startTutorial(): Promise<string> {
  const players = [{ name: YOU }, { name: LEARN.teacher, cpu: 'easy' as const }]
  return startGame({
    kind: 'tutorial',
    setup: { rules: TUTORIAL_RULES, players, dice: 'digital', solo: false },
  })
}
