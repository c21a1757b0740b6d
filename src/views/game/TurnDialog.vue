<script setup lang="ts">
import { useMediaQuery } from '@vueuse/core'
import { computed, ref, watch } from 'vue'
import AppSwitch from '@/components/base/AppSwitch.vue'
import ChoiceChips from '@/components/base/ChoiceChips.vue'
import NumberField from '@/components/base/NumberField.vue'
import DiceRow from '@/components/dice/DiceRow.vue'
import PlayerToken from '@/components/people/PlayerToken.vue'
import { useLooks } from '@/composables/looks'
import { callsFor, isSameResult, isTurn, resultOfCall, TURN_POINTS } from '@/domain'
import type { Correction, Log, TurnId, TurnResult } from '@/domain'
import { callText } from '@/text/rules'
import { readingName } from '@/text/scoring'
import { CORRECTION } from '@/text/sheet'
import ChangeDialog from './ChangeDialog.vue'

const props = defineProps<{ log: Log; turn: TurnId }>()
const emit = defineEmits<{ close: [] }>()

const KINDS = ['bank', 'farkle', 'skip'] as const
const SAVE = { amend: CORRECTION.save, insert: CORRECTION.saveInsert, remove: CORRECTION.saveRemove }

/** What the correction changes needs the height more than the hint of a switch that is off. */
const isShort = useMediaQuery('(height < 44rem)')

const line = computed(() => props.log.lines.filter(isTurn).find(({ id }) => id === props.turn))
const was = computed(() => line.value?.outcome)
const looks = useLooks(() => props.log.game.players)
const look = computed(
  () => looks.value[props.log.game.players.findIndex(({ id }) => id === line.value?.player)],
)
// A house call has no faces to show, and is named with the result.
const keeps = computed(() => line.value?.turn.keeps.filter(({ combinations }) => combinations.length > 0))
const calls = computed(() => (line.value ? callsFor(line.value, props.log.game) : []))

/** A kind of turn, or a place in `calls`. */
const kind = ref<(typeof KINDS)[number] | number>('bank')
const points = ref(NaN)
const way = ref<Correction['type']>('amend')
const call = computed(() => (typeof kind.value === 'number' ? calls.value[kind.value] : undefined))

// Another tab may correct the turn, or take it away. What was entered for it must then go too.
watch(
  [() => props.turn, was],
  ([turn, now], [turnBefore, before]) => {
    if (!now) return emit('close')
    if (turn === turnBefore && before && isSameResult(now, before)) return
    const ownCall = calls.value.findIndex((one) => isSameResult(now, resultOfCall(one)))
    kind.value = ownCall < 0 ? 'bank' : ownCall
    points.value = now.kind === 'bank' ? now.points : NaN
    way.value = 'amend'
  },
  { immediate: true },
)

const result = computed((): TurnResult | undefined => {
  if (typeof kind.value === 'number') return call.value && resultOfCall(call.value)
  return kind.value === 'bank' ? { kind: 'bank', points: points.value } : { kind: kind.value }
})

const change = computed((): Correction | null => {
  const { turn } = props
  if (way.value === 'remove') return { type: 'remove', turn }
  const isSame = way.value === 'amend' && was.value && result.value && isSameResult(was.value, result.value)
  return result.value && !isSame ? { type: way.value, turn, result: result.value } : null
})

const kindText = (option: typeof kind.value): string =>
  typeof option === 'number' ? (calls.value[option]?.name ?? '') : CORRECTION.kinds[option]
</script>

<template>
  <ChangeDialog
    v-if="line"
    :title="CORRECTION.title(line, log.game)"
    :log
    :change
    :save="SAVE[way]"
    @close="emit('close')"
  >
    <p class="turn-now">
      <PlayerToken :look />
      <span class="row">
        <span>{{ CORRECTION.now(line) }}</span>
        <DiceRow v-for="(keep, at) in keeps" :key="at" :dice="keep.dice" :label="readingName(keep)" />
      </span>
    </p>
    <template v-if="way !== 'remove'">
      <ChoiceChips
        v-model="kind"
        :label="CORRECTION.result"
        :options="[...KINDS, ...calls.keys()]"
        :text="kindText"
        hide-label
      />
      <p v-if="call" class="soft">{{ callText(call) }}</p>
    </template>
    <NumberField
      v-if="kind === 'bank' && way !== 'remove'"
      v-model="points"
      :label="CORRECTION.points"
      :limit="TURN_POINTS"
    />
    <AppSwitch
      v-for="other in ['insert', 'remove'] as const"
      :key="other"
      :model-value="way === other"
      :label="CORRECTION[other]"
      :hint="isShort && way !== other ? undefined : CORRECTION[`${other}Hint`]"
      @update:model-value="way = $event ? other : 'amend'"
    />
  </ChangeDialog>
</template>

<style scoped>
.turn-now {
  --token: 2em;
  display: flex;
  gap: var(--space-3);
  align-items: center;
  font-weight: 600;
  overflow-wrap: anywhere;
}
</style>
