<script setup lang="ts">
import { computed } from 'vue'
import type { Strength } from '@/domain'
import type { Look } from '@/domain/people'
import { chanceText, streakText } from '@/text/board'
import { percent, points } from '@/text/format'
import type { TableName } from '@/text/short-names'
import { widthOf } from '@/text/width'
import AppIcon from '../base/AppIcon.vue'
import PlayerToken from '../people/PlayerToken.vue'
import ShortName from '../people/ShortName.vue'
import type { TileKind } from './board-layout'
import { useCounting } from './use-counting'

/** One player on the scoreboard. It is given plain values, so it is drawn again only when one of them changes. */
const props = defineProps<{
  kind: TileKind
  name: TableName | undefined
  look: Look | undefined
  cpu: Strength | undefined
  total: number
  /** Banked points count into the total. */
  counts: boolean
  /** How far along the tile its bar reaches, from 0 to 1. */
  share: number
  up: boolean
  leads: boolean
  owed: boolean
  away: boolean
  offBoard: boolean
  /** The streak, while a penalty makes it matter. */
  farkles: number
  chance: number | undefined
  /** There is no room to show the chance. */
  isTight: boolean
  /** Where a small tile has room for the words of a chance or a gap. Any tile that has them `below` is narrow. */
  wordsGo?: 'below' | 'beside'
  /** There is room for a name in two lines. */
  isTall: boolean
  /** There is room for a note beside a total of 0. */
  isWide: boolean
  note: string
  unseen: string
}>()

const MOST_DOTS = 3

/** A small tile with room for words has its gap there, or a streak in place of the gap. */
const isWorded = computed(
  () =>
    props.kind === 'small' && props.wordsGo && props.chance === undefined && !props.away && !props.offBoard,
)

const counting = useCounting(
  () => props.total,
  () => props.counts,
)
</script>

<template>
  <li
    class="score"
    :class="[
      `as-${kind}`,
      { up, away, owed, 'words-below': wordsGo === 'below', bare: !note && !farkles && chance === undefined },
    ]"
    :aria-current="up || undefined"
    :data-colour="look?.colour"
  >
    <PlayerToken :look :cpu />
    <ShortName
      v-if="name"
      class="score-name"
      v-bind="name"
      :narrow="isTall"
      :style="`--letters: ${widthOf(name.name)}`"
    />
    <strong class="score-total" :data-counting="counting === null ? undefined : points(counting)">{{
      points(total)
    }}</strong>
    <span
      class="score-notes"
      :class="{
        yields: farkles && !away && kind !== 'small',
        low: total === 0 && chance === undefined && (away || offBoard),
      }"
    >
      <AppIcon v-if="leads" class="score-star" name="star" />
      <template v-if="kind === 'small'">
        <AppIcon v-if="away || offBoard" :name="away ? 'pause' : 'lock'" />
        <span
          v-if="offBoard && isWide && total === 0 && chance === undefined"
          class="score-why"
          aria-hidden="true"
          >{{ note }}</span
        >
        <span v-if="farkles && !isWorded" class="score-streak" aria-hidden="true">{{
          farkles > MOST_DOTS ? `•${farkles}` : '•'.repeat(farkles)
        }}</span>
      </template>
      <template v-else>
        <AppIcon v-if="offBoard && chance !== undefined && !away" name="lock" />
        <span
          v-if="chance !== undefined && !away"
          class="score-chance"
          :style="`--letters: ${widthOf(chanceText(chance))}`"
          >{{ farkles && wordsGo === 'below' ? percent(chance) : chanceText(chance) }}</span
        >
        <span v-else-if="note" class="clip" :aria-hidden="away || offBoard || undefined">{{ note }}</span>
        <span v-if="farkles" class="score-streak" aria-hidden="true">{{ streakText(farkles) }}</span>
      </template>
    </span>
    <span
      v-if="kind === 'small' && chance !== undefined"
      class="score-chance"
      :class="{ unseen: isTight, worded: wordsGo }"
      >{{ wordsGo ? chanceText(chance) : percent(chance) }}</span
    >
    <span v-else-if="isWorded" class="score-gap">
      <span v-if="farkles" class="score-streak" aria-hidden="true">{{ streakText(farkles) }}</span>
      <template v-else>{{ note }}</template>
    </span>
    <span class="score-bar" :style="`background-size: ${100 * share}%`" />
    <span class="unseen">{{ unseen }}</span>
  </li>
