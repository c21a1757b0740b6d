<script setup lang="ts">
import { computed, ref } from 'vue'
import ChipsOrList from '@/components/base/ChipsOrList.vue'
import ChoiceChips from '@/components/base/ChoiceChips.vue'
import NumberField from '@/components/base/NumberField.vue'
import TextField from '@/components/base/TextField.vue'
import PlayerToken from '@/components/people/PlayerToken.vue'
import { useLooks } from '@/composables/looks'
import { ADJUSTMENT, MAX_NOTE_LENGTH, playerOf, reachesTarget, type Log, type TableChange } from '@/domain'
import { shownName } from '@/text/format'
import { CORRECTION, SHEET } from '@/text/sheet'
import ChangeDialog from './ChangeDialog.vue'

const props = defineProps<{ log: Log }>()
defineEmits<{ close: [] }>()

const ids = computed(() => props.log.game.players.map(({ id }) => id))
const looks = useLooks(() => props.log.game.players)
const player = ref(ids.value[0] ?? '')
const direction = ref<'add' | 'take'>('add')
const amount = ref(NaN)
const note = ref('')

/** A typed minus sign takes away, whichever way the chips stand. */
const signed = computed(() => (direction.value === 'take' ? -Math.abs(amount.value) : amount.value))

const change = computed((): TableChange | null => {
  const points = signed.value
  return points
    ? { type: 'adjust', player: player.value, points, note: note.value.trim().slice(0, MAX_NOTE_LENGTH) }
    : null
})

const seemsToEnd = computed(() => {
  const { game } = props.log
  const total = playerOf(game, player.value).total + signed.value
  return game.current !== null && signed.value > 0 && reachesTarget(total, game.rules)
})
</script>

<template>
  <ChangeDialog :title="SHEET.adjust" :log :change :save="CORRECTION.saveAdjust" @close="$emit('close')">
    <ChipsOrList
      v-model="player"
      :label="CORRECTION.player"
      :options="ids"
      :text="(id) => shownName(playerOf(log.game, id))"
    >
      <template #mark="{ option }"><PlayerToken :look="looks[ids.indexOf(option)]" /></template>
    </ChipsOrList>
    <ChoiceChips
      v-model="direction"
      :label="CORRECTION.direction"
      :options="['add', 'take'] as const"
      :text="(way) => CORRECTION.directions[way]"
    />
    <NumberField v-model="amount" :label="CORRECTION.points" :limit="ADJUSTMENT" inputmode="numeric" />
    <p v-if="seemsToEnd" class="soft">{{ CORRECTION.endsNothing }}</p>
    <TextField v-model="note" :label="CORRECTION.note" :maxlength="MAX_NOTE_LENGTH" />
  </ChangeDialog>
</template>
