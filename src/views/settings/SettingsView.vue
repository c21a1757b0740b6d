<script setup lang="ts">
import AppPage from '@/components/base/AppPage.vue'
import ChoiceChips from '@/components/base/ChoiceChips.vue'
import HomeIcon from '@/components/base/HomeIcon.vue'
import MenuItem from '@/components/base/MenuItem.vue'
import ThemePicture from '@/components/settings/ThemePicture.vue'
import { useSettings } from '@/stores/settings'
import { APP } from '@/text/app'
import { ABOUT, SETTINGS } from '@/text/settings'
import LanguageSelect from '../home/LanguageSelect.vue'
import DataSettings from './DataSettings.vue'
import PlaySettings from './PlaySettings.vue'

const settings = useSettings()
const version = __APP_VERSION__
</script>

<template>
  <AppPage :title="SETTINGS.title" wide>
    <div class="settings">
      <section class="card paper stack">
        <h2>{{ SETTINGS.play }}</h2>
        <label class="stack settings-language">
          <span class="label row"><HomeIcon name="globe" /> {{ APP.language }}</span>
          <LanguageSelect class="input" />
        </label>
        <ChoiceChips
          :model-value="settings.values.theme"
          :label="SETTINGS.theme"
          :options="settings.choices.theme"
          :text="(theme) => SETTINGS.themes[theme]"
          layout="cards"
          @update:model-value="settings.change({ theme: $event ?? 'system' })"
        >
          <template #default="{ option }"><ThemePicture :theme="option" /></template>
        </ChoiceChips>
        <PlaySettings cpus shows-risk real-dice />
      </section>
      <div class="stack">
        <DataSettings />
        <div class="card paper settings-about">
          <MenuItem icon="die" :label="ABOUT.title" :hint="ABOUT.version(version)" to="/about" />
        </div>
      </div>
    </div>
  </AppPage>
</template>

<style scoped>
.settings {
  --card: max(4.25rem, 28%);
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 22rem), 1fr));
  gap: var(--space-3);
  align-items: start;
}

.settings-language {
  --gap: var(--space-1);
}

.card.settings-about {
  padding-block: var(--space-1);
}
</style>
