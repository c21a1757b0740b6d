<script setup lang="ts">
import { computed, nextTick, onMounted, shallowRef, watch } from 'vue'
import AppDialog from '@/components/base/AppDialog.vue'
import AppIcon from '@/components/base/AppIcon.vue'
import AdviceTable from '@/components/coach/AdviceTable.vue'
import ActionButton from '@/components/game/ActionButton.vue'
import ActionRow from '@/components/game/ActionRow.vue'
import FinalTurnsBanner from '@/components/game/FinalTurnsBanner.vue'
import GameFrame from '@/components/game/GameFrame.vue'
import KeptDice from '@/components/game/KeptDice.vue'
import ScoreBoard from '@/components/game/ScoreBoard.vue'
import TurnMessage from '@/components/game/TurnMessage.vue'
import TurnPanel from '@/components/game/TurnPanel.vue'
import RolledDice from '@/components/match/RolledDice.vue'
import RulesGuide from '@/components/rules/RulesGuide.vue'
import PuzzleActions from '@/components/training/PuzzleActions.vue'
import PuzzleVerdict from '@/components/training/PuzzleVerdict.vue'
import { useDialog } from '@/composables/dialog'
import { useSideways } from '@/composables/sideways'
import { useLooks } from '@/composables/looks'
import type { OpenPuzzle } from '@/composables/training/puzzle'
import { useShortcuts } from '@/device/shortcuts'
import { isLastTurn, playerUp, positionsOf, scoringDice } from '@/domain'
import type { Move } from '@/domain/strategy'
import { answerTo } from '@/domain/training'
import { useHouseRules } from '@/stores/house-rules'
import { useSettings } from '@/stores/settings'
import { APP } from '@/text/app'
import { COACH } from '@/text/coach'
import { day, withDots } from '@/text/format'
import { GAME } from '@/text/game'
import { madeIn } from '@/text/training'
import { useSelection } from './use-selection'

/** A position as it stood, one move to make in it, and then the verdict. `onward` names the button after that. */
const { opened } = defineProps<{ opened: OpenPuzzle; back: string; onward: string }>()
defineEmits<{ back: []; next: [] }>()

const settings = useSettings()
const houseRules = useHouseRules()
const [rules, choices] = [useDialog('rules'), useDialog('choices')]

/** A phone on its side has room for the verdict only beside the dice. */
const isSideways = useSideways()

const { then } = opened
const { game } = opened.puzzle
const player = playerUp(game)
const looks = useLooks(() => game.players)
const selection = useSelection(game)
const chosen = shallowRef<Move>()
// The worths change once, if an exact solution follows an estimate.
const answer = computed(() => chosen.value && answerTo(opened.puzzle, chosen.value))
const played = computed(() => (then && answerTo(opened.puzzle, then.played)) ?? undefined)
const advised = computed(() => {
  const move = answer.value?.grade === 'best' ? answer.value.move : answer.value && opened.puzzle.best.move
  return move?.type === 'keep' ? positionsOf(move.dice, game.turn.roll ?? []) : []
})

const focus = (name: string): void => document.querySelector<HTMLElement>(`[data-focus=${name}]`)?.focus()

function make(move: Move): void {
  if (answer.value) return
  chosen.value = move
  void nextTick(() => focus('verdict'))
}

watch(
  () => answer.value && answer.value.grade !== 'wrong',
  (right) => typeof right === 'boolean' && opened.record(right),
)

useShortcuts()
onMounted(() => focus('heading'))
</script>

