<script setup lang="ts">
import { computed } from 'vue'
import AppDialog from '@/components/base/AppDialog.vue'
import MenuItem from '@/components/base/MenuItem.vue'
import { gamePath } from '@/components/paths'
import { playerUp, type Log } from '@/domain'
import type { GameRow } from '@/db/rows'
import { useOpenGame } from '@/stores/open-game'
import { MENU } from '@/text/game'
import { MATCH } from '@/text/match'
import PlaySettings from '../settings/PlaySettings.vue'
import { useDialog, type Dialog } from '@/composables/dialog'
import ChangeRulesDialog from './keeper/ChangeRulesDialog.vue'
import SeatsDialog from './keeper/SeatsDialog.vue'
import FairDice from './match/FairDice.vue'

/** The menu, and the dialogs that it leads to. */
const props = defineProps<{ log: Log; row: GameRow }>()

const openGame = useOpenGame()
const menu = useDialog('menu')
const seats = useDialog('seats')
const playLog = useDialog('log')
const ending = useDialog('end')
const newRules = useDialog('change-rules')

const player = computed(() => playerUp(props.log.game))
const real = computed(() => props.log.game.dice === 'real')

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
      <template v-if="real">
        <MenuItem v-if="player" icon="redo" :label="MENU.skip(player)" @click="skip" />
        <MenuItem icon="people" :label="MENU.seats" :hint="MENU.seatsHint" @click="seats.openFrom('menu')" />
        <MenuItem
          v-if="player"
          icon="settings"
          :label="MENU.changeRules"
          :hint="MENU.changeRulesHint"
          @click="newRules.openFrom('menu')"
        />
      </template>
      <template v-else>
        <MenuItem icon="history" :label="MATCH.log" @click="playLog.openFrom('menu')" />
        <MenuItem
          v-if="row.kind === 'match'"
          icon="people"
          :label="MENU.seats"
          :hint="MENU.namesHint"
          @click="seats.openFrom('menu')"
        />
      </template>
      <MenuItem icon="screen" :label="MENU.bigView" :hint="MENU.bigViewHint" :to="gamePath(row.id, 'big')" />
      <MenuItem icon="print" :label="MENU.print" :to="gamePath(row.id, 'print')" />
      <MenuItem
        v-if="player && row.kind !== 'tutorial'"
        icon="flag"
        :label="MENU.end"
        :hint="MENU.endHint"
        @click="row.kind === 'match' ? ending.openFrom('menu') : end(menu)"
      />
    </div>
    <PlaySettings :cpus="!real" />
    <FairDice v-if="row.seed && row.kind === 'match'" :seed="row.seed" :log />
    <details>
      <summary>{{ MENU.keys }}</summary>
      <p class="soft">{{ real ? MENU.keeperKeys : MENU.matchKeys }}</p>
    </details>
  </AppDialog>
  <AppDialog v-if="ending.isOpen && player" :title="MENU.end" @close="ending.close">
    <p>{{ MENU.endIsFinal }}</p>
    <template #actions>
      <button class="button quiet" @click="ending.close">{{ MENU.playOn }}</button>
      <button class="button danger" @click="end(ending)">{{ MENU.endMatch }}</button>
    </template>
  </AppDialog>
  <SeatsDialog v-if="seats.isOpen && (real || row.kind === 'match')" :game="log.game" @close="seats.close" />
  <ChangeRulesDialog v-if="newRules.isOpen && real" :game="log.game" @close="newRules.close" />
</template>
