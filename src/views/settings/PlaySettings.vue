<script setup lang="ts">
import { computed } from 'vue'
import AppSwitch from '@/components/base/AppSwitch.vue'
import ChoiceChips from '@/components/base/ChoiceChips.vue'
import { canPlaySound } from '@/device/sound'
import { createSpeech } from '@/device/speech'
import { canVibrate } from '@/device/vibration'
import { useWakeLock } from '@/device/wake-lock'
import { useCoachSwitch, useHasCoach } from '@/composables/coach-switch'
import { useSettings } from '@/stores/settings'
import { localeInUse } from '@/text/language'
import { SETTINGS } from '@/text/settings'
import { useCamera } from '../game/keeper/use-camera'

/** The switches that matter in a game, for its menu and for Settings alike. */
const props = defineProps<{ cpus: boolean; showsRisk: boolean; realDice: boolean }>()

type Switch = keyof typeof SETTINGS.switches

const WITH_COACH: Switch[] = ['winChances', 'quietCoach']

const settings = useSettings()
const coach = useCoachSwitch()
const hasCoach = useHasCoach()
const speech = createSpeech(window, localeInUse())
if (props.realDice) useCamera()
// Only asking for the lock shows whether the browser grants it.
const wakeLock = useWakeLock(computed(() => settings.values.keepAwake))

/** Why a switch can do nothing here. */
const obstacles = computed((): Partial<Record<Switch, string | false>> => ({
  speech: speech.supported ? !speech.hasVoice.value && SETTINGS.noVoice : SETTINGS.unsupported,
  sound: !canPlaySound() && SETTINGS.unsupported,
  camera: !navigator.mediaDevices && SETTINGS.unsupported,
  vibration: !canVibrate() && SETTINGS.unsupported,
  keepAwake: wakeLock.supported
    ? settings.values.keepAwake && wakeLock.refused.value && SETTINGS.notAwake
    : SETTINGS.unsupported,
}))

const switches = computed(() =>
  (Object.keys(SETTINGS.switches) as Switch[]).filter(
    (key) =>
      (key !== 'coach' || hasCoach.value) &&
      (!WITH_COACH.includes(key) || coach.value) &&
      (key !== 'farkleRisk' || props.showsRisk) &&
      (key !== 'rivalLines' || props.cpus) &&
      (key !== 'camera' || props.realDice),
  ),
)

function set(key: Switch, on: boolean): void {
  if (obstacles.value[key]) return
  if (key === 'speech' && on) speech.unlock()
  if (key === 'coach') coach.value = on
  else void settings.change({ [key]: on })
}
</script>

<template>
  <ChoiceChips
    v-if="cpus"
    :model-value="settings.values.cpuSpeed"
    :label="SETTINGS.speed"
    layout="snug"
    :options="settings.choices.cpuSpeed"
    :text="(speed) => SETTINGS.speeds[speed]"
    @update:model-value="settings.change({ cpuSpeed: $event ?? 'normal' })"
  />
  <div class="stack play-switches">
    <AppSwitch
      v-for="key in switches"
      :key
      v-bind="{
        ...SETTINGS.switches[key],
        ...(obstacles[key] && { hint: obstacles[key], 'aria-disabled': true }),
      }"
      :model-value="key === 'coach' ? coach : settings.values[key] && !obstacles[key]"
      @update:model-value="set(key, $event)"
    />
  </div>
</template>

<style scoped>
.stack.play-switches {
  --gap: 0;
}

.play-switches > * {
  padding-block: var(--space-2);
  border-top: 1px solid var(--line);
}
</style>
