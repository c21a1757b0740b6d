<script setup lang="ts">
import { computed, watchEffect } from 'vue'
import MomentStamp from '@/components/game/MomentStamp.vue'
import { momentOf, useAnnouncer } from '@/composables/announcer'
import type { ShownGame } from '@/composables/shown-game'
import { useAfterPaint } from '@/device/after-paint'
import { hasStarted, isBlank, lastEntered } from '@/domain'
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

/** A digital farkle that ends the game lies on the table for a while, and its news waits for the result. */
const lastFarkle = computed(() => {
  const line = shown.isReal ? undefined : lastEntered(shown.log.lines)
  return line?.after.current === null ? momentOf([{ kind: 'turn', line }], 0) : null
})

const stamp = computed(() => {
  const stamped = lastFarkle.value ?? moment.value
  if (!stamped) return null
  const { kind, cue, player, count } = stamped
  if (kind === 'bank' || kind === 'win' || shown.isOver) return null
  const look = shown.looks[shown.game.players.findIndex(({ id }) => id === player?.id)]
  return { ...stampText({ ...stamped, kind }, shown.game), cue, look, key: count }
})
</script>

<template>
  <MomentStamp v-if="stamp" v-bind="stamp" :high="!shown.isReal" />
</template>
