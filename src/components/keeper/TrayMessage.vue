<script setup lang="ts">
import { computed } from 'vue'
import { hasHotDice, penaltyAtStake, availablePiggyback } from '@/domain'
import type { Face, Game, Kept, Player, Refusal, TrayReading } from '@/domain'
import { GAME } from '@/text/game'
import { keepMessage, KEEPER, refusalMessage, trayText, type Message } from '@/text/keeper'
import { penaltyWarning } from '@/text/news'
import TurnMessage from '../game/TurnMessage.vue'

/** `separate` is what the tray would score as separate rolls, where that is a likely slip. */
const props = defineProps<{
  game: Game
  player: Player
  reading: TrayReading
  refusal: Refusal | null
  separate: number | null
  /** The tray's other reading, where it has one. */
  other: Kept | null
  /** What to ask for while the tray is empty, if not for taps. The slot's buttons go with it. */
  prompt?: Message
}>()
defineEmits<{ separate: []; add: [face: Face]; drop: []; takeOver: []; other: [] }>()

function whileEmpty({ turn }: Game): Message {
  const taps = turn.diceInHand === 1 ? KEEPER.promptLast : KEEPER.prompt(turn.diceInHand)
  const prompt = props.prompt ?? { text: taps }
  if (prompt.tone !== 'bad') {
    if (offer.value) return { text: KEEPER.afresh }
    if (hasHotDice(turn))
      return { text: KEEPER.hotDice, more: KEEPER.hotDiceNext(props.game, turn.points), tone: 'hot' }
  }
  const lost = penaltyAtStake(props.game)
  return lost ? { text: penaltyWarning(lost, props.player), more: prompt.text, tone: 'bad' } : prompt
}

const message = computed((): Message => {
  const { game, reading, refusal } = props
  const { state, keep } = reading
  const text = trayText(reading)
  if (refusal) return refusalMessage(refusal, reading)
  if (state === 'empty') return whileEmpty(game)
  if (state === 'farkle') return { text, more: KEEPER.confirmFarkle, tone: 'bad' }
  if (state !== 'scores' || !keep) return { text, tone: 'bad' }
  return keepMessage(keep, keep.dice.length, game)
})

const offer = computed(() => (props.reading.state === 'empty' ? availablePiggyback(props.game) : null))
/** Of the dice that do not score, the face that there is most of. */
const missed = computed(() => {
  const { dead } = props.reading
  const count = (face: Face): number => dead.filter((die) => die === face).length
  return dead.toSorted((a, b) => count(a) - count(b)).at(-1)
})
</script>

<template>
  <TurnMessage v-bind="message">
    <template v-if="missed">
      <button class="chip" @click="$emit('add', missed)">{{ KEEPER.oneMore(missed) }}</button>
      <button class="chip" @click="$emit('drop')">{{ KEEPER.drop(reading.dead.length) }}</button>
    </template>
    <button v-else-if="other" class="chip aside" @click="$emit('other')">
      {{ KEEPER.otherReading(other.dice.length, other.points) }}
    </button>
    <button v-else-if="separate !== null" class="chip aside" @click="$emit('separate')">
      {{ KEEPER.separateRolls(separate) }}
    </button>
    <button v-else-if="offer" class="chip" aria-keyshortcuts="P" @click="$emit('takeOver')">
      {{ GAME.piggyback(offer) }}
    </button>
    <slot v-else-if="reading.state === 'empty'" />
  </TurnMessage>
</template>

<style scoped>
/* It takes two lines, and leaves the width to what the dice score. */
.message .chip.aside {
  max-width: 8.6em;
  padding: 0 var(--space-1);
}
</style>
