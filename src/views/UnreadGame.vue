<script setup lang="ts">
import BackLink from '@/components/base/BackLink.vue'
import { saveFile } from '@/device/share'
import { useApp } from '@/stores/app'
import type { Loaded } from '@/db/load'
import { useNotices } from '@/stores/notices'
import { APP } from '@/text/app'
import { BACKUP, fileName } from '@/text/backup'
import { GATE } from '@/text/game'

/** Why a game cannot be shown, and what can still be done with it. The slot is for a damaged one. */
defineProps<{ game: Exclude<Loaded, { status: 'ready' }> }>()

const notices = useNotices()
const app = useApp()

async function save(stored: unknown): Promise<void> {
  const file = new File([JSON.stringify(stored)], fileName('damaged', Date.now(), 'json'), {
    type: 'application/json',
  })
  const outcome = await saveFile(file)
  if (outcome === 'failed' || outcome === 'needs-tap') notices.tell(BACKUP.notSaved)
}
</script>

<template>
  <div class="card paper stack">
    <p>{{ GATE[game.status].body }}</p>
    <template v-if="game.status === 'damaged'">
      <button class="button primary" @click="save(game.stored)">{{ GATE.export }}</button>
      <slot />
    </template>
    <button v-if="game.status === 'newer'" class="button primary" @click="app.reload">
      {{ APP.reload }}
    </button>
    <BackLink class="button" to="/history">{{ GATE.history }}</BackLink>
  </div>
</template>
