<script setup lang="ts">
import type { Look } from '@/domain/people'
import type { PodiumStep } from '@/domain/stats'
import { points } from '@/text/format'
import { stepNames } from '@/text/result'
import type { TableName } from '@/text/short-names'
import AppIcon from '../base/AppIcon.vue'
import PlayerToken from '../people/PlayerToken.vue'
import ShortName from '../people/ShortName.vue'

/** A picture of the top of the standings, which say the same to a screen reader. */
defineProps<{ steps: PodiumStep[]; looks: Look[]; names: TableName[] }>()
</script>

<template>
  <div class="podium" aria-hidden="true">
    <div
      v-for="(step, place) in steps"
      :key="place"
      class="place"
      :class="{ tied: step.placings.length > 1 }"
      :data-rank="step.rank"
    >
      <AppIcon v-if="step.rank === 1" name="star" class="place-star" />
      <div class="place-tokens" :class="{ crowded: step.placings.length > 3 }">
        <PlayerToken
          v-for="{ seat, player } in step.placings"
          :key="seat"
          :look="looks[seat]"
          :cpu="player.cpu"
        />
      </div>
      <ShortName
        v-for="(name, at) in stepNames(step, names)"
        :key="at"
        v-bind="name"
        :narrow="step.placings.length === 1"
        class="place-name"
      />
      <div class="place-step">
        <b>{{ step.rank }}</b>
        <strong>{{ points(step.total) }}</strong>
      </div>
    </div>
  </div>
</template>

<style scoped>
.podium {
  --unit: min(max(0.875rem, 2.2dvh), 4.8cqi);
  display: flex;
  gap: 3px;
  align-items: end;
  justify-content: center;
  padding-inline: var(--space-3);
  overflow: clip;
}

/* Over a crowd's standings it leaves them the height. */
@container (width >= 672px) {
  .podium {
    --unit: clamp(14px, 6dvh - 48px, 17px);
  }
}

.place {
  --rise: 0;
  --size: 2.7;
  display: grid;
  flex: 0 1 10rem;
  grid-template-columns: minmax(0, 1fr);
  justify-items: center;
  min-width: 0;
  animation: rise 450ms cubic-bezier(0.2, 0.8, 0.3, 1);
}

.place[data-rank='2'] {
  --rise: 0.7;
  animation-duration: 600ms;
}

.place[data-rank='1'] {
  --rise: 1.7;
  --size: 3.5;
  flex-basis: 11.5rem;
  animation-duration: 800ms;
}

.place.tied[data-rank='1'] {
  flex-basis: 16rem;
}

.place-star {
  margin-bottom: 2px;
  color: var(--accent);
  font-size: calc(var(--unit) * 1.1);
  fill: currentColor;
}

.place-tokens {
  --token: calc(var(--unit) * var(--size));
  display: flex;
  flex-wrap: wrap;
  gap: 3px;
  justify-content: center;
  margin-bottom: var(--space-1);
}

.tied .place-tokens {
  --size: 2.2;
}

.tied[data-rank='1'] .place-tokens:not(.crowded) {
  --size: 3.1;
}

.tied .place-tokens.crowded {
  --size: 1.6;
}

.place .place-name {
  justify-content: center;
  text-align: center;
  max-width: 100%;
  padding-inline: 2px;
  font-size: max(14px, var(--unit) * 0.85);
  font-weight: 700;
  line-height: 1.25;
}

.place-step {
  display: grid;
  align-content: start;
  justify-items: center;
  width: 100%;
  margin-top: var(--space-1);
  padding-block: var(--space-1) calc(var(--space-1) + var(--unit) * var(--rise) * 0.7);
  border-top: 5px solid var(--ivory);
  border-radius: 10px 10px 0 0;
  color: var(--pip);
  background: var(--ivory-shade) linear-gradient(var(--ivory-shade) 40%, var(--ivory-edge) 160%);
  line-height: 1.1;
}

[data-rank='1'] .place-step {
  border-color: var(--accent-light);
  color: var(--on-accent);
  background: var(--accent) linear-gradient(var(--accent) 40%, var(--accent-edge) 190%);
}

.place-step b {
  width: 1.5em;
  margin-bottom: 2px;
  border-radius: 50%;
  color: var(--ivory);
  background: var(--on-accent);
  font-size: calc(var(--unit) * (0.85 + var(--rise) * 0.25));
  line-height: 1.5;
  text-align: center;
}

.place-step strong {
  font-size: calc(var(--unit) * (1.1 + var(--rise) * 0.15));
  white-space: nowrap;
}

@media print {
  .podium {
    --unit: 0.8rem;
    print-color-adjust: exact;
  }
}

@keyframes rise {
  from {
    translate: 0 100%;
  }
}
</style>
