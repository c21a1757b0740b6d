<script setup lang="ts">
import AppPage from '@/components/base/AppPage.vue'
import ChoiceChips from '@/components/base/ChoiceChips.vue'
import MenuItem from '@/components/base/MenuItem.vue'
import { useSettings } from '@/stores/settings'
import { ABOUT, SETTINGS } from '@/text/settings'
import DataSettings from './DataSettings.vue'
import PlaySettings from './PlaySettings.vue'

const settings = useSettings()
const version = __APP_VERSION__
</script>

<template>
  <AppPage :title="SETTINGS.title">
    <section class="card paper stack">
      <h2>{{ SETTINGS.play }}</h2>
      <ChoiceChips
        :model-value="settings.values.theme"
        :label="SETTINGS.theme"
        :options="settings.choices.theme"
        :text="(theme) => SETTINGS.themes[theme]"
        @update:model-value="settings.change({ theme: $event ?? 'system' })"
      />
      <PlaySettings cpus />
    </section>
    <DataSettings />
    <div class="card paper">
      <MenuItem icon="die" :label="ABOUT.title" :hint="ABOUT.version(version)" to="/about" />
    </div>
  </AppPage>
</template>
