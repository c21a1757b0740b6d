<script setup lang="ts">
import { computed } from 'vue'
import KeepChips from '@/components/match/KeepChips.vue'
import { canPlaySound } from '@/device/sound'
import { availablePiggyback, farkleChance, owedTurns } from '@/domain'
import { useOpenGame } from '@/stores/open-game'
import { useSettings } from '@/stores/settings'
import { GAME } from '@/text/game'
import { MATCH } from '@/text/match'
import { choiceText } from '@/text/review'
import SoundOffer from './SoundOffer.vue'
import type { Match } from './use-match'

/** The row above the main actions, which holds whatever else can be done at this point of a turn. */
const { match } = defineProps<{ match: Match }>()
defineEmits<{ skip: []; log: [] }>()

const openGame = useOpenGame()
const settings = useSettings()
const { shown } = match
const offer = computed(() => (shown.player?.cpu ? null : availablePiggyback(shown.game)))
const offerRisk = computed(() => {
  const dice = match.rollShowsRisk && offer.value?.diceInHand
  return dice ? MATCH.risk(dice, farkleChance(dice, shown.rules)) : undefined
})
const peoplePlay = computed(() =>
  shown.game.players.some(({ id, cpu }) => !cpu && (owedTurns(shown.game)?.includes(id) ?? true)),
)
const offersSound = computed(() => {
  const { sound, soundOffered } = settings.values
  const isMatch = shown.header.kind === 'match'
  return !sound && !soundOffered && isMatch && !shown.player?.cpu && !offer.value && canPlaySound()
})
</script>

<template>
  <div class="row match-chips" :class="{ ended: match.hasEnded }">
    <template v-if="shown.game.turn.roll && !shown.player?.cpu">
      <KeepChips
        v-if="!match.tumbling"
        :roll="shown.game.turn.roll"
        :rules="shown.rules"
        :selected="match.dice"
        @select="openGame.tapShown({ type: 'select-keep', dice: $event })"
      />
    </template>
    <SoundOffer v-else-if="offersSound" />
    <template v-else>
      <button class="chip" @click="$emit('log')">{{ MATCH.log }}</button>
      <button
        v-if="offer"
        class="chip grow piggyback"
        :class="{ advised: match.advised === 'take-over' }"
        :aria-label="GAME.piggyback(offer)"
        :aria-description="offerRisk"
        aria-keyshortcuts="P"
        @click="openGame.tapShown({ type: 'move', move: { type: 'take-over' } })"
      >
        <span v-if="offerRisk"
          >{{ choiceText({ type: 'take-over' }, shown.game) }} <small>{{ offerRisk }}</small></span
        >
        <template v-else>{{ GAME.piggyback(offer) }}</template>
      </button>
      <button
        v-if="shown.player?.cpu && !match.skipping"
        class="chip grow"
        aria-keyshortcuts="S"
        @click="$emit('skip')"
      >
        {{ peoplePlay ? MATCH.skip : MATCH.skipToEnd }}
      </button>
    </template>
  </div>
</template>

<style scoped>
.match-chips {
  flex-wrap: nowrap;
  min-height: var(--target);
}

.chip.piggyback {
  border-color: var(--fg-accent);
  color: var(--fg-accent);
  text-wrap: balance;
}

.piggyback small {
  display: block;
  font-size: var(--text-xs);
  font-weight: 400;
}

.chip.advised {
  color: var(--on-accent);
  background: var(--accent);
}

.ended {
  visibility: hidden;
}
</style>
