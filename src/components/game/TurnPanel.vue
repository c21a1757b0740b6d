<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import { hasStarted, type Player, type Turn } from '@/domain'
import type { Look } from '@/domain/people'
import { cpuText } from '@/text/board'
import { isolated, points, shownName } from '@/text/format'
import { GAME } from '@/text/game'
import { cutToFit } from '@/text/short-names'
import { widthOf } from '@/text/width'
import { useTextShare } from '../base/use-text-share'
import PlayerToken from '../people/PlayerToken.vue'
import KeptDice from './KeptDice.vue'

/**
 * Whose turn it is and what is at risk, in their colour, above the dice in the slot. With `kept`, those too.
 * A name that is cut still differs from those of the other `players`.
 */
const props = defineProps<{
  player: Player
  players?: readonly Player[]
  look: Look | undefined
  atRisk: number
  kept?: Turn
}>()

/** How much longer than its line the heading may be, and still read well when it is shrunk to fit. */
const MOST_SHARE = 1.25
/** In letters. Such a heading is not measured, which would cost a millisecond or two whenever the points change. */
const ALWAYS_FITS = 15

const hasKept = computed(() => !!props.kept && hasStarted(props.kept))
const heading = computed(() => GAME.turn(props.player))
const line = useTemplateRef('line')
const shareOf = useTextShare(
  computed(() => (widthOf(heading.value) > ALWAYS_FITS ? line.value : null)),
  2,
)
/** The type shrinks a little, then the words around the name give way, and only then is the name cut. */
const fitted = computed(() => {
  const fits = (text: string): boolean => shareOf(text) <= MOST_SHARE
  if (fits(heading.value)) return heading.value
  const others = props.players?.map(shownName) ?? []
  return isolated(cutToFit({ name: shownName(props.player), others }, fits))
})
const size = computed(() => `font-size: ${1 / Math.max(1, shareOf(fitted.value))}em`)
</script>

<template>
  <section class="turn">
    <header class="turn-head" :data-colour="look?.colour">
      <PlayerToken :look :cpu="player.cpu" />
      <div class="grow" :class="{ 'with-kept': hasKept }">
        <h1
          ref="line"
          class="clip"
          tabindex="-1"
          data-focus="heading"
          :aria-label="fitted === heading ? undefined : heading"
        >
          <span :style="size">{{ fitted }}</span>
        </h1>
        <KeptDice v-if="kept && hasKept" :turn="kept" />
        <p v-else-if="player.cpu" class="clip turn-cpu">
          {{ cpuText(player) }}
        </p>
      </div>
      <p class="turn-points" :class="{ none: atRisk === 0, long: atRisk >= 1000 }">
        <span class="unseen">{{ GAME.turnPoints }}</span> {{ points(atRisk) }}
      </p>
    </header>
    <slot />
  </section>
</template>

<style scoped>
.turn {
  display: flex;
  flex: 1 0 auto;
  flex-direction: column;
  padding: 0 var(--space-2) clamp(0px, 3dvh - 19px, 8px);
  border: 1px solid transparent;
  border-radius: var(--radius-large);
  background: var(--well);
}

.turn-head {
  --die: min(var(--text-m) * 1.05, max(14px, 2.2dvh));
  --token: 1.9em;
  display: flex;
  flex: none;
  gap: var(--space-2);
  align-items: center;
  height: calc(clamp(2.65em, 6.6dvh, 3.1em) - min(4px, var(--give-way, 0px)));
  margin: -1px -9px clamp(1px, 1dvh - 5px, 6px);
  padding-inline: var(--space-2) var(--space-3);
  border-radius: var(--radius-large) var(--radius-large) 0 0;
  border-bottom: 3px solid var(--who);
  background: color-mix(in oklab, var(--who) 26%, rgb(0 0 0 / 0.45));
  font-size: clamp(16px, 2.3dvh, 1.2em);
  contain: strict;
}

.turn h1 {
  /* Smaller type within it must not change the box that it was fitted to. */
  height: 1.12em;
  font-size: 1.1em;
  line-height: 1.12;
}

.turn .with-kept h1 {
  font-size: 0.95em;
}

.turn-cpu {
  font-size: min(var(--text-xs), max(12px, 3.4vmin));
  line-height: 1.15;
}

.turn-points {
  color: var(--fg-accent);
  font-size: 2em;
  font-weight: 800;
  line-height: 1;
}

.turn-points.long {
  font-size: 1.7em;
}

.turn-points.none {
  color: var(--fg);
  font-weight: 400;
}
</style>
