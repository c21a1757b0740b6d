<script setup lang="ts">
import type { Summary } from '@/domain'
import { HOME } from '@/text/home'
import AppIcon from '../base/AppIcon.vue'
import { gamePath } from '../paths'

defineProps<{ id: string; summary: Summary; digital: boolean }>()
</script>

<template>
  <RouterLink class="resume paper" :to="gamePath(id)">
    <AppIcon :name="digital ? 'cpu' : 'pencil'" />
    <span class="grow">
      <span class="clip">
        <strong>{{ HOME.resume }}</strong> <span class="soft">{{ HOME.where(summary) }}</span>
      </span>
      <span class="clip soft">{{ HOME.totals(summary) }}</span>
    </span>
    <AppIcon name="next" />
  </RouterLink>
</template>

<style scoped>
.resume {
  display: flex;
  gap: var(--space-3);
  align-items: center;
  padding: var(--space-2) var(--space-2) var(--space-2) var(--space-4);
  border: 1px solid transparent;
  border-radius: var(--radius);
  outline-color: white;
  box-shadow: var(--shadow);
  text-decoration: none;
}
</style>
