<script setup lang="ts">
import { computed, onMounted, useTemplateRef } from 'vue'
import { playedAlone, type Log } from '@/domain'
import type { Look } from '@/domain/people'
import { beatenByCpu, placingsOf, praiseOf, raceByRound } from '@/domain/stats'
import { points } from '@/text/format'
import { RESULT, resultDetail, resultHeadline } from '@/text/result'
import { tableNames } from '@/text/short-names'
import { widthOf } from '@/text/width'
import AppIcon from '../base/AppIcon.vue'
import DottedLine from '../base/DottedLine.vue'
import PlayerToken from '../people/PlayerToken.vue'
import FallingConfetti from '../result/FallingConfetti.vue'
import ResultPodium from '../result/ResultPodium.vue'
import StandingsList from '../result/StandingsList.vue'
import { MOST_IN_A_COLUMN } from '../result/columns'
import { stepsOf } from '../result/steps'
import LineChart from '../review/LineChart.vue'
import { ticksFor } from '../review/ticks'

/**
 * `wins` is each seat's wins on the day of this game, which may be `today`.
 * The slot `loss` follows a loss to a CPU. The race waits while it is busy, so as not to move when it fills.
 */
const props = defineProps<{ log: Log; looks: Look[]; wins: number[] | null; today: boolean }>()
defineSlots<Record<'news' | 'loss', () => unknown>>()

/** A race of fewer rounds is no more than the standings. */
const FEWEST_ROUNDS = 2
/** On a wide screen so many standings are about as high as the podium or, with no awards, fit one column. */
const MOST_OVER_THE_RACE = 8
/** So many leave room in their column for the look back at a loss. */
const MOST_OVER_A_LESSON = 3
/** More would push it off a phone, so it goes above them. */
const MOST_BEFORE_A_LESSON = 5

const game = computed(() => props.log.game)
const lost = computed(() => !!beatenByCpu(game.value))
const placings = computed(() => placingsOf(game.value))
const lessonFirst = computed(() => lost.value && placings.value.length > MOST_BEFORE_A_LESSON)
const podium = computed(() => stepsOf(game.value))
const first = computed(() => placings.value.filter(({ rank }, _, [best]) => rank === best?.rank))
const headline = computed(() => resultHeadline(props.log))
const detail = computed(() => resultDetail(props.log))
const awards = computed(() => {
  const people = game.value.players.filter(({ cpu }) => !cpu)
  // Whoever lost alone gets the lesson in place of an award.
  return playedAlone(game.value) || (lost.value && people.length === 1) ? [] : praiseOf(props.log)
})
const race = computed(() => raceByRound(props.log).map(({ totals }) => totals))
const hasRace = computed(() => race.value.length > FEWEST_ROUNDS)

// The button that was pressed is gone, and a key pressed twice must not land on Rematch.
const heading = useTemplateRef('heading')
onMounted(() => heading.value?.focus({ preventScroll: true }))
</script>

<template>
  <section
    class="result"
    :class="{
      lost,
      beside: hasRace && !playedAlone(game),
      few: lost && placings.length <= MOST_OVER_A_LESSON,
      across: !lost && placings.length <= MOST_OVER_THE_RACE,
      long: placings.length > (lost ? MOST_OVER_THE_RACE : MOST_IN_A_COLUMN),
    }"
    :style="{ '--players': placings.length }"
  >
    <FallingConfetti v-if="podium.length > 0" :looks />
    <div class="result-winner">
      <header>
        <AppIcon v-if="game.abandoned" name="flag" class="result-flag" />
        <span v-else-if="podium.length === 0" class="result-tokens">
          <PlayerToken v-for="{ seat, player } in first" :key="seat" :look="looks[seat]" :cpu="player.cpu"
        /></span>
        <h1 ref="heading" tabindex="-1" data-focus="heading" :style="{ '--letters': widthOf(headline) }">
          {{ headline }}
        </h1>
        <p v-if="detail"><DottedLine :text="detail" /></p>
      </header>
      <ResultPodium v-if="podium.length > 0" :steps="podium" :looks :names="tableNames(game.players)" />
    </div>
    <div class="result-table">
      <slot name="news" />
      <div v-if="lessonFirst" class="result-lesson"><slot name="loss" /></div>
      <StandingsList v-if="!playedAlone(game)" :placings :looks :awards :wins :today />
      <slot v-if="lost && !lessonFirst" name="loss" />
    </div>
    <section v-if="hasRace" class="card paper result-race">
      <h2>{{ playedAlone(game) ? RESULT.raceAlone : RESULT.race }}</h2>
      <LineChart
        :label="RESULT.raceAlt"
        :players="game.players"
        :looks
        :rows="race"
        :ticks="ticksFor(race.flat().map(Number))"
        :format="points"
        :ends="[RESULT.raceStart, RESULT.raceEnd]"
      />
    </section>
  </section>
