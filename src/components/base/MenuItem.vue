<script setup lang="ts">
import { RouterLink } from 'vue-router'
import AppIcon from './AppIcon.vue'
import type { IconName } from './icons'

/** A row in a list of things to do: a link if it has somewhere to go, otherwise a button. An `href` leads out of the app. */
defineProps<{ icon: IconName; label: string; hint?: string; to?: string; href?: string }>()
</script>

<template>
  <component
    :is="to ? RouterLink : href ? 'a' : 'button'"
    class="menu-item"
    v-bind="href ? { href, target: '_blank', rel: 'noreferrer' } : { to }"
  >
    <AppIcon :name="icon" />
    <span class="grow">
      {{ label }} <small v-if="hint" class="soft">{{ hint }}</small>
    </span>
    <AppIcon name="next" class="soft" />
  </component>
</template>

<style scoped>
.menu-item {
  display: flex;
  gap: var(--space-3);
  align-items: center;
  width: 100%;
  min-height: 48px;
  padding-block: 6px;
  font-weight: 600;
  text-align: start;
  text-decoration: none;
}

.menu-item + .menu-item {
  border-top: 1px solid var(--line);
}

.menu-item small {
  display: block;
  font-weight: 400;
}

@media print {
  .menu-item {
    display: none;
  }
}
</style>
