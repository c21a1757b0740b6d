<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import { chase, isOneRollTurn, seated, type Game } from '@/domain'
import { FEWEST_LETTERS, FINAL_TURNS } from '@/text/game'
import DottedLine from '../base/DottedLine.vue'
import { useTextShare } from '../base/use-text-share'
import { nameRoom } from '../people/use-name-room'

/** What there is to beat in the final turns, the last round or a play-off. */
const props = defineProps<{ game: Game }>()
const race = computed(() => chase(props.game))
const shareOf = useTextShare(useTemplateRef('line'))
const room = nameRoom(shareOf)

const label = computed(() => FINAL_TURNS.needLabel(props.game))

/** In letters. Names cut shorter than this would run together with the starter's. */
const FEWEST_WITH_STARTER = 12

/** It keeps to one line, since a second would move the scores. Who began the end gives way first. */
const who = computed(() => {
  function fitted(withStarter: boolean): string {
    const text = (letters: number): string => FINAL_TURNS.who(props.game, letters, withStarter)
    return text(room(text, withStarter ? FEWEST_WITH_STARTER : FEWEST_LETTERS.inAList))
  }
  const whole = fitted(true)
  return shareOf(whole) > 1 ? fitted(false) : whole
})
</script>

<template>
  <section
    class="final-turns-banner"
    :class="{ crowded: seated(game).length > 9, 'over-dice': game.dice === 'digital' }"
    :aria-label="FINAL_TURNS.title(game)"
  >
    <p class="final-turns-head">
      <strong>{{ FINAL_TURNS.title(game) }}</strong>
      <strong v-if="race">{{ FINAL_TURNS.toBeat(race) }}</strong>
    </p>
    <p v-if="race" class="final-turns-need">
      <span>{{ FINAL_TURNS.need(game) }}</span>
      <span v-if="label" class="final-turns-label" aria-hidden="true">{{ label }}</span>
    </p>
    <p v-if="race" ref="line" class="final-turns-who clip" :class="{ spare: !isOneRollTurn(game) }">
      <DottedLine :text="who" runs-on />
    </p>
  </section>
</template>

<style scoped>
.final-turns-banner {
  flex: none;
  padding: clamp(1px, 1dvh - 5px, 6px) var(--space-2);
  border: 1px solid transparent;
  border-radius: 10px;
  color: var(--on-accent);
  background: var(--accent) linear-gradient(var(--accent-light), var(--accent));
  font-size: clamp(11.5px, 1.6dvh, 1rem);
  line-height: 1.15;
}

.final-turns-head {
  display: flex;
  flex-wrap: wrap;
  gap: 0 var(--space-2);
  justify-content: space-between;
  font-size: 1.25em;
}

.final-turns-head :first-child {
  letter-spacing: 0.03em;
  text-transform: uppercase;
}

/* The label stands first where the line has room for it, and otherwise wraps out of sight. */
.final-turns-need {
  display: flex;
  flex-flow: row-reverse wrap;
  column-gap: 0.3em;
  justify-content: left;
  overflow: hidden;
  font-size: 1.08em;
  font-weight: 600;
}

.final-turns-label {
  height: 0;
  font-weight: 400;
}

.final-turns-need > ::first-letter {
  text-transform: uppercase;
}

/* Where there is the height, it grows with large text. */
@media (height > 34rem) {
  :not(.crowded) > .final-turns-need {
    font-size: max(1.08em, 0.75rem);
  }
}

/* Four rows of scores, or digital dice, need the height more, and the tiles show who is still to play. A one-roll turn is told nowhere else. */
@media (height < 42rem) {
  :is(.crowded, .over-dice) .spare {
    display: none;
  }
}

@media (height <= 34rem) {
  .spare {
    display: none;
  }
}
</style>