</template>

<style scoped>
.result {
  position: relative;
  display: grid;
  flex: none;
  grid-template-columns: minmax(0, 1fr);
  container-type: inline-size;
  margin-block: auto;
  padding: var(--space-1) var(--space-1) var(--space-4);
}

.result-winner,
.result-table {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
  container-type: inline-size;
}

.result.lost {
  margin-top: 0;
}

header {
  --token: clamp(2.5rem, 8dvh, 4.5rem);
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--space-1);
  justify-items: center;
  padding-bottom: var(--space-3);
  text-align: center;
}

h1 {
  max-width: 100%;
  font-size: clamp(min(1.375rem, 6.4cqi), min(4.8dvh, 145cqi / var(--letters)), 2.75rem);
  line-height: 1.05;
  text-wrap: balance;
}

header p {
  max-width: 100%;
  color: var(--fg-accent);
  font-weight: 600;
  line-height: 1.25;
  text-wrap: balance;
}

.result-lesson:not(:empty) {
  margin-block: calc(-1 * var(--space-2)) var(--space-2);
}

.result-tokens {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-1);
  justify-content: center;
}

.result-flag {
  color: var(--fg-soft);
  font-size: 2rem;
}

.card.result-race {
  margin-top: var(--space-3);
  padding: var(--space-3);
}

.result:has([aria-busy='true']) .result-race {
  visibility: hidden;
}

/* The podium stands on the race, and the standings have the height to themselves. */
@media screen and (width >= 68rem) and (height > 34rem) and (orientation: landscape) {
  .result.beside {
    grid-template: 'winner table' auto 'race table' 1fr / minmax(0, 1fr) minmax(0, 1fr);
    column-gap: var(--space-3);
  }

  .result.beside.long {
    grid-template-columns: minmax(0, 5fr) minmax(672px, 7fr);
  }

  .beside .result-table {
    grid-area: table;
  }

  .beside .card.result-race {
    --chart-height: max(8rem, 100cqh - 26.5rem);
    grid-area: race;
    align-self: start;
    margin-top: 0;
  }

  .beside.lost .card.result-race {
    --chart-height: clamp(8rem, 100cqh - 16.75rem, 22rem);
  }

  /* With large text two columns of standings are far higher than the podium. */
  .result.beside.across:not([data-large-text='true'] .long) {
    grid-template-areas: 'winner table' 'race race';

    .result-winner {
      align-self: end;
    }

    .result-table {
      align-self: end;
      padding-bottom: var(--space-3);
    }

    .result-race {
      --chart-height: clamp(8rem, 100cqh - max(28.5rem, 9.5rem + var(--players) * 3rem), 22rem);
    }
  }

  /* After a loss a few standings fit under the headline, and the race has the height. */
  .result.beside.few {
    grid-template-areas: 'winner race' 'table race';
    /* About in the middle, by a height that is known before the lesson is. */
    margin-top: max(0px, 50cqh - 17.5rem);
  }

  .beside.few .card.result-race {
    --chart-height: clamp(8rem, 100cqh - 7rem, 12.5rem + var(--players) * 5.5rem);
  }
}

@media screen and (width >= 46rem) and (58rem <= height < 68rem) and (orientation: portrait) {
  .result-race {
    --chart-height: 8rem;
  }
}

/* With sizes that follow the window's height, Chromium can leave out the last page. */
@media print {
  h1 {
    font-size: 2rem;
  }

  header {
    --token: 3rem;
  }

  .result,
  .result-table {
    display: block;
  }

  .result-winner,
  .result-race {
    break-inside: avoid;
  }
}

@media screen and (height < 44rem) {
  .lost header {
    --token: 2rem;
    padding-bottom: var(--space-2);
  }

  /* The standings show the token too, and the lesson needs its room. */
  [data-large-text='true'] .lost header > :first-child:not(h1) {
    display: none;
  }
}
</style>
