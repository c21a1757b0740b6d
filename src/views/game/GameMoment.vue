<script setup lang="ts">
import { computed, watchEffect } from 'vue'
import MomentStamp from '@/components/game/MomentStamp.vue'
import { useAnnouncer } from '@/composables/announcer'
import type { ShownGame } from '@/composables/shown-game'
import { useAfterPaint } from '@/device/after-paint'
import { hasStarted, isBlank } from '@/domain'
import { stampText } from '@/text/stamp'

/** Announces the news, and stamps the biggest of it on the table until the next dice are entered. */
const { shown } = defineProps<{ shown: ShownGame }>()

// A stamp begins unseen, and nobody sees an announcement.
const news = useAfterPaint(() => shown.news)
const moment = useAnnouncer(
  () => news.value,
  () => shown.game,
)

// It is taken away, since a stamp that was only hidden would still be animated under the next taps.
watchEffect(() => {
  if (!moment.value) return
  const playsOn = hasStarted(shown.game.turn) && moment.value.cue !== 'hot-dice'
  if (playsOn || !isBlank(shown.draft)) moment.value = null
})

const stamp = computed(() => {
  if (!moment.value) return null
  const { kind, cue, player, count } = moment.value
  if (kind === 'bank' || kind === 'win' || shown.isOver) return null
  const look = shown.looks[shown.game.players.findIndex(({ id }) => id === player?.id)]
  return { ...stampText({ ...moment.value, kind }, shown.game), cue, look, key: count }
})
</script>

<template>
  <MomentStamp v-if="stamp" v-bind="stamp" :high="!!shown.game.turn.roll" />
</template>
