<script setup lang="ts">
import { computed } from 'vue'
import type { StartRoll } from '@/domain'
import { SETUP } from '@/text/setup'
import AppIcon from '../base/AppIcon.vue'
import ChoiceChips from '../base/ChoiceChips.vue'
import DiceRow from '../dice/DiceRow.vue'

/** Tap who won the real roll, or have the app roll. `rolls` is that roll, and any rolled again after a tie. */
const props = defineProps<{ names: string[]; rolls: StartRoll[] }>()
defineEmits<{ roll: [] }>()
const starter = defineModel<number>({ required: true })

const thrown = computed(() =>
  props.names.map((name, seat) => ({ name, dice: props.rolls.flatMap((roll) => roll[seat] ?? []) })),
)
</script>

<template>
  <div class="row">
    <h2 class="grow">{{ SETUP.whoStarts }}</h2>
    <button class="button" @click="$emit('roll')"><AppIcon name="die" /> {{ SETUP.rollForIt }}</button>
  </div>
  <ChoiceChips
    v-model="starter"
    :label="SETUP.whoStarts"
    :options="[...names.keys()]"
    :text="(seat) => names[seat] ?? ''"
    hide-label
  />
  <ul v-if="rolls.length > 0" class="stack start-rolls">
    <li v-for="({ name, dice }, seat) in thrown" :key="seat" class="row">
      <bdi class="clip">{{ name }}</bdi>
      <DiceRow :dice :label="SETUP.rolled(name, dice)" />
      <strong v-if="seat === starter">{{ SETUP.starts(name) }}</strong>
    </li>
  </ul>
</template>

<style scoped>
.start-rolls {
  --gap: var(--space-2);
  --die: 1.75rem;
}

.start-rolls .clip {
  width: 5.5rem;
}
</style>
