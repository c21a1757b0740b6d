<script setup lang="ts">
import { computed } from 'vue'
import ActionButton from '@/components/game/ActionButton.vue'
import ActionRow from '@/components/game/ActionRow.vue'
import BankButton from '@/components/game/BankButton.vue'
import { diceAfter, nextPenalty, planBank, planRoll, planTyped } from '@/domain'
import type { Game, Player, Tray, TrayReading } from '@/domain'
import { useOpenGame } from '@/stores/open-game'
import { GAME } from '@/text/game'
import { KEEPER } from '@/text/keeper'

/** Farkle, Roll and Bank. With the keypad up, the way back to the dice takes the place of Roll. */
const props = defineProps<{
  game: Game
  player: Player
  tray: Tray
  typed: string
  reading: TrayReading
  atRisk: number
  keypad: boolean
}>()
defineEmits<{ useDice: [] }>()

const openGame = useOpenGame()

const bank = computed(() =>
  props.keypad ? planTyped(props.typed, props.game) : planBank(props.tray, props.game),
)
const nextRoll = computed(() => diceAfter(props.game.turn.diceInHand, props.reading.keep?.dice.length ?? 0))
const penalty = computed(() => nextPenalty(props.player, props.game.rules))
</script>

<template>
  <ActionRow class="keeper-actions">
    <ActionButton
      class="danger"
      :class="{ lit: !keypad && reading.state === 'farkle' }"
      :label="KEEPER.farkle"
      :detail="penalty ? KEEPER.farkleCosts(penalty) : null"
      aria-keyshortcuts="F"
      @click="openGame.tap({ type: 'farkle' })"
    />
    <ActionButton
      v-if="keypad"
      class="use-dice"
      :label="KEEPER.useDice"
      aria-keyshortcuts="T"
      @click="$emit('useDice')"
    />
    <ActionButton
      v-else
      :label="GAME.roll"
      :detail="KEEPER.rollDice(nextRoll)"
      :held="!planRoll(tray, game).ok"
      aria-keyshortcuts="R"
      @click="openGame.tap({ type: 'roll' })"
    />
    <BankButton
      :game
      :player
      :value="atRisk"
      :refusal="bank.ok ? null : bank.refusal"
      :aria-keyshortcuts="keypad ? 'B Enter' : 'B'"
      @click="keypad ? openGame.tap({ type: 'bank-typed' }) : openGame.tap({ type: 'bank' })"
    />
  </ActionRow>
</template>

<style scoped>
.keeper-actions .bank {
  --share: 3.4;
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
