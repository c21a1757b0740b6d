<script setup lang="ts" generic="T extends string | number">
import { useId } from 'vue'

/** One choice among a few, each a tap away. */
defineProps<{ label: string; options: readonly T[]; text: (option: T) => string; hideLabel?: boolean }>()
const chosen = defineModel<T | null>({ required: true })
const group = useId()
</script>

<template>
  <fieldset class="choices">
    <legend :class="hideLabel ? 'unseen' : 'label'">{{ label }}</legend>
    <div class="row">
      <label v-for="option in options" :key="option" class="chip">
        <input type="radio" :name="group" :checked="option === chosen" @change="chosen = option" />
        <bdi>{{ text(option) }}</bdi>
      </label>
    </div>
  </fieldset>
</template>

<style>
.choices > .label {
  margin-bottom: var(--space-1);
}

.choices .chip {
  position: relative;
  overflow-wrap: anywhere;
}

.choices input {
  position: absolute;
  inset: -1px;
  width: calc(100% + 2px);
  height: calc(100% + 2px);
  outline: none;
  background: none;
  cursor: pointer;
  appearance: none;
}
</style>
