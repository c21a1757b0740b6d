<script setup lang="ts">
import { computed, watch } from 'vue'
import SolverStatus from '@/components/coach/SolverStatus.vue'
import KeptDice from '@/components/game/KeptDice.vue'
import TurnPanel from '@/components/game/TurnPanel.vue'
import TurnMessage from '@/components/game/TurnMessage.vue'
import LastRoller from '@/components/match/LastRoller.vue'
import RolledDice from '@/components/match/RolledDice.vue'
import {
  availablePiggyback,
  bankLosesGame,
  deadDice,
  FACES,
  isTurn,
  largerBank,
  penaltyAtStake,
  scoringDice,
  fullHand,
  positionsOf,
  scoreKeep,
} from '@/domain'
import type { Player } from '@/domain'
import { useOpenGame } from '@/stores/open-game'
import { useNotices } from '@/stores/notices'
import { useSettings } from '@/stores/settings'
import { COACH } from '@/text/coach'
import { keepMessage, type Message } from '@/text/keeper'
import { cpuMoveText, MATCH } from '@/text/match'
import { penaltyWarning } from '@/text/news'
import { refusalText } from '@/text/refusals'
import { RIVALS } from '@/text/rivals'
import RivalRemark from '../../rivals/RivalRemark.vue'
import CoachPanel from '../CoachPanel.vue'
import type { Match } from './use-match'

/** The dice on the table, and what they come to. Between turns the last roll stays where it fell. */
const { match } = defineProps<{ match: Match }>()

const openGame = useOpenGame()
const notices = useNotices()
const settings = useSettings()
const { shown, coach } = match
const rivalsTalk = computed(() => settings.values.rivalLines && shown.looks.some(({ rival }) => rival))
const game = computed(() => shown.game)
const roll = computed(() => game.value.turn.roll)
const lastTurn = computed(() => shown.log.lines.findLast(isTurn))
const chosen = computed(() => match.dice)
const dead = computed(() => deadDice(chosen.value, game.value.rules))

const deadAt = computed(() =>
  positionsOf(dead.value, chosen.value).flatMap((at) => match.selected.toSorted()[at] ?? []),
)

const lastRoll = computed(
  () =>
    lastTurn.value?.actions.flatMap((action) => (action.type === 'roll' ? [action.dice] : [])).at(-1) ??
    FACES.slice(0, fullHand(shown.rules)),
)

const lastRoller = computed(() => {
  const { players, turn } = game.value
  if (turn.roll || turn.takenOver !== null || match.tumbling) return undefined
  return players.find(({ id }) => id === lastTurn.value?.player && id !== shown.player?.id)
})

const banked = computed(() => {
  if (roll.value || lastTurn.value?.outcome.kind !== 'bank') return undefined
  const kept = lastTurn.value.actions.findLast((action) => action.type === 'keep')
  return positionsOf(kept?.dice ?? [], lastRoll.value)
})

function selection(): Message {
  const keep = scoreKeep(chosen.value, shown.rules)
  if (dead.value.length > 0)
    return { text: refusalText({ code: 'dead-dice', dice: dead.value }), tone: 'bad' }
  if (!keep) return { text: MATCH.select, more: warning.value }
  const scored = keepMessage(keep, chosen.value.length, game.value)
  return scored.tone === 'good' && warning.value ? { ...scored, more: warning.value } : scored
}

const warning = computed(() => {
  const lost = penaltyAtStake(game.value)
  return lost && shown.player ? penaltyWarning(lost, shown.player) : undefined
})

function messageFor(player: Player): Message {
  const [{ cpuMove, tumbling }, { refusal }] = [match, openGame]
  if (tumbling) return { text: '' }
  if (refusal) return { text: refusalText(refusal), tone: 'bad' }
  if (cpuMove && cpuMove.type !== 'roll')
    return { text: cpuMoveText(cpuMove, player, game.value), tone: 'good' }
  const ready = availablePiggyback(game.value) ? MATCH.readyOrPiggyback : MATCH.ready
  const waiting = player.cpu ? MATCH.thinking(player) : ready
  if (roll.value) return player.cpu ? { text: waiting } : selection()
  const line = lastTurn.value
  if (!line) return { text: waiting }
  return {
    text: MATCH.ended(line),
    more: line.after.current === null ? undefined : (warning.value ?? waiting),
    tone: line.outcome.kind === 'farkle' ? 'bad' : 'good',
  }
}

const message = computed(() => (shown.player ? messageFor(shown.player) : { text: '' }))
const unsolved = computed(() => {
  const nova = game.value.players.find(({ rival }) => rival === 'nova')
  if (nova) return RIVALS.unsolved(nova, coach.solver === 'failed')
  return coach.solution ? undefined : COACH.standIn
})
const larger = computed(() => {
  const keep = match.locked || match.lesson ? null : largerBank(game.value, match.dice)
  return keep && !bankLosesGame(game.value, game.value.turn.points + keep.points) ? keep : null
})
/** The same until the next roll, so that the dice stay where they fell. */
const throwNumber = computed(
  () =>
    1 +
    match.stored.log.done.findLastIndex(
      (entry) => entry.type === 'play' && entry.actions.at(-1)?.type === 'roll',
    ),
)
const advised = computed(() => {
  const move = match.locked || match.lesson ? null : coach.advice?.options[0]?.move
  return move?.type === 'keep' ? positionsOf(move.dice, roll.value ?? []) : []
})

watch(
  () => match.selected.join(),
  (chosenNow) => chosenNow && !shown.player?.cpu && notices.announce(message.value.text),
)
</script>

<template>
  <TurnPanel
    v-if="shown.player"
    :player="shown.player"
    :players="game.players"
    :look="shown.look"
    :at-risk="match.atRisk"
  >
    <RolledDice
      v-slot="{ arriving }"
      :scoring="scoringDice(game)"
      :advised
      :banked
      :dice="roll ?? lastRoll"
      :lying="!roll"
      :selected="match.selected"
      :dead="deadAt"
      :disabled="match.tumbling || !!shown.player.cpu"
      :tumbling="match.tumbling"
      :throw-number
      @toggle="openGame.tapShown({ type: 'select-die', position: $event })"
      ><KeptDice :turn="game.turn" :arriving /><RivalRemark v-if="rivalsTalk" :shown /><LastRoller
        class="match-roller"
        :player="lastRoller"
        :farkled="lastTurn?.outcome.kind === 'farkle'"
    /></RolledDice>
    <TurnMessage v-bind="message">
      <button
        v-if="larger"
        class="chip"
        @click="openGame.tapShown({ type: 'move', move: { type: 'keep', dice: larger.dice, then: 'bank' } })"
      >
        {{ MATCH.larger(game.turn.points + larger.points) }}
      </button>
    </TurnMessage>
    <SolverStatus
      v-if="match.hasMaster && (!coach.on || coach.quiet || shown.player.cpu)"
      class="match-solver"
      :state="coach.shownSolver"
      :progress="coach.progress"
      :note="unsolved"
      @cancel="coach.cancel"
      @restart="coach.restart"
    />
    <CoachPanel
      v-if="coach.on && (coach.quiet || !shown.player.cpu) && !match.lesson"
      :coach
      :hushed="match.behind"
      :roll-shows-risk="match.rollShowsRisk"
    />
  </TurnPanel>
</template>

<style scoped>
/* The rail has room for one of them. */
.rival-remark + .match-roller {
  display: none;
}

.match-solver {
  padding: 0 0 var(--space-2) var(--space-1);
}
</style>
