<script setup lang="ts">
import { computed } from 'vue'
import AppSwitch from '@/components/base/AppSwitch.vue'
import ChoiceChips from '@/components/base/ChoiceChips.vue'
import { canPlaySound } from '@/device/sound'
import { createSpeech } from '@/device/speech'
import { canVibrate } from '@/device/vibration'
import { CPU_SPEEDS, useSettings } from '@/stores/settings'
import { SETTINGS } from '@/text/settings'

/** The switches that matter in a game, for its menu and for Settings alike. */
defineProps<{ cpus: boolean }>()

type Switch = keyof typeof SETTINGS.switches

const settings = useSettings()
const speech = createSpeech()
const missing: Partial<Record<Switch, boolean>> = {
  speech: !speech.supported,
  sound: !canPlaySound(),
  vibration: !canVibrate(),
  keepAwake: !('wakeLock' in navigator),
}

const switches = computed(() =>
  (Object.keys(SETTINGS.switches) as Switch[]).filter((key) => key !== 'winChances' || settings.values.coach),
)

function set(key: Switch, on: boolean): void {
  if (key === 'speech' && on) speech.unlock()
  void settings.change({ [key]: on })
}
</script>

<template>
  <ChoiceChips
    v-if="cpus"
    :model-value="settings.values.cpuSpeed"
    :label="SETTINGS.speed"
    :options="CPU_SPEEDS"
    :text="(speed) => SETTINGS.speeds[speed]"
    @update:model-value="settings.change({ cpuSpeed: $event ?? 'normal' })"
  />
  <div class="stack play-switches">
    <AppSwitch
      v-for="key in switches"
      :key
      v-bind="{ ...SETTINGS.switches[key], ...(missing[key] && { hint: SETTINGS.unsupported }) }"
      :model-value="settings.values[key]"
      @update:model-value="set(key, $event)"
    />
  </div>
</template>

<style>
.stack.play-switches {
  --gap: var(--space-1);
}
</style>
