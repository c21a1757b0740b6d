<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue'
import { isLateJoiner, MAX_NAME_LENGTH, type Player } from '@/domain'
import { points, shownName } from '@/text/format'
import { SEATS } from '@/text/keeper'
import { SETUP } from '@/text/setup'
import { absenceText } from '@/text/unranked'
import AppIcon from '../base/AppIcon.vue'
import TextField from '../base/TextField.vue'

/**
 * One player in mid-game. `typed` is a name that is not yet saved, and the slot says what saving it would do.
 * `seating` is whether seats can change at all, and `atRisk` what going now would forfeit.
 */
const props = defineProps<{
  player: Player
  canMove: boolean
  seating: boolean
  canJoin: boolean
  endHasBegun: boolean
  atRisk: number
}>()
defineEmits<{ moveUp: []; rename: []; move: [type: 'leave' | 'sit-out' | 'return'] }>()
const typed = defineModel<string>({ required: true })
const open = defineModel<boolean>('open')

const labels = computed(() => SEATS.controls(props.player))

// What opens under the name, or is said of a new one, may lie below the dialog's edge.
const row = useTemplateRef('row')
watch([open, typed], () => open.value && row.value?.scrollIntoView({ block: 'nearest' }), { flush: 'post' })
</script>

<template>
  <li ref="row" class="seat-row stack">
    <div class="seat-row-head">
      <slot name="look" />
      <span class="grow">
        <bdi>{{ shownName(player) }}</bdi>
        <small class="soft"
          >{{ points(player.total) }}
          {{ isLateJoiner(player) ? `· ${absenceText(player)}` : SEATS.status[player.status] }}</small
        >
      </span>
      <button
        v-if="seating"
        class="button quiet icon"
        :aria-label="SETUP.moveUp(player)"
        :aria-disabled="!canMove"
        @click="canMove && $emit('moveUp')"
      >
        <AppIcon name="up" />
      </button>
      <button
        class="button icon"
        :aria-label="SEATS.edit(player)"
        :aria-expanded="open"
        @click="open = !open"
      >
        <AppIcon name="pencil" />
      </button>
    </div>
    <template v-if="open">
      <form class="seat-row-head" @submit.prevent="$emit('rename')">
        <div class="grow">
          <TextField v-model="typed" :label="labels.name" :maxlength="MAX_NAME_LENGTH" hide-label />
        </div>
        <button class="button" :aria-label="labels.rename">{{ SEATS.rename }}</button>
      </form>
      <slot />
      <div v-if="seating && (player.status !== 'left' || canJoin)" class="row">
        <button
          class="button"
          :aria-label="player.status === 'playing' ? labels.sitOut : labels.comeBack"
          @click="$emit('move', player.status === 'playing' ? 'sit-out' : 'return')"
        >
          {{ player.status === 'playing' ? SEATS.sitOut : SEATS.comeBack }}
        </button>
        <button
          v-if="player.status !== 'left'"
          class="button"
          :aria-label="labels.leave"
          @click="$emit('move', 'leave')"
        >
          {{ SEATS.leave }}
        </button>
      </div>
      <p v-if="endHasBegun && player.status !== 'left'" class="soft">{{ SEATS.leavesForGood }}</p>
      <p v-if="atRisk > 0" class="soft">{{ SEATS.atRisk(atRisk) }}</p>
    </template>
  </li>
</template>

<style scoped>
.seat-row {
  --gap: var(--space-2);
  padding-block: var(--space-2);
  border-bottom: 1px solid var(--line);
}

.seat-row-head {
  display: flex;
  gap: var(--space-2);
  align-items: center;
  line-height: 1.2;
}

.seat-row .button[aria-expanded='true'] {
  color: var(--paper);
  background: var(--ink);
}

.seat-row bdi {
  display: block;
  font-weight: 600;
}
</style>
