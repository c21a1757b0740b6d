<script setup lang="ts">
import { useMediaQuery } from '@vueuse/core'
import { computed, ref, shallowRef, watch } from 'vue'
import { useRouter } from 'vue-router'
import AppPage from '@/components/base/AppPage.vue'
import PlayerToken from '@/components/people/PlayerToken.vue'
import RivalPortrait from '@/components/rivals/RivalPortrait.vue'
import SeatList from '@/components/setup/SeatList.vue'
import StarterPicker from '@/components/setup/StarterPicker.vue'
import { gamePath } from '@/components/paths'
import { randomFace } from '@/device/random'
import {
  checkRules,
  fewestPlayers,
  MAX_PLAYERS,
  RIVAL_IDS,
  rollForStart,
  type RivalId,
  type StartRoll,
} from '@/domain'
import { rivalEntrant, seatForRival } from '@/domain/rivals'
import { useDialog } from '@/composables/dialog'
import { useLineUp, type SetupKind } from '@/composables/line-up'
import { useSetupLooks } from '@/composables/looks'
import { useHouseRules } from '@/stores/house-rules'
import { useNotices } from '@/stores/notices'
import { GAME } from '@/text/game'
import { RIVALS } from '@/text/rivals'
import { ruleErrorText } from '@/text/rules-editor'
import { SETUP } from '@/text/setup'
import LookButton from './looks/LookButton.vue'
import RivalPicker from './rivals/RivalPicker.vue'
import RulesSection from './setup/RulesSection.vue'

const props = defineProps<{ kind: SetupKind }>()

const FACES_SHOWN = 4
/** In two columns, so many seats leave room under them to say who starts. */
const MOST_OVER_STARTER = 6

const router = useRouter()
const notices = useNotices()
const houseRules = useHouseRules()
const { seats, rules, entrants, remembered, start } = useLineUp(props.kind)
const { table, keep: keepLooks } = useSetupLooks(() => entrants.value)

const hasRoom = useMediaQuery('(width >= 60rem) and (orientation: landscape)')
const isWide = computed(() => hasRoom.value && props.kind !== 'practice')
const starter = ref(0)
const rolls = shallowRef<StartRoll[]>([])
const starting = ref(false)
const fewest = computed(() => (props.kind === 'practice' ? 1 : fewestPlayers(rules.value)))
/** Why the game cannot start, if it cannot. */
const held = computed(() => {
  const [error] = checkRules(rules.value)
  if (error) return ruleErrorText(error)
  return seats.value.length < fewest.value ? SETUP.tooFew : null
})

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

const rivalPicker = useDialog('rival')
/** The picker is opened on a rival's seat to swap them, and otherwise finds a seat. */
const rivalSeat = computed(() => {
  const swapped = seats.value.findIndex(({ rival }) => rival === rivalPicker.subject)
  return swapped < 0 ? seatForRival(seats.value) : swapped
})

function seatRival(rival: RivalId): void {
  seats.value = seats.value.toSpliced(rivalSeat.value, 1, { ...rivalEntrant(rival), name: '' })
  rivalPicker.close()
}

async function begin(): Promise<void> {
  if (held.value) return notices.tell(held.value)
  if (starting.value) return
  starting.value = true
  await keepLooks()
  await notices.attempt(async () => router.replace(gamePath(await start(starter.value))))
  starting.value = false
}
</script>

<template>
  <AppPage :title="SETUP.titles[kind]" :back="kind === 'practice' ? '/learn' : '/'" :wide="isWide">
    <div class="stack setup" :class="{ 'two-columns': isWide, many: seats.length > MOST_OVER_STARTER }">
      <p v-if="kind === 'practice'">{{ SETUP.practice }}</p>
      <section v-else class="card paper stack">
        <h2>{{ SETUP.players }}</h2>
        <SeatList
          v-model="seats"
          :entrants
          :remembered
          :fewest
          :with-cpus="kind === 'match'"
          @rearranged="chooseStarter(Math.max(0, $event.indexOf(starter)))"
        >
          <template #look="{ seat }">
            <button
              v-if="entrants[seat]?.rival"
              class="button quiet icon rival-seat"
              :aria-label="RIVALS.swap(entrants[seat])"
              aria-haspopup="dialog"
              @click="rivalPicker.open(entrants[seat].rival)"
            >
              <PlayerToken :look="table.looks[seat]" />
            </button>
            <LookButton v-else :table :at="seat" />
          </template>
          <template v-if="kind === 'match' && rivalSeat < MAX_PLAYERS" #more>
            <button class="button pick-rival" aria-haspopup="dialog" @click="rivalPicker.open()">
              <span
                ><RivalPortrait v-for="rival in RIVAL_IDS.slice(0, FACES_SHOWN)" :key="rival" :rival
              /></span>
              {{ RIVALS.pick }}
            </button>
            <RivalPicker v-if="rivalPicker.isOpen" :seats @pick="seatRival" @close="rivalPicker.close" />
          </template>
        </SeatList>
      </section>
      <section v-if="seats.length > 1" class="card paper stack">
        <StarterPicker
          :model-value="starter"
          :entrants
          :rolls
          @update:model-value="chooseStarter"
          @roll="roll"
        />
      </section>
      <section class="card paper stack setup-rules">
        <RulesSection v-model="rules" :players="Math.max(seats.length, fewest)" />
        <p v-if="fewest === 1 && kind !== 'practice'" class="soft">{{ SETUP.alone }}</p>
        <p v-if="kind !== 'table' && rules.calls?.length" class="soft">{{ SETUP.callsUnused }}</p>
      </section>
    </div>
    <template #actions>
      <div class="stack grow">
        <p v-if="seats.length < fewest" class="error" role="alert">{{ SETUP.tooFew }}</p>
        <button class="button primary large start" :aria-disabled="!!held" @click="begin">
          {{ SETUP.start }}
          <small class="clip"
            ><bdi>{{ houseRules.nameOf(rules) }}</bdi
            >{{ held ? '' : GAME.target({ rules }) }}</small
          >
        </button>
      </div>
    </template>
  </AppPage>
</template>

<style scoped>
.setup {
  --gap: var(--space-3);
}

.setup.two-columns {
  grid-template: auto 1fr / repeat(2, minmax(0, 1fr));
  align-items: start;
}

.two-columns .setup-rules {
  grid-area: 1 / 2 / 3;
}

.two-columns.many > :first-child {
  grid-area: 1 / 1 / 3;
}

.two-columns.many .setup-rules {
  grid-area: 2 / 2;
}

/* It names the rules, since their cards may be out of sight. */
.button.start {
  flex-direction: column;
  gap: 1px;
}

.start small {
  max-width: 100%;
  font-size: var(--text-xs);
  font-weight: 500;
}

.rival-seat {
  --token: 42px;
}

.pick-rival > span {
  --token: 34px;
  display: flex;
}

.pick-rival svg + svg {
  margin-inline-start: -8px;
}
</style>
