<script setup lang="ts">
import { computed } from 'vue'
import { nextPenalty, type Game, type Player, type Refusal } from '@/domain'
import { points } from '@/text/format'
import { KEEPER } from '@/text/keeper'
import { penaltyWarning } from '@/text/news'
import { refusalText } from '@/text/refusals'
import TurnMessage from '../game/TurnMessage.vue'

/** What has been typed. `replaces` is any points of this turn that were entered with dice. */
const props = defineProps<{
  typed: string
  game: Game
  player: Player
  refusal: Refusal | null
  replaces: number
}>()

const prompt = computed(() => (props.replaces > 0 ? KEEPER.replaces(props.replaces) : KEEPER.typePrompt))
const penalty = computed(() => nextPenalty(props.player, props.game.rules))
const shown = computed(() =>
  props.typed
    .split('+')
    .map((term) => term && points(Number(term)))
    .join(' + '),
)
</script>

<template>
  <output class="typed" :aria-label="KEEPER.typed"
    ><span>{{ shown }}</span></output
  >
  <TurnMessage v-if="refusal" :text="refusalText(refusal)" tone="bad" />
  <TurnMessage v-else-if="penalty" :text="penaltyWarning(penalty)" :more="prompt" tone="bad" />
  <TurnMessage v-else :text="prompt" />
</template>

<style>
.typed {
  display: flex;
  align-items: center;
  justify-content: end;
  height: max(46px, 1.5em);
  margin-inline: var(--space-1);
  overflow: hidden;
  border-bottom: 2px solid var(--line);
  font-size: clamp(var(--text-l), 5dvh, var(--text-xxl));
  font-weight: 700;
  white-space: pre;
}

.typed::after {
  content: '';
  flex: none;
  height: 1.1em;
  margin-inline: 3px;
  border-inline-start: 2px solid var(--accent);
}
</style>
