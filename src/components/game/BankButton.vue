<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import { bankLosesGame, forfeit, isLastTurn, type Game, type Player, type Refusal } from '@/domain'
import { withDots } from '@/text/format'
import { bankOutlook, FEWEST_LETTERS, GAME } from '@/text/game'
import { refusalInShort } from '@/text/refusals'
import { useTextShare } from '../base/use-text-share'
import { nameRoom } from '../people/use-name-room'
import ActionButton from './ActionButton.vue'

/** Says what a bank of `value` comes to and for whom, or why it is held. */
const props = defineProps<{
  game: Game
  player: Player
  value: number
  refusal: Refusal | null
  /** Another button has the accent. */
  plain?: boolean
}>()

/** Reasons that the rest of the screen makes plain, so the button goes on naming the player. */
const PLAIN: Refusal['code'][] = ['nothing-to-bank', 'must-keep', 'tray-is-farkle']

const button = useTemplateRef('button')
const shareOf = useTextShare(computed((): HTMLElement | null | undefined => button.value?.smallPrint))
const room = nameRoom(shareOf)
const lost = computed(() => !props.refusal && forfeit(props.value, props.game))
const loses = computed(
  () => props.game.dice === 'digital' && props.value > 0 && bankLosesGame(props.game, props.value),
)
const detail = computed(() => {
  const reason = props.refusal ?? lost.value
  if (reason && !PLAIN.includes(reason.code)) return refusalInShort(reason)
  const { game, player, value } = props
  const outlook = bankOutlook(value, game)
  if (loses.value) return withDots([outlook, GAME.losesGame])
  const forWhom = (letters: number): string => GAME.forPlayer(player, game, letters)
  const whom = forWhom(room(forWhom, FEWEST_LETTERS.onBank))
  const together = withDots([whom, outlook])
  // A line each, where one line cannot hold both.
  return outlook && shareOf(together) > 1 && shareOf(outlook) <= 1 ? `${whom}\n${outlook}` : together
})
</script>

<template>
  <ActionButton
    ref="button"
    class="bank"
    :class="{ primary: !loses && !plain, chases: isLastTurn(game) }"
    :label="lost ? GAME.endTurn : GAME.bank(value)"
    :detail
    :held="!!refusal"
    aria-keyshortcuts="B"
  />
</template>

<style scoped>
.bank {
  white-space: pre-line;
}

/* Only then does the small print often wrap, and to balance its lines slows a tap. */
.chases {
  text-wrap: balance;
}
</style>
