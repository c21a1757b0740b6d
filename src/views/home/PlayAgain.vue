<script setup lang="ts">
import { useRouter } from 'vue-router'
import HomeIcon from '@/components/base/HomeIcon.vue'
import { gamePath } from '@/components/paths'
import type { Summary } from '@/domain'
import { useNotices } from '@/stores/notices'
import { APP } from '@/text/app'
import { HOME, HOME_LINES } from '@/text/home'
import { loadScreenWords } from '@/text/language'
import LateTokens from './LateTokens.vue'

/** Starts the last table's next game. */
const { id } = defineProps<{ id: string; summary: Summary; digital: boolean }>()

const MOST_TOKENS = 4

const router = useRouter()
const notices = useNotices()
let starting = false

async function start(): Promise<void> {
  if (starting) return
  starting = true
  const games = await loadScreenWords()
    .then(() => import('@/composables/new-game'))
    .catch(() => notices.tell(APP.notLoaded, { label: APP.reload, run: () => location.reload() }))
  if (games) await notices.attempt(async () => router.push(gamePath(await games.startRematchOf(id))))
  starting = false
}
</script>

<template>
  <button class="button again" @click="start">
    <HomeIcon name="redo" />
    <span class="grow">
      {{ HOME.again }} <small>{{ HOME_LINES.table(summary, digital) }}</small>
    </span>
    <LateTokens :players="summary.players" :seats="[...summary.players.keys()].slice(0, MOST_TOKENS)" />
  </button>
</template>

<style scoped>
.button.again {
  --token: 1.3em;
  gap: var(--space-3);
  min-height: var(--way);
  padding-block: 6px;
  font-size: var(--text-l);
  text-align: start;
}

.again small {
  display: -webkit-box;
  overflow: hidden;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 3;
  font-size: var(--text-s);
  font-weight: 400;
}
</style>
