<script setup lang="ts">
import { computed } from 'vue'
import { COLOURS, TOKENS, type Dressed, type Look } from '@/domain/people'
import { LOOKS } from '@/text/looks'
import { tableNames, type TableName } from '@/text/short-names'
import AppIcon from '../base/AppIcon.vue'
import PlayerToken from './PlayerToken.vue'
import ShortName from './ShortName.vue'

/** Every colour and every token for the seat `at`, which has `look`, with the name of anyone else who has one. */
const { table, at, look } = defineProps<{ table: Dressed; at: number; look: Look }>()
defineEmits<{ pick: [look: Look] }>()

interface Choice {
  name: string
  label: string
  holder: TableName | undefined
  isMine: boolean
  gives: Look
}

/** A longer name does not fit under a token when there are six to a row. */
const SHORT_NAME = 5

const names = computed(() => tableNames(table.seats))
const roomy = computed(() => names.value.some(({ name }, seat) => seat !== at && name.length > SHORT_NAME))

function groupOf<Part extends 'colour' | 'token'>(
  part: Part,
  all: readonly Look[Part][],
  named: Record<Look[Part], string>,
): { title: string; choices: Choice[] } {
  const choices = all.map((choice) => {
    const holders = table.seats.filter((_, seat) => seat !== at && table.looks[seat]?.[part] === choice)
    return {
      name: named[choice],
      label: LOOKS.choice(named[choice], holders),
      holder: holders[0] && names.value[table.seats.indexOf(holders[0])],
      isMine: look[part] === choice,
      gives: { ...look, [part]: choice },
    }
  })
  return { title: LOOKS[part], choices }
}

const groups = computed(() => [
  groupOf('colour', COLOURS, LOOKS.colours),
  groupOf('token', TOKENS, LOOKS.tokens),
])
</script>

<template>
  <p v-if="table.seats.length > 1" class="soft">{{ LOOKS.swaps }}</p>
  <div class="look-groups stack">
    <fieldset v-for="{ title, choices } in groups" :key="title">
      <legend class="label">{{ title }}</legend>
      <div class="look-choices" :class="{ roomy }">
        <button
          v-for="{ name, label, holder, isMine, gives } in choices"
          :key="name"
          :class="{ taken: holder }"
          :title="label"
          :aria-label="label"
          :aria-pressed="isMine"
          @click="$emit('pick', gives)"
        >
          <PlayerToken :look="gives" />
          <AppIcon v-if="isMine" name="check" />
          <ShortName v-else-if="holder" v-bind="holder" />
        </button>
      </div>
    </fieldset>
  </div>
</template>

<style scoped>
.look-choices {
  display: grid;
  grid-template-columns: repeat(6, minmax(var(--target), 1fr));
  gap: var(--space-1) 2px;
  margin-top: var(--space-1);
}

.look-choices.roomy {
  grid-template-columns: repeat(4, minmax(0, 1fr));
}

.look-choices button {
  --token: 40px;
  display: grid;
  grid-template: 40px 1.3em / minmax(0, 1fr);
  place-items: center;
  height: calc(48px + 1.3em);
  padding-top: var(--space-1);
  border-radius: var(--radius);
  font-size: var(--text-xs);
}

.look-choices .taken {
  --token: 28px;
  color: var(--fg-soft);
}

.look-choices bdi {
  max-width: calc(100% - var(--space-2));
}

.look-choices [aria-pressed='true'] {
  border: 2px solid var(--fg);
  padding-top: 2px;
  background: var(--fill);
}

/* On a phone's side the colours stand beside the tokens. */
@media (width >= 40rem) and (height < 26rem) {
  .look-groups {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }
}

@media (width < 21rem) {
  .look-choices {
    grid-template-columns: repeat(4, 1fr);
  }
}
</style>
