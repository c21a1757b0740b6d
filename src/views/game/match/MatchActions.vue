<script setup lang="ts">
import { computed } from 'vue'
import AppDialog from '@/components/base/AppDialog.vue'
import ActionButton from '@/components/game/ActionButton.vue'
import ActionRow from '@/components/game/ActionRow.vue'
import BankButton from '@/components/game/BankButton.vue'
import { useDialog } from '@/composables/dialog'
import {
  applyAll,
  bankLosesGame,
  diceAfter,
  farkleChance,
  marginOf,
  rollOnRefusal,
  scoreKeep,
} from '@/domain'
import { actionsFor, type Move } from '@/domain/strategy/move'
import { useOpenGame } from '@/stores/open-game'
import { diceCount } from '@/text/format'
import { GAME } from '@/text/game'
import { MATCH } from '@/text/match'
import { refusalInShort } from '@/text/refusals'
import type { Match } from './use-match'

/** One press sets the selected dice aside and rolls on, or banks. A bank that throws the game away asks first. */
const { match } = defineProps<{ match: Match }>()

const openGame = useOpenGame()
const losing = useDialog('losing-bank')
const { shown } = match

const rolled = computed(() => shown.game.turn.roll !== null)
const legal = computed(() => !!scoreKeep(match.dice, shown.rules))
/** Why the selected keep would end the turn by itself. */
const mustStop = computed(() =>
  legal.value
    ? rollOnRefusal(shown.game, match.atRisk, match.dice.length === shown.game.turn.diceInHand)
    : null,
)
const bank = computed(() => {
  const move: Move = rolled.value ? { type: 'keep', dice: match.dice, then: 'bank' } : { type: 'bank' }
  return applyAll(
    shown.game,
    actionsFor(shown.game, move, () => []),
  )
})
const throwsGameAway = computed(
  () => !match.locked && bank.value.ok && !mustStop.value && bankLosesGame(shown.game, match.atRisk),
)
const isOnlyWayOn = computed(() => !rolled.value || throwsGameAway.value || (legal.value && !bank.value.ok))
const rollDetail = computed(() => {
  if (rolled.value && !legal.value) return null
  if (mustStop.value) return refusalInShort(mustStop.value)
  const dice = diceAfter(shown.game.turn.diceInHand, match.dice.length, shown.rules)
  return match.rollShowsRisk ? MATCH.risk(dice, farkleChance(dice, shown.rules)) : diceCount(dice)
})

function play(then: 'roll' | 'bank'): void {
  losing.close()
  void openGame.tapShown(
    rolled.value ? { type: 'keep-selected', then } : { type: 'move', move: { type: then } },
  )
}
</script>

<template>
  <ActionRow class="match-actions" :class="{ ended: match.hasEnded }">
    <ActionButton
      :class="{
        primary: match.advised === 'roll' || (isOnlyWayOn && match.advised !== 'take-over'),
        long: rolled,
      }"
      :label="rolled ? MATCH.setAside : GAME.roll"
      :detail="rollDetail"
      data-focus="action"
      :disabled="match.locked || (rolled && (!legal || !!mustStop))"
      aria-keyshortcuts="R"
      @click="play('roll')"
    />
    <BankButton
      v-if="shown.player"
      :game="shown.game"
      :player="shown.player"
      :value="match.atRisk"
      :plain="!!match.advised && match.advised !== 'bank' && !mustStop"
      :refusal="bank.ok ? null : bank.refusal"
      data-focus="action"
      :disabled="match.locked || !bank.ok"
      @click="throwsGameAway ? losing.open() : play('bank')"
    />
  </ActionRow>
  <AppDialog
    v-if="losing.isOpen && throwsGameAway && shown.player"
    :title="MATCH.losingTitle"
    @close="losing.close"
  >
    <p>{{ MATCH.losing(shown.player, -(marginOf(shown.game, shown.player) ?? 0) - match.atRisk) }}</p>
    <template #actions>
      <button class="button" @click="play('bank')">{{ MATCH.bankAnyway }}</button>
      <button class="button primary" @click="losing.close">{{ MATCH.backToDice }}</button>
    </template>
  </AppDialog>
</template>

<style scoped>
.match-actions > :first-child {
  --share: 1.4;
}

.match-actions .button.long {
  font-size: min(var(--text-m), max(16px, 4.5vmin));
}

.ended {
  visibility: hidden;
}
</style>
