<script setup lang="ts">
import { saveFile } from '@/device/share'
import type { Loaded } from '@/stores/history'
import { useNotices } from '@/stores/notices'
import { BACKUP, fileName } from '@/text/backup'
import { HISTORY, PAST_GAME } from '@/text/history'

/** Why a game cannot be shown, and what can still be done with it. */
defineProps<{ game: Exclude<Loaded, { status: 'ready' }> }>()
const notices = useNotices()

async function save(stored: unknown): Promise<void> {
  const file = new File([JSON.stringify(stored)], fileName('damaged', Date.now(), 'json'))
  if ((await saveFile(file)) === 'failed') notices.tell(BACKUP.notSaved)
}
</script>

<template>
  <div class="card paper stack">
    <template v-if="game.status === 'damaged'">
      <h2>{{ HISTORY.damaged }}</h2>
      <p>{{ HISTORY.damagedHint }}</p>
      <button class="button primary" @click="save(game.stored)">{{ PAST_GAME.export }}</button>
      <slot />
    </template>
    <template v-else>
      <p>{{ PAST_GAME[game.status] }}</p>
      <RouterLink class="button primary" to="/history">{{ PAST_GAME.toHistory }}</RouterLink>
    </template>
  </div>
</template>
