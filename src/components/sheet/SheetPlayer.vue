<script setup lang="ts">
import type { Strength } from '@/domain'
import type { Look } from '@/domain/people'
import type { TableName } from '@/text/short-names'
import { widestWord } from '@/text/width'
import AppIcon from '../base/AppIcon.vue'
import PlayerToken from '../people/PlayerToken.vue'
import ShortName from '../people/ShortName.vue'

/** The head of a player's column. The sheet sets the `--column` width and its `--cell-padding`. */
defineProps<{
  name: TableName | undefined
  look: Look | undefined
  cpu: Strength | undefined
  roomy: boolean
  /** Height is scarce, so a name keeps to one line. */
  low: boolean
  won: boolean
}>()
</script>

<template>
  <span class="sheet-player" :class="{ roomy, low }">
    <PlayerToken :look :cpu />
    <ShortName v-if="name" v-bind="name" :narrow="!low" :style="`--letters: ${widestWord(name.name)}`" />
    <AppIcon v-if="won" class="sheet-won" name="star" />
  </span>
</template>

<style scoped>
.sheet-player {
  --token: 1.7em;
  display: flex;
  flex-direction: column;
  gap: 2px 0.4em;
  align-items: end;
  font-size: clamp(0.8em, 0.6875rem, 1em);
  font-weight: 500;
  line-height: 1.15em;
}

.sheet-player.low {
  --token: 1.25em;
  row-gap: 0;
}

.sheet-player > * {
  max-width: 100%;
}

.sheet-player > .short-name {
  justify-content: right;
}

/* A long word shrinks a little before it is cut. */
.sheet-player:not(.roomy) > .short-name {
  font-size: clamp(
    min(1em, var(--smallest-name, 11px)),
    (var(--column) - var(--cell-padding) - 3px) * 1.5 / var(--letters),
    1em
  );
}

.sheet-won {
  flex: none;
  color: var(--fg-accent);
  fill: currentColor;
  font-size: 0.9em;
}

/* Beside the token, where it takes no room from the name. */
:not(.roomy) > .sheet-won {
  position: absolute;
  margin: 0.3em calc(var(--token) + 0.4em);
}

.sheet-player.roomy {
  flex-direction: row-reverse;
  align-items: center;
  padding-block: var(--space-1);
  font-size: 1em;
  font-weight: 700;
}
</style>
