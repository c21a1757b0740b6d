<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { checkValue, parseNumber, type Limit } from '@/domain'
import { points } from '@/text/format'
import { unreadNumber } from '@/text/number-field'
import { refusalText } from '@/text/refusals'
import TextField from './TextField.vue'

/**
 * A number as people type it. The value is NaN while the text is no number, and what is wrong shows
 * beside the field. `blank` is the value of an empty field, where one is allowed.
 */
const props = defineProps<{ label: string; limit: Limit; blank?: number }>()
const value = defineModel<number>({ required: true })

const shown = (number: number): string =>
  Number.isNaN(number) || number === props.blank ? '' : points(number)
const read = (typed: string): number => (typed.trim() ? parseNumber(typed) : props.blank) ?? NaN

const text = ref(shown(value.value))
const touched = ref(false)

watch(value, (number) => {
  if (!Object.is(number, read(text.value))) text.value = shown(number)
})

function type(typed: string): void {
  text.value = typed
  touched.value = true
  value.value = read(typed)
}

const error = computed(() => {
  if (Number.isNaN(value.value)) return touched.value ? unreadNumber(text.value) : null
  const bad = checkValue(value.value, props.limit)
  return bad && refusalText(bad)
})
</script>

<template>
  <TextField
    :model-value="text"
    :label
    :error
    :inputmode="limit.min < 0 ? 'text' : 'numeric'"
    dir="ltr"
    @update:model-value="type"
    @focus="($event.target as HTMLInputElement).select()"
  />
</template>
