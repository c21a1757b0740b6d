<script setup lang="ts">
import { computed } from 'vue'
import { inTwoLines } from '@/text/short-names'
import NameLine from './NameLine.vue'

/**
 * A name that still differs from the `others` when it has to be cut: "Chris…a".
 * In a `narrow` column, one of several words may take two lines.
 */
const props = defineProps<{ name: string; others: string[]; narrow?: boolean }>()

const lines = computed(() => {
  const whole = { name: props.name, others: props.others }
  return props.narrow ? inTwoLines(whole) : [whole]
})
/** The lines part at a hyphen, so nothing stands between them. */
const isJoined = computed(
  () => lines.value.length > 1 && lines.value.map(({ name }) => name).join('') === props.name,
)
</script>

<template>
  <bdi class="short-name" :class="{ joined: isJoined }"
    ><template v-for="(line, at) in lines" :key="at"
      >{{ at > 0 && !isJoined ? ' ' : '' }}<NameLine v-bind="line" /></template
  ></bdi>
</template>

<style scoped>
.short-name {
  display: flex;
  flex-wrap: wrap;
  column-gap: 0.3em;
  /* Also for a name that runs right to left, which would stand apart from its token. */
  justify-content: left;
  min-width: 0;
}

.short-name.joined {
  column-gap: 0;
}
</style>
