<script setup lang="ts">
import { ref } from 'vue'
import { cleanName, MAX_NAME_LENGTH, type Player } from '@/domain'
import { points } from '@/text/format'
import { SEATS } from '@/text/keeper'
import { SETUP } from '@/text/setup'
import AppIcon from '../base/AppIcon.vue'
import TextField from '../base/TextField.vue'

/** One player in mid-game. `canMove` is false for the first seat; `inPlay` once they or the game are done. */
const props = defineProps<{ player: Player; canMove: boolean; inPlay: boolean }>()
defineEmits<{ moveUp: []; rename: [name: string]; move: [type: 'leave' | 'sit-out' | 'return'] }>()

const open = ref(false)
const name = ref(props.player.name)
</script>

<template>
  <li class="seat-row stack">
    <div class="seat-row-head">
      <span class="grow">
        <bdi class="clip">{{ player.name }}</bdi>
        <small class="soft">{{ points(player.total) }} {{ SEATS.status[player.status] }}</small>
      </span>
      <button
        class="button quiet icon"
        :aria-label="SETUP.moveUp(player.name)"
        :aria-disabled="!canMove"
        @click="canMove && $emit('moveUp')"
      >
        <AppIcon name="up" />
      </button>
      <button
        class="button icon"
        :aria-label="SEATS.edit(player.name)"
        :aria-expanded="open"
        @click="open = !open"
      >
        <AppIcon name="pencil" />
      </button>
    </div>
    <template v-if="open">
      <form class="seat-row-head" @submit.prevent="$emit('rename', cleanName(name))">
        <div class="grow">
          <TextField v-model="name" :label="SEATS.name" :maxlength="MAX_NAME_LENGTH" hide-label />
        </div>
        <button class="button">{{ SEATS.rename }}</button>
      </form>
      <div v-if="inPlay" class="row">
        <button class="button" @click="$emit('move', player.status === 'playing' ? 'sit-out' : 'return')">
          {{ player.status === 'playing' ? SEATS.sitOut : SEATS.comeBack }}
        </button>
        <button class="button" @click="$emit('move', 'leave')">{{ SEATS.leave }}</button>
      </div>
    </template>
  </li>
</template>

<style>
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

.seat-row bdi {
  font-weight: 600;
  text-align: left;
}
</style>
