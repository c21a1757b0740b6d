<script setup lang="ts">
import { useId, useTemplateRef, watch } from 'vue'

defineOptions({ inheritAttrs: false })
defineProps<{
  label: string
  error?: string | null
  hideLabel?: boolean
  /** The box takes a narrow cell of the grid around it, and the label and any error a line each. */
  inGrid?: boolean
}>()
const text = defineModel<string>({ required: true })
const id = useId()

// In a dialog, what is wrong with the typing may lie below its edge.
const [input, errorLine] = [useTemplateRef('input'), useTemplateRef('errorLine')]
watch(
  errorLine,
  (line) => input.value === document.activeElement && line?.scrollIntoView({ block: 'nearest' }),
)
</script>

<template>
  <div class="field" :class="{ 'in-grid': inGrid }">
    <label :for="id" :class="hideLabel ? 'unseen' : 'label'">{{ label }}</label>
    <input
      :id="id"
      ref="input"
      v-model="text"
      class="input"
      dir="auto"
      autocomplete="off"
      :aria-invalid="!!error"
      :aria-describedby="error ? `${id}-error` : undefined"
      v-bind="$attrs"
    />
    <p v-if="error" :id="`${id}-error`" ref="errorLine" class="error" role="alert">{{ error }}</p>
  </div>
</template>

<style scoped>
.field {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--space-1);
  align-content: start;
}

.in-grid {
  display: contents;
}

.in-grid .label,
.in-grid .error {
  grid-column: 1 / -1;
}

.in-grid .input {
  padding-inline: var(--space-2);
}
</style>
