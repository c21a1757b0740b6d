<script setup lang="ts" generic="T extends string | number">
import { nextTick, useId, useTemplateRef } from 'vue'

/** One choice among a few, each a tap away. */
const props = defineProps<{
  label: string
  options: readonly T[]
  text: (option: T) => string
  hideLabel?: boolean
  /** `spread` chips fill their row, `joined` ones share it edge to edge, and `tight` ones take less room. */
  layout?: 'spread' | 'joined' | 'tight'
}>()
const chosen = defineModel<T | null>({ required: true })
const group = useId()
const inputs = useTemplateRef('inputs')

/** A radio checks itself, but a choice that could not be stored must not show. So the model decides. */
function choose(option: T): void {
  chosen.value = option
  void nextTick(() => {
    for (const input of inputs.value ?? [])
      input.checked = props.options[Number(input.value)] === chosen.value
  })
}
</script>

<template>
  <fieldset class="choices" :class="layout">
    <legend :class="hideLabel ? 'unseen' : 'label'">{{ label }}</legend>
    <div class="row">
      <label v-for="(option, at) in options" :key="option" class="chip">
        <input
          ref="inputs"
          type="radio"
          :name="group"
          :value="at"
          :checked="option === chosen"
          @change="choose(option)"
        />
        <bdi>{{ text(option) }}</bdi>
      </label>
    </div>
  </fieldset>
</template>

<style scoped>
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

.spread .chip {
  flex: auto;
}

.joined .row {
  gap: 0;
  margin-inline: calc(-1 * var(--space-1));
}

.joined .chip {
  flex: 1;
  border-radius: var(--space-2);
}

.tight .row {
  gap: var(--space-1);
}

.tight .chip {
  padding-inline: var(--space-2);
}
</style>
