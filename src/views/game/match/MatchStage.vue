<script setup lang="ts">
import { computed, watch } from 'vue'
import TurnMessage from '@/components/game/TurnMessage.vue'
import RolledDice from '@/components/match/RolledDice.vue'
import { deadDice, FACES, isTurn, nextPenalty, positionsOf, scoreKeep, selectedDice } from '@/domain'
import type { Face, Log, Player, Refusal } from '@/domain'
import type { Move } from '@/domain/strategy'
import { useOpenGame } from '@/stores/open-game'
import { useNotices } from '@/stores/notices'
import { KEEPER } from '@/text/keeper'
import { cpuMoveText, MATCH } from '@/text/match'
import { penaltyWarning } from '@/text/news'
import { refusalText } from '@/text/refusals'

/** The dice on the table, and what they come to. Between turns the last roll stays where it fell. */
const props = defineProps<{
  log: Log
  player: Player
  selected: number[]
  tumbling: boolean
  cpuMove: Move | null
  refusal: Refusal | null
  throwNumber: number
}>()

type Message = InstanceType<typeof TurnMessage>['$props']

const openGame = useOpenGame()
const notices = useNotices()
const game = computed(() => props.log.game)
const roll = computed(() => game.value.turn.roll)
const lastTurn = computed(() => props.log.lines.findLast(isTurn))
const chosen = computed(() => selectedDice(game.value, props.selected))
const dead = computed(() => deadDice(chosen.value, game.value.rules))

const deadAt = computed(() =>
  positionsOf(dead.value, chosen.value).flatMap((at) => props.selected.toSorted()[at] ?? []),
)

/** The last turn's last roll, and which of its dice were banked. */
const lying = computed((): { dice: readonly Face[]; kept: number[] } => {
  const actions = lastTurn.value?.actions ?? []
  const from = actions.findLastIndex((action) => action.type === 'roll')
  const [rolled, kept] = actions.slice(from).map((action) => ('dice' in action && action.dice) || [])
  return { dice: rolled ?? FACES, kept: positionsOf(kept ?? [], rolled ?? []) }
})

function selection(): Message {
  const { rules, turn } = game.value
  const keep = scoreKeep(chosen.value, rules)
  if (dead.value.length > 0)
    return { text: refusalText({ code: 'dead-dice', dice: dead.value }), tone: 'bad' }
  if (!keep) return { text: MATCH.select, more: warning.value }
  const left = turn.diceInHand - chosen.value.length
  if (left > 0)
    return { text: KEEPER.reading(keep), more: warning.value ?? KEEPER.diceLeft(left), tone: 'good' }
  return {
    text: `${KEEPER.hotDice} ${KEEPER.reading(keep)}`,
    more: KEEPER.hotDiceNext[rules.hotDice],
    tone: 'hot',
  }
}

const warning = computed(() => {
  const lost = nextPenalty(props.player, game.value.rules)
  return lost ? penaltyWarning(lost) : undefined
})

const message = computed((): Message => {
  const { player, cpuMove, refusal, tumbling } = props
  if (tumbling) return { text: '' }
  if (refusal) return { text: refusalText(refusal), tone: 'bad' }
  if (cpuMove && cpuMove.type !== 'roll')
    return { text: cpuMoveText(cpuMove, player, game.value), tone: 'good' }
  const waiting = player.cpu ? MATCH.thinking(player) : MATCH.ready
  if (roll.value) return player.cpu ? { text: waiting } : selection()
  const line = lastTurn.value
  if (!line) return { text: waiting }
  return {
    text: MATCH.ended(line),
    more: line.after.current === null ? undefined : (warning.value ?? waiting),
    tone: line.outcome.kind === 'farkle' ? 'bad' : 'good',
  }
})

watch(
  () => props.selected.join(),
  (chosenNow) => chosenNow && !props.player.cpu && notices.announce(message.value.text),
)
</script>

<template>
  <div class="match-table">
    <RolledDice
      :dice="roll ?? lying.dice"
      :lying="!roll"
      :selected="roll ? selected : lying.kept"
      :dead="deadAt"
      :disabled="tumbling || !!player.cpu"
      :tumbling
      :throw-number
      @toggle="openGame.tapShown({ type: 'select-die', position: $event })"
    />
  </div>
  <TurnMessage v-bind="message"><slot /></TurnMessage>
</template>

<style scoped>
.match-table {
  display: flex;
  flex: 1;
  min-height: 118px;
  container-type: size;
}

@media (height <= 34rem) {
  .match-table {
    min-height: 58px;
  }
}
</style>
