<script setup lang="ts">
import '@/styles/fields.css'
import { computed, reactive, shallowRef, useId } from 'vue'
import AppDialog from '@/components/base/AppDialog.vue'
import TextField from '@/components/base/TextField.vue'
import { changeSeason } from '@/composables/book'
import type { Season } from '@/db/book/seasons'
import { randomId } from '@/device/random'
import { cleanName, MAX_NAME_LENGTH } from '@/domain'
import { eveningOf, isBackwards, isDay, LAST_DAY } from '@/domain/book'
import { useNotices } from '@/stores/notices'
import { APP } from '@/text/app'
import { datesText, SEASONS, STANDINGS } from '@/text/book'
import { PAST_GAME } from '@/text/history'
import { PLAYERS } from '@/text/history-players'
import { thisYear } from './use-period'

/** With no `season` it makes a new one. */
const { season } = defineProps<{ season?: Season }>()
const emit = defineEmits<{ close: [] }>()

const evening = eveningOf(Date.now())
const year = thisYear()
const OFFERS = [
  { label: SEASONS.tonight, name: datesText({ from: evening, to: evening }), from: evening, to: evening },
  { label: STANDINGS.periods.year, name: year.from.slice(0, 4), ...year },
]

const notices = useNotices()
const form = useId()
const typed = reactive<Season>({ id: randomId(), name: '', from: evening, to: evening, ...season })
const hasTried = shallowRef(false)

const errors = computed(() => {
  if (!hasTried.value) return {}
  return {
    name: cleanName(typed.name) ? null : SEASONS.needsName,
    from: isDay(typed.from) ? null : SEASONS.needsDay,
    to: !isDay(typed.to) ? SEASONS.needsDay : isBackwards(typed) ? STANDINGS.backwards : null,
  }
})

/** A name that somebody typed stays. */
function take({ name, from, to }: (typeof OFFERS)[number]): void {
  const isOwn = typed.name && !OFFERS.some((offer) => offer.name === typed.name)
  Object.assign(typed, { from, to }, !isOwn && { name })
}

function change(changed: Season, how: 'saved' | 'deleted'): void {
  void notices.attempt(() => changeSeason(changed, how).then(() => emit('close')), changed.id)
}

function save(): void {
  hasTried.value = true
  if (!Object.values(errors.value).some(Boolean)) change({ ...typed, name: cleanName(typed.name) }, 'saved')
}
</script>

<template>
  <AppDialog :title="season ? SEASONS.edit : SEASONS.add" @close="emit('close')">
    <form :id="form" class="stack" novalidate @submit.prevent="save">
      <div v-if="!season" class="row">
        <button
          v-for="offer in OFFERS"
          :key="offer.label"
          type="button"
          class="chip grow"
          @click="take(offer)"
        >
          {{ offer.label }}
        </button>
      </div>
      <TextField
        v-model="typed.name"
        :label="PLAYERS.name"
        :error="errors.name"
        :maxlength="MAX_NAME_LENGTH"
      />
      <div class="field-grid dates">
        <TextField
          v-model="typed.from"
          type="date"
          :max="LAST_DAY"
          :label="STANDINGS.from"
          :error="errors.from"
        />
        <TextField v-model="typed.to" type="date" :max="LAST_DAY" :label="STANDINGS.to" :error="errors.to" />
      </div>
      <p class="soft">{{ SEASONS.lateHint }}</p>
    </form>
    <template #actions>
      <button v-if="season" class="button season-delete" @click="change(season, 'deleted')">
        {{ PAST_GAME.delete }}
      </button>
      <button class="button primary" :form>{{ APP.save }}</button>
    </template>
  </AppDialog>
</template>

<style scoped>
.season-delete {
  margin-inline-end: auto;
}
</style>
