import { ESLint } from 'eslint'
import { expect, it } from 'vitest'

const eslint = new ESLint()
const DIRECTION = 'house/import-direction'

async function brokenRules(file: string, code: string): Promise<(string | null)[]> {
  const results = await eslint.lintText(code, { filePath: `src/${file}` })
  return results.flatMap(({ messages }) => messages.map(({ ruleId }) => ruleId))
}

it.each([
  ['views/a.ts', "import '@/stores/game'"],
  ['views/game/a.ts', "import '../../domain/stats/index'"],
  ['stores/a.ts', "import '@/domain/strategy/move'"],
  ['text/a.ts', "import type { Cue } from '@/device/cue'; export type Cues = Cue[]"],
  ['domain/log/a.ts', "import 'valibot'; import '../game/turn'"],
  ['components/DieFace.vue', '<template><b>★</b></template>'],
])('%s may hold %s', async (file, code) => {
  expect(await brokenRules(file, code)).toEqual([])
})

it.each([
  ['views/a.ts', "import '@/db/games'", DIRECTION],
  ['components/a.ts', "import '../stores/game'", DIRECTION],
  ['db/a.ts', "void import('@/stores/game')", DIRECTION],
  ['text/a.ts', "export { CUES } from '@/device/cue'", DIRECTION],
  ['stores/a.ts', "import '@/domain/game/turn'", DIRECTION],
  ['stores/a.ts', "export type { GameRow } from '@/db/rows'", DIRECTION],
  ['stores/a.ts', "import '@/composables/live'", DIRECTION],
  ['open-game/a.ts', "import '@/db/database'", DIRECTION],
  ['domain/a.ts', "import 'vue'", DIRECTION],
  ['domain/a.ts', "import '../text/words'", DIRECTION],
  ['domain/a.ts', 'Date.now()', 'no-restricted-globals'],
  ['domain/a.ts', 'Math.random()', 'no-restricted-properties'],
  ['components/DieFace.vue', '<template><b>Bank</b></template>', 'vue/no-bare-strings-in-template'],
  ['components/DieFace.vue', '<template><b v-html="name" /></template>', 'vue/no-v-html'],
])('%s may not hold %s', async (file, code, rule) => {
  expect(await brokenRules(file, code)).toEqual([rule])
})
