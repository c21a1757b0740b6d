<script setup lang="ts">
import { computed } from 'vue'
import RivalPortrait from '@/components/rivals/RivalPortrait.vue'
import SpeechBubble from '@/components/rivals/SpeechBubble.vue'
import { useLadder } from '@/composables/ladder'
import type { GameRow } from '@/db/rows'
import type { Log } from '@/domain'
import { challengerOf, partingRemark } from '@/domain/rivals'
import { useSettings } from '@/stores/settings'
import { LADDER } from '@/text/rivals'

/** A rival's last word and, after a match on the ladder, your record against them. */
const props = defineProps<{ log: Log; row: GameRow }>()

const settings = useSettings()
const remark = computed(() => settings.values.rivalLines && partingRemark(props.log.game))
const rungs = useLadder(() => props.row.ladder && challengerOf(props.log.game.players))
const rung = computed(() => rungs.value?.find(({ rival }) => rival === props.row.ladder))
</script>

<template>
  <div v-if="remark || row.ladder" class="rival-result">
    <div v-if="remark" class="rival-word">
      <RivalPortrait :rival="remark.rival" /><SpeechBubble :remark />
    </div>
    <p v-if="row.ladder && log.game.endedEarly">{{ LADDER.endedEarly }}</p>
    <p v-if="row.ladder" class="soft">{{ rung && LADDER.recordAgainst(rung) }}</p>
  </div>
</template>

<style scoped>
.rival-result {
  display: grid;
  gap: 2px;
  justify-items: center;
  margin-bottom: var(--space-2);
  padding: var(--space-1) var(--space-2);
  /* The podium stands on it. */
  border-radius: var(--radius-large);
  background: var(--well);
}

.rival-word {
  --token: 44px;
  display: flex;
  gap: var(--space-3);
  align-items: center;
}

/* The record is read a moment later, and must move nothing. */
.rival-result > p {
  min-height: 1lh;
  text-align: center;
}
</style>
