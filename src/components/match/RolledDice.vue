<script setup lang="ts">
import { computed, shallowRef, useTemplateRef, watch } from 'vue'
import { FULL_HAND, type Face } from '@/domain'
import { MATCH } from '@/text/match'
import { prefersStillness } from '../base/motion'
import { useBox } from '../base/use-box'
import DieFace from '../dice/DieFace.vue'
import DiceInAir, { type Throw } from './DiceInAir.vue'
import { SIDE_SEEN } from './draw-cube'
import { landingSpots } from './throw'

/**
 * The roll on the felt, under the rail of kept dice in the slot. `throwNumber` changes with each roll, so that
 * the dice lie differently. Between turns the last roll stays `lying` there, only to be looked at.
 * The lists are of positions in `dice`.
 */
const props = defineProps<{
  dice: readonly Face[]
  lying: boolean
  /** They are yet to be rolled, and show no faces. */
  blank?: boolean
  selected: number[]
  /** Selected, and of no use in that selection. */
  dead: number[]
  /** Part of some legal keep. */
  scoring: number[]
  /** What the coach would keep. */
  advised: number[]
  /** Of dice that are lying there. Unmarked, a bank would look like a farkle. */
  banked?: number[]
  disabled: boolean
  tumbling: boolean
  throwNumber: number
}>()
defineEmits<{ toggle: [position: number] }>()

const RAIL_REMS = 1.75
/** Room at the sides for the marks on a die's corners. */
const MARGIN_PX = 8
/** With less than this between two dice, their marks go above and below them. */
const MARKS_PX = 14

const felt = useTemplateRef('felt')
const box = useBox(felt)
const count = computed(() => props.dice.length)
const spots = computed(() => {
  const { width, height, rem } = box.value
  const hand = { count: count.value, fullHand: FULL_HAND, throwNumber: props.throwNumber }
  const rail = RAIL_REMS * rem
  return landingSpots(hand, width - 2 * MARGIN_PX, height - rail).map((spot) => ({
    ...spot,
    x: spot.x + MARGIN_PX,
    y: spot.y + rail,
  }))
})
const places = computed(() =>
  spots.value.map(
    ({ x, y, size, turn }) => `translate: ${x - size / 2}px ${y - size / 2}px; rotate: ${turn}rad`,
  ),
)
const size = computed(() => spots.value[0]?.size ?? 0)
const tight = computed(() => {
  const [one, next] = spots.value
  return !!one && !!next && Math.hypot(next.x - one.x, next.y - one.y) < one.size + MARKS_PX
})

const onFelt = computed(() =>
  spots.value.map((spot, at) => ({
    spot,
    face: props.dice[at] ?? 1,
    isKept: !props.lying && props.selected.includes(at),
  })),
)
const thrown = shallowRef<Throw | null>(null)
watch([() => props.tumbling && props.throwNumber, onFelt], ([now, dice], [before, lay]) => {
  if (now === before) return
  const kept = lay.filter(({ isKept }) => isKept).sort((a, b) => a.face - b.face)
  thrown.value = props.tumbling && !prefersStillness.value ? { dice, kept } : null
})

const railDice = (): Element[] => [...(felt.value?.querySelectorAll('[data-arriving] svg') ?? [])]

/** A face's key selects the next die that shows it, or else lets the last one go. */
const keyed = computed(() =>
  props.dice.map((face) => {
    const free = props.dice.findIndex((other, at) => other === face && !props.selected.includes(at))
    return free < 0 ? props.dice.lastIndexOf(face) : free
  }),
)

const isIdle = (at: number): boolean => !props.selected.includes(at) && !props.scoring.includes(at)
const remark = (at: number): string | undefined =>
  props.advised.includes(at) ? MATCH.advised : props.scoring.includes(at) ? undefined : MATCH.cannotScore
</script>

