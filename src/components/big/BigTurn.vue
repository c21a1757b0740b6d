<script setup lang="ts">
import { computed } from 'vue'
import {
  availablePiggyback,
  chase,
  isLastTurn,
  isWaiting,
  landing,
  lastEntered,
  penaltyAtStake,
  playerOf,
  playerUp,
  winners,
  type Log,
  type Player,
} from '@/domain'
import type { Look } from '@/domain/people'
import { BIG_VIEW, raceFigure, type Figure } from '@/text/big-view'
import { points } from '@/text/format'
import { FINAL_TURNS, GAME } from '@/text/game'
import { landingText, penaltyWarning, turnText } from '@/text/news'
import { refusalText } from '@/text/refusals'
import { RESULT } from '@/text/result'
import { widthOf } from '@/text/width'
import DottedLine from '../base/DottedLine.vue'
import PlayerToken from '../people/PlayerToken.vue'

/**
 * Who is up, and either what their turn has at stake or how the race stands; in the end, the result.
 * `moment` is a word for the dice in hand, such as hot dice.
 */
const { log, looks, atRisk, moment, inLesson } = defineProps<{
  log: Log
  looks: Look[]
  atRisk: number
  moment: string | null
  inLesson: boolean
}>()

const game = computed(() => log.game)
const player = computed(() => playerUp(log.game))
const tokenOf = ({ id, cpu }: Player): { look: Look | undefined; cpu: Player['cpu'] } => ({
  look: looks[log.game.players.findIndex((other) => other.id === id)],
  cpu,
})

const headline = computed(() => (player.value ? GAME.turn(player.value) : BIG_VIEW.result(log.game)))
const starring = computed(() => (player.value ? [player.value] : winners(log.game)))
const isInTurn = computed(() => !!player.value && (atRisk > 0 || !!moment))

const figure = computed<Figure | null>(() => {
  if (isInTurn.value) return { about: [], value: atRisk, after: moment ?? BIG_VIEW.atRisk }
  if (player.value) return raceFigure(log.game)
  const [winner] = starring.value
  // A total would say nothing of a win by a house call.
  return winner && !log.game.wonByCall ? { about: [], value: winner.total } : null
})

const race = computed(() => chase(log.game))

const needClauses = computed(() =>
  [FINAL_TURNS.needLabel(log.game), ...FINAL_TURNS.need(log.game).split(/(?<=, )/)].filter(Boolean),
)

/** What the player who is up should know. */
const notes = computed(() => {
  const { game } = log
  if (!player.value) return game.endedEarly ? [RESULT.endedEarly] : []
  if (isWaiting(game)) return [refusalText({ code: 'waiting-for-players' })]
  if (inLesson && player.value.cpu) return [BIG_VIEW.waitsForLesson(player.value)]
  const [offer, exact, penalty] = [availablePiggyback(game), landing(game, atRisk), penaltyAtStake(game)]
  return [
    BIG_VIEW.calls(game.turn.keeps),
    offer && atRisk === 0 && BIG_VIEW.piggyback(offer),
    exact && !race.value && landingText(exact),
    penalty && penaltyWarning(penalty, player.value),
  ].filter((note) => typeof note === 'string' && note !== '')
})

/** The turn before, until the next one begins. After the end, only a house call that won. */
const stamp = computed(() => {
  const line = lastEntered(log.lines)
  if (!line || isInTurn.value || (!player.value && line.outcome.kind !== 'win')) return null
  return {
    about: playerOf(log.game, line.player),
    text: turnText({ ...line, after: log.game }),
    isLoss: line.outcome.kind === 'farkle' || line.outcome.kind === 'cost' || line.status === 'overshot',
  }
})

/** How many lines of small type share the room with the headline and the figure. */
const extras = computed(() => notes.value.length + (isLastTurn(log.game) ? (race.value ? 4.25 : 1) : 0))
</script>

