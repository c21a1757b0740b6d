<script setup lang="ts">
import type { Summary } from '@/domain'
import { headline, HISTORY } from '@/text/history'
import AppIcon from '../base/AppIcon.vue'
import TotalsList from './TotalsList.vue'
import { pastGamePath } from '../paths'

/** A game in a list. A damaged one has no summary. */
defineProps<{ id: string; kind: string; startedAt: number; summary: Summary | null; superseded: boolean }>()
</script>

<template>
  <RouterLink class="game-card paper" :to="pastGamePath(id)">
    <div class="game-card-head">
      <div class="grow">
        <strong class="clip" :class="{ error: !summary }">{{
          summary ? headline(summary) : HISTORY.damaged
        }}</strong>
        <span class="soft">{{ HISTORY.when(startedAt, kind) }}</span>
      </div>
      <AppIcon name="next" class="soft" />
    </div>
    <TotalsList v-if="summary" :summary />
    <p v-if="superseded" class="soft">{{ HISTORY.superseded }}</p>
  </RouterLink>
</template>

<style scoped>
.game-card {
  display: flex;
  flex-direction: column;
  gap: var(--space-2);
  height: 100%;
  padding: var(--space-3) var(--space-4);
  border: 1px solid transparent;
  border-radius: var(--radius);
  outline-color: white;
  box-shadow: var(--shadow);
  text-decoration: none;
}

.game-card-head {
  display: flex;
  gap: var(--space-2);
  align-items: center;
}

.game-card strong {
  font: 700 1.125rem / 1.3 var(--font-display);
}
</style>
