<script setup lang="ts">
defineProps<{ label: string; hint?: string }>()
const on = defineModel<boolean>({ required: true })
</script>

<template>
  <button class="switch" type="button" role="switch" :aria-checked="on" @click="on = !on">
    <span class="grow">
      {{ label }} <small v-if="hint" class="soft">{{ hint }}</small>
    </span>
    <span class="switch-track" />
  </button>
</template>

<style scoped>
.switch {
  display: flex;
  gap: var(--space-3);
  align-items: center;
  width: 100%;
  min-height: var(--target);
  padding-block: var(--space-1);
  font-weight: 600;
  text-align: start;
}

.switch small {
  display: block;
  font-weight: 400;
}

.switch-track {
  flex: none;
  width: 48px;
  padding: 3px;
  border: 1px solid var(--fg-soft);
  border-radius: 16px;
  background: var(--fill);
}

.switch-track::before {
  content: '';
  display: block;
  width: 0;
  border: 10px solid var(--fg-soft);
  border-radius: 50%;
  transition: translate var(--quick);
}

[aria-checked='true'] > .switch-track {
  border-color: var(--fg-good);
  background: var(--fg-good);
}

[aria-checked='true'] > .switch-track::before {
  border-color: var(--ground);
  translate: 20px;
}

.switch[aria-disabled] {
  cursor: default;
}

.switch[aria-disabled] .switch-track {
  opacity: 0.45;
}
</style>
