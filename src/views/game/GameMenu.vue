<script setup lang="ts">
import { computed } from 'vue'
import AppDialog from '@/components/base/AppDialog.vue'
import MenuItem from '@/components/base/MenuItem.vue'
import { gamePath } from '@/components/paths'
import type { ShownGame } from '@/composables/shown-game'
import { dayOfDaily } from '@/domain/daily'
import { useOpenGame } from '@/stores/open-game'
import { MENU } from '@/text/game'
import { MATCH } from '@/text/match'
import { LADDER } from '@/text/rivals'
import DailyDice from '../daily/DailyDice.vue'
import PlaySettings from '../settings/PlaySettings.vue'
import { useDialog, type Dialog } from '@/composables/dialog'
import ChangeRulesDialog from './keeper/ChangeRulesDialog.vue'
import SeatsDialog from './keeper/SeatsDialog.vue'
import FairDice from './match/FairDice.vue'

/** The menu, and the dialogs that it leads to. */
const { shown } = defineProps<{ shown: ShownGame }>()

const openGame = useOpenGame()
const menu = useDialog('menu')
const seats = useDialog('seats')
const playLog = useDialog('log')
const ending = useDialog('end')
const newRules = useDialog('change-rules')

const dailyOn = computed(() => (shown.header.kind === 'daily' ? dayOfDaily(shown.header.id) : null))
const mayEnd = computed(() => !!shown.player && shown.header.kind !== 'tutorial' && !dailyOn.value)

function skip(): void {
  menu.close()
  void openGame.tap({ type: 'skip' })
}

function end(from: Dialog): void {
  from.close()
  void openGame.change({ type: 'end', counts: false })
}
</script>

<template>
  <AppDialog v-if="menu.isOpen" :title="MENU.title" @close="menu.close">
    <div>
      <template v-if="shown.isReal">
        <MenuItem v-if="shown.player" icon="redo" :label="MENU.skip(shown.player)" @click="skip" />
        <MenuItem icon="people" :label="MENU.seats" :hint="MENU.seatsHint" @click="seats.openFrom('menu')" />
        <MenuItem
          v-if="shown.player"
          icon="settings"
          :label="MENU.changeRules"
          :hint="MENU.changeRulesHint"
          @click="newRules.openFrom('menu')"
        />
      </template>
      <template v-else>
        <MenuItem icon="history" :label="MATCH.log" @click="playLog.openFrom('menu')" />
        <MenuItem
          v-if="shown.header.kind === 'match'"
          icon="people"
          :label="MENU.seats"
          :hint="MENU.namesHint"
          @click="seats.openFrom('menu')"
        />
      </template>
      <MenuItem
        icon="screen"
        :label="MENU.bigView"
        :hint="MENU.bigViewHint"
        :to="gamePath(shown.header.id, 'big')"
        replace
      />
      <MenuItem icon="print" :label="MENU.print" :to="gamePath(shown.header.id, 'print')" replace />
      <MenuItem
        v-if="mayEnd"
        icon="flag"
        :label="MENU.end"
        :hint="shown.header.ladder ? LADDER.endedEarly : MENU.endHint"
        @click="shown.header.kind === 'match' ? ending.openFrom('menu') : end(menu)"
      />
    </div>
    <PlaySettings
      :cpus="shown.game.players.some(({ cpu }) => cpu)"
      :shows-risk="shown.mayShowRisk"
      :real-dice="shown.isReal"
    />
    <DailyDice v-if="dailyOn" :day="dailyOn" :log="shown.log" />
    <FairDice
      v-if="shown.header.seed && shown.header.kind === 'match'"
      :seed="shown.header.seed"
      :log="shown.log"
    />
    <details>
      <summary>{{ MENU.keys }}</summary>
      <p class="soft">{{ shown.isReal ? MENU.keeperKeys : MENU.matchKeys }}</p>
    </details>
  </AppDialog>
  <AppDialog v-if="ending.isOpen && mayEnd" :title="MENU.end" @close="ending.close">
    <p>{{ MENU.endIsFinal }}</p>
    <p v-if="shown.header.ladder">{{ LADDER.endedEarly }}</p>
    <template #actions>
      <button class="button quiet" @click="ending.close">{{ MENU.playOn }}</button>
      <button class="button danger" @click="end(ending)">{{ MENU.endMatch }}</button>
    </template>
  </AppDialog>
  <SeatsDialog
    v-if="seats.isOpen && (shown.isReal || shown.header.kind === 'match')"
    :game="shown.game"
    @close="seats.close"
  />
  <ChangeRulesDialog v-if="newRules.isOpen && shown.isReal" :game="shown.game" @close="newRules.close" />
</template>