</template>

<style scoped>
.score {
  --token: 1.2em;
  --beside-name: calc(1.35rem + 1.55em);
  position: relative;
  display: grid;
  grid-template: 'token name' auto 'total total' minmax(0, 1fr) 'notes notes' auto / auto minmax(0, 1fr);
  column-gap: 0.35em;
  align-items: center;
  padding: 0.3em clamp(0.2rem, var(--tile) - 7rem, 0.55rem) 0.7em;
  border: 2px solid transparent;
  border-radius: var(--radius);
  background: var(--well);
  font-size: clamp(0.875rem, var(--total) * 0.36, 1.625rem);
  line-height: 1.12;
  contain: strict;
}

.score.owed:not(.up) {
  outline: 1px solid color-mix(in srgb, var(--accent) 65%, transparent);
  outline-offset: -1px;
}

/* Paper and a frame, so that the player who is up differs in more than colour. */
.score.up {
  border: 2px solid var(--who);
  background: var(--paper);
}

/* Only the words are given ink, so that nothing else in the tile is styled again as the turn passes. */
.up > :is(.score-name, .score-total) {
  --fg-accent: var(--ink-accent);
  color: var(--ink);
}

.score.up > :is(.score-notes, .score-chance, .score-gap) {
  --fg-soft: var(--ink-soft);
  --fg-accent: var(--ink-accent);
  --fg-danger: var(--ink-danger);
}

/* A pale colour would be lost on the paper. */
.up > svg {
  --who-ink: var(--who-deep);
}

:root:not([data-theme='dark']) .up > .score-bar {
  --who: var(--who-deep);
}

:root[data-theme='dark'] .score.up {
  background: color-mix(in oklab, var(--who) 20%, var(--paper));
  box-shadow: inset 0 0 0 1px var(--ink);
}

:root[data-theme='dark'] .up > :is(.score-notes, .score-chance, .score-gap) {
  --fg-soft: var(--ink);
}

.score > :first-child {
  grid-area: token;
}

.score-name {
  grid-area: name;
  /* It shrinks a little before it is cut. A letter is at most about two thirds of an em wide. */
  font-size: clamp(
    min(1em, max(0.75em, 12px)),
    (var(--tile) - var(--beside-name)) * 1.5 / var(--letters),
    var(--largest-name, 1em)
  );
  font-weight: 600;
}

.score-total {
  position: relative;
  grid-area: total;
  font-size: var(--total);
  font-weight: 800;
  line-height: 1;
  letter-spacing: -0.02em;
  text-align: center;
  white-space: nowrap;
}

/* The true total stays in the page, for screen readers. */
.score .score-total[data-counting] {
  color: transparent;
}

.score-total[data-counting]::after {
  content: attr(data-counting);
  /* Safari before 17.4 and Firefox before 128 do not know this form, which screen readers skip. */
  content: attr(data-counting) / '';
  position: absolute;
  inset: 0;
  color: var(--fg-accent);
}

.score.away .score-total {
  font-weight: 400;
}

.score-notes {
  display: flex;
  grid-area: notes;
  gap: 0.4em;
  align-items: center;
  justify-content: center;
  height: 1.2em;
  color: var(--fg-soft);
  font-size: max(0.75rem, 0.72em);
  white-space: nowrap;
}

/* Beside a streak, a note that does not fit wraps out of sight, since half of it would mislead. */
.score-notes.yields {
  flex-wrap: wrap;
  column-gap: 0.7em;
  overflow: hidden;
  line-height: 1.2;
}

/* It shrinks to leave the star or the lock its place. */
.as-card .score-chance {
  font-size: min(1em, (var(--tile) - 1.75rem) * 1.75 / var(--letters));
}

.yields > .score-streak {
  order: -1;
}

.score-notes .app-icon {
  font-size: 0.8em;
}

.score-notes .score-star {
  color: var(--fg-accent);
  fill: currentColor;
}

.score-streak {
  color: var(--fg-danger);
  font-weight: 700;
}

.score-bar {
  position: absolute;
  inset: auto 0.55rem 0.25em;
  height: 0.22em;
  border-radius: 1em;
  background: rgb(128 128 128 / 0.22) linear-gradient(var(--who), var(--who)) no-repeat;
}

@media (forced-colors: active) {
  .score.up {
    border: 4px solid Highlight;
  }
}
</style>
<style scoped src="./tile-row.css" />
<style scoped src="./tile-small.css" />