<template>
  <div class="big-turn" :class="{ over: !player }" :style="{ '--extras': extras }">
    <h1
      tabindex="-1"
      :data-colour="player && tokenOf(player).look?.colour"
      :style="{ '--letters': widthOf(headline) }"
    >
      <span v-if="starring.length > 0" class="big-tokens">
        <PlayerToken v-for="star in starring" :key="star.id" v-bind="tokenOf(star)" />
      </span>
      {{ headline }}
    </h1>
    <p v-if="figure" class="big-figure" :class="{ 'at-risk': isInTurn }">
      <span v-if="figure.before">
        <PlayerToken v-for="one in figure.about" :key="one.id" v-bind="tokenOf(one)" />
        {{ figure.before }}
      </span>
      <b :style="{ '--letters': points(figure.value).length }">{{ points(figure.value) }}</b>
      <DottedLine v-if="figure.after" :text="figure.after" />
    </p>
    <p v-if="isLastTurn(game)" class="big-chase">
      <b>
        <span>{{ FINAL_TURNS.title(game) }}</span>
        <span v-if="race">{{ FINAL_TURNS.toBeat(race) }}</span>
      </b>
      <template v-if="race">
        <span class="big-need"
          ><span v-for="(clause, at) in needClauses" :key="at">{{ clause }}</span></span
        >
        <small><DottedLine :text="BIG_VIEW.whoIsLeft(game)" /></small>
      </template>
    </p>
    <p v-for="note in notes" :key="String(note)" class="big-note">{{ note }}</p>
    <p v-if="stamp" class="big-stamp" :class="{ loss: stamp.isLoss }">
      <PlayerToken v-bind="tokenOf(stamp.about)" /> {{ stamp.text }}
    </p>
  </div>
</template>

<style scoped>
/* Type is sized by the room there is, so that a phone and a TV are both filled. */
.big-turn {
  --unit: min(1cqw, 100cqh / (92 + 9 * var(--extras)));
  container-type: size;
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: center;
  justify-items: center;
  line-height: 1.15;
  text-align: center;
  text-wrap: balance;
}

.big-turn > * {
  max-width: 100%;
}

/* Not a gap, which would be measured by the window and not by this box. */
.big-turn > * + * {
  margin-top: 3.5cqh;
}

.big-turn h1 {
  --token: 1.2em;
  font-size: clamp(6 * var(--unit), 145cqw / (var(--letters) + 2.5), 13 * var(--unit));
  overflow-wrap: anywhere;
}

/* A rule parts whose turn it is from the figure, which may be the leader's. */
.big-turn:not(.over) h1 {
  width: 100%;
  margin-bottom: calc(1.5 * var(--unit));
  padding-bottom: calc(2 * var(--unit));
  border-bottom: calc(0.7 * var(--unit)) solid var(--who-line);
}

.big-turn.over h1 {
  --token: calc(24 * var(--unit));
  display: grid;
  gap: 0.3em;
  justify-items: center;
}

.big-tokens {
  display: inline-flex;
  vertical-align: middle;
  gap: 0.1em;
  max-width: 100%;
}

.big-tokens > * {
  flex: 0 1 auto;
  min-width: 0;
}

.big-figure {
  --token: 1.2em;
  display: grid;
  font-size: max(6.5 * var(--unit), 13px);
  font-weight: 600;
}

.big-figure b {
  font-size: min(28 * var(--unit), 140cqw / var(--letters));
  line-height: 1.1;
}

.big-figure.at-risk b {
  font-size: min(42 * var(--unit), 140cqw / var(--letters));
}

.big-figure.at-risk b,
.over .big-figure b {
  color: var(--accent-light);
}

.big-chase {
  display: grid;
  width: 100%;
  padding: calc(1.5 * var(--unit)) calc(3 * var(--unit));
  border: 1px solid transparent;
  border-radius: 0.5em;
  color: var(--on-accent);
  background: var(--accent);
  /* In a narrow column it takes more lines, where there is the height for them. */
  font-size: max(min(7 * var(--unit), 5cqw), min(14px, 100cqh / (14 + 2 * var(--extras))));
  font-weight: 600;
}

.big-chase b {
  display: flex;
  flex-wrap: wrap;
  gap: 0 0.8em;
  justify-content: center;
  font-size: 1.1em;
  font-weight: 800;
}

.big-need {
  display: flex;
  flex-wrap: wrap;
  column-gap: 0.3em;
  justify-content: center;
}

.big-need > :first-child::first-letter {
  text-transform: uppercase;
}

.big-chase small {
  font-size: max(0.7em, 3cqw, 11px);
}

.big-note {
  color: var(--accent-light);
  font-size: max(5.5 * var(--unit), 13px);
  font-weight: 600;
}

.big-stamp {
  --token: 1.3em;
  padding: 0.25em 0.8em 0.25em 0.35em;
  border: 1px solid transparent;
  border-radius: 1em;
  background: var(--well);
  font-size: max(min(6.5 * var(--unit), 4.8cqw), 11px);
  font-weight: 600;
}

.big-stamp.loss {
  color: var(--on-farkle);
  background: var(--farkle);
}

.over .big-stamp {
  font-size: calc(6.5 * var(--unit));
}
</style>