<template>
  <div ref="felt" class="felt">
    <div class="rail"><slot :arriving="!!thrown?.kept.length" /></div>
    <div
      class="rolled"
      :class="{ 'in-air': thrown, lying, blank, tight }"
      :style="`--die: ${size}px; --depth: ${size * SIDE_SEEN}px`"
      :role="lying ? undefined : 'group'"
      :aria-label="lying ? undefined : MATCH.dice"
      :aria-hidden="lying || undefined"
    >
      <button
        v-for="(face, at) in dice"
        :key="at"
        class="rolled-die"
        data-focus="die"
        :class="{
          dead: dead.includes(at),
          idle: isIdle(at),
          advised: advised.includes(at),
          banked: banked?.includes(at),
        }"
        :style="places[at]"
        :aria-label="lying ? undefined : MATCH.die(face)"
        :aria-description="lying ? undefined : remark(at)"
        :aria-pressed="lying ? undefined : selected.includes(at)"
        :aria-keyshortcuts="!lying && keyed[at] === at ? String(face) : undefined"
        :disabled="disabled || lying"
        @click="$emit('toggle', at)"
      >
        <DieFace :face />
      </button>
    </div>
    <DiceInAir :thrown :width="box.width" :height="box.height" :rail-dice />
  </div>
</template>

<style scoped>
.felt {
  position: relative;
  flex: 1;
  min-height: calc(1.75rem + 54px);
  margin-inline: calc(-1 * var(--space-2));
  contain: size layout style;
}

.rail {
  --die: 1.3rem;
  position: absolute;
  inset: -4px 0 auto;
  padding: 2px var(--space-3);
  border-bottom: 1px solid rgb(255 255 255 / 0.08);
  background: rgb(0 0 0 / 0.22);
  color: var(--fg-soft);
}

.rolled.in-air {
  opacity: 0;
}

.rolled.blank {
  --pip: transparent;
  --pip-one: transparent;
}

.rolled-die {
  /* On a small die the tick and the bulb shrink, and keep off the pips in its corners. */
  --badge: clamp(17px, var(--die) * 0.3, 22px);
  position: absolute;
  top: 0;
  left: 0;
  border-radius: 21%;
  outline-offset: 6px;
}

/* A die that cannot score is smaller and dimmer, so that those that can stand out. */
.rolled-die.idle .die {
  opacity: 0.5;
  scale: 0.86;
}

.rolled-die[aria-pressed='true'] .die {
  outline: 4px solid var(--accent);
}

.rolled-die.banked .die {
  opacity: 0.72;
}

/* A tick or a cross, so that a selected die differs in more than colour. */
.rolled-die:is([aria-pressed='true'], .banked)::after {
  content: '✓';
  /* Safari before 17.4 and Firefox before 128 do not know this form, which screen readers skip. */
  content: '✓' / '';
  position: absolute;
  top: -9px;
  right: -9px;
  width: var(--badge);
  border-radius: 50%;
  color: var(--on-accent);
  background: var(--accent);
  font: 800 calc(var(--badge) * 0.64) / var(--badge) var(--font);
}

.rolled-die.banked::after {
  inset: -3px -3px auto auto;
  color: var(--fg-good);
  background: var(--felt-deep);
}

/* The coach's bulb, low so that it cannot cover the tick of the die beside it. */
.rolled-die.advised::before {
  content: '';
  position: absolute;
  bottom: -9px;
  left: -9px;
  z-index: 1;
  box-sizing: border-box;
  width: var(--badge);
  height: var(--badge);
  border: 1px solid var(--fg-accent);
  border-radius: 50%;
  background: var(--felt-deep) center / 80% no-repeat
    url("data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 24 24' fill='%23ffd184'%3E%3Cpath d='M9 17c0-3-3-4-3-8a6 6 0 0112 0c0 4-3 5-3 8zm1 2h4v3h-4z'/%3E%3C/svg%3E");
}

.rolled-die.dead .die {
  opacity: 0.6;
  outline-color: var(--fg-danger);
}

.rolled-die.dead[aria-pressed='true']::after {
  content: '✕';
  content: '✕' / '';
  color: var(--on-farkle);
  background: var(--farkle);
}

.tight .rolled-die[aria-pressed='true'] .die {
  outline-offset: -3px;
}

.tight .rolled-die[aria-pressed='true']::after {
  inset: calc(7px - var(--badge)) 0 auto;
  margin: auto;
}

.tight .rolled-die.advised::before {
  inset: auto 0 calc(7px - var(--badge));
  margin: auto;
}
</style>
