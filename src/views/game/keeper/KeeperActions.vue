<script setup lang="ts">
import { computed } from 'vue'
import ActionButton from '@/components/game/ActionButton.vue'
import ActionRow from '@/components/game/ActionRow.vue'
import BankButton from '@/components/game/BankButton.vue'
import { diceAfter, penaltyAtStake, planBank, planRoll, planTyped } from '@/domain'
import type { Coach } from '@/composables/coach'
import type { ShownGame } from '@/composables/shown-game'
import { banksTurn } from '@/domain/strategy'
import { useOpenGame } from '@/stores/open-game'
import { GAME } from '@/text/game'
import { KEEPER } from '@/text/keeper'
import type { Entering } from './use-entering'

/** Farkle, Roll and Bank. With the keypad up, the way back to the dice takes the place of Roll. */
const { shown, entering, coach } = defineProps<{ shown: ShownGame; coach: Coach; entering: Entering }>()
defineEmits<{ useDice: [] }>()

const openGame = useOpenGame()

const bank = computed(() =>
  entering.keypad ? planTyped(shown.draft.typed, shown.game) : planBank(entering.tray, shown.game),
)
const nextRoll = computed(() =>
  diceAfter(shown.game.turn.diceInHand, entering.reading.keep?.dice.length ?? 0, shown.rules),
)
const penalty = computed(() => penaltyAtStake(shown.game))
/** With the coach on, the accent would be read as its advice. A typed total says nothing of the dice left. */
const isBankPlain = computed(() => {
  const best = coach.advice?.options[0]
  return !entering.keypad && (coach.quiet || (!!best && !banksTurn(best.move)))
})
</script>

<template>
  <ActionRow class="keeper-actions">
    <ActionButton
      class="danger"
      :class="{ lit: !entering.keypad && entering.reading.state === 'farkle' }"
      :label="KEEPER.farkle"
      :detail="penalty ? KEEPER.farkleCosts(penalty) : null"
      aria-keyshortcuts="F"
      @click="openGame.tap({ type: 'farkle' })"
    />
    <ActionButton
      v-if="entering.keypad"
      class="use-dice"
      :label="KEEPER.useDice"
      aria-keyshortcuts="T"
      @click="$emit('useDice')"
    />
    <ActionButton
      v-else
      :label="GAME.roll"
      :detail="KEEPER.rollDice(nextRoll)"
      :held="!planRoll(entering.tray, shown.game).ok"
      aria-keyshortcuts="R"
      @click="openGame.tap({ type: 'roll' })"
    />
    <BankButton
      v-if="shown.player"
      :game="shown.game"
      :player="shown.player"
      :value="entering.atRisk"
      :plain="isBankPlain"
      :refusal="bank.ok ? null : bank.refusal"
      :aria-keyshortcuts="entering.keypad ? 'B Enter' : 'B'"
      @click="entering.keypad ? openGame.tap({ type: 'bank-typed' }) : openGame.tap({ type: 'bank' })"
    />
  </ActionRow>
</template>

<style scoped>
.keeper-actions .button.action {
  min-width: min-content;
}

.keeper-actions .danger {
  word-break: keep-all;
}

.keeper-actions .bank {
  --share: 3.4;
}

@media (width < 46rem) {
  .keeper-actions .bank {
    --share: 6;
  }
}

.keeper-actions .button.use-dice {
  font-size: var(--text-s);
}

.keeper-actions .lit {
  outline: 3px solid var(--on-farkle);
  outline-offset: 1px;
  filter: brightness(1.2);
}
</style>