<template>
  <GameFrame v-if="player" grows="stage">
    <template #top>
      <div class="puzzle-bar" data-notices="below">
        <a
          class="button quiet icon"
          :href="$router.resolve(back).href"
          :aria-label="APP.back"
          @click.exact.prevent="$emit('back')"
        >
          <AppIcon name="back" />
        </a>
        <p class="grow">
          <strong>{{ GAME.round(game) }}</strong>{{ GAME.target(game) }}
          <small class="clip soft">{{
            withDots([then && day(then.at), houseRules.nameOf(game.rules, then?.ladder)])
          }}</small>
        </p>
        <button class="button quiet" @click="rules.open()"><AppIcon name="book" /> {{ GAME.rules }}</button>
      </div>
      <ScoreBoard class="puzzle-scores" :class="{ many: game.players.length > 2, answer }" :game :looks />
      <FinalTurnsBanner v-if="isLastTurn(game) && !answer" :game />
    </template>

    <template #stage>
      <TurnPanel :player :look="looks[game.current ?? 0]" :at-risk="selection.atRisk">
        <RolledDice
          :class="{ 'puzzle-answered': answer }"
          :dice="game.turn.roll ?? selection.inHand"
          :lying="!game.turn.roll"
          :blank="!game.turn.roll"
          :scoring="game.turn.roll ? scoringDice(game) : [...selection.inHand.keys()]"
          :selected="selection.positions"
          :dead="selection.dead"
          :advised
          :disabled="!!answer"
          :tumbling="false"
          :throw-number="game.round"
          @toggle="selection.toggle"
          ><KeptDice :turn="game.turn"
        /></RolledDice>
        <TurnMessage v-if="!answer" v-bind="selection.message" />
      </TurnPanel>
    </template>

    <template #controls>
      <template v-if="answer">
        <PuzzleVerdict v-if="!isSideways" class="card paper puzzle-verdict" :answer :played />
        <ActionRow class="puzzle-onward">
          <ActionButton :label="COACH.choices" @click="choices.open()" />
          <ActionButton class="primary" :label="onward" aria-keyshortcuts="N" @click="$emit('next')" />
        </ActionRow>
      </template>
      <PuzzleActions
        v-else
        :puzzle="opened.puzzle"
        :player
        :dice="selection.dice"
        :at-risk="selection.atRisk"
        :shows-risk="settings.values.farkleRisk"
        @select="selection.select"
        @move="make"
      />
    </template>

    <template v-if="answer && isSideways" #sheet>
      <PuzzleVerdict class="puzzle-verdict" :answer :played tabindex="0" />
    </template>
  </GameFrame>

  <AppDialog
    v-if="rules.isOpen"
    :title="houseRules.nameOf(game.rules, then?.ladder)"
    wide
    @close="rules.close"
  >
    <RulesGuide :rules="game.rules" />
  </AppDialog>
  <AppDialog v-if="choices.isOpen && answer" :title="COACH.choices" @close="choices.close">
    <AdviceTable :advice="opened.puzzle" :game :made="madeIn(answer)" />
    <p class="soft">{{ COACH.explain(opened.puzzle.basis, game, !opened.provisional) }}</p>
  </AppDialog>
</template>

<style scoped>
.puzzle-bar {
  display: flex;
  gap: var(--space-1);
  align-items: center;
  padding-top: var(--space-1);
  line-height: 1.15;
}

.puzzle-bar > p {
  font-size: min(1em, max(16px, 4.2vmin));
}

.puzzle-bar small {
  display: block;
}

.puzzle-bar .button:last-child {
  padding-inline: var(--space-2);
  font-size: var(--text-s);
}

.scores.puzzle-scores {
  height: max(3rem, 14.5dvh);
}

.scores.puzzle-scores.many {
  height: max(3rem, 17.5dvh);
}

/* Room for the marks under the dice, where the message was. */
.puzzle-answered {
  margin-bottom: var(--space-2);
}

.verdict.puzzle-verdict {
  overflow: auto;
  padding: var(--space-3);
}

.puzzle-onward > .button.action {
  font-size: var(--text-m);
}

.puzzle-onward > :last-child {
  --share: 2;
}

/* The verdict needs the room. */
@media (height < 46rem) {
  .scores.puzzle-scores.answer {
    height: 3rem;
  }
}
</style>
