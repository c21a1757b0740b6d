<script setup lang="ts">
import { computed, ref, shallowRef, watch } from 'vue'
import { useRouter } from 'vue-router'
import AppPage from '@/components/base/AppPage.vue'
import SeatList from '@/components/setup/SeatList.vue'
import StarterPicker from '@/components/setup/StarterPicker.vue'
import { gamePath } from '@/components/paths'
import { randomFace } from '@/device/random'
import { checkRules, rollForStart, type StartRoll } from '@/domain'
import { useLineUp, type SetupKind } from '@/composables/line-up'
import { useNotices } from '@/stores/notices'
import { ruleErrorText } from '@/text/rules-editor'
import { SETUP } from '@/text/setup'
import RulesSection from './setup/RulesSection.vue'

const props = defineProps<{ kind: SetupKind }>()

const router = useRouter()
const notices = useNotices()
const { seats, rules, entrants, remembered, start } = useLineUp(props.kind)

const starter = ref(0)
const rolls = shallowRef<StartRoll[]>([])
const starting = ref(false)
const error = computed(() => checkRules(rules.value)[0])

function chooseStarter(seat: number, rolled: StartRoll[] = []): void {
  starter.value = seat
  rolls.value = rolled
}

watch(
  () => seats.value.length,
  () => (rolls.value = []),
)

function roll(): void {
  const rolled = rollForStart(seats.value.length, randomFace)
  chooseStarter(rolled.starter, rolled.rolls)
  const first = entrants.value[rolled.starter]
  if (first) notices.announce(SETUP.starts(first))
}

async function begin(): Promise<void> {
  if (error.value) return notices.tell(ruleErrorText(error.value))
  if (starting.value) return
  starting.value = true
  await notices.attempt(async () => router.replace(gamePath(await start(starter.value))))
  starting.value = false
}
</script>

<template>
  <AppPage :title="SETUP.titles[kind]" :back="kind === 'practice' ? '/learn' : '/'">
    <p v-if="kind === 'practice'">{{ SETUP.practice }}</p>
    <section v-else class="card paper stack">
      <h2>{{ SETUP.players }}</h2>
      <SeatList
        v-model="seats"
        :entrants
        :remembered
        :with-cpus="kind === 'match'"
        @rearranged="chooseStarter(Math.max(0, $event.indexOf(starter)))"
      />
    </section>
    <section class="card paper stack">
      <RulesSection v-model="rules" :players="seats.length" />
    </section>
    <section v-if="kind !== 'practice'" class="card paper stack">
      <StarterPicker
        :model-value="starter"
        :entrants
        :rolls
        @update:model-value="chooseStarter"
        @roll="roll"
      />
    </section>
    <template #actions>
      <button class="button primary large grow" :aria-disabled="!!error" @click="begin">
        {{ SETUP.start }}
      </button>
    </template>
  </AppPage>
</template>
