<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import { frontRunners, isOffBoard, owedTurns, playerUp, seated, shareOfGame, type Game } from '@/domain'
import type { Look } from '@/domain/people'
import { tileWords } from '@/text/board'
import { points } from '@/text/format'
import { GAME } from '@/text/game'
import { useBox } from '../base/use-box'
import { useTableNames } from '../people/use-table-names'
import {
  boardLayout,
  hasLineBelow,
  hasTwoLines,
  leavingRoom,
  SMALLEST_TILE,
  TILE_GAP,
  tileLength,
  widthInEms,
  type BoardLayout,
} from './board-layout'
import ScoreTile from './ScoreTile.vue'

/** Every total, in seat order, as large as the board allows. `looks` and `chances` to win are by seat. */
const props = defineProps<{ game: Game; looks: Look[]; chances?: number[] | null }>()

/** Totals are sized for this from the start, so that they do not shrink as the game goes on. */
const USUAL_TOTAL = 9950

/** In pixels: the room that the widest chance to win, ">99%", takes beside a small tile's total. */
const CHANCE_WIDTH = 30
/** In pixels. Before the totals get smaller than this, the chances are left to screen readers. */
const SMALLEST_WITH_CHANCE = 11.5

/** In pixels: a chance to win or a gap with its words, in two lines, and the least total that stands as high. */
const WORDED = { width: 56, total: 20.8 }

/** In pixels, so that room which was left for words is not a fraction short. */
const ROUNDING = 0.1

/** In pixels: a total of 0, and that its player is not on the board. */
const WIDE_TILE = 150

/** In pixels. A wider board keeps the room for those words. */
const TABLET_BOARD = 700

/** The smallest tiles fit so many to a row on any phone. The board keeps the height for that. */
const FEWEST_COLUMNS = 4

const board = useTemplateRef('board')
const box = useBox(board)
const names = useTableNames(() => props.game.players)
const count = computed(() => seated(props.game).length)
const ems = computed(() =>
  Math.max(
    ...[USUAL_TOTAL, ...props.game.players.map(({ total }) => total)].map((total) =>
      widthInEms(points(total)),
    ),
  ),
)
const hasChances = computed(() => !!props.chances)
const layout = computed(() => {
  const layoutFor = (beside: number): BoardLayout =>
    boardLayout(count.value, box.value, ems.value, beside / box.value.rem)
  const chanceWidth = box.value.width > TABLET_BOARD ? WORDED.width : CHANCE_WIDTH
  const shared = layoutFor(hasChances.value ? chanceWidth : 0)
  const isTight = hasChances.value && shared.total * box.value.rem < SMALLEST_WITH_CHANCE
  const chosen = isTight ? layoutFor(0) : shared
  return { ...leavingRoom(chosen, box.value, ems.value, WORDED.width + ROUNDING), isTight }
})
const tileWidth = computed(() => tileLength(box.value.width / box.value.rem, layout.value.columns))
const wordsGo = computed(() => {
  const [{ total, tileHeight }, { rem }] = [layout.value, box.value]
  if (hasLineBelow(tileWidth.value * rem, tileHeight * rem)) return 'below'
  const room = (tileWidth.value - total * ems.value - 0.5) * rem
  return total * rem >= WORDED.total && room >= WORDED.width ? 'beside' : undefined
})
const style = computed(() => {
  const { columns, tileHeight, total } = layout.value
  const rows = Math.ceil(count.value / FEWEST_COLUMNS)
  const least = `calc(${rows * SMALLEST_TILE.height}px + ${(rows - 1) * TILE_GAP}rem)`
  return `min-height: ${least}; grid: auto-flow minmax(0, ${tileHeight}rem) / repeat(${columns}, minmax(0, 1fr)); gap: ${TILE_GAP}rem; --total: ${total}rem; --tile: ${tileWidth.value}rem; --tile-height: ${tileHeight}rem; --figure: ${total * ems.value}rem`
})
const tiles = computed(() => {
  const { game } = props
  const [ahead, owed] = [frontRunners(game), owedTurns(game)]
  return game.players.flatMap((player, seat) => {
    const { id, total, status, cpu } = player
    const leads = ahead.includes(id)
    const tile = {
      ...tileWords(game, player, leads),
      name: names.value[seat],
      look: props.looks[seat],
      chance: props.chances?.[seat],
      up: player === playerUp(game),
      owed: status === 'playing' && !!owed?.includes(id),
      away: status === 'sitting-out',
      offBoard: isOffBoard(player, game.rules),
      farkles: game.rules.penalty ? player.streak : 0,
      share: shareOfGame(game, player),
    }
    return status === 'left' ? [] : { id, tile: { ...tile, total, cpu, leads } }
  })
})
</script>

<template>
  <ol ref="board" class="scores" :style :aria-label="GAME.scores">
    <ScoreTile
      v-for="{ id, tile } in tiles"
      :key="id"
      v-bind="tile"
      :kind="layout.kind"
      :is-tight="layout.isTight"
      :words-go
      :is-tall="hasTwoLines(layout, wordsGo === 'below')"
      :is-wide="tileWidth * box.rem >= WIDE_TILE"
      :counts="game.dice === 'digital'"
    />
  </ol>
</template>

<style scoped>
.scores {
  display: grid;
  flex: 1 1 auto;
  align-content: safe center;
  contain: size layout style;
}
</style>
